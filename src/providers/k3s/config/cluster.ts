import type {z} from 'zod';
import {isRecord, type JsonObject} from '../../../base/json.ts';
import {count} from '../../../base/text.ts';
import type {OnHost} from '../../../config/cluster.ts';
import type {HostList} from '../../../config/host-list.ts';
import type {SshSettings} from '../../../config/host.ts';
import type {JobKeys} from '../../../config/jobs.ts';
import type {Labels, Taint} from '../../../config/labels.ts';
import {namedEntries} from '../../../config/names.ts';
import type {SecretRef} from '../../../config/secrets.ts';
import type {Field} from '../../../config/yaml/field.ts';
import type {K3sHost} from './host-keys.ts';
import {checkNodeIp, checkOwnServerSettings, readHosts} from './hosts.ts';
import {CLUSTER_KEYS, POOL_KEYS, SERVER_KEYS} from './keys.ts';
import type {ProxyKeys} from './proxy.ts';
import type {K3sConfig} from './settings.ts';
import {compareK3sVersions, parseK3sVersion} from './version.ts';

/** The name of the pool that holds a k3s cluster's servers. */
export const SERVERS = 'servers';

/** How many servers a cluster may have. */
export const SERVER_COUNTS = [1, 3, 5, 7];

export type Drain = {
  timeoutMs: number;
  emptyDir: 'delete' | 'block';
  unmanaged: 'block' | 'delete';
  onTimeout: 'fail' | 'continue';
};

export type Rollout = JobKeys & {
  maxUnavailable: {count: number} | {percent: number};
  drain: Drain | false;
  /** These two are in milliseconds. */
  soak?: number;
  rebootTimeout?: number;
  onFailure?: 'stop' | 'revert';
};

export type K3sPool = {
  name: string;
  renamedFrom?: string;
  /** Each with the `ssh` and `dataDir` of its pool and cluster filled in. */
  hosts: K3sHost[];
  labels: Labels;
  taints: Taint[];
  /** For the servers, the cluster's `serverConfig`. */
  config: K3sConfig;
  /** The keys of `serverConfig` that are secrets, which `config` leaves out. */
  secrets?: Record<string, SecretRef>;
  rollout: Rollout;
  /** How many GPUs each host should have. */
  gpus?: number;
  reboot?: 'never' | 'when-needed';
  /** Set only if the pool is pinned to an older version than the cluster's. */
  version?: string;
};

export type K3sCluster = {
  provider: 'k3s';
  name: string;
  renamedFrom?: string;
  /** A release's tag. */
  version: string;
  /** The first is `servers`. */
  pools: K3sPool[];
  /** Without it, a cluster gets etcd only when it has several servers. */
  datastore?: 'etcd';
  parallelPools?: number;
  /** Without its port. */
  apiAddress?: string;
  /** Set only if the file's `apiAddress` has one. The servers may listen on another. */
  apiPort?: number;
  access: 'direct' | 'tunnel';
  gpu: false | {operatorVersion?: string; values?: JsonObject; timeout?: number; health?: 'report' | 'quarantine'};
  proxy?: ProxyKeys;
  airgap: boolean;
  registries?: JsonObject;
  adopt: boolean;
  gone: string[];
  channel: string;
};

type K3sPoolKeys = Pick<K3sPool, 'hosts' | 'secrets'> & {
  [Key in Exclude<keyof typeof POOL_KEYS, 'hosts'>]?: z.output<(typeof POOL_KEYS)[Key]>;
};

export const DEFAULT_DRAIN: Drain = {timeoutMs: 600_000, emptyDir: 'delete', unmanaged: 'block', onTimeout: 'fail'};
export const DEFAULT_ROLLOUT: Rollout = {maxUnavailable: {count: 1}, drain: DEFAULT_DRAIN};
/** What `init` and `import` write. It is not the default, because existing files must behave as they did. */
export const NEW_POOL_ROLLOUT = {jobs: 'wait'} as const;
export const CLUSTER_DEFAULTS = {access: 'direct', airgap: false, adopt: false, channel: 'stable'} as const;
export const MAX_MINORS_BEHIND = 3;

export function readK3sCluster(name: string, field: Field, onHost: OnHost): K3sCluster {
  const {
    ssh,
    dataDir,
    serverConfig,
    apiAddress,
    gpu,
    version = '',
    ...keys
  } = field.keys(CLUSTER_KEYS, 'servers', 'pools');
  const hostsOf = ({entries}: HostList<K3sHost>, pool: {ssh?: SshSettings; dataDir?: string}) =>
    entries.map(({host, item}) => {
      const folder = host.dataDir ?? pool.dataDir ?? dataDir;
      const merged = {...ssh, ...pool.ssh, ...host, ...(folder && {dataDir: folder})};
      onHost(merged, item, name);
      // A host that is adopted may have both of its addresses in its own files.
      if (!keys.adopt) checkNodeIp(item, host, serverConfig?.config);
      return merged;
    });

  const servers = field.at('servers');
  const asPool = isRecord(servers.value) ? servers.within(`${name}/${SERVERS}`) : undefined;
  const serverKeys = asPool?.keys(SERVER_KEYS, 'hosts') ?? {};
  const serverList = asPool?.at('hosts') ?? servers;
  const serverHosts = readHosts(serverList);
  checkServerCount(name, serverList, serverHosts);
  checkServersInMaintenance(name, serverHosts);
  checkOwnServerSettings(field, serverHosts);
  const pools = [toPool(SERVERS, {...serverKeys, ...serverConfig, hosts: hostsOf(serverHosts, serverKeys)})];

  for (const [poolName, entry] of namedEntries(field.at('pools'), 'pool')) {
    const pool = entry.within(`${name}/${poolName}`);
    const poolKeys = pool.keys(POOL_KEYS, 'hosts');
    if (pool.at('hosts').value === undefined) {
      pool.problem(`${name}/${poolName} has no "hosts". List its hosts, or write "hosts: []" to remove them all.`);
    }
    checkPoolVersion(pool.at('version'), poolKeys.version, version);
    pools.push(toPool(poolName, {...poolKeys, hosts: hostsOf(readHosts(pool.at('hosts')), poolKeys)}));
  }

  return {
    ...CLUSTER_DEFAULTS,
    gone: [],
    ...keys,
    ...apiAddress,
    provider: 'k3s',
    name,
    version,
    pools,
    gpu: gpu === false || typeof gpu === 'object' ? gpu : {},
  };
}

function toPool(name: string, keys: K3sPoolKeys): K3sPool {
  const {
    hosts,
    labels = {},
    taints = [],
    config = {},
    rollout = {},
    version,
    renamedFrom,
    gpus,
    reboot,
    secrets,
  } = keys;
  const {maxUnavailable = DEFAULT_ROLLOUT.maxUnavailable, drain = true, ...rules} = rollout;
  const {timeout = DEFAULT_DRAIN.timeoutMs, ...choices} = typeof drain === 'object' ? drain : {};
  const drainOrNot = drain !== false && {...DEFAULT_DRAIN, ...choices, timeoutMs: timeout};
  return {
    name,
    renamedFrom,
    hosts,
    labels,
    taints,
    config,
    secrets,
    version,
    gpus,
    reboot,
    rollout: {maxUnavailable, drain: drainOrNot, ...rules},
  };
}

function checkServerCount(cluster: string, list: Field, {entries, invalid}: HostList): void {
  const servers = entries.length + invalid;
  if (!Array.isArray(list.value ?? []) || SERVER_COUNTS.includes(servers)) return;
  const reason =
    servers > 0 && servers < 7 ? ', and an even number tolerates no more failures than one server fewer' : '';
  list.problem(`${cluster} has ${count(servers, 'server')}${reason}. List 1, 3, 5 or 7 hosts in "servers".`);
}

function checkServersInMaintenance(cluster: string, {entries, invalid}: HostList): void {
  const servers = entries.length + invalid;
  const allowed = Math.floor((servers - 1) / 2);
  const extra = entries.filter(({host}) => host.maintenance !== undefined)[allowed];
  const problem =
    servers === 1
      ? `${cluster} has one server, and cannot run without it. Add two more before you set "maintenance".`
      : `etcd keeps its quorum with at most ${allowed} of the ${servers} servers of ${cluster} in maintenance. End another's first.`;
  extra?.item.at('maintenance').problem(problem);
}

function checkPoolVersion(field: Field, poolTag: string | undefined, clusterTag: string): void {
  const [pool, cluster] = [parseK3sVersion(poolTag ?? ''), parseK3sVersion(clusterTag)];
  if (!pool || !cluster) return;
  if (compareK3sVersions(pool, cluster) > 0) {
    field.problem(`a pool cannot be newer than its servers (${clusterTag}). Raise the cluster's "version" instead.`);
  } else if (cluster.minor - pool.minor > MAX_MINORS_BEHIND) {
    field.problem(
      `a pool may be at most ${MAX_MINORS_BEHIND} minor versions behind its servers (${clusterTag}). Raise it.`,
    );
  }
}

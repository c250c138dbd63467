// Converts a k3s cluster's nodes to the keys of a pools file. Does no I/O.
import {UserError} from '../../../base/errors.ts';
import type {Json, JsonObject} from '../../../base/json.ts';
import {count, list} from '../../../base/text.ts';
import {formatEndpoint, type SshSettings, type SshTarget} from '../../../config/host.ts';
import {nameFrom} from '../../../config/names.ts';
import {unlessEmpty} from '../../importer.ts';
import {NEW_POOL_ROLLOUT, SERVER_COUNTS, SERVERS} from '../config/cluster.ts';
import type {K3sConfig} from '../config/settings.ts';
import {compareTags} from '../diff/versions.ts';
import {identityOf, sharedRegistries, sharedSettings} from './settings.ts';

export interface DiscoveredNode {
  target: SshTarget;
  pool: string;
  /** A release's tag. */
  version: string;
  /** Undefined for an unreachable host. */
  settings?: K3sConfig;
  registries?: unknown;
  hasGpus?: boolean;
}

export interface DiscoveredCluster {
  name: string;
  nodes: DiscoveredNode[];
  apiAddress?: string;
  access?: 'tunnel';
  gpu?: false;
}

export function k3sKeys({name, nodes, ...keys}: DiscoveredCluster, notes: string[]): JsonObject {
  const noteOn = (target: string) => (text: string) => void notes.push(`${target}: ${text}`);
  const servers = nodes.filter(node => node.pool === SERVERS);
  if (!SERVER_COUNTS.includes(servers.length)) {
    const hint = 'Add or remove one with the tool that created the cluster, or list those that are missing.';
    throw new UserError(`${name} has ${count(servers.length, 'server')}, but nodepool supports 1, 3, 5 or 7. ${hint}`);
  }
  const versions = [...new Set(servers.map(server => server.version))].sort(compareTags);
  const version = versions.at(-1) ?? '';
  if (versions.length > 1)
    noteOn(name)(`its servers run ${list(versions)}, so the first plan also upgrades the older ones.`);

  const ssh = sharedLogin(nodes.map(node => node.target));
  const dataDir = sharedDataDir(nodes);
  const keysOf = (pool: string, members: DiscoveredNode[]) => ({
    hosts: members.map(node => hostOf(node, ssh, sharedDataDir(members))),
    dataDir: dataDir ? undefined : sharedDataDir(members),
    ...sharedSettings(
      members.flatMap(({settings}) => (settings ? [settings] : [])),
      noteOn(`${name}/${pool}`),
    ),
  });
  const pools: Record<string, JsonObject> = {};
  for (const {group, agentVersion, members} of groupAgents(nodes)) {
    const pool = nameFrom(group, Object.keys(pools));
    const order = compareTags(agentVersion, version);
    if (order < 0)
      noteOn(`${name}/${pool}`)(
        `it runs ${agentVersion}, and stays on that version until you remove its "version" key.`,
      );
    if (order > 0)
      noteOn(`${name}/${pool}`)(
        `it runs ${agentVersion}, which is newer than its servers. Raise the cluster's "version".`,
      );
    pools[pool] = {...keysOf(pool, members), rollout: NEW_POOL_ROLLOUT, version: order < 0 ? agentVersion : undefined};
  }
  const {config: serverConfig, ...asPool} = keysOf(SERVERS, servers);
  const rollout = servers.some(server => server.hasGpus) ? NEW_POOL_ROLLOUT : undefined;
  return {
    provider: 'k3s',
    version,
    adopt: true,
    ...keys,
    ssh: unlessEmpty(ssh),
    dataDir,
    registries: sharedRegistries(
      nodes.filter(node => node.settings).map(node => node.registries),
      noteOn(name),
    ),
    servers: (asPool.dataDir ?? asPool.labels ?? asPool.taints ?? rollout) ? {...asPool, rollout} : asPool.hosts,
    serverConfig,
    pools: unlessEmpty(pools),
  };
}

/** A pool has one version, so a group with mixed versions is split. The newest agents keep the group's name. */
function groupAgents(nodes: readonly DiscoveredNode[]) {
  const groups = new Map<string, {group: string; agentVersion: string; members: DiscoveredNode[]}>();
  for (const node of nodes.filter(({pool}) => pool !== SERVERS).sort((a, b) => compareTags(b.version, a.version))) {
    const key = `${node.pool} ${node.version}`;
    const group = groups.get(key) ?? {group: node.pool, agentVersion: node.version, members: []};
    group.members.push(node);
    groups.set(key, group);
  }
  return groups.values();
}

function sharedLogin([first, ...others]: readonly SshTarget[]): SshSettings {
  const shared = <Key extends keyof SshSettings>(key: Key) =>
    others.every(other => other[key] === first?.[key]) ? first?.[key] : undefined;
  return {user: shared('user'), port: shared('port'), jump: shared('jump')};
}

/** An unreachable host is assumed to be like the others. If it is not, the plan that reaches it says so. */
function sharedDataDir(nodes: readonly DiscoveredNode[]): string | undefined {
  const folders = new Set(nodes.flatMap(({settings}) => (settings ? [identityOf(settings).keys.dataDir] : [])));
  return folders.size === 1 ? [...folders][0] : undefined;
}

function hostOf(
  {target: {address, user, port, jump}, settings}: DiscoveredNode,
  shared: SshSettings,
  poolDataDir?: string,
): Json {
  const endpoint = formatEndpoint({
    address,
    user: shared.user ? undefined : user,
    port: shared.port ? undefined : port,
  });
  const own = {
    ...identityOf(settings).keys,
    ...(poolDataDir && {dataDir: undefined}),
    ssh: jump && !shared.jump ? {jump} : undefined,
  };
  return Object.values(own).some(Boolean) ? {address: endpoint, ...own} : endpoint;
}

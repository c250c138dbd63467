// Observes a cluster: one command on each host, and one more on a server.
import pLimit from 'p-limit';
import {z} from 'zod';
import {UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import {endpointOf, type SshTarget} from '../../../config/host.ts';
import type {Secrets} from '../../../config/secrets.ts';
import {isAlive, NODES} from '../../../kubernetes/nodes.ts';
import {nodesByName} from '../api/nodes.ts';
import {BACKUP_NAME} from '../../../plan/backups.ts';
import type {ProviderContext} from '../../../plan/cluster-client.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {operator, OPERATOR_PATHS} from '../api/gpu-operator.ts';
import {KubeApi, ApiUnavailable} from '../api/kubectl.ts';
import {DNS_UNVERIFIED, EXPORTED_BACKUP, MEMBERS, membersMap, parseMembers} from '../api/members.ts';
import {SERVERS, type K3sCluster, type K3sPool} from '../config/cluster.ts';
import {nodesOfHosts} from '../diff/maintenance-hosts.ts';
import {isUp, podNetworkOf} from '../pod-network.ts';
import {gatherFacts} from './host-facts.ts';
import {findSplit} from './split-cluster.ts';
import {
  isBootstrapped,
  isOurs,
  type ApiState,
  type FactsResult,
  type ObservedHost,
  type ObservedState,
} from './state.ts';

/** A cluster as the pools file describes it, and how to connect to its hosts. */
export interface ClusterContext extends ProviderContext {
  cluster: K3sCluster;
  secrets: Secrets;
  env: NodeJS.ProcessEnv;
  connect(host: SshTarget, pool: string): Connection;
}

const MAX_CONCURRENT_HOSTS = 200;
/** For this long after k3s starts, an unavailable API or a stale Node is not treated as a failure. */
const SETTLING_SECONDS = 30;

/** `api` prefers the server that responded. */
export async function observe(context: ClusterContext): Promise<{observed: ObservedState; api: KubeApi}> {
  const listed = await gatherPoolFacts(context, context.cluster.pools);
  const api = apiOf(context, listed);
  const result = isBootstrapped(listed) ? await awaitApiState(context, api, listed) : {};
  const departed = await gatherDepartedFacts(context, listed, result.apiState);
  const split = result.apiState && (await findSplit(context, runningServers(context, listed), result.apiState));
  return {observed: {listed, departed, ...result, split, now: context.clock.now()}, api};
}

/** Leaves out the hosts in maintenance. One that is switched off would cost every command a connection timeout. */
export function gatherPoolFacts(context: ClusterContext, pools: readonly K3sPool[]): Promise<ObservedHost[]> {
  const limit = pLimit(MAX_CONCURRENT_HOSTS);
  const hosts = pools.flatMap(pool => pool.hosts.flatMap(host => (host.maintenance === undefined ? {pool, host} : [])));
  return Promise.all(
    hosts.map(async ({pool, host}) => ({
      pool,
      host,
      ...(await limit(tryGatherFacts, context.connect(host, pool.name), undefined, host.dataDir)),
    })),
  );
}

async function tryGatherFacts(host: Connection, as?: 'user', dataDir?: string): Promise<FactsResult> {
  try {
    return {facts: await gatherFacts(host, as, dataDir)};
  } catch (error) {
    if (error instanceof UserError) return {fault: error};
    throw error;
  }
}

function serversAmong(context: ClusterContext, listed: readonly ObservedHost[]): ObservedHost[] {
  const {owner, cluster} = context;
  return listed.filter(
    ({facts}) => facts?.k3s?.role === 'server' && (cluster.adopt || isOurs(facts.mark, owner, cluster)),
  );
}

function runningServers(context: ClusterContext, listed: readonly ObservedHost[]): ObservedHost[] {
  return serversAmong(context, listed).filter(({facts}) => facts?.k3s?.active && !facts.sudoError);
}

export function apiOf(context: ClusterContext, listed: readonly ObservedHost[]): KubeApi {
  const running = runningServers(context, listed);
  // A server that is partly joined or partly removed may have stale data, so it is queried last.
  const rank = ({facts}: ObservedHost) => Number(facts?.mark?.stage !== 'ready');
  const servers = running.sort((a, b) => rank(a) - rank(b)).map(({host, pool}) => context.connect(host, pool.name));
  const down = listed.filter(({pool, facts, fault}) => pool.name === SERVERS && (fault ?? facts.k3s?.active === false));
  // If most servers run, a request can still fail while etcd elects a leader or waits for a member that is starting.
  const retryMs = running.length > down.length ? SETTLING_SECONDS * 1000 : 0;
  return new KubeApi(context.cluster.name, servers, context.clock, retryMs);
}

async function awaitApiState(
  context: ClusterContext,
  api: KubeApi,
  listed: readonly ObservedHost[],
): Promise<Pick<ObservedState, 'apiState' | 'apiError'>> {
  if (api.servers.length === 0) {
    const refusal = serversAmong(context, listed).find(({facts}) => facts?.sudoError)?.facts?.sudoError;
    if (refusal) throw refusal;
    return {apiError: new ApiUnavailable(`${context.cluster.name}: k3s is not running on any reachable server.`)};
  }
  const justStarted = listed.flatMap(({facts}) =>
    facts?.mark && facts.k3s?.active && facts.k3s.secondsSinceStart < SETTLING_SECONDS
      ? {...facts.mark, ...facts.k3s, name: facts.mark.name}
      : [],
  );
  const withOperator = context.cluster.gpu !== false && listed.some(({facts}) => facts?.gpus.length);
  const network = podNetworkOf(context.cluster, listed);
  let result: Pick<ObservedState, 'apiState' | 'apiError'> = {};
  const secondsLeft = Math.max(0, ...justStarted.map(each => SETTLING_SECONDS - each.secondsSinceStart));
  await poll(context.clock, {timeoutMs: secondsLeft * 1000, intervalMs: 1000}, async () => {
    result = await readApiState(context, api, withOperator);
    const hasSettled = ({name, version, stage}: (typeof justStarted)[number]) => {
      const node = result.apiState?.nodes.get(name);
      return stage === 'removing' || (isUp(node, network) && node?.version === version);
    };
    return justStarted.every(hasSettled) || undefined;
  });
  return result;
}

async function readApiState(
  context: ClusterContext,
  api: KubeApi,
  withOperator: boolean,
): Promise<Pick<ObservedState, 'apiState' | 'apiError'>> {
  const paths = [NODES, MEMBERS, ...(withOperator ? OPERATOR_PATHS : [])];
  const responses = z.tuple([nodesByName, membersMap], z.unknown()).transform(([nodes, members, ...rest]) => ({
    nodes,
    members: members?.data ?? {},
    dnsUnverified: DNS_UNVERIFIED in (members?.metadata.annotations ?? {}),
    exportedBackup: BACKUP_NAME.exec(members?.metadata.annotations[EXPORTED_BACKUP] ?? '')?.[0],
    operator: withOperator ? operator.parse(rest) : ('none' as const),
  }));
  try {
    const read = await api.read(paths, responses);
    return {apiState: {...read, members: parseMembers(read.members, context.cluster.name)}};
  } catch (error) {
    if (error instanceof ApiUnavailable) return {apiError: error};
    throw error;
  }
}

async function gatherDepartedFacts(
  context: ClusterContext,
  listed: readonly ObservedHost[],
  apiState: ApiState | undefined,
) {
  const ids = new Set(listed.map(({facts}) => facts?.mark?.id));
  const endpoints = new Set(context.cluster.pools.flatMap(pool => pool.hosts.map(endpointOf)));
  const answering = new Set(listed.flatMap(({facts}) => facts?.mark?.name ?? []));
  const away = apiState ? nodesOfHosts(context, apiState, answering).filter(host => host.isKnown) : [];
  const leftAlone = new Set([...context.cluster.gone, ...away.map(host => host.name)]);
  const departed = (apiState?.members ?? []).filter(({name, id, ssh}) => {
    // A member whose mark is found at another listed address has moved, unless it is also still at its recorded one.
    const mayBeThere = !ids.has(id) || isAlive(apiState?.nodes.get(name));
    return mayBeThere && !endpoints.has(endpointOf(ssh)) && !leftAlone.has(name);
  });
  // These addresses come from the cluster, not from the file, so they get no sudo password until their mark is verified.
  const limit = pLimit(MAX_CONCURRENT_HOSTS);
  const results = departed.map(async ({name, pool, ssh}) => {
    return [name, await limit(tryGatherFacts, context.connect(ssh, pool), 'user' as const)] as const;
  });
  return new Map(await Promise.all(results));
}

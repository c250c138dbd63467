// Looks at a cluster: one command on each host, and one more on a server.
import pLimit from 'p-limit';
import {z} from 'zod';
import {poll} from '../../../base/clock.ts';
import {UserError} from '../../../base/errors.ts';
import {endpointOf, type SshTarget} from '../../../config/host.ts';
import {isAlive, NODES, nodesByName} from '../../../kubernetes/nodes.ts';
import type {ProviderContext} from '../../../plan/cluster-client.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {operator, OPERATOR_PATHS} from '../api/gpu-operator.ts';
import {Api, ApiSilent} from '../api/kubectl.ts';
import {DNS_UNVERIFIED, MEMBERS, membersMap, parseMembers} from '../api/members.ts';
import type {K3sCluster, K3sPool} from '../config/cluster.ts';
import {isUp, podNetworkOf} from '../pod-network.ts';
import {lookAt} from './host-facts.ts';
import {findSplit} from './split-cluster.ts';
import {isFounded, isOurs, type ApiState, type Look, type ObservedHost, type ObservedState} from './state.ts';

/** A cluster as the file describes it, and the way to its hosts. */
export interface ClusterContext extends ProviderContext {
  cluster: K3sCluster;
  env: NodeJS.ProcessEnv;
  connect(host: SshTarget, pool: string): Connection;
}

const LOOKS_AT_ONCE = 200;
/** For this long after k3s has started, an API that is silent or a Node that lags is no fault yet. */
const SETTLING_SECONDS = 30;

/** `api` is the way to the server that answered. */
export async function observe(site: ClusterContext): Promise<{world: ObservedState; api: Api}> {
  const listed = await gatherPoolFacts(site, site.cluster.pools);
  const api = apiOf(site, listed);
  const seen = isFounded(listed) ? await survey(site, api, listed) : {};
  const departed = await lookAtDeparted(site, listed, seen.apiState);
  const split = seen.apiState && (await findSplit(site, runningServers(site, listed), seen.apiState));
  return {world: {listed, departed, ...seen, split, now: site.clock.now()}, api};
}

export function gatherPoolFacts(site: ClusterContext, pools: readonly K3sPool[]): Promise<ObservedHost[]> {
  const limit = pLimit(LOOKS_AT_ONCE);
  const hosts = pools.flatMap(pool => pool.hosts.map(host => ({pool, host})));
  return Promise.all(
    hosts.map(async ({pool, host}) => ({pool, host, ...(await limit(look, site.connect(host, pool.name)))})),
  );
}

async function look(host: Connection, as?: 'user'): Promise<Look> {
  try {
    return {facts: await lookAt(host, as)};
  } catch (error) {
    if (error instanceof UserError) return {fault: error};
    throw error;
  }
}

function serversAmong(site: ClusterContext, listed: readonly ObservedHost[]): ObservedHost[] {
  const {owner, cluster} = site;
  return listed.filter(
    ({facts}) => facts?.k3s?.role === 'server' && (cluster.adopt || isOurs(facts.mark, owner, cluster)),
  );
}

function runningServers(site: ClusterContext, listed: readonly ObservedHost[]): ObservedHost[] {
  return serversAmong(site, listed).filter(({facts}) => facts?.k3s?.active && !facts.notRoot);
}

function apiOf(site: ClusterContext, listed: readonly ObservedHost[]): Api {
  const running = runningServers(site, listed);
  // A server that is half joined or half removed may know less than the others.
  const rank = ({facts}: ObservedHost) => Number(facts?.mark?.stage !== 'ready');
  const servers = running.sort((a, b) => rank(a) - rank(b)).map(({host, pool}) => site.connect(host, pool.name));
  return new Api(site.cluster.name, servers, site.clock, 0);
}

async function survey(
  site: ClusterContext,
  api: Api,
  listed: readonly ObservedHost[],
): Promise<Pick<ObservedState, 'apiState' | 'apiError'>> {
  if (api.servers.length === 0) {
    const refusal = serversAmong(site, listed).find(({facts}) => facts?.notRoot)?.facts?.notRoot;
    if (refusal) throw refusal;
    return {apiError: new ApiSilent(`${site.cluster.name}: k3s runs on none of its servers that answer.`)};
  }
  const young = listed.flatMap(({facts}) =>
    facts?.mark && facts.k3s?.active && facts.k3s.secondsSinceStart < SETTLING_SECONDS
      ? {...facts.mark, ...facts.k3s, name: facts.mark.name}
      : [],
  );
  const withOperator = site.cluster.gpu !== false && listed.some(({facts}) => facts?.gpus.length);
  const network = podNetworkOf(site.cluster, listed);
  let seen: Pick<ObservedState, 'apiState' | 'apiError'> = {};
  const secondsLeft = Math.max(0, ...young.map(each => SETTLING_SECONDS - each.secondsSinceStart));
  await poll(site.clock, {timeoutMs: secondsLeft * 1000, intervalMs: 1000}, async () => {
    seen = await readView(site, api, withOperator);
    const hasSettled = ({name, version, stage}: (typeof young)[number]) => {
      const node = seen.apiState?.nodes.get(name);
      return stage === 'removing' || (isUp(node, network) && node?.version === version);
    };
    return young.every(hasSettled) || undefined;
  });
  return seen;
}

async function readView(
  site: ClusterContext,
  api: Api,
  withOperator: boolean,
): Promise<Pick<ObservedState, 'apiState' | 'apiError'>> {
  const paths = [NODES, MEMBERS, ...(withOperator ? OPERATOR_PATHS : [])];
  const answers = z.tuple([nodesByName, membersMap], z.unknown()).transform(([nodes, members, ...rest]) => ({
    nodes,
    members: members?.data ?? {},
    dnsUnverified: DNS_UNVERIFIED in (members?.metadata.annotations ?? {}),
    operator: withOperator ? operator.parse(rest) : ('none' as const),
  }));
  try {
    const read = await api.read(paths, answers);
    return {apiState: {...read, members: parseMembers(read.members, site.cluster.name)}};
  } catch (error) {
    if (error instanceof ApiSilent) return {apiError: error};
    throw error;
  }
}

async function lookAtDeparted(site: ClusterContext, listed: readonly ObservedHost[], view: ApiState | undefined) {
  const ids = new Set(listed.map(({facts}) => facts?.mark?.id));
  const endpoints = new Set(listed.map(({host}) => endpointOf(host)));
  const departed = (view?.members ?? []).filter(({name, id, ssh}) => {
    // A live member whose mark is listed at another address has moved there, unless it still answers at this one.
    const mayBeThere = !ids.has(id) || isAlive(view?.nodes.get(name));
    return mayBeThere && !endpoints.has(endpointOf(ssh)) && !site.cluster.gone.includes(name);
  });
  // The address comes from the cluster, not from the file, so no sudo password goes there before its mark is seen.
  const limit = pLimit(LOOKS_AT_ONCE);
  const looks = departed.map(async ({name, pool, ssh}) => {
    return [name, await limit(look, site.connect(ssh, pool), 'user' as const)] as const;
  });
  return new Map(await Promise.all(looks));
}

// The servers that a plan depends on, and the checks that protect etcd's quorum.
import {count, list} from '../../../base/text.ts';
import {SERVERS} from '../config/cluster.ts';
import {isBootstrapped} from '../observe/state.ts';
import {removalsOf, rolloutsOf, type Tasks} from './tasks.ts';
import {refuse, type PlanBuilder} from './plan-builder.ts';
import {serversInMaintenance} from './maintenance-hosts.ts';
import type {MissingNode} from './missing-nodes.ts';
import {isHealthy, peerAddressOf, type ObservedNode} from './observed-nodes.ts';
import {lostServersHint, restoreHint} from './restore-hints.ts';
import {apiPortOf, urlOf} from './settings.ts';

export interface ControlPlane {
  /** The listed servers that keep their k3s, healthy ones first. For a new cluster, the one that bootstraps it. */
  joinServers: ObservedNode[];
  bootstrapped: boolean;
  /** The URLs of the listed servers. Undefined while any of them is unreachable or in maintenance, or the API is down. */
  urls: string[] | undefined;
  etcd: boolean;
  port: number;
  urlOf: (server: ObservedNode) => string;
}

export function quorumOf(members: number): number {
  return Math.floor(members / 2) + 1;
}

/** For when the API is down: whether enough servers can be reached over SSH to form a quorum once they run. */
export function isQuorumReachable({cluster, observed}: PlanBuilder, {joinServers}: ControlPlane): boolean {
  const unreachable = observed.listed.filter(({pool, fault}) => fault && pool.name === SERVERS).length;
  return joinServers.length >= quorumOf(joinServers.length + unreachable + serversInMaintenance(cluster).length);
}

function usesEtcd({observed}: PlanBuilder): boolean {
  return [...(observed.apiState?.nodes.values() ?? [])].some(node => node.isEtcdMember);
}

/** A server that was lost while it joined may be a member, though no Node shows that. */
export function etcdMembersOf(
  {observed: {apiState}}: PlanBuilder,
  missingNodes: readonly MissingNode[],
): {name: string; isCertain: boolean}[] {
  const labelled = [...(apiState?.nodes.values() ?? [])].filter(node => node.isEtcdMember);
  if (!apiState || labelled.length === 0) return [];
  const servers = new Set(apiState.members.filter(({pool}) => pool === SERVERS).map(({name}) => name));
  const possible = missingNodes.filter(
    ({name, state, node}) =>
      servers.has(name) && (state === 'unreachable' || state === 'maintenance') && !node?.isEtcdMember,
  );
  return [
    ...labelled.map(({name}) => ({name, isCertain: true})),
    ...possible.map(({name}) => ({name, isCertain: false})),
  ];
}

/** Why a host must be wiped and joined again, if it must. */
export function reasonToReplace(builder: PlanBuilder, node: ObservedNode): string | undefined {
  const {facts, machine, kubeNode} = node;
  if (node.ownership !== 'ours' || !facts.mark) return undefined;
  if (facts.mark.stage === 'removing') return 'its removal was interrupted';
  if (facts.mark.role !== machine.role) return `it becomes ${machine.role === 'agent' ? 'an agent' : 'a server'}`;
  if (facts.mark.name !== machine.name) return `it was the node ${facts.mark.name}`;
  if (machine.role === 'agent' || !facts.k3s || facts.mark.stage === 'pending') return undefined;
  // If simply restarted, a server that was removed from etcd could bootstrap a separate cluster.
  if (!kubeNode) return usesEtcd(builder) ? 'its Node and etcd member were deleted' : undefined;
  const moved = kubeNode.isEtcdMember && kubeNode.address !== undefined && kubeNode.address !== peerAddressOf(node);
  return moved ? `an etcd member cannot move from ${kubeNode.address} to ${peerAddressOf(node)}` : undefined;
}

export function controlPlaneOf(builder: PlanBuilder, nodes: readonly ObservedNode[]): ControlPlane {
  const servers = nodes.filter(node => node.machine.role === 'server');
  const bootstrapped = isBootstrapped(builder.observed.listed);
  const staying = servers.filter(node => node.facts.k3s?.role === 'server' && !reasonToReplace(builder, node));
  const rank = (node: ObservedNode) =>
    Number(node.facts.mark?.stage === 'pending') * 2 + Number(!isHealthy(builder, node));
  const partlyInstalled = servers.find(node => node.ownership === 'ours' && node.facts.mark?.role === 'server');
  const joinServers = bootstrapped
    ? staying.sort((a, b) => rank(a) - rank(b))
    : [partlyInstalled ?? servers[0] ?? []].flat();
  const port = apiPortOf(servers[0]?.pool.config ?? {}, bootstrapped ? joinServers[0]?.facts.k3s : undefined);
  const {listed, apiState} = builder.observed;
  const allServersKnown =
    apiState !== undefined &&
    serversInMaintenance(builder.cluster).length === 0 &&
    listed.every(({pool, facts}) => facts || pool.name !== SERVERS);
  const urlOfServer = (server: ObservedNode) => urlOf(peerAddressOf(server), port);
  const urls = allServersKnown ? servers.map(urlOfServer) : undefined;
  return {joinServers, bootstrapped, urls, etcd: usesEtcd(builder), port, urlOf: urlOfServer};
}

export function checkControlPlane(
  builder: PlanBuilder,
  nodes: readonly ObservedNode[],
  {joinServers, bootstrapped}: ControlPlane,
): void {
  const {cluster, scope, observed} = builder;
  const unreachable = observed.listed.filter(({fault, pool}) => fault && (!bootstrapped || pool.name === SERVERS));
  if (bootstrapped && joinServers.length > 0) return;
  const away = serversInMaintenance(cluster).map(host => host.address);
  if (away.length > 0 && unreachable.length === 0) {
    const problem = `no server in service has the cluster's data, and ${list(away)} may have it.`;
    refuse(builder, `${cluster.name}: ${problem} Remove "maintenance" until the other servers have joined.`);
  } else if (unreachable.length > 0) {
    builder.problems.push(...unreachable.flatMap(({fault}) => fault ?? []));
    if (bootstrapped) refuse(builder, `${cluster.name}: none of its servers answers. ${lostServersHint(builder)}`);
    else
      refuse(
        builder,
        `${cluster.name}: cannot create the cluster while a host is unreachable: that host may already run it.`,
      );
  } else if (bootstrapped) {
    const reasons = nodes.flatMap(node => {
      const reason = node.facts.mark?.role === 'server' && reasonToReplace(builder, node);
      return reason ? `${node.name} would be wiped: ${reason}. ` : [];
    });
    const hint = `Keep one of its servers listed as it is, start over with --destroy, or restore it. ${restoreHint(builder)}`;
    refuse(
      builder,
      `${cluster.name}: its hosts belong to a cluster, but none of its listed servers still has its data. ${reasons.join('')}${hint}`,
    );
  } else if (!scope.includes(SERVERS)) {
    refuse(
      builder,
      `${cluster.name}: its servers are not installed yet. Plan ${cluster.name}/${SERVERS} too, or all of ${cluster.name}.`,
    );
  }
}

export function checkQuorum(
  builder: PlanBuilder,
  nodes: readonly ObservedNode[],
  missingNodes: readonly MissingNode[],
  tasks: Tasks,
): void {
  const removals = removalsOf(tasks)
    .map(({removal}) => removal)
    .filter(({role}) => role === 'server');
  const restarts = rolloutsOf(tasks).some(({work}) => work.machine.role === 'server' && work.restart === 'rolling');
  const joins = tasks.joins.filter(({work}) => work.machine.role === 'server' && !work.replaces?.machine).length;
  const leaving = removals.filter(removal => !removal.removeFirst).length;

  const dropped = new Set(removals.filter(removal => removal.removeFirst).map(removal => removal.name));
  const members = etcdMembersOf(builder, missingNodes).filter(({name}) => !dropped.has(name));
  // A reachable but unhealthy server counts as up, because it is repaired first.
  const answering = new Set(
    [...nodes.filter(node => node.kubeNode), ...missingNodes.filter(each => each.state === 'leaving')].map(
      each => each.name,
    ),
  );
  const down = members.map(node => node.name).filter(name => !answering.has(name));
  const up = members.length - down.length;

  const state = `${builder.cluster.name}: etcd ${members.every(each => each.isCertain) ? 'has' : 'may have'} ${count(members.length, 'member')}${down.length > 0 ? `, and ${list(down)} cannot be reached` : ''}.`;
  const hint = missingNodes.some(({name, state}) => state === 'maintenance' && down.includes(name))
    ? 'End the maintenance first, or list that server in "gone" and add a replacement.'
    : down.length > 0
      ? 'Bring the unreachable servers back, or list them in "gone" and add replacements.'
      : 'Apply the server changes separately first.';
  if (dropped.size > 0 && down.length > 0 && up < quorumOf(members.length)) {
    refuse(builder, `${state} Removing ${list([...dropped])} would lose the quorum. ${hint}`);
  } else if (restarts && members.length > 1 && up - 1 < quorumOf(members.length)) {
    refuse(builder, `${state} Restarting a server would lose the quorum. ${hint}`);
  } else if (joins > 0 && down.length > 0) {
    refuse(builder, `${state} etcd accepts no new member while one is down. ${hint}`);
  } else if (leaving > 0 && down.length > 0 && up - leaving < quorumOf(members.length - leaving)) {
    refuse(builder, `${state} Removing a server would lose the quorum. ${hint}`);
  }
}

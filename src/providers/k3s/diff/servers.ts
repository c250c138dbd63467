// The servers that the rest of a plan leans on, and whether etcd can bear what is asked of them.
import {count, list} from '../../../base/text.ts';
import {SERVERS} from '../config/cluster.ts';
import {isFounded} from '../observe/state.ts';
import {removalsOf, type Tasks} from './agenda.ts';
import {refuse, type PlanBuilder} from './draft.ts';
import type {Absentee} from './roster.ts';
import {isHealthy, peerAddressOf, type ObservedNode} from './seats.ts';
import {apiPortOf, urlOf} from './settings.ts';

export interface ControlPlane {
  /** The listed servers that have their k3s and keep it, the healthy ones first; or else the one that founds. */
  anchors: ObservedNode[];
  founded: boolean;
  /** Where the listed servers are or will be; undefined while one is not accounted for. */
  urls: string[] | undefined;
  etcd: boolean;
  port: number;
  urlOf: (server: ObservedNode) => string;
}

export function quorumOf(members: number): number {
  return Math.floor(members / 2) + 1;
}

function usesEtcd({world}: PlanBuilder): boolean {
  return [...(world.apiState?.nodes.values() ?? [])].some(node => node.isEtcdMember);
}

/** Why a host must be wiped and join afresh, if it must. */
export function reasonToReplace(draft: PlanBuilder, seat: ObservedNode): string | undefined {
  const {facts, machine, node} = seat;
  if (seat.standing !== 'ours' || !facts.mark) return undefined;
  if (facts.mark.stage === 'removing') return 'its removal was cut off';
  if (facts.mark.role !== machine.role) return `it becomes ${machine.role === 'agent' ? 'an agent' : 'a server'}`;
  if (facts.mark.name !== machine.name) return `it was the node ${facts.mark.name}`;
  if (machine.role === 'agent' || !facts.k3s || facts.mark.stage === 'pending') return undefined;
  // Restarted as it is, a server that etcd has dropped could found a cluster of its own.
  if (!node) return usesEtcd(draft) ? 'its Node and etcd member were deleted' : undefined;
  const moved = node.isEtcdMember && node.address !== undefined && node.address !== peerAddressOf(seat);
  return moved ? `an etcd member cannot move from ${node.address} to ${peerAddressOf(seat)}` : undefined;
}

export function controlPlaneOf(draft: PlanBuilder, seats: readonly ObservedNode[]): ControlPlane {
  const servers = seats.filter(seat => seat.machine.role === 'server');
  const founded = isFounded(draft.world.listed);
  const staying = servers.filter(seat => seat.facts.k3s?.role === 'server' && !reasonToReplace(draft, seat));
  const rank = (seat: ObservedNode) =>
    Number(seat.facts.mark?.stage === 'pending') * 2 + Number(!isHealthy(draft, seat));
  const begun = servers.find(seat => seat.standing === 'ours' && seat.facts.mark?.role === 'server');
  const anchors = founded ? staying.sort((a, b) => rank(a) - rank(b)) : [begun ?? servers[0] ?? []].flat();
  const port = apiPortOf(servers[0]?.pool.config ?? {}, founded ? anchors[0]?.facts.k3s : undefined);
  const {listed, apiState: view} = draft.world;
  const isWhole = view !== undefined && listed.every(({pool, facts}) => facts || pool.name !== SERVERS);
  const urlOfServer = (server: ObservedNode) => urlOf(peerAddressOf(server), port);
  const urls = isWhole ? servers.map(urlOfServer) : undefined;
  return {anchors, founded, urls, etcd: usesEtcd(draft), port, urlOf: urlOfServer};
}

export function checkControlPlane(
  draft: PlanBuilder,
  seats: readonly ObservedNode[],
  {anchors, founded}: ControlPlane,
): void {
  const {cluster, scope, world} = draft;
  const silent = world.listed.filter(({fault, pool}) => fault && (!founded || pool.name === SERVERS));
  if (founded && anchors.length > 0) return;
  if (silent.length > 0) {
    draft.problems.push(...silent.flatMap(({fault}) => fault ?? []));
    if (!founded)
      refuse(
        draft,
        `${cluster.name}: a cluster is founded only when every listed host answers, as a silent one may have it already.`,
      );
  } else if (founded) {
    const reasons = seats.flatMap(seat => {
      const reason = seat.facts.mark?.role === 'server' && reasonToReplace(draft, seat);
      return reason ? `${seat.name} would be wiped: ${reason}. ` : [];
    });
    const hint = `Keep one of its servers listed as it is, restore one from a snapshot, or start over after: apply ${cluster.name} --destroy`;
    refuse(
      draft,
      `${cluster.name}: its hosts belong to a cluster, but no listed server of it survives. ${reasons.join('')}${hint}`,
    );
  } else if (!scope.includes(SERVERS)) {
    refuse(
      draft,
      `${cluster.name}: its servers are not installed yet. Plan ${cluster.name}/${SERVERS} too, or all of ${cluster.name}.`,
    );
  }
}

export function checkQuorum(
  draft: PlanBuilder,
  seats: readonly ObservedNode[],
  absentees: readonly Absentee[],
  tasks: Tasks,
): void {
  const removals = removalsOf(tasks)
    .map(({removal}) => removal)
    .filter(({role}) => role === 'server');
  const restarts = tasks.updates.some(({work}) => work.machine.role === 'server' && work.restart === 'rolling');
  const joins = tasks.joins.filter(({work}) => work.machine.role === 'server' && !work.replaces?.machine).length;
  const leaving = removals.filter(removal => !removal.first).length;

  const dropped = new Set(removals.filter(removal => removal.first).map(removal => removal.name));
  const members = [...(draft.world.apiState?.nodes.values() ?? [])].filter(
    node => node.isEtcdMember && !dropped.has(node.name),
  );
  // Those that answer and are not well are repaired first.
  const answering = new Set(
    [...seats.filter(seat => seat.node), ...absentees.filter(each => each.fate === 'leaving')].map(each => each.name),
  );
  const down = members.map(node => node.name).filter(name => !answering.has(name));
  const up = members.length - down.length;

  const state = `${draft.cluster.name}: etcd has ${count(members.length, 'member')}${down.length > 0 ? `, and ${list(down)} cannot be reached` : ''}.`;
  const hint =
    down.length > 0
      ? 'Bring that back, or list it in "gone" and put another server in its place.'
      : 'Apply the change of servers by itself first.';
  if (dropped.size > 0 && down.length > 0 && up < quorumOf(members.length)) {
    refuse(draft, `${state} Removing ${list([...dropped])} would cost its quorum. ${hint}`);
  } else if (restarts && members.length > 1 && up - 1 < quorumOf(members.length)) {
    refuse(draft, `${state} Restarting a server would cost its quorum. ${hint}`);
  } else if (joins > 0 && down.length > 0) {
    refuse(draft, `${state} It takes no new member while one is down. ${hint}`);
  } else if (leaving > 0 && down.length > 0 && up - leaving < quorumOf(members.length - leaving)) {
    refuse(draft, `${state} Removing a server would cost its quorum. ${hint}`);
  }
}

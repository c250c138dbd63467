// From what the file asks for and what was seen, to what must be done. It does no I/O.
import {UserError} from '../../../base/errors.ts';
import {isDestroy} from '../../../plan/operations/destroy.ts';
import {SERVERS} from '../config/cluster.ts';
import {podNetworkOf} from '../pod-network.ts';
import type {Agenda, Tasks} from './agenda.ts';
import {hostWarnings, obstaclesOf} from './cautions.ts';
import {refuse, throwIfProblems, type PlanBuilder, type PlanInput} from './draft.ts';
import {gpuTasks} from './gpus.ts';
import {joinOf, needsJoin} from './joins.ts';
import {awaitsCni, dnsTasks} from './network.ts';
import {outlinesOf} from './outline.ts';
import {departures, destruction} from './removals.ts';
import {absenteesOf, skipSilent, type Absentee} from './roster.ts';
import {observedNodesOf, peerAddressOf, type ObservedNode} from './seats.ts';
import {checkControlPlane, checkQuorum, controlPlaneOf, quorumOf, type ControlPlane} from './servers.ts';
import {adoptionOf, updateOf, withinBudgets} from './updates.ts';
import {checkLeavingServers, checkSkew} from './versions.ts';

const NO_TASKS: Tasks = {
  adoptions: [],
  joins: [],
  updates: [],
  conversions: [],
  removals: [],
  gpus: [],
  dns: [],
  awaitsDns: false,
};

/** Throws a `UserError` with every reason why there can be no plan. */
export function diff(question: PlanInput): Agenda {
  const draft: PlanBuilder = {...question, problems: [], warnings: [], skipped: []};
  const {scope, world} = draft;
  const seats = observedNodesOf(draft);
  const plane = controlPlaneOf(draft, seats);
  if (!isDestroy(scope) && draft.problems.length === 0) checkControlPlane(draft, seats, plane);
  throwIfProblems(draft);

  const absentees = absenteesOf(draft, seats);
  const unknown = skipSilent(draft, absentees);
  const blind = !isDestroy(scope) && world.apiError !== undefined;
  const tasks = isDestroy(scope)
    ? {...NO_TASKS, removals: destruction(draft, seats, absentees)}
    : blind
      ? revival(draft, plane)
      : convergence(draft, {seats, absentees, unknown}, plane);
  throwIfProblems(draft);

  const inScope = isDestroy(scope) ? [] : seats.filter(seat => scope.includes(seat.pool.name));
  const joining = new Set(tasks.joins.map(task => task.facts));
  const newServers = seats.filter(seat => seat.machine.role === 'server' && joining.has(seat.facts));
  return {
    ...tasks,
    blind,
    peers: [...new Set([...plane.anchors, ...newServers])].map(seat => {
      return {machine: seat.machine, address: peerAddressOf(seat), isNew: joining.has(seat.facts)};
    }),
    apiPort: plane.port,
    network: podNetworkOf(draft.cluster, world.listed),
    awaitsCni: awaitsCni(draft),
    pools: outlinesOf(draft, seats, absentees, tasks),
    skipped: draft.skipped,
    warnings: [...new Set([...draft.warnings, ...hostWarnings(draft, inScope)])],
    obstacles: obstaclesOf(draft, seats, tasks),
  };
}

interface Census {
  seats: readonly ObservedNode[];
  absentees: readonly Absentee[];
  /** The addresses that neither answer nor are a member's. */
  unknown: readonly string[];
}

function convergence(draft: PlanBuilder, {seats: all, absentees, unknown}: Census, plane: ControlPlane): Tasks {
  const byName = new Map(absentees.map(each => [each.name, each]));
  const seats = all.filter(seat => draft.scope.includes(seat.pool.name));
  for (const seat of seats) checkMove(draft, seat, seat.member ?? byName.get(seat.machine.name));

  const joins = seats
    .filter(seat => needsJoin(draft, seat))
    .map(seat => joinOf(draft, seat, plane, byName.get(seat.machine.name)));
  const staying = seats.filter(seat => !needsJoin(draft, seat));
  const updates = staying.flatMap(seat => updateOf(draft, seat, plane) ?? []);
  const taken = new Set(all.map(seat => seat.machine.name));
  const tasks: Tasks = {
    adoptions: staying.filter(seat => seat.standing === 'to-adopt').map(seat => adoptionOf(draft, seat)),
    joins,
    updates: withinBudgets(draft, updates, absentees, all),
    conversions: joins.some(task => task.pool === SERVERS) ? conversionOf(draft, plane) : [],
    removals: departures(
      draft,
      absentees.filter(each => !taken.has(each.name)),
      unknown,
    ),
    gpus: gpuTasks(draft, all),
    ...dnsTasks(draft, all, joins),
  };
  if (!draft.scope.includes(SERVERS) && plane.anchors.some(seat => seat.standing === 'to-adopt')) {
    const {name} = draft.cluster;
    refuse(draft, `${name}: its servers are not adopted yet. Plan ${name}/${SERVERS} too, or all of ${name}.`);
  }
  checkSkew(draft, tasks);
  checkLeavingServers(draft, tasks);
  checkQuorum(draft, all, absentees, tasks);
  return tasks;
}

/** A move takes a node from another pool, which a plan of this one alone must not do. */
function checkMove(draft: PlanBuilder, {where, pool}: ObservedNode, from: {pool: string} | undefined): void {
  if (!from || draft.scope.includes(from.pool)) return;
  const [old, present] = [from.pool, pool.name].map(name => `${draft.cluster.name}/${name}`);
  refuse(draft, `${where}: it is a node of ${old} now. To move it, plan both: ${old} ${present}`);
}

function conversionOf({world}: PlanBuilder, {anchors, etcd}: ControlPlane): Tasks['conversions'] {
  const [server] = anchors;
  // An unfinished first server gets etcd as its install is finished.
  if (!server || etcd || !world.apiState || server.facts.mark?.stage === 'pending') return [];
  const summary = 'restart it to move its data from SQLite to etcd';
  const {machine, facts} = server;
  return [
    {pool: SERVERS, resource: machine.name, action: 'update', impact: 'disruptive', summary, work: {machine}, facts},
  ];
}

/** With no API, nothing is known of the nodes. All that can be planned is to get the servers running. */
function revival(draft: PlanBuilder, plane: ControlPlane): Tasks {
  const {cluster, scope, world} = draft;
  const silent = world.listed.filter(({pool, fault}) => fault && pool.name === SERVERS).length;
  const servers = plane.anchors.filter(seat => seat.standing === 'ours');
  const hasQuorum = plane.anchors.length >= quorumOf(plane.anchors.length + silent);
  const updates = hasQuorum ? servers.flatMap(seat => updateOf(draft, seat, plane) ?? []) : [];
  if (updates.length > 0 && scope.includes(SERVERS)) {
    draft.warnings.push(`${cluster.name}: no API answers, so this plan only gets its servers running.`);
    return {...NO_TASKS, updates};
  }
  const hint =
    updates.length > 0
      ? `Plan ${cluster.name}/${SERVERS}, which starts them.`
      : hasQuorum
        ? 'See "journalctl -u k3s" on a server.'
        : 'Bring more than half of its servers back. If they are lost, run "k3s server --cluster-reset" on one that is left.';
  throw new UserError(`${world.apiError?.message} ${hint}`, {output: world.apiError?.output});
}

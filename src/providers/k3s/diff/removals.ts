// The nodes that go.
import {list} from '../../../base/text.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {isDestroy} from '../../../plan/operations/destroy.ts';
import {DEFAULT_DRAIN, SERVERS, type Drain, type K3sPool} from '../config/cluster.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {Machine, Removal, Task} from './agenda.ts';
import {refuse, skip, type PlanBuilder} from './draft.ts';
import type {Absentee} from './roster.ts';
import {isHealthy, type ObservedNode} from './seats.ts';

/** When everything goes, pods have nowhere to move: they only get their time to end. */
const LAST_DRAIN: Drain = {timeoutMs: 120_000, emptyDir: 'delete', unmanaged: 'delete', onTimeout: 'continue'};

export function widthOf(pool: K3sPool | undefined): number {
  if (!pool || pool.name === SERVERS) return 1;
  const most = pool.rollout.maxUnavailable;
  return 'count' in most ? most.count : Math.max(1, Math.floor((pool.hosts.length * most.percent) / 100));
}

function wayOf({scope, world}: PlanBuilder): Removal['as'] {
  if (!world.apiState) return 'alone';
  return isDestroy(scope) && scope.includes(SERVERS) ? 'with-cluster' : 'member';
}

function removalOf(draft: PlanBuilder, machine: Machine, facts: HostFacts, node: KubeNode | undefined): Removal {
  const pool = draft.cluster.pools.find(({name, renamedFrom}) => [name, renamedFrom].includes(machine.pool));
  const as = wayOf(draft);
  const drain = pool?.rollout.drain ?? DEFAULT_DRAIN;
  return {
    name: machine.name,
    role: machine.role,
    machine,
    as,
    drain: as !== 'alone' && drain && (as === 'member' ? drain : LAST_DRAIN),
    first: as === 'alone' ? !isDestroy(draft.scope) : machine.role === 'server' && !isHealthy(draft, {facts, node}),
    width: as === 'member' ? widthOf(pool) : 50,
  };
}

/** Of the node that a listed host is now. */
export function removalOfSeat(draft: PlanBuilder, {machine, facts, name, node}: ObservedNode): Removal {
  return removalOf(draft, {...machine, name, role: facts.mark?.role ?? machine.role}, facts, node);
}

/** Of a Node and its record alone. */
export function removalWithoutContact({name, pool, node}: Pick<Absentee, 'name' | 'pool' | 'node'>): Removal {
  const role = (node?.isServer ?? pool === SERVERS) ? 'server' : 'agent';
  return {name, role, as: 'member', drain: false, first: true, width: 1};
}

function taskOf(pool: string, work: Removal, summary: string, facts?: HostFacts): Task<Removal> {
  return {pool, resource: work.name, action: 'delete', impact: 'destructive', summary, work, facts};
}

function wipeSummary({drain, machine}: Removal): string {
  return `${drain ? 'drain, then ' : ''}uninstall k3s from ${machine?.ssh.address}`;
}

/** `unknown` are listed addresses that do not answer. Any of them may be a new way to a node that seems to leave. */
export function departures(
  draft: PlanBuilder,
  absentees: readonly Absentee[],
  unknown: readonly string[] = [],
): Task<Removal>[] {
  return absentees.flatMap(absentee => {
    const {name, pool, node} = absentee;
    if (absentee.fate === 'silent' || !draft.scope.includes(pool)) return [];
    if (absentee.fate !== 'leaving') {
      const why = absentee.fate === 'gone' ? 'it is in "gone"' : `${absentee.ssh?.address} no longer carries its mark`;
      return taskOf(pool, removalWithoutContact(absentee), `remove it without contact: ${why}`);
    }
    if (unknown.length > 0) {
      const doubt = `it may be the same machine as ${list(unknown, {max: 3})}, which cannot be reached`;
      skip(draft, pool, name, `not deleted, as ${doubt}. Mend that address, or take it out.`);
      return [];
    }
    const {ssh, facts} = absentee;
    const machine = {name, pool, role: facts.mark?.role ?? 'agent', ssh, hostKey: facts.hostKey};
    const work = removalOf(draft, machine, facts, node);
    return taskOf(pool, work, wipeSummary(work), facts);
  });
}

export function destruction(
  draft: PlanBuilder,
  seats: readonly ObservedNode[],
  absentees: readonly Absentee[],
): Task<Removal>[] {
  const {cluster, scope, world} = draft;
  const ours = seats.filter(seat => seat.standing === 'ours');
  // A host that the file has moved is still its old pool's, until an apply has moved it.
  const poolOf = ({member, pool}: ObservedNode) =>
    !member || member.pool === pool.renamedFrom ? pool.name : member.pool;
  const tasks = ours
    .filter(seat => scope.includes(poolOf(seat)))
    .map(seat => {
      const work = removalOfSeat(draft, seat);
      return taskOf(poolOf(seat), work, wipeSummary(work), seat.facts);
    });
  const all = [...tasks, ...departures(draft, absentees)];
  if (!scope.includes(SERVERS)) {
    if (world.apiError && all.length > 0) draft.problems.push(world.apiError);
    return all;
  }

  const staying = [...new Set([...ours.map(poolOf), ...absentees.map(each => each.pool)])].filter(
    pool => !scope.includes(pool),
  );
  if (staying.length > 0) {
    const pools = list(staying.map(pool => `${cluster.name}/${pool}`));
    refuse(
      draft,
      `${cluster.name}: its servers cannot go while ${pools} has nodes. Destroy those too, or all of ${cluster.name}.`,
    );
  }
  if (world.apiError && all.length > 0) {
    draft.warnings.push(
      `${cluster.name}: no API answers, so nothing is drained, and hosts that the file no longer lists are not found.`,
    );
  }
  if (!world.apiState) return all;
  if (draft.skipped.length === 0) return withLastServer(all);
  // Only the servers know of the members that did not answer.
  for (const {work} of all.filter(task => task.work.role === 'server')) {
    skip(draft, SERVERS, work.name, 'the servers go last, once every other node has.');
  }
  return all.filter(task => task.work.role === 'agent');
}

/** One server, the best, serves the API until all else has gone, and then has nobody to tell. */
function withLastServer(tasks: readonly Task<Removal>[]): Task<Removal>[] {
  const servers = tasks.filter(({work, facts}) => work.role === 'server' && facts?.k3s?.active);
  const rank = ({work, facts}: Task<Removal>) => Number(work.first) * 2 + Number(facts?.mark?.stage !== 'ready');
  const [last] = servers.sort((a, b) => rank(a) - rank(b));
  return tasks.map(task => (task === last ? {...task, work: {...task.work, as: 'alone', first: false}} : task));
}

// Each pool at a glance.
import type {PoolSummary} from '../../../plan/plan.ts';
import {allTasks, type Tasks} from './agenda.ts';
import type {PlanBuilder} from './draft.ts';
import {tallyGpus} from './gpus.ts';
import type {Absentee} from './roster.ts';
import type {ObservedNode} from './seats.ts';

interface Place {
  /** The node's pool before and after; undefined while it is no node. */
  before?: string;
  after?: string;
  gpus: readonly string[];
}

export function outlinesOf(
  draft: PlanBuilder,
  seats: readonly ObservedNode[],
  absentees: readonly Absentee[],
  tasks: Tasks,
): PoolSummary[] {
  const {cluster, scope} = draft;
  const present = (pool: string) => cluster.pools.find(({renamedFrom}) => renamedFrom === pool)?.name ?? pool;
  const removed = new Set(tasks.removals.map(task => task.resource));
  const joins = new Map(tasks.joins.map(task => [task.resource, task.action]));
  const places: Place[] = [
    ...seats.map(({standing, member, pool, machine, name, facts}) => {
      const isNew = joins.get(machine.name) === 'create' || (standing === 'blank' && !joins.has(machine.name));
      const isThereAfter = !removed.has(name) && (!isNew || joins.has(machine.name));
      return {
        before: isNew ? undefined : present(member?.pool ?? pool.name),
        after: isThereAfter ? pool.name : undefined,
        gpus: facts.gpus,
      };
    }),
    ...absentees
      .filter(({name}) => !joins.has(name))
      .map(each => ({
        before: present(each.pool),
        after: removed.has(each.name) ? undefined : present(each.pool),
        gpus: each.fate === 'leaving' ? each.facts.gpus : [],
      })),
  ];
  const names = [
    ...cluster.pools.map(pool => pool.name),
    ...places.flatMap(place => place.before ?? []),
    ...tasks.removals.flatMap(task => task.pool ?? []),
  ];
  return [...new Set(names)]
    .filter(pool => scope.includes(pool))
    .map(pool => {
      const [before, after] = [places.filter(each => each.before === pool), places.filter(each => each.after === pool)];
      const [had, has] = [tallyGpus(before.flatMap(each => each.gpus)), tallyGpus(after.flatMap(each => each.gpus))];
      const kinds = [...new Set([...had.keys(), ...has.keys()])];
      return {
        cluster: cluster.name,
        pool,
        unit: 'node',
        nodes: {before: before.length, after: after.length},
        accelerators: kinds.map(kind => ({kind, before: had.get(kind) ?? 0, after: has.get(kind) ?? 0})),
        impact: impactOn(pool, tasks, seats),
      };
    });
}

function impactOn(pool: string, tasks: Tasks, seats: readonly ObservedNode[]): string {
  const restarts = tasks.updates.filter(task => task.pool === pool && task.work.restart === 'rolling');
  const removals = tasks.removals.filter(task => task.pool === pool);
  if (removals.some(({work}) => work.as !== 'member')) return 'all its pods and local data go';
  const moving = [...restarts, ...removals].map(task => task.work).find(work => work.drain) ?? restarts[0]?.work;
  if (moving)
    return `${moving.width === 1 ? 'one node' : `${moving.width} nodes`} ${moving.drain ? 'drained' : 'restarted'} at a time`;
  const impacts = allTasks(tasks)
    .filter(task => task.pool === pool)
    .map(task => task.impact);
  if (impacts.includes('destructive')) return 'local data is lost';
  if (tasks.conversions.some(task => task.pool === pool)) return 'the API pauses once';
  if (impacts.includes('disruptive')) return 'pods are evicted';
  const restarted = new Set(tasks.gpus.flatMap(task => task.work.restarts));
  const restartsHere = seats.some(seat => seat.pool.name === pool && seat.node && restarted.has(seat.machine.name));
  return restartsHere ? 'k3s restarts on its GPU nodes' : 'none';
}

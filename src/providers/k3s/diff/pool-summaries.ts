// The plan's summary of each pool.
import type {PoolSummary} from '../../../plan/plan.ts';
import {allTasks, freshInstallsOf, rolloutsOf, type Tasks} from './tasks.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {tallyGpus} from './gpus.ts';
import {isListed, type MissingNode} from './missing-nodes.ts';
import type {ObservedNode} from './observed-nodes.ts';

interface NodePlacement {
  /** The node's pool before and after the plan. Undefined when it is not in the cluster. */
  before?: string;
  after?: string;
  gpus: readonly string[];
}

export function poolSummariesOf(
  builder: PlanBuilder,
  nodes: readonly ObservedNode[],
  missingNodes: readonly MissingNode[],
  tasks: Tasks,
): PoolSummary[] {
  const {cluster, scope} = builder;
  const present = (pool: string) => cluster.pools.find(({renamedFrom}) => renamedFrom === pool)?.name ?? pool;
  const removed = new Set(tasks.removals.map(task => task.resource));
  const joins = new Map(freshInstallsOf(tasks).map(task => [task.resource, task.action]));
  const placements: NodePlacement[] = [
    ...nodes.map(({ownership, member, pool, machine, name, facts}) => {
      const isNew = joins.get(machine.name) === 'create' || (ownership === 'blank' && !joins.has(machine.name));
      const isThereAfter = !removed.has(name) && (!isNew || joins.has(machine.name));
      return {
        before: isNew ? undefined : present(member?.pool ?? pool.name),
        after: isThereAfter ? pool.name : undefined,
        gpus: facts.gpus,
      };
    }),
    ...missingNodes
      .filter(({name}) => !joins.has(name))
      .map(each => ({
        before: present(each.pool),
        // A restore drops the nodes that the file no longer lists.
        after:
          removed.has(each.name) || (tasks.nodeRestores.length > 0 && !isListed(each)) ? undefined : present(each.pool),
        gpus: each.state === 'leaving' ? each.facts.gpus : [],
      })),
  ];
  const names = [
    ...cluster.pools.map(pool => pool.name),
    ...placements.flatMap(placement => placement.before ?? []),
    ...tasks.removals.flatMap(task => task.pool ?? []),
  ];
  return [...new Set(names)]
    .filter(pool => scope.includes(pool))
    .map(pool => {
      const [before, after] = [
        placements.filter(each => each.before === pool),
        placements.filter(each => each.after === pool),
      ];
      const [had, has] = [tallyGpus(before.flatMap(each => each.gpus)), tallyGpus(after.flatMap(each => each.gpus))];
      const kinds = [...new Set([...had.keys(), ...has.keys()])];
      return {
        cluster: cluster.name,
        pool,
        unit: 'node',
        nodes: {before: before.length, after: after.length},
        accelerators: kinds.map(kind => ({kind, before: had.get(kind) ?? 0, after: has.get(kind) ?? 0})),
        impact: impactOn(pool, tasks, nodes),
      };
    });
}

function impactOn(pool: string, tasks: Tasks, nodes: readonly ObservedNode[]): string {
  const restores = tasks.nodeRestores.filter(task => task.pool === pool && task.facts?.k3s);
  if (restores.length > 0)
    return restores.some(({work}) => work.stopsPods)
      ? 'all its pods are stopped at once'
      : 'k3s stops on all its nodes';
  const restarts = rolloutsOf(tasks).filter(task => task.pool === pool && task.work.restart === 'rolling');
  const removals = tasks.removals.filter(task => task.pool === pool);
  if (removals.some(({work}) => work.mode !== 'member')) return 'all its pods and local data are deleted';
  const moving = [...restarts, ...removals].map(task => task.work).find(work => work.drain) ?? restarts[0]?.work;
  if (moving)
    return `${moving.maxUnavailable === 1 ? 'one node' : `${moving.maxUnavailable} nodes`} ${moving.drain ? 'drained' : 'restarted'} at a time`;
  const impacts = allTasks(tasks)
    .filter(task => task.pool === pool)
    .map(task => task.impact);
  if (impacts.includes('destructive')) return 'local data is lost';
  if (tasks.conversions.some(task => task.pool === pool)) return 'the API pauses once';
  if (impacts.includes('disruptive')) return 'pods are evicted';
  const restarted = new Set(tasks.gpus.flatMap(task => task.work.restarts));
  const restartsHere = nodes.some(node => node.pool.name === pool && node.kubeNode && restarted.has(node.machine.name));
  return restartsHere ? 'k3s restarts on its GPU nodes' : 'none';
}

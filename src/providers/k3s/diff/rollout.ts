// How many nodes of a pool may be out of service at once, and whether they are drained.
import {count} from '../../../base/text.ts';
import {jobWaitOf} from '../../../config/jobs.ts';
import {SERVERS, type Drain, type K3sPool} from '../config/cluster.ts';
import type {MissingNode} from './missing-nodes.ts';
import {awaitsCni} from './network.ts';
import {isHealthy, type ObservedNode} from './observed-nodes.ts';
import {skip, type PlanBuilder} from './plan-builder.ts';
import type {RolloutPlan, Task} from './tasks.ts';

export function maxUnavailableOf(pool: K3sPool | undefined): number {
  if (!pool || pool.name === SERVERS) return 1;
  const limit = pool.rollout.maxUnavailable;
  return 'count' in limit ? limit.count : Math.max(1, Math.floor((pool.hosts.length * limit.percent) / 100));
}

/** Pods keep running while k3s restarts, so a cluster's only node is not drained: its pods would have nowhere to go. */
export function drainBeforeRestart({observed}: PlanBuilder, pool: K3sPool): Drain | false {
  return observed.apiState?.nodes.size !== 1 && pool.rollout.drain;
}

/** A pool's rules for a node that it restarts. Those that have their default are left out, and so out of the plan id. */
export function rolloutRulesOf(
  pool: K3sPool,
): Pick<RolloutPlan, 'maxUnavailable' | 'waitsForJobsMs' | 'soakMs' | 'reverts'> {
  const {rollout} = pool;
  return {
    maxUnavailable: maxUnavailableOf(pool),
    waitsForJobsMs: jobWaitOf(rollout),
    soakMs: rollout.soak || undefined,
    reverts: rollout.onFailure === 'revert' || undefined,
  };
}

/**
 * Lowers each task's `maxUnavailable` by the nodes of its pool that stay out of service during the run: those that are
 * unreachable, lack the CNI which the others have, or are unhealthy with no task to repair them. Skips the task at 0.
 */
export function withinMaxUnavailable<Work extends RolloutPlan>(
  builder: PlanBuilder,
  tasks: readonly Task<Work>[],
  missingNodes: readonly MissingNode[],
  nodes: readonly ObservedNode[],
  unrepaired: readonly ObservedNode[] = [],
): Task<Work>[] {
  const unreachable = missingNodes.filter(each => each.state === 'unreachable' && each.node);
  const withoutCni = awaitsCni(builder)
    ? []
    : nodes.filter(node => node.kubeNode?.lacksCni && isHealthy(builder, node));
  const outOfService = [...withoutCni, ...unrepaired];
  return tasks.flatMap(task => {
    const {machine, restart, maxUnavailable} = task.work;
    const unready = outOfService.filter(node => node.pool.name === machine.pool && node.facts !== task.facts).length;
    const down = unready + unreachable.filter(each => each.pool === machine.pool).length;
    if (restart !== 'rolling' || machine.role === 'server' || down === 0) return task;
    if (maxUnavailable > down) return {...task, work: {...task.work, maxUnavailable: maxUnavailable - down}};
    const cause = `with ${count(down, 'node')} ${unready > 0 ? 'out of service' : 'unreachable'}`;
    const hint = 'Raise it, bring them back, or list them in "gone".';
    skip(builder, machine.pool, machine.name, `${cause}, "maxUnavailable" allows no further node to restart. ${hint}`);
    return [];
  });
}

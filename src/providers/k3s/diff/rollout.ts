// How many nodes of a pool may be out of service at once, and whether they are drained.
import {count} from '../../../base/text.ts';
import {jobWaitOf} from '../../../config/jobs.ts';
import {holdOf, isQuarantined} from '../../../kubernetes/holds.ts';
import {SERVERS, type Drain, type K3sPool} from '../config/cluster.ts';
import {reasonToKeepServers} from './maintenance-limits.ts';
import type {MissingNode} from './missing-nodes.ts';
import {awaitsCni} from './network.ts';
import {isHealthy, type ObservedNode} from './observed-nodes.ts';
import {holdBack, type PlanBuilder} from './plan-builder.ts';
import type {RolloutPlan, Task} from './tasks.ts';

export function hostsInService({hosts}: K3sPool): number {
  return hosts.filter(host => host.maintenance === undefined).length;
}

export function maxUnavailableOf(pool: K3sPool | undefined): number {
  if (!pool || pool.name === SERVERS) return 1;
  const limit = pool.rollout.maxUnavailable;
  if ('count' in limit) return limit.count;
  return Math.max(1, Math.floor((hostsInService(pool) * limit.percent) / 100));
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
 * Nodes in maintenance or quarantine do not count.
 */
export function withinMaxUnavailable<Work extends RolloutPlan>(
  builder: PlanBuilder,
  tasks: readonly Task<Work>[],
  missingNodes: readonly MissingNode[],
  nodes: readonly ObservedNode[],
  unrepaired: readonly ObservedNode[] = [],
): Task<Work>[] {
  const unreachable = missingNodes.filter(
    each => each.state === 'unreachable' && each.node && !isQuarantined(each.node),
  );
  const withoutCni = awaitsCni(builder)
    ? []
    : nodes.filter(node => node.kubeNode?.lacksCni && isHealthy(builder, node));
  const outOfService = [...withoutCni, ...unrepaired].filter(node => !isQuarantined(node.kubeNode));
  const serversStay = reasonToKeepServers(builder, missingNodes);
  return tasks.flatMap(task => {
    const {machine, restart, maxUnavailable} = task.work;
    if (restart === 'rolling' && machine.role === 'server' && serversStay) {
      holdBack(builder, task, serversStay);
      return [];
    }
    // A node that returns from maintenance is drained already, so its restart takes nothing out of service.
    if (holdOf(builder.observed.apiState?.nodes.get(machine.name), 'maintenance') !== undefined) return task;
    const unready = outOfService.filter(node => node.pool.name === machine.pool && node.facts !== task.facts).length;
    const down = unready + unreachable.filter(each => each.pool === machine.pool).length;
    if (restart !== 'rolling' || machine.role === 'server' || down === 0) return task;
    if (maxUnavailable > down) return {...task, work: {...task.work, maxUnavailable: maxUnavailable - down}};
    const cause = `with ${count(down, 'node')} ${unready > 0 ? 'out of service' : 'unreachable'}`;
    const hint = 'Raise it, bring them back, give their hosts "maintenance", or list them in "gone".';
    holdBack(builder, task, `${cause}, "maxUnavailable" allows no further node to restart. ${hint}`);
    return [];
  });
}

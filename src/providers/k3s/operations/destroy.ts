// `--destroy`: removes the targets' nodes and uninstalls k3s from their hosts.
import {list} from '../../../base/text.ts';
import {DESTROY} from '../../../plan/operations/destroy.ts';
import {SERVERS} from '../config/cluster.ts';
import {controlPlaneOf} from '../diff/control-plane.ts';
import {hostsInMaintenance} from '../diff/maintenance-hosts.ts';
import {missingNodesOf, skipUnreachable, type MissingNode} from '../diff/missing-nodes.ts';
import {observedNodesOf, type ObservedNode} from '../diff/observed-nodes.ts';
import {
  holdBack,
  newPlanBuilder,
  refuse,
  skip,
  throwIfProblems,
  type PlanBuilder,
  type PlanInput,
} from '../diff/plan-builder.ts';
import {removalOfListedNode, removalTasks, uninstallTask} from '../diff/removals.ts';
import {buildTaskPlan} from '../diff/task-plan.ts';
import {NO_TASKS, type Removal, type Task, type TaskPlan} from '../diff/tasks.ts';
import {removeDeadNodes, removeNodes} from '../steps/remove-nodes.ts';
import type {K3sOperation} from './operation.ts';

export const destroy: K3sOperation = {operation: DESTROY, diff, steps: () => [removeDeadNodes, removeNodes]};

function diff(input: PlanInput): TaskPlan {
  const builder = newPlanBuilder(input);
  const nodes = observedNodesOf(builder);
  throwIfProblems(builder);

  const missingNodes = missingNodesOf(builder, nodes);
  skipUnreachable(builder, missingNodes);
  skipMaintenance(builder);
  const tasks = {...NO_TASKS, removals: destroyTasks(builder, nodes, missingNodes)};
  return buildTaskPlan(builder, {nodes, missingNodes, controlPlane: controlPlaneOf(builder, nodes)}, tasks);
}

/** A host in maintenance is not contacted, so its k3s cannot be uninstalled. */
function skipMaintenance(builder: PlanBuilder): void {
  const {cluster, scope, observed} = builder;
  for (const {pool, name, reason, isKnown} of hostsInMaintenance(builder)) {
    if (!scope.includes(pool.name) || cluster.gone.includes(name) || (!isKnown && !observed.apiError)) continue;
    const hint = `Remove "maintenance" once it is switched on, or add ${name} to "gone" if it will not return.`;
    skip(builder, pool.name, name, `it is in maintenance (${reason}). ${hint}`, 'destroy');
  }
}

function destroyTasks(
  builder: PlanBuilder,
  nodes: readonly ObservedNode[],
  missingNodes: readonly MissingNode[],
): Task<Removal>[] {
  const {cluster, scope, observed} = builder;
  const ours = nodes.filter(node => node.ownership === 'ours');
  // A host that moved to another pool in the file belongs to its old pool until that move is applied.
  const poolOf = ({member, pool}: ObservedNode) =>
    !member || member.pool === pool.renamedFrom ? pool.name : member.pool;
  const tasks = ours
    .filter(node => scope.includes(poolOf(node)))
    .map(node => uninstallTask(poolOf(node), removalOfListedNode(builder, node), node.facts));
  const all = [...tasks, ...removalTasks(builder, missingNodes)];
  if (!scope.includes(SERVERS)) {
    if (observed.apiError && all.length > 0) builder.problems.push(observed.apiError);
    return all;
  }

  const staying = [...new Set([...ours.map(poolOf), ...missingNodes.map(each => each.pool)])].filter(
    pool => !scope.includes(pool),
  );
  if (staying.length > 0) {
    const pools = list(staying.map(pool => `${cluster.name}/${pool}`));
    refuse(
      builder,
      `${cluster.name}: its servers cannot be destroyed while ${pools} has nodes. Destroy those too, or all of ${cluster.name}.`,
    );
  }
  if (observed.apiError && all.length > 0) {
    builder.warnings.push(
      `${cluster.name}: the Kubernetes API is down, so nothing is drained, and hosts that the file no longer lists are not found.`,
    );
  }
  if (!observed.apiState) return all;
  if (builder.skipped.length === 0) return withLastServer(all);
  // The servers hold the only record of the unreachable members, so they stay.
  for (const task of all.filter(({work}) => work.role === 'server')) {
    holdBack(builder, task, 'servers are removed last, after every other node.');
  }
  return all.filter(task => task.work.role === 'agent');
}

/** Keeps the healthiest server until last: the other nodes need its API to drain. */
function withLastServer(tasks: readonly Task<Removal>[]): Task<Removal>[] {
  const servers = tasks.filter(({work, facts}) => work.role === 'server' && facts?.k3s?.active);
  const rank = ({work, facts}: Task<Removal>) => Number(work.removeFirst) * 2 + Number(facts?.mark?.stage !== 'ready');
  const [last] = servers.sort((a, b) => rank(a) - rank(b));
  return tasks.map(task => (task === last ? {...task, work: {...task.work, mode: 'alone', removeFirst: false}} : task));
}

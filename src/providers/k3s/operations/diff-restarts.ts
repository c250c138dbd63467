// The diff that `--restart` and `--reboot` share. Neither applies anything from the pools file.
import {UserError} from '../../../base/errors.ts';
import {CONVERGE} from '../../../plan/operations/converge.ts';
import {
  checkControlPlane,
  checkQuorum,
  controlPlaneOf,
  isQuorumReachable,
  reasonToReplace,
} from '../diff/control-plane.ts';
import {missingNodesOf} from '../diff/missing-nodes.ts';
import {selectNodes} from '../diff/node-targets.ts';
import {isHealthy, observedNodesOf, type ObservedNode} from '../diff/observed-nodes.ts';
import {newPlanBuilder, refuse, skip, throwIfProblems, type PlanBuilder, type PlanInput} from '../diff/plan-builder.ts';
import {lostQuorumHint, refuseUnfinishedRestore} from '../diff/restore-hints.ts';
import {withinMaxUnavailable} from '../diff/rollout.ts';
import {buildTaskPlan} from '../diff/task-plan.ts';
import {allTasks, NO_TASKS, type Restart, type Task, type TaskPlan} from '../diff/tasks.ts';
import {converge} from './converge.ts';

export function diffRestarts(
  input: PlanInput,
  taskOf: (builder: PlanBuilder, node: ObservedNode) => Task<Restart> | undefined,
): TaskPlan {
  const builder = newPlanBuilder(input);
  const {cluster, observed} = builder;
  refuseUnfinishedRestore(builder, observed.listed);
  const nodes = observedNodesOf(builder);
  const controlPlane = controlPlaneOf(builder, nodes);
  if (controlPlane.bootstrapped && builder.problems.length === 0) checkControlPlane(builder, nodes, controlPlane);
  throwIfProblems(builder);

  const missingNodes = missingNodesOf(builder, nodes);
  const candidates = selectNodes(builder, nodes, missingNodes).flatMap(node => {
    const reason = reasonToSkip(builder, node);
    if (reason) skip(builder, node.pool.name, node.name, reason, builder.scope.operation.name);
    return reason ? [] : (taskOf(builder, node) ?? []);
  });
  const restarted = new Set(candidates.map(task => task.facts));
  const unrepaired = nodes.filter(node => node.kubeNode && !isHealthy(builder, node) && !restarted.has(node.facts));
  const tasks = {...NO_TASKS, restarts: withinMaxUnavailable(builder, candidates, missingNodes, nodes, unrepaired)};

  if (observed.apiError) {
    // This is the state of a cluster whose certificates have expired, so it must not be refused outright.
    if (!isQuorumReachable(builder, controlPlane))
      refuse(builder, `${observed.apiError.message} ${lostQuorumHint(builder)}`);
    builder.warnings.push(
      `${cluster.name}: the Kubernetes API is down, so only servers can be restarted: all at once, with no drain.`,
    );
  } else {
    const running = nodes.filter(({facts}) => restarted.has(facts) || facts.k3s?.active);
    checkQuorum(builder, running, missingNodes, tasks);
    if (nodes.length > 0 && hasPendingChanges(input, tasks.restarts)) {
      builder.warnings.push(
        `${cluster.name}: the pools file has pending changes, which a ${builder.scope.operation.name} does not apply. To see them: nodepool plan ${cluster.name}`,
      );
    }
  }
  return buildTaskPlan(builder, {nodes, missingNodes, controlPlane}, tasks);
}

function reasonToSkip(builder: PlanBuilder, node: ObservedNode): string | undefined {
  const {ownership, facts, kubeNode, machine} = node;
  const {k3s, mark} = facts;
  const hint = 'Apply the pools file first.';
  if (ownership === 'to-adopt') return `it is not adopted yet. ${hint}`;
  if (!k3s || mark?.stage === 'pending') return `it has not joined the cluster yet. ${hint}`;
  const replacement = reasonToReplace(builder, node);
  if (replacement) return `it must be replaced: ${replacement}. ${hint}`;
  if (!k3s.version) return `its k3s binary is missing or broken, so it would not start again. ${hint}`;
  if (kubeNode && kubeNode.version !== k3s.version) {
    return `a restart would change its k3s from ${kubeNode.version} to the installed ${k3s.version}. ${hint}`;
  }
  if (builder.observed.apiError && machine.role === 'agent') {
    return 'the Kubernetes API is down. Restart it once the servers are running.';
  }
  return undefined;
}

/** Whether a plain apply of the same pools would do more than the repairs that these restarts make anyway. */
function hasPendingChanges(input: PlanInput, restarts: readonly Task<Restart>[]): boolean {
  const restarted = new Set(restarts.map(task => task.facts));
  try {
    const pending = converge.diff({...input, scope: {...input.scope, operation: CONVERGE}});
    const repairs = pending.updates.filter(({action, facts, work}) => {
      return action === 'repair' && restarted.has(facts) && !Object.values(work.files).some(Boolean);
    });
    const reboots = pending.restarts.filter(task => task.action === restarts[0]?.action);
    return allTasks(pending).length > repairs.length + reboots.length;
  } catch (error) {
    // The file asks for something that cannot be planned as it is, which is a difference too.
    if (error instanceof UserError) return true;
    throw error;
  }
}

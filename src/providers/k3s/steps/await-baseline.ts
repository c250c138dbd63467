// A node that has just started offers no GPUs yet. A baseline taken then would pass a change that breaks them.
import {poll} from '../../../base/retry.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {needsNewBaseline} from '../../../kubernetes/verification.ts';
import {devicePluginGraceSeconds} from '../diff/health.ts';
import type {RolloutPlan, Task} from '../diff/tasks.ts';
import type {Execution} from './execution.ts';
import type {NodeState} from './node-watch.ts';

const INTERVAL_MS = 1000;

/** The Node and its pods, once its GPUs are back or its device plugin's grace period is over. */
export async function readOnceGpusAreBack(execution: Execution, task: Task<RolloutPlan>): Promise<NodeState> {
  const {watch, context} = execution;
  const {name} = task.work.machine;
  const k3s = task.facts?.k3s;
  const state = await watch.read(name, {pods: true});
  if (!k3s?.active || !lacksGpus(state.node)) return state;
  const timeoutMs = (devicePluginGraceSeconds(state.node) - k3s.secondsSinceStart) * 1000;
  if (timeoutMs <= 0) return state;

  execution.log(task, 'waiting for its GPUs, as it has just started');
  await poll(context.clock, {timeoutMs, intervalMs: INTERVAL_MS}, async () =>
    lacksGpus(await watch.node(name)) ? undefined : true,
  );
  return watch.read(name, {pods: true});
}

function lacksGpus(node: KubeNode | undefined): boolean {
  return node !== undefined && needsNewBaseline(node) && Object.keys(node.allocatable).length === 0;
}

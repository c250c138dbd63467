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
  const state = await watch.read(name, {pods: true});
  const timeoutMs = devicePluginGraceSeconds(state.node) * 1000 - execution.k3sAgeMs(task);
  if (timeoutMs <= 0 || !lacksGpus(state.node)) return state;

  execution.log(task, 'waiting for its GPUs, as it has just started');
  await poll(context.clock, {timeoutMs, intervalMs: INTERVAL_MS}, async () =>
    lacksGpus(await watch.node(name)) ? undefined : true,
  );
  return watch.read(name, {pods: true});
}

function lacksGpus(node: KubeNode | undefined): boolean {
  return node !== undefined && needsNewBaseline(node) && Object.keys(node.allocatable).length === 0;
}

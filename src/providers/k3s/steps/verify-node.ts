// Waits until a restarted node offers all that it did before, and has done so for its pool's `soak`.
import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {isEmpty, shortfallOf, type Baseline} from '../../../kubernetes/verification.ts';
import type {RolloutPlan, Task} from '../diff/tasks.ts';
import {isUp} from '../pod-network.ts';
import {awaitNode, awaitService, type ExpectedNode} from './await-node.ts';
import type {Execution} from './execution.ts';
import {gpuTimeoutOf} from './install-gpu-operator.ts';

const INTERVAL_MS = 1000;
const SOAK_INTERVAL_MS = 5000;
/** A kubelet posts its pods' statuses a little after its own. */
const POD_STATUS_MS = 2000;

/** The node is running, but lacks something that it had. */
export class Degraded extends UserError {}

export interface Verification extends ExpectedNode {
  baseline: Baseline;
  soakMs?: number;
}

export async function verifyNode(
  execution: Execution,
  task: Task<RolloutPlan>,
  {baseline, soakMs = 0, ...expected}: Verification,
): Promise<KubeNode> {
  const {clock} = execution.context;
  const remote = execution.remoteOf(task, task.work.machine);
  const registered = await awaitNode(execution, remote, expected);
  if (isEmpty(baseline) && soakMs === 0) return registered;

  const [startedAt, timeoutMs] = [clock.now(), gpuTimeoutOf(execution)];
  const holdMs = Math.max(soakMs, baseline.daemonSets.length > 0 ? POD_STATUS_MS : 0);
  const ownCni = execution.taskPlan.network.ownCni && !expected.needsCni;
  let healthySince: number | undefined;
  let shown = '';
  for (;;) {
    const {node, pods} = await execution.watch.read(expected.name, {pods: baseline.daemonSets.length > 0});
    const now = clock.now();
    const problem = node && isUp(node, {ownCni}) ? shortfallOf(baseline, node, pods) : 'is not Ready';
    healthySince = problem ? undefined : (healthySince ?? now);
    const leftMs = healthySince === undefined ? Infinity : healthySince + holdMs - now;
    // A Node stays Ready for a while after k3s has crashed.
    if (soakMs > 0) await awaitService(execution, remote);
    if (node && leftMs <= 0) return node;
    if (problem && now - startedAt >= timeoutMs) {
      throw new Degraded(`${remote.where}: ${formatDuration(now - startedAt)} after its restart, it ${problem}.`);
    }
    const isSoaking = soakMs > 0 && healthySince !== undefined;
    const step = isSoaking ? `soaking for ${formatDuration(soakMs)}` : `verifying${problem && `: it ${problem}`}`;
    if (step !== shown) execution.log(task, (shown = step));
    await clock.sleep(Math.min(leftMs, isSoaking ? SOAK_INTERVAL_MS : INTERVAL_MS));
  }
}

// Waits until a restarted node offers all that it did before, and has done so for its pool's `soak`.
import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import {isQuarantined} from '../../../kubernetes/holds.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {isEmpty, isUnverified, shortfallOf, type Baseline} from '../../../kubernetes/verification.ts';
import {devicePluginGraceSeconds} from '../diff/health.ts';
import type {RolloutPlan, Task} from '../diff/tasks.ts';
import {isUp} from '../pod-network.ts';
import {awaitNode, awaitService, type ExpectedNode} from './await-node.ts';
import type {Execution} from './execution.ts';
import {gpuTimeoutOf} from './install-gpu-operator.ts';

const INTERVAL_MS = 1000;
const SOAK_INTERVAL_MS = 5000;
/** A kubelet posts a changed status within 10 seconds. Until then, the Node may show what it had before the restart. */
const STATUS_UPDATE_MS = 15_000;
/** Its pods' statuses follow a little after its own. */
const POD_STATUS_MS = 2000;

/** The node is running, but lacks something that it had. */
export class Degraded extends UserError {}

export interface Verification extends ExpectedNode {
  baseline: Baseline;
  soakMs?: number;
}

/** A node that has just started offers no GPUs yet. A baseline taken then would pass a change that breaks them. */
export async function readOnceGpusAreBack(execution: Execution, task: Task<RolloutPlan>) {
  const k3s = task.facts?.k3s;
  for (let waitedMs = 0; ; waitedMs += INTERVAL_MS) {
    const state = await execution.watch.read(task.work.machine.name, {pods: true});
    const {node} = state;
    if (!node || !k3s?.active || isUnverified(node) || isQuarantined(node)) return state;
    const graceMs = (devicePluginGraceSeconds(node) - k3s.secondsSinceStart) * 1000;
    if (Object.keys(node.allocatable).length > 0 || waitedMs >= graceMs) return state;
    if (waitedMs === 0) execution.log(task, 'waiting for its GPUs, as it has just started');
    await execution.context.clock.sleep(INTERVAL_MS);
  }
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
    const isCurrent = Date.parse(node?.reportedAt ?? '') >= expected.since || now - startedAt >= STATUS_UPDATE_MS;
    healthySince = problem || !isCurrent ? undefined : (healthySince ?? now);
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

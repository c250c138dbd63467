import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import {list} from '../../../base/text.ts';
import {blocksDrain} from '../../../kubernetes/drain.ts';
import {isAlive} from '../../../kubernetes/nodes.ts';
import {allPodsOn, isDrainable, podList, podName, type Pod} from '../../../kubernetes/pods.ts';
import type {Drain} from '../config/cluster.ts';
import type {Task} from '../diff/tasks.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {takeOutOfService, uncordon} from './cordon.ts';
import type {Execution} from './execution.ts';

/** A drain is a series of short attempts, so that it holds no connection for long and survives the loss of a server. */
const ATTEMPT_SECONDS = 12;

interface DrainOptions {
  name: string;
  drain: Drain;
  /** Delete the pods instead of evicting them, which bypasses their disruption budgets. */
  disableEviction?: boolean;
}

/** Cordons the node and evicts its pods. If that fails, it is uncordoned. */
export async function drainNode(execution: Execution, task: Task<unknown>, options: DrainOptions): Promise<void> {
  const {node} = await execution.watch.read(options.name);
  // Pods on a node that is down never finish terminating.
  if (!node || !isAlive(node)) return;
  await takeOutOfService(execution, node, {cordons: true});
  try {
    await evictPods(execution, task, options, (await execution.watch.read(node.name, {node: false, pods: true})).pods);
  } catch (error) {
    await uncordon(execution, node.name);
    throw error;
  }
}

/** Drains a node that is cordoned. `before` are its pods. */
export async function evictPods(
  execution: Execution,
  task: Task<unknown>,
  {name, drain, disableEviction}: DrainOptions,
  before: readonly Pod[],
): Promise<void> {
  const {api, context} = execution;
  const flags = [
    `--timeout=${Math.min(ATTEMPT_SECONDS, Math.ceil(drain.timeoutMs / 1000))}s`,
    `--delete-emptydir-data=${drain.emptyDir === 'delete'}`,
    `--force=${drain.unmanaged === 'delete'}`,
    `--disable-eviction=${disableEviction === true}`,
  ];
  execution.log(task, 'draining');
  let output = '';
  let left: Pod[] = [];
  const ended = await poll(context.clock, {timeoutMs: drain.timeoutMs, intervalMs: 500}, async () => {
    output = await api.script(SCRIPTS.drain, [name, ...flags]);
    const earlier = describePods(left);
    left = output.trim() === 'drained' ? [] : await readPodsLeft(execution, name);
    if (left.length === 0) return 'drained';
    if (/cannot delete/.test(output)) return 'refused';
    if (describePods(left) !== earlier) execution.log(task, `draining: waiting for ${describePods(left)}`);
    return undefined;
  });
  const untouched = new Set(left.filter(pod => !pod.heldBy).map(podName));
  execution.reportEvicted(
    task,
    before.filter(pod => !untouched.has(podName(pod))),
  );
  if (ended === 'drained') return;

  const where = `${context.cluster.name}/${task.pool} ${name}`;
  const timedOut = `after ${formatDuration(drain.timeoutMs)} these pods are left: ${describePods(left)}`;
  if (!ended && drain.onTimeout === 'continue')
    return execution.note(`${where}: the drain went on, although ${timedOut}.`);
  const blocking = describePods(left.filter(pod => blocksDrain(pod, drain)));
  const cause = left.some(pod => pod.heldBy?.length) ? 'finalizers' : 'disruption budgets';
  const why = ended
    ? `these pods have no controller, or emptyDir data: ${blocking}. Move them`
    : `${timedOut}. See their ${cause}`;
  throw new UserError(`${where}: cannot be drained: ${why}, or change "rollout.drain".`, {output});
}

/** An evicted pod finishes when its containers stop, but a drain waits until its finalizers have let it go. */
async function readPodsLeft({api}: Execution, name: string): Promise<Pod[]> {
  const {pods} = await api.readOne(allPodsOn(name), podList);
  return pods.filter(pod => isDrainable(pod) && (!pod.finished || pod.heldBy?.length));
}

function describePods(pods: readonly Pod[]): string {
  const described = pods.map(pod =>
    pod.heldBy?.length ? `${podName(pod)} (held by the finalizer ${list(pod.heldBy)})` : podName(pod),
  );
  return list(described, {max: 10});
}

import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import {list} from '../../../base/text.ts';
import {blocksDrain} from '../../../kubernetes/drain.ts';
import {CORDONED, hasOurCordon, isAlive} from '../../../kubernetes/nodes.ts';
import {isDrainable, podList, podName, podsOn} from '../../../kubernetes/pods.ts';
import {ignoreStatus} from '../api/kubectl.ts';
import type {Drain} from '../config/cluster.ts';
import type {Task} from '../diff/tasks.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import type {Execution} from './execution.ts';

/** A drain is a series of short attempts, so that it holds no connection for long and survives the loss of a server. */
const ATTEMPT_SECONDS = 12;

/** A cordon that someone else set does not get our annotation, so nodepool never removes it. */
export async function cordon({api, watch}: Execution, name: string): Promise<void> {
  const node = await watch.node(name);
  if (!node || node.unschedulable) return;
  await api.patch(['node', name], {metadata: {annotations: {[CORDONED]: 'true'}}, spec: {unschedulable: true}});
}

export async function uncordon({api, watch}: Execution, name: string): Promise<void> {
  const node = await watch.node(name);
  if (!node || !hasOurCordon(node)) return;
  await ignoreStatus(
    'NotFound',
    api.patch(['node', name], {metadata: {annotations: {[CORDONED]: null}}, spec: {unschedulable: null}}),
  );
}

interface DrainOptions {
  name: string;
  drain: Drain;
  /** Delete the pods instead of evicting them, which bypasses their disruption budgets. */
  disableEviction?: boolean;
}

export async function drainNode(execution: Execution, task: Task<unknown>, options: DrainOptions): Promise<void> {
  const {name} = options;
  // Pods on a node that is down never finish terminating.
  if (!isAlive(await execution.watch.node(name))) return;
  execution.log(task, 'draining');
  await cordon(execution, name);
  try {
    await evict(execution, task, options);
  } catch (error) {
    await uncordon(execution, name);
    throw error;
  }
}

async function evict(
  execution: Execution,
  task: Task<unknown>,
  {name, drain, disableEviction}: DrainOptions,
): Promise<void> {
  const {api, context} = execution;
  const flags = [
    `--timeout=${Math.min(ATTEMPT_SECONDS, Math.ceil(drain.timeoutMs / 1000))}s`,
    `--delete-emptydir-data=${drain.emptyDir === 'delete'}`,
    `--force=${drain.unmanaged === 'delete'}`,
    `--disable-eviction=${disableEviction === true}`,
  ];
  let output = '';
  const ended = await poll(context.clock, {timeoutMs: drain.timeoutMs, intervalMs: 500}, async () => {
    output = await api.script(SCRIPTS.drain, [name, ...flags]);
    if (output.trim() === 'drained') return 'drained';
    return /cannot delete/.test(output) ? 'refused' : undefined;
  });
  if (ended === 'drained') return;

  const left = (await api.readOne(podsOn(name), podList)).pods.filter(isDrainable);
  const blocking = left.filter(pod => blocksDrain(pod, drain));
  const pods = list((ended ? blocking : left).map(podName), {max: 10});
  if (left.length === 0) return;
  if (!ended && drain.onTimeout === 'continue')
    return execution.log(task, `continuing, although these pods are left: ${pods}`);
  const why = ended
    ? `these pods have no controller, or emptyDir data: ${pods}. Move them, or change "rollout.drain".`
    : `after ${formatDuration(drain.timeoutMs)} these pods are left: ${pods}. See their disruption budgets, or change "rollout.drain".`;
  throw new UserError(`${context.cluster.name}/${task.pool} ${name}: cannot be drained: ${why}`, {output: output});
}

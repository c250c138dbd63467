import {z} from 'zod';
import {poll} from '../../../base/clock.ts';
import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import {list} from '../../../base/text.ts';
import {CORDONED, hasOurCordon, isAlive} from '../../../kubernetes/nodes.ts';
import {drainablePods, podsOn} from '../../../kubernetes/workloads.ts';
import {unless} from '../api/kubectl.ts';
import type {Drain} from '../config/cluster.ts';
import type {Task} from '../diff/agenda.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import type {Execution} from './execution.ts';

/** A drain goes in short turns, so that it holds no connection for long and survives the loss of a server. */
const TURN_SECONDS = 12;

/** A cordon that someone else has set is not marked as ours, and so is never lifted. */
export async function cordon({api, watch}: Execution, name: string): Promise<void> {
  const node = await watch.node(name);
  if (!node || node.unschedulable) return;
  await api.patch(['node', name], {metadata: {annotations: {[CORDONED]: 'true'}}, spec: {unschedulable: true}});
}

export async function uncordon({api, watch}: Execution, name: string): Promise<void> {
  const node = await watch.node(name);
  if (!node || !hasOurCordon(node)) return;
  await unless(
    'NotFound',
    api.patch(['node', name], {metadata: {annotations: {[CORDONED]: null}}, spec: {unschedulable: null}}),
  );
}

interface Draining {
  name: string;
  drain: Drain;
  /** Delete the pods, without asking their disruption budgets. */
  unasked?: boolean;
}

export async function drainNode(execution: Execution, task: Task<unknown>, draining: Draining): Promise<void> {
  const {name} = draining;
  // The pods of a node that is down never finish ending.
  if (!isAlive(await execution.watch.node(name))) return;
  execution.say(task, 'draining');
  await cordon(execution, name);
  try {
    await evict(execution, task, draining);
  } catch (error) {
    await uncordon(execution, name);
    throw error;
  }
}

async function evict(execution: Execution, task: Task<unknown>, {name, drain, unasked}: Draining): Promise<void> {
  const {api, site} = execution;
  const flags = [
    `--timeout=${Math.min(TURN_SECONDS, Math.ceil(drain.timeoutMs / 1000))}s`,
    `--delete-emptydir-data=${drain.emptyDir === 'delete'}`,
    `--force=${drain.unmanaged === 'delete'}`,
    `--disable-eviction=${unasked === true}`,
  ];
  let said = '';
  const ended = await poll(site.clock, {timeoutMs: drain.timeoutMs, intervalMs: 500}, async () => {
    said = await api.script(SCRIPTS.drain, [name, ...flags]);
    if (said.trim() === 'drained') return 'drained';
    return /cannot delete/.test(said) ? 'refused' : undefined;
  });
  if (ended === 'drained') return;

  const [left] = await api.read([podsOn(name)], z.tuple([drainablePods]));
  const blocking = left.filter(
    pod => (!pod.controller && drain.unmanaged === 'block') || (pod.hasEmptyDir && drain.emptyDir === 'block'),
  );
  const pods = list(
    (ended ? blocking : left).map(pod => pod.name),
    {max: 10},
  );
  if (left.length === 0) return;
  if (!ended && drain.onTimeout === 'continue')
    return execution.say(task, `going on, though these pods are left: ${pods}`);
  const why = ended
    ? `these pods have no controller, or emptyDir data: ${pods}. Move them, or change "rollout.drain".`
    : `after ${formatDuration(drain.timeoutMs)} these pods are left: ${pods}. See their disruption budgets, or change "rollout.drain".`;
  throw new UserError(`${site.cluster.name}/${task.pool} ${name}: cannot be drained: ${why}`, {output: said});
}

// Records the GPU count of each host that the plan changes anyway, when it is the highest so far.
import pLimit from 'p-limit';
import {messageOf} from '../../../base/errors.ts';
import type {NodeHost, Task} from '../diff/tasks.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import type {RemoteHost} from './remote-host.ts';

/** Runs before any restart, which a card may not survive. */
export function recordGpusOfMembers(execution: Execution): Promise<void> {
  const {adoptions, updates, restarts} = execution.taskPlan;
  return recordGpus(execution, [...adoptions, ...updates, ...restarts]);
}

export function recordGpusOfJoined(execution: Execution): Promise<void> {
  return recordGpus(execution, execution.taskPlan.joins);
}

/** The record only serves later reports, so a failure to write it fails no change. */
async function recordGpus(execution: Execution, tasks: readonly Task<{machine: NodeHost}>[]): Promise<void> {
  const limit = pLimit(MAX_CONCURRENT_NODES);
  const remotes = tasks
    .filter(({facts}) => facts && facts.gpus.length > (facts.recordedGpus ?? 0))
    .map(task => execution.remoteOf(task, task.work.machine));
  const record = async (remote: RemoteHost) => {
    const args = [remote.id, String(remote.facts.gpus.length)];
    await remote
      .runOrThrow('record its GPU count', SCRIPTS.recordGpus, args)
      .catch((error: unknown) => execution.context.log.warn(execution.context.cluster.name, messageOf(error)));
  };
  await Promise.all([...new Set(remotes)].map(remote => limit(record, remote)));
}

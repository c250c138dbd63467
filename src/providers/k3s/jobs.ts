// A node's jobs as a plan or a result shows them.
import {jobsAmong} from '../../kubernetes/jobs.ts';
import type {Pod} from '../../kubernetes/pods.ts';
import type {Job} from '../../plan/plan.ts';
import {tallyGpus} from './diff/gpus.ts';
import type {Task} from './diff/tasks.ts';

/** `pods` are on the task's node. */
export function jobsOf({facts}: Task<unknown>, pods: readonly Pod[], now: number): Job[] {
  const models = [...tallyGpus(facts?.gpus ?? []).keys()];
  return jobsAmong(pods, now, () => (models.length === 1 ? models[0] : undefined));
}

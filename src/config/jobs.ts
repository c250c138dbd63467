// The keys of a pool's `rollout` that say what happens to running jobs. They are the same for every provider.
import {durationOrZero, oneOf} from './values.ts';

export type JobRule = 'evict' | 'wait';

export type JobKeys = {
  jobs?: JobRule;
  /** In milliseconds. */
  jobsTimeout?: number;
};

export const DEFAULT_JOBS_TIMEOUT_MS = 600_000;

export const JOB_KEYS = {
  jobs: oneOf('evict', 'wait')
    .optional()
    .describe('`wait` leaves a node alone until its jobs end. Default: `evict`, which interrupts them.'),
  jobsTimeout: durationOrZero
    .optional()
    .describe('How long one run waits for jobs before it defers the rest. Default: `10m`.'),
};

/** How long a change waits for jobs, for its `details`. Undefined if it evicts them. */
export function jobWaitOf({jobs, jobsTimeout = DEFAULT_JOBS_TIMEOUT_MS}: JobKeys = {}): number | undefined {
  return jobs === 'wait' ? jobsTimeout : undefined;
}

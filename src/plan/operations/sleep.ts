import type {Operation} from './operation.ts';

/** Puts pools to sleep and wakes them, by their `awake` hours. Only `resume` asks for it, so it is not in `OPERATIONS`. */
export const SLEEP: Operation<'sleep'> = {
  name: 'sleep',
  verb: 'Sleep',
  leavesTargets: 'unchanged',
  acceptsNodes: false,
};

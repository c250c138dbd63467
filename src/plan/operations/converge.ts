import type {Operation} from './operation.ts';

/** The default: make the targets match the pools file. */
export const CONVERGE: Operation<'converge'> = {
  name: 'converge',
  verb: 'Apply',
  leavesTargets: 'as-file',
  acceptsNodes: false,
};

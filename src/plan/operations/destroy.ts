import type {Operation} from './operation.ts';

export const DESTROY: Operation<'destroy'> = {
  name: 'destroy',
  flagHelp: 'remove the targets',
  verb: 'Destroy',
  leavesTargets: 'removed',
  acceptsNodes: false,
};

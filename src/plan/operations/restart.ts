import type {Operation} from './operation.ts';

export const RESTART: Operation<'restart'> = {
  name: 'restart',
  flagHelp: 'do a rolling restart of k3s, which renews expiring certificates; a target may be cluster/pool/node',
  verb: 'Restart',
  leavesTargets: 'unchanged',
  acceptsNodes: true,
};

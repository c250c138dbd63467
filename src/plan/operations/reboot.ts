import type {Operation} from './operation.ts';

export const REBOOT: Operation<'reboot'> = {
  name: 'reboot',
  flagHelp: 'do a rolling reboot of the hosts; a target may be cluster/pool/node',
  verb: 'Reboot',
  leavesTargets: 'unchanged',
  acceptsNodes: true,
};

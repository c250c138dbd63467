import type {Operation} from './operation.ts';

export const WAKE = {
  name: 'wake',
  flagHelp: 'keep sleeping GKE pools awake for this long',
  parameter: {
    name: 'DURATION',
    pattern: /^(?=.*[1-9])(?=\d)(\d\d?d)?(\d{1,3}h)?(\d{1,4}m)?$/,
    expected: 'a duration in days, hours or minutes, such as 4h or 1d12h',
  },
  verb: 'Wake',
  leavesTargets: 'unchanged',
  acceptsNodes: false,
} satisfies Operation<'wake'>;

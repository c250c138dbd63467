import {BACKUP_NAME} from '../backups.ts';
import type {Operation} from './operation.ts';

export const RESTORE: Operation<'restore'> = {
  name: 'restore',
  flagHelp: 'put a k3s cluster back as it was in a backup, discarding every change since',
  parameter: {name: 'BACKUP', pattern: BACKUP_NAME, expected: "a backup's name, such as 20260314020000-9f3c-manual"},
  verb: 'Restore',
  leavesTargets: 'as-backup',
  acceptsNodes: false,
  needsOneCluster: true,
  isIndivisible: true,
};

import {writeBackupFile} from '../access/backup-file.ts';
import type {Recipient} from '../access/encrypt.ts';
import {messageOf, Refusal} from '../base/errors.ts';
import type {BackupStore, NewBackup} from '../plan/backups.ts';
import type {Workspace} from './workspace.ts';

export function backupStoreOf(workspace: Workspace, cluster: string): BackupStore {
  const {backups} = workspace.client(cluster);
  if (backups) return backups;
  const {provider} = workspace.cluster(cluster);
  throw new Refusal(
    `${cluster}: nodepool takes no backups of a ${provider} cluster. Its provider keeps the datastore.`,
  );
}

interface BackupExport {
  path: string;
  recipients: readonly Recipient[];
  /** Moves the file to where it is kept, if that is elsewhere. */
  deliver?: () => Promise<void>;
}

export async function exportBackup(workspace: Workspace, backup: NewBackup, to: BackupExport): Promise<void> {
  await writeBackupFile(to.path, backup, to.recipients);
  await to.deliver?.();
  // The record only silences a note in plans, and the API may be down, so a failure is just a warning.
  await backup.recordExport().catch((error: unknown) => {
    workspace.runtime.log.warn(backup.info.cluster, `the export was not recorded: ${messageOf(error)}`);
  });
}

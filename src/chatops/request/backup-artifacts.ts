// The backups that `command: backup` uploaded, as the source of a restore.
import {join} from 'node:path';
import {UserError} from '../../base/errors.ts';
import {findArtifact} from '../../github/artifacts.ts';
import type {BackupContent} from '../../plan/backups.ts';
import type {ActionJob} from '../run/job.ts';

/** A backup's name is unique, so this needs no cluster, and survives a cluster's rename. */
export const artifactNameOf = (backup: string) => `backup-${backup}`;

export async function readBackupArtifact(
  {repository, runner, runtime}: ActionJob,
  defaultBranch: string,
  backup: string,
): Promise<BackupContent | undefined> {
  const name = artifactNameOf(backup);
  const artifact = await findArtifact(repository, name, defaultBranch);
  if (!artifact) return undefined;
  const source = `The artifact ${name}`;
  const {backupKey, sshKeyPassphrase} = runtime.credentials;
  if (!backupKey) {
    throw new UserError(
      `${source} is encrypted. Set the backup-key input to the private key of one of its recipients.`,
    );
  }
  const folder = await runner.download(artifact);
  const {readBackupFile} = await import('../../access/backup-file.ts');
  const keys = {files: [], credentials: {backupKey, sshKeyPassphrase}, env: undefined};
  return readBackupFile(join(folder, `${name}.age`), source, keys);
}

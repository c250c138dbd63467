// The backup files that `--restore` names on the command line.
import {existsSync} from 'node:fs';
import type {BackupContent} from '../plan/backups.ts';
import type {RuntimeContext} from '../providers/context.ts';
import {askSecret, canAsk} from './ask.ts';

export async function readLocalBackup(
  path: string,
  identities: readonly string[],
  {credentials, env}: Pick<RuntimeContext, 'credentials' | 'env'>,
): Promise<BackupContent | undefined> {
  if (!existsSync(path)) return undefined;
  // Imported lazily: most commands do not need the ciphers.
  const {readBackupFile} = await import('../access/backup-file.ts');
  const askPassphrase = canAsk() ? (source: string) => askSecret(`Passphrase for ${source}: `) : undefined;
  return readBackupFile(path, path, {files: identities, credentials, env, askPassphrase});
}

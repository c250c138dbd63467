import {access, constants} from 'node:fs/promises';
import {existsSync} from 'node:fs';
import {dirname} from 'node:path';
import {Option, type Command} from 'commander';
import {briefMessageOf, UserError} from '../../base/errors.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {backupListText} from '../../report/backups.ts';
import {examples} from '../help.ts';
import {repeated} from '../repeated.ts';
import type {Session} from '../session.ts';

interface BackupFlags {
  list?: boolean;
  output?: string;
  recipient?: string[];
  json?: boolean;
}

export function addBackup(program: Command, session: Session): void {
  program
    .command('backup')
    .description("back up a k3s cluster's datastore and tokens, or list its backups")
    .argument('<cluster>')
    .option('-o, --output <file>', 'also write the backup here, encrypted with age')
    .option(
      '-r, --recipient <key>',
      "an age or SSH public key, or @login (default: the policy's backup.recipients)",
      repeated,
    )
    .addOption(
      new Option('--list', 'list the backups on its servers, and take none').conflicts(['output', 'recipient']),
    )
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      examples(
        ['backup lab', 'take one, and keep it on a server'],
        ['backup lab --output lab.age', 'also copy it to this machine'],
        ['apply lab --restore lab.age --allow-delete lab', 'restore that file'],
      ),
    )
    .action((cluster: string, flags: BackupFlags) =>
      session.withWorkspace(workspace => (flags.list ? list : create)(session, workspace, cluster, flags)),
    );
}

// Imported lazily: every kubectl call through a tunnel starts this program, and does not need the ciphers.
const loadEngine = () => import('../../engine/backups.ts');

async function list({output}: Session, workspace: Workspace, cluster: string, {json}: BackupFlags): Promise<void> {
  const backups = await (await loadEngine()).backupStoreOf(workspace, cluster).list();
  const now = workspace.runtime.clock.now();
  output.result(json, {formatVersion: 1, backups}, paint => backupListText(cluster, backups, now, paint));
}

async function create({output}: Session, workspace: Workspace, cluster: string, flags: BackupFlags): Promise<void> {
  const {backupStoreOf, exportBackup} = await loadEngine();
  const store = backupStoreOf(workspace, cluster);
  const path = flags.output;
  if (flags.recipient && path === undefined) throw new UserError('--recipient is for --output. Name a file too.');
  if (path !== undefined) await checkOutput(path);
  const destination = path !== undefined && {path, recipients: await resolveRecipients(workspace, flags.recipient)};

  const backup = await store.create();
  if (destination) {
    await exportBackup(workspace, backup, destination);
    workspace.runtime.log.info(cluster, `wrote ${destination.path}`);
  }
  output.result(flags.json, {formatVersion: 1, ...backup.info, file: path ?? null}, paint => paint(backup.info.name));
}

async function checkOutput(path: string): Promise<void> {
  if (path === '' || path === '-') throw new UserError("--output needs a file's name.");
  if (existsSync(path)) throw new UserError(`${path} exists already. Name a new file, or remove that one first.`);
  await access(dirname(path), constants.W_OK).catch((error: unknown) => {
    throw new UserError(`Cannot write ${path}: ${briefMessageOf(error)}.`);
  });
}

async function resolveRecipients({policy, runtime}: Workspace, given: string[] | undefined) {
  const entries = given ?? policy.backup.recipients;
  if (entries.length === 0) {
    throw new UserError(
      `A backup leaves its server only encrypted. Add --recipient with a public key, or list "backup.recipients" in ${policy.path}.`,
    );
  }
  const [{fetchRecipients}, {fetchKeysFromGitHub}] = await Promise.all([
    import('../../engine/recipients.ts'),
    import('../github-client.ts'),
  ]);
  const {recipients, problems} = await fetchRecipients('backup', entries, login => fetchKeysFromGitHub(login, runtime));
  if (given && problems.length > 0) throw new UserError(problems.join('\n'));
  for (const problem of problems) runtime.log.warn(policy.path, problem);
  return recipients;
}

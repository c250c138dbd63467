// The steps of a restore before the first server's data is replaced.
import {messageOf, UserError} from '../../../../base/errors.ts';
import type {BackupContent} from '../../../../plan/backups.ts';
import {SshError} from '../../../../ssh/errors.ts';
import {parseManifest, tryParseManifest} from '../../backups/manifest.ts';
import {snapshotFolderOf} from '../../backups/take.ts';
import type {NodeRestore, Task} from '../../diff/tasks.ts';
import {SCRIPTS} from '../../shell/scripts.ts';
import {backUpDatastore, noteRestoreCommand} from '../back-up-datastore.ts';
import {MAX_CONCURRENT_NODES, type Execution} from '../execution.ts';
import {skipBytes, upload} from '../transfer.ts';
import {restoreTasksOf, runRestoreAction} from './restore-run.ts';

async function markIfNew(execution: Execution, task: Task<NodeRestore>): Promise<void> {
  const {machine, installs} = task.work;
  const {ca} = restoreTasksOf(execution).datastore.work;
  if (installs) await execution.remoteOf(task, machine).mark({...machine, ca, stage: 'pending', adopted: false});
}

/** A file's backup is stored on the first server, so that an interrupted restore can be finished without its key. */
export async function unpackBackup(execution: Execution): Promise<void> {
  const {datastore, first} = restoreTasksOf(execution);
  const {name, sha256} = datastore.work;
  const {backupFile} = execution.taskPlan;
  const remote = execution.remoteOf(first, first.work.machine);
  await execution.attempt(datastore, async () => {
    await markIfNew(execution, first);
    if (backupFile) await sendBackup(execution, backupFile);
    const args = ['unpack', name, remote.id, sha256 ?? '', snapshotFolderOf(remote.facts)];
    await remote.runDetached(`use the backup ${name}`, SCRIPTS.storedBackup, args);
  });
}

async function sendBackup(execution: Execution, file: BackupContent): Promise<void> {
  const {datastore, first} = restoreTasksOf(execution);
  const remote = execution.remoteOf(first, first.work.machine);
  const name = `the backup ${datastore.work.name}`;
  const {bytes, sha256} = parseManifest(file.manifest, `The manifest of ${name}`);
  const log = (text: string) => execution.log(first, text);
  log(`sending ${name}`);
  // An encrypted file can be read only from its start.
  const open = async (offset: number) => skipBytes(await file.openArchive(), offset);
  await upload({remote, name, sha256, clock: execution.context.clock, log}, {bytes, open});
  const args = ['keep', datastore.work.name, remote.id, sha256, file.manifest];
  await remote.runOrThrow('store the backup', SCRIPTS.storedBackup, args);
}

/** Servers go first, because they record that a restore is under way. */
export async function stopNodes(execution: Execution): Promise<void> {
  const {datastore, servers, agents} = restoreTasksOf(execution);
  for (const tasks of [servers, agents]) {
    await execution.attemptEach(
      tasks,
      MAX_CONCURRENT_NODES,
      async task => {
        const {machine, stopsPods} = task.work;
        await markIfNew(execution, task);
        execution.unfinishedNote = `${execution.context.cluster.name}: the cluster is down, wholly or in part, until this restore is finished.`;
        if (task.facts?.k3s) execution.log(task, stopsPods ? 'stopping k3s and its pods' : 'stopping k3s');
        await runRestoreAction(execution, task, 'halt', datastore.work.name, machine.role, stopsPods ? 'stop' : 'keep');
      },
      {halts: tasks === servers},
    );
  }
}

/** On every server that has data, because without a quorum any of them may hold the newest. */
export async function backUpPresentData(execution: Execution): Promise<void> {
  const {first, servers} = restoreTasksOf(execution);
  const version = execution.taskPlan.serverVersion ?? first.work.version;
  const withData = servers.filter(({facts}) => facts?.k3s?.datastore);
  const candidates: {name: string; version: string}[] = [];
  await execution.attemptEach(withData, MAX_CONCURRENT_NODES, async task => {
    const name = await backUpOrSetAside(execution, task, version);
    if (name && !task.facts?.undoBackup) candidates.push({name, version});
  });

  // If an earlier attempt took a backup, only that one has the data from before the restore.
  const earlier = servers.flatMap(({facts}) => facts?.backups.find(({name}) => name === facts.undoBackup) ?? []);
  const [undo] = [...earlier.flatMap(backup => tryParseManifest(backup) ?? []), ...candidates];
  if (!undo) return;
  const condition = undo.version === first.work.version ? '' : `, set "version" to ${undo.version}, then`;
  noteRestoreCommand(execution, `the data that was replaced is backed up. To undo the restore${condition}`, undo.name);
}

/** Damaged data is a reason to restore, so it must not prevent one. */
async function backUpOrSetAside(execution: Execution, task: Task<NodeRestore>, version: string) {
  try {
    return await backUpDatastore(execution, task, 'before-restore', version);
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof SshError) throw error;
    const folder = (await runRestoreAction(execution, task, 'set-aside')).trim();
    execution.note(`${messageOf(error)} Its data was moved to ${folder} instead.`);
    return undefined;
  }
}

// Backs up the datastore before a change that cannot be undone otherwise, and notes the line that restores it.
import {takeBackup, type BackupKind} from '../backups/take.ts';
import {restoreCommand} from '../diff/restore-hints.ts';
import type {NodeHost, Task} from '../diff/tasks.ts';
import type {Execution} from './execution.ts';

type ServerTask = Task<{machine: NodeHost}>;

/** Returns the backup's name. */
export async function backUpDatastore(
  execution: Execution,
  task: ServerTask,
  kind: BackupKind,
  version: string,
): Promise<string> {
  const remote = execution.remoteOf(task, task.work.machine);
  execution.log(task, 'taking a backup');
  const servers = execution.taskPlan.peers.map(peer => peer.address);
  const {name, warning} = await takeBackup(execution.context, remote, {kind, facts: remote.facts, version, servers});
  if (warning) execution.note(warning);
  return name;
}

/** `lead` completes the sentence that the command follows. */
export function noteRestoreCommand(execution: Execution, lead: string, backup: string): void {
  const {context} = execution;
  execution.note(`${context.cluster.name}: ${lead}:\n${restoreCommand(context, backup)}`);
}

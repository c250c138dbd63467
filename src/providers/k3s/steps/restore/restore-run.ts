// The tasks of the restore that an execution runs.
import type {NodeRestore, Task} from '../../diff/tasks.ts';
import {SCRIPTS} from '../../shell/scripts.ts';
import type {Execution} from '../execution.ts';

export function restoreTasksOf({taskPlan}: Execution) {
  const [datastore] = taskPlan.datastoreRestores;
  const [first] = taskPlan.nodeRestores;
  if (!datastore || !first) throw new Error('The plan has no restore.');
  const withRole = (role: string) => taskPlan.nodeRestores.filter(({work}) => work.machine.role === role);
  return {datastore, first, servers: withRole('server'), agents: withRole('agent'), nodes: taskPlan.nodeRestores};
}

const PURPOSES = {
  halt: 'stop k3s',
  'set-aside': 'move its datastore aside',
  wipe: 'remove its datastore',
  load: 'load the backup',
  finish: 'finish the restore',
};

export async function runRestoreAction(
  execution: Execution,
  task: Task<NodeRestore>,
  action: keyof typeof PURPOSES,
  ...args: string[]
): Promise<string> {
  const remote = execution.remoteOf(task, task.work.machine);
  return remote.runDetached(PURPOSES[action], SCRIPTS.restore, [action, remote.id, ...args]);
}

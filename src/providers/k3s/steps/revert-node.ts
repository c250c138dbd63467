// `onFailure: revert`: keeps a node's previous settings and release, and puts them back if it fails verification.
import {list} from '../../../base/text.ts';
import type {RolloutPlan, Task} from '../diff/tasks.ts';
import {FILES} from '../observe/config-files.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import type {Execution} from './execution.ts';

/** Keeps any copies that an interrupted run made, as those are from before the change. */
export async function savePrevious(execution: Execution, task: Task<RolloutPlan>): Promise<void> {
  // A server's newer release has changed the datastore, so only a restore takes it back.
  const binary = task.work.machine.role === 'agent' ? ['k3s'] : [];
  await run(execution, task, 'save its present settings', [
    'save',
    FILES.node,
    FILES.settings,
    FILES.registries,
    FILES.proxy,
    FILES.secrets,
    ...binary,
  ]);
}

export async function dropPrevious(execution: Execution, task: Task<RolloutPlan>): Promise<void> {
  await run(execution, task, 'remove its previous settings', ['drop']);
}

/** Returns what was put back, such as `binary and settings`. Empty if nothing differed. */
export async function restorePrevious(execution: Execution, task: Task<RolloutPlan>): Promise<string> {
  const restored = await run(execution, task, 'restore its previous settings', ['restore']);
  return list([...new Set(restored.match(/\w+/g))].sort());
}

function run(execution: Execution, task: Task<RolloutPlan>, purpose: string, args: string[]): Promise<string> {
  const remote = execution.remoteOf(task, task.work.machine);
  return remote.runDetached(purpose, SCRIPTS.previous, [remote.id, ...args]);
}

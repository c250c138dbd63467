// Copies every release file to its host and verifies it, before anything is stopped.
import {UserError} from '../../../base/errors.ts';
import {lastLines} from '../../../ssh/errors.ts';
import {installsOf, type Install, type Task} from '../diff/tasks.ts';
import type {Asset} from '../releases/releases.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';

export const TRANSFER_TIMEOUT_MS = 3_600_000;

export async function stageFiles(execution: Execution): Promise<void> {
  const tasks = installsOf(execution.taskPlan).filter(({work}) => work.versions.length > 0);
  await execution.attemptEach(tasks, MAX_CONCURRENT_NODES, task => stage(execution, task));
}

export async function stage(execution: Execution, task: Task<Install>): Promise<void> {
  for (const version of task.work.versions) {
    const {binary, images} = await execution.releases.release(version, task.work.architecture);
    for (const asset of images ? [binary, images] : [binary]) await stageAsset(execution, task, asset);
  }
}

async function stageAsset(execution: Execution, task: Task<Install>, asset: Asset): Promise<void> {
  const {releases} = execution;
  const remote = execution.remoteOf(task, task.work.machine);
  if (remote.staged.has(asset.sha256)) return;
  const url = releases.urlForHosts(asset);
  if (url) execution.log(task, `downloading ${asset.path}`);
  const fetched = await remote.run(SCRIPTS.stage, async () => ({
    args: [asset.sha256, url ?? ''],
    timeoutMs: TRANSFER_TIMEOUT_MS,
  }));
  if (fetched.exitCode !== 0) {
    execution.log(
      task,
      `sending ${asset.path}${url ? `, as its own download failed: ${lastLines(fetched.stderr, 1)}` : ''}`,
    );
    const sent = await remote.run(SCRIPTS.stage, async () => {
      return {args: [asset.sha256, '-'], input: await releases.stream(asset), timeoutMs: TRANSFER_TIMEOUT_MS};
    });
    if (sent.exitCode !== 0)
      throw new UserError(`${remote.where}: cannot store ${asset.path}: ${lastLines(sent.stderr, 1)}`);
  }
  remote.staged.add(asset.sha256);
}

// Copies every release file to its host and verifies it, before anything is stopped.
import {installsOf, type Install, type Task} from '../diff/tasks.ts';
import {proxyVariablesOf} from '../observe/proxy-file.ts';
import type {Asset} from '../releases/releases.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {download, isStaged, upload} from './transfer.ts';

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
  const {path: name, sha256} = asset;
  const log = (text: string) => execution.log(task, text);
  const transfer = {remote, name, sha256, clock: execution.context.clock, log};
  const send = async (why = '') => {
    log(`sending ${name}${why}`);
    await upload(transfer, {bytes: await releases.sizeOf(asset), open: offset => releases.stream(asset, offset)});
  };
  const url = releases.urlForHosts(asset);
  if (url) {
    log(`downloading ${name}`);
    const proxy = task.work.files.proxy ?? task.facts?.proxy ?? 'none';
    const failure = await download(transfer, url, proxy === 'none' ? [] : proxyVariablesOf(proxy));
    if (failure !== undefined) await send(`, as its own download failed: ${failure}`);
  } else if (!(await isStaged(transfer))) {
    await send();
  }
  remote.staged.add(sha256);
}

// Joins the other hosts to the restored server.
import type {NodeRestore, Task} from '../../diff/tasks.ts';
import {awaitNode, describeReadiness} from '../await-node.ts';
import {NO_ETCD_FILE} from '../convert-datastore.ts';
import {awaitEtcdMember} from '../etcd-membership.ts';
import {MAX_CONCURRENT_NODES, type Execution} from '../execution.ts';
import {readSecrets, tokenFilesOf} from '../join-tokens.ts';
import {applyLabelsAndTaints} from '../label-node.ts';
import {hostFiles} from '../remote-host.ts';
import {restoreTasksOf, runRestoreAction} from './restore-run.ts';

/** An agent that fails is left to a later repair. It must not keep the servers down. */
export async function rejoinAgents(execution: Execution): Promise<void> {
  await rejoin(execution, restoreTasksOf(execution).agents, MAX_CONCURRENT_NODES, {halts: false});
}

/** etcd accepts one new member at a time. */
export async function rejoinServers(execution: Execution): Promise<void> {
  await rejoin(execution, restoreTasksOf(execution).servers.slice(1), 1);
}

async function rejoin(
  execution: Execution,
  tasks: Task<NodeRestore>[],
  concurrency: number,
  options = {},
): Promise<void> {
  if (tasks.length === 0) return;
  const secrets = await readSecrets(execution);
  await execution.attemptEach(
    tasks,
    concurrency,
    async task => {
      const {machine, files, version} = task.work;
      execution.log(task, `joining with ${version}`);
      if (machine.role === 'server') await runRestoreAction(execution, task, 'wipe');
      const since = await execution.remoteOf(task, machine).activate({
        restart: 'always',
        files: [NO_ETCD_FILE, ...tokenFilesOf(machine.role, secrets), ...hostFiles(files)],
        ...(await installablesOf(execution, task)),
      });
      await confirmRestoredNode(execution, task, since);
    },
    options,
  );
}

export async function installablesOf({releases}: Execution, {work}: Task<NodeRestore>) {
  return {
    release: work.versions.length > 0 ? await releases.release(work.version, work.architecture) : undefined,
    installer: work.installs ? await releases.installer() : undefined,
  };
}

export async function confirmRestoredNode(execution: Execution, task: Task<NodeRestore>, since: number) {
  const {machine, version} = task.work;
  const remote = execution.remoteOf(task, machine);
  const node = await awaitNode(execution, remote, {name: machine.name, version, since});
  await applyLabelsAndTaints(execution, task.work, node);
  const {ca, etcd} = restoreTasksOf(execution).datastore.work;
  if (machine.role === 'server' && etcd) await awaitEtcdMember(execution, remote, machine.name);
  await remote.updateMark({ca, stage: 'ready'});
  execution.finish(task, `${describeReadiness(node)} at ${version}`);
}

import {FILES, settingsText} from '../observe/config-files.ts';
import {awaitNode} from './await-node.ts';
import {backUpDatastore, noteRestoreCommand} from './back-up-datastore.ts';
import {awaitEtcdMember} from './etcd-membership.ts';
import type {Execution} from './execution.ts';
import type {HostFile} from './remote-host.ts';

export const ETCD_FILE: HostFile = [FILES.etcd, '644', settingsText({'cluster-init': true})];
export const NO_ETCD_FILE: HostFile = [FILES.etcd, '644', ''];

/** k3s moves SQLite's data into etcd when it starts with `cluster-init`. */
export async function convertDatastore(execution: Execution): Promise<void> {
  const {taskPlan, context, watch} = execution;
  const tasks = taskPlan.conversions.filter(task => !execution.postpone(task));
  await execution.attemptEach(tasks, 1, async task => {
    const {machine} = task.work;
    const remote = execution.remoteOf(task, machine);
    const version = (await watch.node(machine.name))?.version;
    const backup = await backUpDatastore(execution, task, 'before-etcd', version ?? context.cluster.version);
    noteRestoreCommand(execution, 'to go back to its data from before the move to etcd', backup);
    execution.log(task, 'moving its data from SQLite to etcd');
    const since = await remote.activate({restart: 'always', files: [ETCD_FILE]});
    await awaitNode(execution, remote, {name: machine.name, version, since});
    await awaitEtcdMember(execution, remote, machine.name);
    execution.finish(task, 'runs etcd');
  });
}

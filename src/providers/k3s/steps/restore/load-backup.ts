// Loads the backup on the first server, and starts it as the cluster's only member.
import {resetFlagsOf} from '../../diff/settings.ts';
import {awaitService} from '../await-node.ts';
import {ETCD_FILE, NO_ETCD_FILE} from '../convert-datastore.ts';
import type {Execution} from '../execution.ts';
import {hostFiles} from '../remote-host.ts';
import {cleanRestoredData} from './clean-restored-data.ts';
import {confirmRestoredNode, installablesOf} from './rejoin-nodes.ts';
import {restoreTasksOf, runRestoreAction} from './restore-run.ts';

export async function loadBackup(execution: Execution): Promise<void> {
  const {datastore, first} = restoreTasksOf(execution);
  const {machine} = first.work;
  const remote = execution.remoteOf(first, machine);
  const isEtcd = datastore.work.datastore === 'etcd';
  await execution.attempt(first, async () => {
    execution.log(first, `loading the backup ${datastore.work.name}`);
    // SQLite's data must be started once as it is: with cluster-init, k3s would make new keys instead of reading them.
    const files = [isEtcd ? ETCD_FILE : NO_ETCD_FILE, ...hostFiles(first.work.files)];
    await remote.activate({restart: 'never', files, ...(await installablesOf(execution, first))});
    await runRestoreAction(execution, first, 'load', ...resetFlagsOf(remote.facts.k3s));
    let since = await remote.activate({restart: 'always', files: []});
    await awaitService(execution, remote);

    await cleanRestoredData(execution);
    if (datastore.work.etcd && !isEtcd) since = await remote.activate({restart: 'always', files: [ETCD_FILE]});
    await confirmRestoredNode(execution, first, since);
  });
}

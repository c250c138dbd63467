// Backs up the datastore before an upgrade or a migration to etcd, and notes how to restore it.
import type {NodeHost, Task} from '../diff/tasks.ts';
import {urlOf} from '../diff/settings.ts';
import {FILES} from '../observe/config-files.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import type {Execution} from './execution.ts';

const BACKUPS = '/var/lib/nodepool/backups';
const DATA = '/var/lib/rancher/k3s/server';

type ServerTask = Task<{machine: NodeHost}>;

export async function snapshotEtcd(execution: Execution, task: ServerTask): Promise<void> {
  const {machine} = task.work;
  const remote = execution.remoteOf(task, machine);
  execution.log(task, 'taking a snapshot of etcd');
  const args = [remote.id, execution.stamp, String(execution.taskPlan.apiPort)];
  const path = (await remote.runDetached('take a snapshot', SCRIPTS.snapshot, args)).trim();
  const token = `${BACKUPS}/${execution.stamp}/token`;
  const {peers, apiPort} = execution.taskPlan;
  const url = urlOf(peers.find(peer => peer.machine.name === machine.name)?.address ?? machine.ssh.address, apiPort);
  // Some releases cannot restore a compressed snapshot by its full path.
  const unzipped = path.replace(/\.zip$/, '');
  const unzip = unzipped === path ? '' : `unzip -p ${path} >${unzipped} && `;
  noteRestoreSteps(execution, task, `${path}, with the token in ${token}`, [
    `on every node: k3s-killall.sh, and put k3s ${task.facts?.k3s?.version} back`,
    `on ${machine.name}: ${unzip}k3s server --cluster-reset --cluster-reset-restore-path=${unzipped} --token-file=${token} --server= --etcd-s3=false`,
    `on ${machine.name}: systemctl start k3s`,
    // A server with no token configured does not join: it starts an empty cluster of its own.
    `on each other server: mv ${DATA}/db ${DATA}/db-${execution.stamp} && rm -f ${FILES.etcd} && cp ${DATA}/token ${FILES.token}`,
    `there, in ${FILES.node}: set "server: ${url}" and "token-file: ${FILES.token}", and start k3s`,
    'on each agent: systemctl start k3s-agent',
  ]);
}

/** The copy itself is taken as the server restarts, while nothing writes to the database. */
export function noteSqliteCopy(
  execution: Execution,
  task: ServerTask,
  backup: string,
  version: string | undefined,
): void {
  const folder = `${BACKUPS}/${backup}`;
  noteRestoreSteps(execution, task, `${folder}, with the token`, [
    `systemctl stop k3s, put k3s ${version} back, and remove ${FILES.etcd} if it is there`,
    `rm -r ${DATA}/db && cp -a ${folder}/db ${folder}/token ${DATA}/`,
    'systemctl start k3s',
  ]);
}

function noteRestoreSteps(execution: Execution, {work}: ServerTask, location: string, steps: string[]): void {
  const heading = `${execution.context.cluster.name}: a backup of the datastore is on ${work.machine.name} in ${location}. To restore it:`;
  execution.note([heading, ...steps.map((step, index) => `${index + 1}. ${step}`)].join('\n'));
}

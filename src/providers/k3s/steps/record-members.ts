import {posix} from 'node:path';
import {ignoreStatus, type KubeApi} from '../api/kubectl.ts';
import {DNS_UNVERIFIED, EXPORTED_BACKUP, MEMBERS, MEMBERS_NAME, memberText} from '../api/members.ts';
import type {NodeHost, Task} from '../diff/tasks.ts';
import type {Execution} from './execution.ts';

const OBJECT = ['configmap', MEMBERS_NAME, '--namespace', 'kube-system'];

/** Runs before a host is changed, so that the host can be found again if the run is interrupted. */
export async function recordMembers(execution: Execution, tasks: readonly Task<{machine: NodeHost}>[]): Promise<void> {
  const entries = tasks.map((task): [string, string] => {
    const {name, pool, ssh} = task.work.machine;
    return [name, memberText({name, pool, ssh, id: execution.remoteOf(task, task.work.machine).id})];
  });
  if (entries.length === 0) return;
  const {api, taskPlan} = execution;
  const data = Object.fromEntries(entries);
  const update = () => api.patch(OBJECT, {data}).then(() => true);
  // A cluster that is being created most likely has no ConfigMap yet.
  const isBootstrapping = taskPlan.joins.some(join => join.work.bootstraps && tasks.includes(join));
  if (!isBootstrapping && (await ignoreStatus('NotFound', update()))) return;
  const annotations = isBootstrapping && taskPlan.network.startsDns ? {[DNS_UNVERIFIED]: 'true'} : undefined;
  if (!(await ignoreStatus('AlreadyExists', create(api, data, annotations)))) await update();
}

export async function forgetMember({api}: Execution, name: string): Promise<void> {
  await ignoreStatus('NotFound', api.patch(OBJECT, {data: {[name]: null}}));
}

export async function recordDnsVerified({api}: Execution): Promise<void> {
  await api.patch(OBJECT, {metadata: {annotations: {[DNS_UNVERIFIED]: null}}});
}

export async function recordBackupExport(api: KubeApi, name: string): Promise<void> {
  await api.patch(OBJECT, {metadata: {annotations: {[EXPORTED_BACKUP]: name}}});
}

async function create(api: KubeApi, data: Record<string, string>, annotations?: Record<string, string>): Promise<true> {
  const map = {apiVersion: 'v1', kind: 'ConfigMap', metadata: {name: MEMBERS_NAME, annotations}, data};
  await api.kubectl(['create', '--raw', posix.dirname(MEMBERS), '--filename', '-'], map);
  return true;
}

import {posix} from 'node:path';
import {unless, type Api} from '../api/kubectl.ts';
import {DNS_UNVERIFIED, MEMBERS, MEMBERS_NAME, memberText} from '../api/members.ts';
import type {Machine, Task} from '../diff/agenda.ts';
import type {Execution} from './execution.ts';

const OBJECT = ['configmap', MEMBERS_NAME, '--namespace', 'kube-system'];

/** Before a host is touched, so that it can be found again whenever the run is cut off. */
export async function recordMembers(execution: Execution, tasks: readonly Task<{machine: Machine}>[]): Promise<void> {
  const entries = tasks.map((task): [string, string] => {
    const {name, pool, ssh} = task.work.machine;
    return [name, memberText({name, pool, ssh, id: execution.remoteOf(task, task.work.machine).id})];
  });
  if (entries.length === 0) return;
  const {api, agenda} = execution;
  const data = Object.fromEntries(entries);
  const update = () => api.patch(OBJECT, {data}).then(() => true);
  // A cluster that is being founded most likely has no record yet.
  const isFounding = agenda.joins.some(join => join.work.founds && tasks.includes(join));
  if (!isFounding && (await unless('NotFound', update()))) return;
  const annotations = isFounding && agenda.network.startsDns ? {[DNS_UNVERIFIED]: 'true'} : undefined;
  if (!(await unless('AlreadyExists', create(api, data, annotations)))) await update();
}

export async function forgetMember({api}: Execution, name: string): Promise<void> {
  await unless('NotFound', api.patch(OBJECT, {data: {[name]: null}}));
}

export async function recordDnsVerified({api}: Execution): Promise<void> {
  await api.patch(OBJECT, {metadata: {annotations: {[DNS_UNVERIFIED]: null}}});
}

async function create(api: Api, data: Record<string, string>, annotations?: Record<string, string>): Promise<true> {
  const map = {apiVersion: 'v1', kind: 'ConfigMap', metadata: {name: MEMBERS_NAME, annotations}, data};
  await api.kubectl(['create', '--raw', posix.dirname(MEMBERS), '--filename', '-'], map);
  return true;
}

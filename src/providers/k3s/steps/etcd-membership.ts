// k3s labels a server's Node a moment after the server has joined etcd, and removes a member only through such a Node.
import {UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import {NODES} from '../../../kubernetes/nodes.ts';
import {readEtcdMembers} from '../api/etcd-members.ts';
import {ignoreStatus} from '../api/kubectl.ts';
import {ETCD_LABEL, ETCD_NAME, ETCD_REMOVE, etcdMetadataOf} from '../api/nodes.ts';
import type {Task} from '../diff/tasks.ts';
import type {Execution} from './execution.ts';
import {WATCH_INTERVAL_MS} from './node-watch.ts';
import type {RemoteHost} from './remote-host.ts';

const MEMBERSHIP_WAIT = {timeoutMs: 120_000, intervalMs: WATCH_INTERVAL_MS};

export async function awaitEtcdMember({context, watch}: Execution, remote: RemoteHost, name: string): Promise<void> {
  const isMember = async () => (await watch.node(name))?.isEtcdMember || undefined;
  if (!(await poll(context.clock, MEMBERSHIP_WAIT, isMember)))
    throw await remote.failure('k3s has not labelled its Node as an etcd member.');
}

/**
 * Records a server's member on its Node if k3s has not. A server that stopped while it joined may have an unlabelled
 * Node or none, and after a restore its Node names the member that it used to be.
 */
export async function labelEtcdMember({api, watch}: Execution, name: string): Promise<void> {
  const labelled = await watch.etcdMembers();
  if (labelled.length === 0) return;
  // A member keeps its name when its server is renamed, so one that a Node records belongs to that Node.
  const recorded = new Map(labelled.map(node => [node.annotations[ETCD_NAME], node.name]));
  const member = (await readEtcdMembers(api)).find(each => (recorded.get(each.name) ?? each.joinedAs) === name);
  if (!member || recorded.has(member.name)) return;
  const node = {apiVersion: 'v1', kind: 'Node', metadata: {name}};
  await ignoreStatus('AlreadyExists', api.kubectl(['create', '--raw', NODES, '--filename', '-'], node));
  await api.patch(['node', name], {metadata: etcdMetadataOf(member)});
}

/** A server that was renamed before its adoption leaves its old Node behind, and both Nodes then record its member. */
async function sharesItsMember({watch}: Execution, name: string): Promise<boolean> {
  const labelled = await watch.etcdMembers();
  const member = labelled.find(node => node.name === name)?.annotations[ETCD_NAME];
  return member !== undefined && labelled.some(node => node.name !== name && node.annotations[ETCD_NAME] === member);
}

export async function removeEtcdMember(
  execution: Execution,
  task: Task<unknown>,
  name: string,
  remote: RemoteHost | undefined,
): Promise<void> {
  const {api, context, watch} = execution;
  const hasLeft = async () => !(await watch.node(name))?.isEtcdMember || undefined;
  if (await hasLeft()) return;
  if (!remote && (await sharesItsMember(execution, name))) {
    // Without the label, k3s leaves the member alone when this Node is deleted.
    return api.patch(['node', name], {metadata: {labels: {[ETCD_LABEL]: null}}});
  }
  execution.log(task, 'removing its etcd member');
  await remote?.retire();
  await api.patch(['node', name], {metadata: {annotations: {[ETCD_REMOVE]: 'true'}}});
  if (await poll(context.clock, MEMBERSHIP_WAIT, hasLeft)) return;
  throw new UserError(
    `${context.cluster.name}: k3s has not removed the etcd member of ${name}. See "journalctl -u k3s" on the other servers.`,
  );
}

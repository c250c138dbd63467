// k3s's Node controller: removes the etcd member on request or on deletion, and the node password on deletion.
import {NODES, type KubeNode} from '../kube.ts';
import {log} from '../log.ts';
import {deleteNodePassword} from '../server/node-passwords.ts';
import type {Server} from '../server/server.ts';

export const CONTROL_PLANE_LABEL = 'node-role.kubernetes.io/control-plane';
export const ETCD_LABEL = 'node-role.kubernetes.io/etcd';
export const MEMBER_NAME = 'etcd.k3s.cattle.io/node-name';
export const MEMBER_ADDRESS = 'etcd.k3s.cattle.io/node-address';
const REMOVE = 'etcd.k3s.cattle.io/remove';
const REMOVED_NAME = 'etcd.k3s.cattle.io/removed-node-name';
const FINALIZER = 'wrangler.cattle.io/node';

export function apiServersAmong(nodes: KubeNode[], port: number): string[] {
  const servers = nodes.filter(node => node.metadata.labels?.[CONTROL_PLANE_LABEL]);
  const addresses = servers.flatMap(node => node.status.addresses ?? []).filter(({type}) => type === 'InternalIP');
  return addresses.map(({address}) => `${address}:${port}`);
}

export async function reconcileNode(server: Server, node: KubeNode): Promise<void> {
  const {name, resourceVersion, deletionTimestamp, finalizers = [], annotations = {}} = node.metadata;
  const update = (change: object) => server.kube.patch(`${NODES}/${name}`, {metadata: {resourceVersion, ...change}});
  const member = node.metadata.labels?.[ETCD_LABEL] ? annotations[MEMBER_NAME] : undefined;
  const address = annotations[MEMBER_ADDRESS];

  if (deletionTimestamp) {
    if (!finalizers.includes(FINALIZER)) return;
    if (member) await removeMember(server, member, address);
    await deleteNodePassword(server.kube, name);
    await update({finalizers: finalizers.filter(finalizer => finalizer !== FINALIZER)});
  } else if (!finalizers.includes(FINALIZER)) {
    await update({finalizers: [...finalizers, FINALIZER]});
  } else if (member && annotations[REMOVED_NAME] && annotations[REMOVED_NAME] !== member) {
    // The server has joined again, as a new member.
    await update({annotations: {[REMOVE]: 'false', [REMOVED_NAME]: null}});
  } else if (member && annotations[REMOVE]?.toLowerCase() === 'true') {
    await removeMember(server, member, address);
    await update({annotations: {[REMOVED_NAME]: member, [MEMBER_NAME]: null, [MEMBER_ADDRESS]: null}});
  } else if (node.metadata.labels?.[ETCD_LABEL]) {
    await reportVoter(server, node, member !== undefined);
  }
}

const hostOf = (url: string) => new URL(url).hostname.replace(/[[\]]/g, '');

async function removeMember({etcd}: Server, name: string, address: string | undefined): Promise<void> {
  const members = await etcd.members();
  const member = members.find(each => each.name === name && each.peerURLs.some(url => hostOf(url) === address));
  if (!member) return;
  log('info', `Removing name=${name} id=${member.ID} from etcd`);
  await etcd.remove(member);
}

async function reportVoter({kube}: Server, {metadata, status}: KubeNode, isMember: boolean): Promise<void> {
  const condition = isMember
    ? {type: 'EtcdIsVoter', status: 'True', reason: 'MemberNotLearner'}
    : {type: 'EtcdIsVoter', status: 'False', reason: 'NotAMember'};
  if (status.conditions?.some(({type, status}) => type === condition.type && status === condition.status)) return;
  await kube.patch(`${NODES}/${metadata.name}/status`, {status: {conditions: [condition]}}, 'strategic-merge');
}

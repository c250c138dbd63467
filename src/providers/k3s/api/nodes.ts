// Nodes, with the etcd membership that k3s records on them.
import {kubeNode, listOf, type KubeNode} from '../../../kubernetes/nodes.ts';
import type {EtcdMember} from './etcd-members.ts';

/** This annotation asks k3s to remove the node's etcd member. k3s confirms with `ETCD_REMOVED`. */
export const ETCD_REMOVE = 'etcd.k3s.cattle.io/remove';
const ETCD_REMOVED = 'etcd.k3s.cattle.io/removed-node-name';

export const ETCD_NAME = 'etcd.k3s.cattle.io/node-name';
export const ETCD_LABEL = 'node-role.kubernetes.io/etcd';

export interface K3sNode extends KubeNode {
  isEtcdMember: boolean;
}

const k3sNode = kubeNode.transform((node): K3sNode => ({
  ...node,
  isEtcdMember: ETCD_LABEL in node.labels && !(ETCD_REMOVED in node.annotations),
}));

/** A merge patch that records a member on its Node, as k3s does. */
export function etcdMetadataOf({name, address}: EtcdMember) {
  return {
    labels: {[ETCD_LABEL]: 'true'},
    annotations: {[ETCD_NAME]: name, 'etcd.k3s.cattle.io/node-address': address, [ETCD_REMOVED]: null},
  };
}

export const nodesByName = listOf(k3sNode).transform(nodes => new Map(nodes.map(node => [node.name, node])));

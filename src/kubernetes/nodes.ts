import {z} from 'zod';
import type {Labels} from '../config/labels.ts';

/** This annotation records that nodepool cordoned the Node, and may therefore uncordon it. */
export const CORDONED = 'nodepool-action/cordoned';
/** This annotation lists the labels and taints that came from the pools file, which nodepool may remove. */
export const MANAGED = 'nodepool-action/managed';

export const NODES = '/api/v1/nodes';

export type NodeTaint = {key: string; value?: string; effect: string; timeAdded?: string};

export interface KubeNode {
  name: string;
  resourceVersion: string;
  labels: Labels;
  annotations: Record<string, string>;
  taints: NodeTaint[];
  unschedulable: boolean;
  ready: boolean;
  /** Its kubelet runs, and is not Ready only because no CNI is installed. */
  lacksCni: boolean;
  /** The running kubelet's version. */
  version: string;
  address?: string;
  isServer: boolean;
  offersGpus: boolean;
}

export const strings = z.record(z.string(), z.string()).default({});

/** The API sometimes returns `null` for the items of an empty list. */
export function listOf<Item extends z.ZodType>(item: Item) {
  return z.object({items: z.array(item).nullable()}).transform(({items}) => items ?? []);
}

const taint = z.object({
  key: z.string(),
  value: z.string().optional(),
  effect: z.string(),
  timeAdded: z.string().optional(),
});

export const kubeNode = z
  .object({
    metadata: z.object({name: z.string(), resourceVersion: z.string(), labels: strings, annotations: strings}),
    spec: z.object({taints: z.array(taint).default([]), unschedulable: z.boolean().default(false)}),
    status: z.object({
      conditions: z
        .array(z.object({type: z.string(), status: z.string(), message: z.string().default('')}))
        .default([]),
      addresses: z.array(z.object({type: z.string(), address: z.string()})).default([]),
      allocatable: strings,
      nodeInfo: z.object({kubeletVersion: z.string()}),
    }),
  })
  .transform(({metadata, spec, status}): KubeNode => ({
    ...metadata,
    ...spec,
    ready: status.conditions.some(condition => condition.type === 'Ready' && condition.status === 'True'),
    lacksCni: status.conditions.some(
      ({type, message}) => type === 'Ready' && message.startsWith('container runtime network not ready'),
    ),
    version: status.nodeInfo.kubeletVersion,
    address: status.addresses.find(({type}) => type === 'InternalIP')?.address,
    isServer: 'node-role.kubernetes.io/control-plane' in metadata.labels,
    // GPUs that are partitioned with MIG have other resource names.
    offersGpus: Object.entries(status.allocatable).some(
      ([name, amount]) => name.startsWith('nvidia.com/') && amount !== '0',
    ),
  }));

export function hasOurCordon(node: KubeNode): boolean {
  return CORDONED in node.annotations;
}

/** Whether the node's kubelet is running and reporting its status. */
export function isAlive(node: KubeNode | undefined): boolean {
  return Boolean(node?.ready || node?.lacksCni);
}

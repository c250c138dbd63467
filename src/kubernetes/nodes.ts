import {z} from 'zod';
import type {Labels} from '../config/labels.ts';

/** This annotation records that nodepool cordoned the Node, and may therefore uncordon it. */
export const CORDONED = 'nodepool-action/cordoned';
/** This annotation lists the labels and taints that came from the pools file, which nodepool may remove. */
export const MANAGED = 'nodepool-action/managed';

export const NODES = '/api/v1/nodes';

export type NodeTaint = {key: string; value?: string; effect: string; timeAdded?: string};

/** Amounts by resource name, such as `nvidia.com/gpu`. None is 0. */
export type Accelerators = Record<string, number>;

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
  /** A device plugin has registered GPUs on it at some time. The kubelet keeps the resource, at 0, after it has gone. */
  hadGpus?: boolean;
  /** The accelerators that it has, and the healthy ones among them, which it offers to pods. */
  capacity: Accelerators;
  allocatable: Accelerators;
  /** The kubelet's or the node controller's message, if it is not Ready. */
  notReadyReason?: string;
  /** When its kubelet last posted its status, by the host's clock and to the second. */
  reportedAt?: string;
}

/** GPUs that are partitioned with MIG have other names than `nvidia.com/gpu`. */
const ACCELERATOR = /^(nvidia\.com\/.+|amd\.com\/gpu|google\.com\/tpu)$/;

const isNvidia = (resource: string) => resource.startsWith('nvidia.com/');

export function acceleratorsIn(resources: Record<string, string> = {}): Accelerators {
  const amounts = Object.entries(resources).flatMap(([name, amount]): [string, number][] => {
    // The API writes a whole number of thousands as `1k`.
    const number = ACCELERATOR.test(name) ? Number(amount.replace(/k$/, '000')) : 0;
    return number > 0 ? [[name, number]] : [];
  });
  return Object.fromEntries(amounts);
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
        .array(
          z.object({
            type: z.string(),
            status: z.string(),
            message: z.string().default(''),
            lastHeartbeatTime: z.string().nullish(),
          }),
        )
        .default([]),
      addresses: z.array(z.object({type: z.string(), address: z.string()})).default([]),
      capacity: strings,
      allocatable: strings,
      nodeInfo: z.object({kubeletVersion: z.string()}),
    }),
  })
  .transform(({metadata, spec, status}): KubeNode => {
    const condition = status.conditions.find(({type}) => type === 'Ready');
    const ready = condition?.status === 'True';
    const allocatable = acceleratorsIn(status.allocatable);
    return {
      ...metadata,
      ...spec,
      ready,
      lacksCni: condition?.message.startsWith('container runtime network not ready') ?? false,
      version: status.nodeInfo.kubeletVersion,
      address: status.addresses.find(({type}) => type === 'InternalIP')?.address,
      isServer: 'node-role.kubernetes.io/control-plane' in metadata.labels,
      offersGpus: Object.keys(allocatable).some(isNvidia),
      hadGpus: Object.keys(status.capacity).some(isNvidia),
      capacity: acceleratorsIn(status.capacity),
      allocatable,
      notReadyReason: ready ? undefined : condition?.message || undefined,
      reportedAt: condition?.lastHeartbeatTime ?? undefined,
    };
  });

export function hasOurCordon(node: KubeNode): boolean {
  return CORDONED in node.annotations;
}

/** Whether the node's kubelet is running and reporting its status. */
export function isAlive(node: KubeNode | undefined): boolean {
  return Boolean(node?.ready || node?.lacksCni);
}

// Reads unfinished pods. Only a small part of each is kept, so that a large cluster's pods fit in memory.
import {z} from 'zod';
import type {Labels} from '../config/labels.ts';
import {acceleratorsIn, strings, type Accelerators} from './nodes.ts';

const UNFINISHED = '/api/v1/pods?fieldSelector=status.phase!%3DSucceeded,status.phase!%3DFailed';
const PAGE_SIZE = 500;

export const KARPENTER_MARK = 'karpenter.sh/do-not-disrupt';
export const AUTOSCALER_MARK = 'cluster-autoscaler.kubernetes.io/safe-to-evict';

export interface Pod {
  namespace: string;
  name: string;
  /** Empty until it is scheduled. */
  node: string;
  labels: Labels;
  /** Only the annotations that ask for it not to be disrupted. */
  marks: {[KARPENTER_MARK]?: string; [AUTOSCALER_MARK]?: string};
  controller?: {kind: string; name: string};
  accelerators: Accelerators;
  /** It holds devices through dynamic resource allocation, which the pod does not count. */
  claimsDevices: boolean;
  restartsAlways: boolean;
  hasEmptyDir: boolean;
  ready: boolean;
  /** Only `allPodsOn` lists such pods. */
  finished: boolean;
  startedAt?: string;
  /** Set once it is being deleted: the finalizers that still hold it. */
  heldBy?: string[];
}

const containers = z.array(z.object({resources: z.object({limits: strings}).optional()})).default([]);

/** Init containers run one at a time and before the others, so the pod holds the larger of the two amounts. */
function acceleratorsOf(main: z.output<typeof containers>, init: z.output<typeof containers>): Accelerators {
  const limitsOf = (some: typeof main) => some.flatMap(each => Object.entries(acceleratorsIn(each.resources?.limits)));
  const held: Accelerators = {};
  for (const [name, amount] of limitsOf(main)) held[name] = (held[name] ?? 0) + amount;
  for (const [name, amount] of limitsOf(init)) held[name] = Math.max(held[name] ?? 0, amount);
  return held;
}

const pod = z
  .object({
    metadata: z.object({
      name: z.string(),
      namespace: z.string().default(''),
      labels: strings,
      annotations: z
        .object({[KARPENTER_MARK]: z.string().optional(), [AUTOSCALER_MARK]: z.string().optional()})
        .default({}),
      ownerReferences: z
        .array(z.object({kind: z.string(), name: z.string(), controller: z.boolean().optional()}))
        .default([]),
      deletionTimestamp: z.string().optional(),
      finalizers: z.array(z.string()).default([]),
    }),
    spec: z.object({
      nodeName: z.string().default(''),
      restartPolicy: z.string().default('Always'),
      containers,
      initContainers: containers,
      resourceClaims: z.array(z.unknown()).default([]),
      volumes: z.array(z.object({emptyDir: z.unknown().optional()})).default([]),
    }),
    status: z.object({
      phase: z.string().optional(),
      startTime: z.string().optional(),
      conditions: z.array(z.object({type: z.string(), status: z.string()})).default([]),
    }),
  })
  .transform(({metadata, spec, status}): Pod => ({
    namespace: metadata.namespace,
    name: metadata.name,
    node: spec.nodeName,
    labels: metadata.labels,
    marks: metadata.annotations,
    controller: metadata.ownerReferences.find(owner => owner.controller),
    accelerators: acceleratorsOf(spec.containers, spec.initContainers),
    claimsDevices: spec.resourceClaims.length > 0,
    restartsAlways: spec.restartPolicy === 'Always',
    hasEmptyDir: spec.volumes.some(volume => volume.emptyDir !== undefined),
    ready: status.conditions.some(condition => condition.type === 'Ready' && condition.status === 'True'),
    finished: status.phase === 'Succeeded' || status.phase === 'Failed',
    startedAt: status.startTime,
    heldBy: metadata.deletionTimestamp ? metadata.finalizers : undefined,
  }));

export const podList = z
  .object({metadata: z.object({continue: z.string().optional()}).default({}), items: z.array(pod).nullable()})
  .transform(({metadata, items}) => ({pods: items ?? [], next: metadata.continue}));

/** Gets one path of the API, and parses the response. */
export type ApiReader = <T>(path: string, schema: z.ZodType<T>) => Promise<T>;

export function podsOn(node: string): string {
  return `${UNFINISHED},spec.nodeName%3D${encodeURIComponent(node)}`;
}

export function allPodsOn(node: string): string {
  return `/api/v1/pods?fieldSelector=spec.nodeName%3D${encodeURIComponent(node)}`;
}

/** The cluster's unfinished pods that `keep` accepts, read a page at a time. */
export async function readPods(read: ApiReader, keep: (pod: Pod) => boolean): Promise<Pod[]> {
  const kept: Pod[] = [];
  let next: string | undefined;
  do {
    const page = await read(
      `${UNFINISHED}&limit=${PAGE_SIZE}${next ? `&continue=${encodeURIComponent(next)}` : ''}`,
      podList,
    );
    kept.push(...page.pods.filter(keep));
    next = page.next;
  } while (next);
  return kept;
}

export function podName({namespace, name}: Pick<Pod, 'namespace' | 'name'>): string {
  return `${namespace}/${name}`;
}

/** A drain ignores DaemonSet pods and static pods. */
export function isDrainable({controller}: Pod): boolean {
  return controller?.kind !== 'DaemonSet' && controller?.kind !== 'Node';
}

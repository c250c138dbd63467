// The pods, disruption budgets and local volumes that a drain or a node's deletion affects.
import {z} from 'zod';
import {listOf, strings} from './nodes.ts';

const UNFINISHED = 'fieldSelector=status.phase!%3DSucceeded,status.phase!%3DFailed';

export const WORKLOADS = [
  `/api/v1/pods?${UNFINISHED}`,
  '/apis/policy/v1/poddisruptionbudgets',
  '/api/v1/persistentvolumes',
];

export function podsOn(node: string): string {
  return `/api/v1/pods?${UNFINISHED},spec.nodeName%3D${node}`;
}

const metadata = z.object({
  name: z.string(),
  namespace: z.string().default(''),
  labels: strings,
  ownerReferences: z.array(z.object({kind: z.string(), controller: z.boolean().optional()})).default([]),
});

const requirement = z.object({key: z.string(), operator: z.string(), values: z.array(z.string()).default([])});
const requirements = z.array(requirement).default([]);

const pod = z
  .object({
    metadata,
    spec: z.object({
      nodeName: z.string().optional(),
      volumes: z.array(z.object({emptyDir: z.unknown().optional()})).default([]),
    }),
  })
  .transform(({metadata: {name, namespace, labels, ownerReferences}, spec}) => ({
    name: `${namespace}/${name}`,
    namespace,
    labels,
    node: spec.nodeName,
    controller: ownerReferences.find(owner => owner.controller)?.kind,
    hasEmptyDir: spec.volumes.some(volume => volume.emptyDir !== undefined),
  }));

/** A drain ignores DaemonSet pods and static pods. */
export const drainablePods = listOf(pod).transform(pods =>
  pods.filter(({controller}) => controller !== 'DaemonSet' && controller !== 'Node'),
);

const budget = z
  .object({
    metadata,
    spec: z.object({selector: z.object({matchLabels: strings, matchExpressions: requirements}).optional()}),
    status: z.object({disruptionsAllowed: z.number().default(0)}),
  })
  .transform(({metadata: {name, namespace}, spec: {selector}, status}) => ({
    name: `${namespace}/${name}`,
    namespace,
    selector,
    allowed: status.disruptionsAllowed,
  }));

const terms = z.object({nodeSelectorTerms: z.array(z.object({matchExpressions: requirements}))});

const volume = z
  .object({metadata, spec: z.object({nodeAffinity: z.object({required: terms.optional()}).optional()})})
  .transform(({metadata: {name}, spec}) => ({
    name,
    nodes: (spec.nodeAffinity?.required?.nodeSelectorTerms ?? [])
      .flatMap(term => term.matchExpressions)
      .flatMap(({key, operator, values}) => (key === 'kubernetes.io/hostname' && operator === 'In' ? values : [])),
  }));

export const workloads = z
  .tuple([drainablePods, listOf(budget), listOf(volume)])
  .transform(([pods, budgets, volumes]) => ({pods, budgets, volumes}));

export type Workloads = z.output<typeof workloads>;
export type WorkloadPod = z.output<typeof pod>;

export function isCovered({namespace, labels}: WorkloadPod, by: z.output<typeof budget>): boolean {
  if (!by.selector || by.namespace !== namespace) return false;
  const meets = ({key, operator, values}: z.output<typeof requirement>) => {
    const matches = operator.endsWith('In') ? values.some(value => value === labels[key]) : key in labels;
    return matches === (operator === 'In' || operator === 'Exists');
  };
  const {matchLabels, matchExpressions} = by.selector;
  return Object.entries(matchLabels).every(([key, value]) => labels[key] === value) && matchExpressions.every(meets);
}

// The pods, disruption budgets and local volumes that a drain or a node's deletion affects.
import {z} from 'zod';
import {groupBy} from '../base/group-by.ts';
import {listOf, strings} from './nodes.ts';
import {isDrainable, readPods, type ApiReader, type Pod} from './pods.ts';

const metadata = z.object({name: z.string(), namespace: z.string().default('')});

const requirement = z.object({key: z.string(), operator: z.string(), values: z.array(z.string()).default([])});
const requirements = z.array(requirement).default([]);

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

export interface Workloads {
  /** The pods that a drain would evict, by node name. */
  pods: ReadonlyMap<string, readonly Pod[]>;
  budgets: z.output<typeof budget>[];
  volumes: z.output<typeof volume>[];
}

export async function readWorkloads(read: ApiReader, nodes: ReadonlySet<string>): Promise<Workloads> {
  const [all, budgets, volumes] = await Promise.all([
    readPods(read, pod => nodes.has(pod.node) && isDrainable(pod)),
    read('/apis/policy/v1/poddisruptionbudgets', listOf(budget)),
    read('/api/v1/persistentvolumes', listOf(volume)),
  ]);
  return {pods: groupBy(all, pod => pod.node), budgets, volumes};
}

export function isCovered({namespace, labels}: Pod, by: z.output<typeof budget>): boolean {
  if (!by.selector || by.namespace !== namespace) return false;
  const meets = ({key, operator, values}: z.output<typeof requirement>) => {
    const matches = operator.endsWith('In') ? values.some(value => value === labels[key]) : key in labels;
    return matches === (operator === 'In' || operator === 'Exists');
  };
  const {matchLabels, matchExpressions} = by.selector;
  return Object.entries(matchLabels).every(([key, value]) => labels[key] === value) && matchExpressions.every(meets);
}

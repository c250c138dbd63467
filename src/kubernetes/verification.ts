// What a node must offer again after a restart. It is recorded on the Node first, so that it outlives a run that is cut off.
import {z} from 'zod';
import {UserError} from '../base/errors.ts';
import {list} from '../base/text.ts';
import {isQuarantined} from './holds.ts';
import type {KubeNode} from './nodes.ts';
import type {Pod} from './pods.ts';

/** This annotation holds the baseline, from just before a node is restarted until it has been verified. */
export const UNVERIFIED = 'nodepool-action/unverified';

const baseline = z.object({
  formatVersion: z.literal(1),
  /** What it offered to pods, by resource name. */
  accelerators: z.record(z.string(), z.number()),
  /** The DaemonSets that had a ready pod on it, as `namespace/name`. */
  daemonSets: z.array(z.string()),
});

export type Baseline = z.output<typeof baseline>;

export function isUnverified(node: KubeNode | undefined): boolean {
  return node !== undefined && UNVERIFIED in node.annotations;
}

function daemonSetsOf(pods: readonly Pod[]): string[] {
  return pods.flatMap(({namespace, controller}) =>
    controller?.kind === 'DaemonSet' ? `${namespace}/${controller.name}` : [],
  );
}

/** Whether its baseline is what it offers now. */
export function needsNewBaseline(node: KubeNode | undefined): boolean {
  return !isQuarantined(node) && !isUnverified(node);
}

/** What the node offers now, unless a baseline is recorded. */
export function baselineOf(node: KubeNode | undefined, pods: readonly Pod[]): Baseline {
  // Its GPUs are known to be faulty, and it takes no pods, so they must not stop the rollout of its pool.
  if (isQuarantined(node)) return {formatVersion: 1, accelerators: {}, daemonSets: []};
  const recorded = node?.annotations[UNVERIFIED];
  if (recorded === undefined) {
    const daemonSets = daemonSetsOf(pods.filter(pod => pod.ready && !pod.heldBy));
    return {formatVersion: 1, accelerators: node?.allocatable ?? {}, daemonSets};
  }
  try {
    return baseline.parse(JSON.parse(recorded));
  } catch {
    const why = `the annotation ${UNVERIFIED} of the Node ${node?.name} was edited, or written by a newer nodepool`;
    throw new UserError(`${why}. Upgrade nodepool, or run: ${acceptCommand(node?.name ?? '')}`);
  }
}

export function isEmpty({accelerators, daemonSets}: Baseline): boolean {
  return Object.keys(accelerators).length === 0 && daemonSets.length === 0;
}

/** Accepts a node as it is now. */
export function acceptCommand(node: string): string {
  return `kubectl annotate node ${node} ${UNVERIFIED}-`;
}

/** What the node lacks, to follow "it". A DaemonSet that no longer has a pod there is not missed. */
export function shortfallOf({accelerators, daemonSets}: Baseline, node: KubeNode, pods: readonly Pod[]): string {
  const fewer = Object.entries(accelerators)
    .filter(([name, amount]) => (node.allocatable[name] ?? 0) < amount)
    .map(([name, amount]) => `${node.allocatable[name] ?? 0} of its ${amount} ${name}`);
  const unready = daemonSetsOf(pods.filter(pod => !pod.ready)).filter(name => daemonSets.includes(name));
  const problems = [
    fewer.length > 0 && `offers ${list(fewer)}`,
    unready.length > 0 && `has no ready pod of the DaemonSet ${list([...new Set(unready)], {max: 5})}`,
  ];
  return problems.filter(Boolean).join(', and ');
}

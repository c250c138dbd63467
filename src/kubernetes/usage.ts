// How many of a Node's accelerators pods hold, and how many are free.
import type {KubeNode} from './nodes.ts';
import type {Pod} from './pods.ts';

export interface AcceleratorUsage {
  inUse: number;
  free: number;
}

/** Undefined if the Nodes report no accelerators. Nothing is free on a node that takes no new pods. */
export function usageOf(
  nodes: readonly KubeNode[],
  podsByNode: ReadonlyMap<string, readonly Pod[]>,
): AcceleratorUsage | undefined {
  let usage: AcceleratorUsage | undefined;
  for (const {name, capacity, allocatable, ready, unschedulable} of nodes) {
    for (const resource of Object.keys(capacity)) {
      const held = (podsByNode.get(name) ?? []).reduce((sum, pod) => sum + (pod.accelerators[resource] ?? 0), 0);
      usage ??= {inUse: 0, free: 0};
      usage.inUse += held;
      if (ready && !unschedulable) usage.free += Math.max(0, (allocatable[resource] ?? 0) - held);
    }
  }
  return usage;
}

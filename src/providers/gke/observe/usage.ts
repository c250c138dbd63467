// How many of each node pool's accelerators pods hold, read through the cluster's API.
import {UserError} from '../../../base/errors.ts';
import {groupBy} from '../../../base/group-by.ts';
import {readPods, type Pod} from '../../../kubernetes/pods.ts';
import type {ResourceStatus} from '../../../plan/cluster-client.ts';
import type {ClusterApi} from './cluster-api.ts';
import {readNodes, type PoolNode} from './workloads.ts';

type Usage = NonNullable<ResourceStatus['usage']>;

export interface ObservedUsage {
  /** It lacks the node pools whose Nodes report no accelerators, as with dynamic resource allocation. */
  byPool: ReadonlyMap<string, Usage>;
  /** Why it could not be read. */
  error?: string;
}

export async function readUsage(api: ClusterApi, pools: readonly string[]): Promise<ObservedUsage> {
  if (pools.length === 0) return {byPool: new Map()};
  try {
    await api.probe();
    const pods = await readPods(api.read, pod => Object.keys(pod.accelerators).length > 0);
    const podsByNode = groupBy(pods, pod => pod.node);
    const nodes = (await readNodes(api, pools)).filter(node => Object.keys(node.capacity).length > 0);
    const groups = [...groupBy(nodes, node => node.pool)];
    return {byPool: new Map(groups.map(([pool, ofPool]) => [pool, usageOf(ofPool, podsByNode)]))};
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {byPool: new Map(), error: `Pods cannot be read at ${api.server}: ${error.message}`};
  }
}

/** Nothing is free on a node that takes no new pods. */
function usageOf(nodes: readonly PoolNode[], podsByNode: ReadonlyMap<string, readonly Pod[]>): Usage {
  const usage = {inUse: 0, free: 0};
  for (const {name, capacity, allocatable, ready, unschedulable} of nodes) {
    for (const resource of Object.keys(capacity)) {
      const held = (podsByNode.get(name) ?? []).reduce((sum, pod) => sum + (pod.accelerators[resource] ?? 0), 0);
      usage.inUse += held;
      if (ready && !unschedulable) usage.free += Math.max(0, (allocatable[resource] ?? 0) - held);
    }
  }
  return usage;
}

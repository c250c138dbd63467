// How many of each node pool's accelerators pods hold, read through the cluster's API.
import {UserError} from '../../../base/errors.ts';
import {groupBy} from '../../../base/group-by.ts';
import {readPods} from '../../../kubernetes/pods.ts';
import {usageOf, type AcceleratorUsage} from '../../../kubernetes/usage.ts';
import type {ClusterApi} from './cluster-api.ts';
import {readNodes} from './workloads.ts';

export interface ObservedUsage {
  /** Undefined for the node pools whose Nodes report no accelerators, as with dynamic resource allocation. */
  byPool: ReadonlyMap<string, AcceleratorUsage | undefined>;
  /** Why it could not be read. */
  error?: string;
}

export async function readUsage(api: ClusterApi, pools: readonly string[]): Promise<ObservedUsage> {
  if (pools.length === 0) return {byPool: new Map()};
  try {
    await api.probe();
    const pods = await readPods(api.read, pod => Object.keys(pod.accelerators).length > 0);
    const podsByNode = groupBy(pods, pod => pod.node);
    const groups = [...groupBy(await readNodes(api, pools), node => node.pool)];
    return {byPool: new Map(groups.map(([pool, ofPool]) => [pool, usageOf(ofPool, podsByNode)]))};
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {byPool: new Map(), error: `Pods cannot be read at ${api.server}: ${error.message}`};
  }
}

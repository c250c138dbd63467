import {groupBy} from '../../../base/group-by.ts';
import {readPods, type ApiReader, type Pod} from '../../../kubernetes/pods.ts';
import type {ObservedState} from './state.ts';

/** The unfinished pods that hold accelerators, by node name. */
export type AcceleratorPods = ReadonlyMap<string, readonly Pod[]>;

/** Undefined if they cannot be read. A cluster without accelerators is not asked. */
export async function readAcceleratorPods(
  read: ApiReader,
  {apiState}: ObservedState,
): Promise<AcceleratorPods | undefined> {
  const nodes = [...(apiState?.nodes.values() ?? [])];
  if (nodes.every(node => Object.keys(node.capacity).length === 0)) return undefined;
  const pods = await readPods(read, pod => Object.keys(pod.accelerators).length > 0).catch(() => undefined);
  return pods && groupBy(pods, pod => pod.node);
}

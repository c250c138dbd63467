import {totalLimits, zoneSizeFor} from '../config/node-count.ts';
import {wakingSizeOf, type WakingSize} from '../sleep-marks.ts';
import {groupKey, sizesOf, type ObservedCluster} from './cluster.ts';
import type {NodePool} from './replies.ts';
import {withSleepingSlices} from './sleeping-slices.ts';

/**
 * The cluster with each sleeping node pool at the size that it will wake at. Plans are made from this, so sleep is not
 * drift, and does not alter a plan's id.
 */
export function asAwake(actual: ObservedCluster): ObservedCluster {
  const observed = withSleepingSlices(actual);
  const [groupSizes, groupShortfalls] = [new Map(observed.groupSizes), new Map(observed.groupShortfalls)];
  const asleep = new Set<string>();
  const nodePools = observed.cluster.nodePools.map(live => {
    const size = wakingSizeOf(live);
    if (!size) return live;
    const isEmpty = !live.autoscaling.enabled && sizesOf(observed, live)?.every(nodes => nodes === 0);
    if (isEmpty && !observed.sleepingSlices?.get(live.name)?.remains) asleep.add(live.name);
    for (const key of live.instanceGroupUrls.map(groupKey)) {
      groupSizes.set(key, zoneSizeFor(size.nodes, live.locations.length));
      groupShortfalls.delete(key);
    }
    return {...live, autoscaling: {...live.autoscaling, ...autoscalingOf(size)}};
  });
  return {...observed, cluster: {...observed.cluster, nodePools}, groupSizes, groupShortfalls, asleep};
}

function autoscalingOf({nodes, locationPolicy = ''}: WakingSize): Partial<NodePool['autoscaling']> {
  if (typeof nodes === 'number') return {enabled: false};
  const {min, max} = totalLimits(nodes, 1);
  const limits =
    'max' in nodes
      ? {minNodeCount: min, maxNodeCount: max, totalMinNodeCount: 0, totalMaxNodeCount: 0}
      : {minNodeCount: 0, maxNodeCount: 0, totalMinNodeCount: min, totalMaxNodeCount: max};
  return {enabled: true, locationPolicy, ...limits};
}

// GKE does not resize a multi-host TPU slice, so it sleeps by being deleted. Only its saved settings remain.
import {sha256} from '../../../base/json.ts';
import type {Labels} from '../../../config/labels.ts';
import {CORDON_LABEL, markOf} from '../marks.ts';
import {ASLEEP_LABEL, formatWakingSize, splitSleepLabels} from '../sleep-marks.ts';
import {groupKey, nodeCountOf, type ObservedCluster} from './cluster.ts';
import {liveSliceSize, rangeOf} from './pool-facts.ts';
import type {NodePool} from './replies.ts';
import {decodeSettings, encodeSettings, SAVED_LABEL} from './saved-settings.ts';

export interface SleepingSlice {
  /** The empty node pool that has its settings. */
  holder: NodePool;
  /** What a failed wake left under the slice's name. */
  remains?: NodePool;
}

/** The name tells these settings from those that a replacement saved. */
export function holderNameOf(slice: string): string {
  return `${slice.slice(0, 27)}-asleep-${sha256(slice).slice(0, 5)}`;
}

export function holdsSleeper({name, config}: NodePool): boolean {
  const slice = config.labels[SAVED_LABEL];
  return slice !== undefined && name === holderNameOf(slice);
}

/** Leaves out the labels that come and go. */
export function encodeSleeper(live: NodePool): string {
  const config = Object.assign({}, live.raw.config, {labels: lastingLabelsOf(live)});
  return encodeSettings({...live, raw: {...live.raw, config}}, undefined);
}

function lastingLabelsOf(live: NodePool): Labels {
  const {[CORDON_LABEL]: _cordon, ...labels} = splitSleepLabels(live.config.labels).others;
  return labels;
}

/** The cluster with each sleeping slice in its holder's place, looking like any other sleeping node pool. */
export function withSleepingSlices(observed: ObservedCluster): ObservedCluster {
  const nodePools = new Map(observed.cluster.nodePools.map(live => [live.name, live]));
  const [groupSizes, sleepingSlices] = [new Map(observed.groupSizes), new Map(observed.sleepingSlices)];
  for (const holder of observed.cluster.nodePools.filter(holdsSleeper)) {
    const slice = sleeperIn(holder);
    const remains = slice && nodePools.get(slice.name);
    if (!slice || (remains && !isFailedWake(observed, remains, holder))) continue;
    nodePools.delete(holder.name);
    nodePools.set(slice.name, slice);
    sleepingSlices.set(slice.name, {holder, remains});
    for (const url of slice.instanceGroupUrls) groupSizes.set(groupKey(url), 0);
  }
  return {...observed, cluster: {...observed.cluster, nodePools: [...nodePools.values()]}, groupSizes, sleepingSlices};
}

/** Undefined unless the settings are those of a slice of the holder's own pool, under the name that the holder gives. */
function sleeperIn(holder: NodePool): NodePool | undefined {
  const saved = decodeSettings(holder);
  const size = saved && liveSliceSize(saved);
  if (!size || ['PROVISIONING', 'STOPPING'].includes(holder.status)) return undefined;
  const isNamed = /^[a-z][a-z\d-]{0,39}$/.test(saved.name) && saved.name === holder.config.labels[SAVED_LABEL];
  if (!isNamed || markOf(saved) !== markOf(holder)) return undefined;
  const labels = {
    ...lastingLabelsOf(saved),
    ...splitSleepLabels(holder.config.labels).sleep,
    [ASLEEP_LABEL]: formatWakingSize({nodes: rangeOf(saved) ?? size, locationPolicy: saved.autoscaling.locationPolicy}),
  };
  return {
    ...saved,
    status: 'RUNNING',
    initialNodeCount: size,
    instanceGroupUrls: saved.locations.map(zone => `${zone}/${holder.name}`),
    config: {...saved.config, labels},
    autoscaling: {...saved.autoscaling, enabled: false},
  };
}

/** A slice that lacks some of its nodes can run no job. */
function isFailedWake(observed: ObservedCluster, live: NodePool, holder: NodePool): boolean {
  const nodes = live.instanceGroupUrls.length === 0 ? 0 : (nodeCountOf(observed, live) ?? Infinity);
  return live.status === 'ERROR' && markOf(live) === markOf(holder) && nodes < (liveSliceSize(live) ?? 0);
}

// Reads a live node pool's settings as the keys and values of the pools file.
import type {Taint} from '../../../config/labels.ts';
import type {NodeRange} from '../config/node-count.ts';
import {localReservation, type Capacity} from '../config/pool.ts';
import {chipsOfNode, deviceOf, type Chips} from '../devices/catalogue.ts';
import type {Device} from '../devices/device.ts';
import {chipsOfTpuVm, vmsInTopology} from '../devices/tpu.ts';
import {oneLine} from '../gcloud/errors.ts';
import type {NodePool} from './replies.ts';

const EFFECTS: Record<string, Taint['effect']> = {
  NO_SCHEDULE: 'NoSchedule',
  PREFER_NO_SCHEDULE: 'PreferNoSchedule',
  NO_EXECUTE: 'NoExecute',
};

/** The label keys that GKE, or one of our defaults, may add to the user's. */
const ADDED_LABELS =
  /^(cloud\.google\.com\/gke-|gke\.networks\.io\/|(sandbox|node|iam)\.gke\.io\/|nvidia\.com\/gpu$|google\.com\/tpu$|kubernetes\.io\/arch$|node\.kubernetes\.io\/os$)/;
const ADDED_TAINTS =
  /^(cloud\.google\.com\/gke-(queued|flex-start)$|(sandbox|node)\.gke\.io\/|kubernetes\.io\/arch$|node\.kubernetes\.io\/os$)/;

export function isGkeLabel(key: string): boolean {
  return ADDED_LABELS.test(key);
}

/** Any other taint is the user's, even under `cloud.google.com/`: Google's own examples add `gke-spot` by hand. */
export function isGkeTaint(live: NodePool, key: string): boolean {
  const isTpu = chipsOfTpuVm(live.config.machineType) !== undefined;
  if (key === 'google.com/tpu') return isTpu;
  return key === 'nvidia.com/gpu' ? !isTpu && chipsOfPool(live) !== undefined : ADDED_TAINTS.test(key);
}

/** GKE's node auto-provisioning and Autopilot create and delete these node pools automatically. */
export function isManagedByGke(live: NodePool): boolean {
  return live.autoscaling.autoprovisioned || live.autopilotConfig.enabled;
}

export function taintsOf(live: NodePool): Taint[] {
  return live.config.taints.map(({key, value, effect}) => ({key, value, effect: EFFECTS[effect] ?? 'NoSchedule'}));
}

export function reservationOf(live: NodePool, project: string): string | undefined {
  const {consumeReservationType, values} = live.config.reservationAffinity;
  return consumeReservationType === 'SPECIFIC_RESERVATION' && values[0]
    ? localReservation(values[0], project)
    : undefined;
}

export function capacityOf(live: NodePool, project: string): Capacity {
  const reservation = reservationOf(live, project);
  if (reservation) return {reservations: [reservation]};
  if (live.config.flexStart) return 'flex-start';
  if (live.config.preemptible) return 'preemptible';
  return live.config.spot ? 'spot' : 'on-demand';
}

/** A pool with a workload policy may show its topology only in the policy's name. */
export function topologyOf({placementPolicy}: NodePool): string | undefined {
  return placementPolicy.tpuTopology || /-(\d+x\d+(?:x\d+)?)-/.exec(placementPolicy.policyName)?.[1];
}

export function deviceOfPool(live: NodePool): Device | undefined {
  return deviceOf(live.config.machineType, topologyOf(live));
}

export function chipsOfPool({config}: NodePool): Chips | undefined {
  const [attached] = config.accelerators;
  return chipsOfNode(
    config.machineType,
    attached && {type: attached.acceleratorType, count: attached.acceleratorCount},
  );
}

/** The nodes of a whole slice, if the node pool is a multi-host TPU. */
export function liveSliceSize(live: NodePool): number | undefined {
  return vmsInTopology(live.config.machineType, topologyOf(live));
}

/** Undefined if the node pool is not autoscaled. */
export function rangeOf({autoscaling}: NodePool): NodeRange | undefined {
  if (!autoscaling.enabled) return undefined;
  if (autoscaling.totalMaxNodeCount === 0) return {min: autoscaling.minNodeCount, max: autoscaling.maxNodeCount};
  return {totalMin: autoscaling.totalMinNodeCount, totalMax: autoscaling.totalMaxNodeCount};
}

/** GKE's explanation of why the node pool is unhealthy. */
export function statusMessageOf(live: NodePool): string {
  return oneLine(
    live.conditions.map(condition => condition.message).join(' ') || live.statusMessage || 'GKE gave no reason.',
  );
}

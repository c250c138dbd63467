import {sameJson} from '../../../base/json.ts';
import type {ChangedValue} from '../../../plan/plan.ts';
import {deviceIn, type Capacity, type GkePool} from '../config/pool.ts';
import {chipsOfNode} from '../devices/catalogue.ts';
import {isMultiHost, type Device} from '../devices/device.ts';
import {isArm, needsHyperdisk} from '../devices/machines.ts';
import {differingFields, inFile, needsReplacement, showValue, type FieldChange} from '../fields/index.ts';
import {hasOtherExtraArgs, hasUnappliedExtraArgs} from '../marks.ts';
import {capacityOf, chipsOfPool, deviceOfPool, reservationOf, topologyOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';

/** The differences from the file that GKE cannot apply in place. `unmarked` is true for a node pool being adopted. */
export function reasonsToReplace(pool: GkePool, live: NodePool, project: string, unmarked: boolean): ChangedValue[] {
  const changesInPlace = pool.machineType !== live.config.machineType && canChangeMachine(pool, live, project);
  const capacity = capacityOf(live, project);
  const {type, policyName} = live.placementPolicy;
  const isPlaced = topologyOf(live) !== undefined || policyName !== '' || type === 'COMPACT';
  const zones = live.locations.toSorted();
  const hasOtherArgs = !unmarked && (hasOtherExtraArgs(pool, live) || hasUnappliedExtraArgs(pool, live));
  return [
    !changesInPlace && !hasSameMachine(pool, live) && shapeChange(pool, live),
    pool.capacity &&
      !allows(pool.capacity, capacity) && {
        key: 'capacity',
        before: describeCapacity(capacity),
        after: describeCapacity(pool.capacity),
      },
    isPlaced && pool.zones && !sameJson(pool.zones, zones) && changed('zones', zones, pool.zones),
    ...differingFields(pool, live).filter(needsReplacement).map(changedValueOf),
    hasOtherArgs && {key: 'extraArgs', before: null, after: pool.extraArgs.join(' ')},
  ].filter(reason => typeof reason === 'object');
}

export function changed(key: string, before: readonly string[], after: readonly string[]): ChangedValue {
  return {key, before: before.join(', ') || null, after: after.join(', ') || null};
}

export function changedValueOf({field, before, after}: FieldChange): ChangedValue {
  const [key, written] = inFile(field, after);
  return {key, before: before === undefined ? null : showValue(inFile(field, before)[1]), after: showValue(written)};
}

/** `on-demand to spot`, `disk.size 200`. The old value is left out where the key is needed, to keep it short. */
export function describeChange({key, before, after}: ChangedValue): string {
  if (key === 'extraArgs') return 'different extraArgs';
  return ['device', 'machineType', 'capacity'].includes(key) ? `${before} to ${after}` : `${key} ${after ?? 'removed'}`;
}

export function describeCapacity(capacity: Capacity): string {
  return typeof capacity === 'string' ? capacity : `reservation ${capacity.reservations.join(' or ')}`;
}

export function hasSameMachine(pool: GkePool, live: NodePool): boolean {
  const device = deviceIn(pool);
  if (pool.machineType !== live.config.machineType) return false;
  return device ? hasTopology(live, device) : [undefined, topologyOf(live)].includes(pool.topology);
}

function shapeChange(pool: GkePool, live: NodePool): ChangedValue {
  const {machineType} = live.config;
  if (pool.device) return {key: 'device', before: deviceOfPool(live)?.name ?? machineType, after: pool.device};
  return pool.machineType === machineType
    ? {key: 'topology', before: topologyOf(live) ?? null, after: pool.topology ?? null}
    : {key: 'machineType', before: deviceOfPool(live)?.name ?? machineType, after: pool.machineType};
}

/**
 * GKE can change the machine type in place, except with accelerators, a reservation, another CPU architecture or
 * another disk family.
 */
function canChangeMachine(pool: GkePool, live: NodePool, project: string): boolean {
  const accelerated =
    chipsOfPool(live) ?? chipsOfNode(pool.machineType, pool.accelerator) ?? /^[ag]\d/.exec(pool.machineType);
  const isAlike = [isArm, needsHyperdisk].every(has => has(pool.machineType) === has(live.config.machineType));
  return !accelerated && !reservationOf(live, project) && isAlike;
}

function hasTopology(live: NodePool, device: Device): boolean {
  const topology = topologyOf(live);
  if (device.kind !== 'TPU') return true;
  if (topology !== undefined) return topology === device.topology;
  if (!isMultiHost(device)) return live.placementPolicy.policyName === '';
  // A workload policy that we did not create, and whose name does not contain the topology.
  return live.placementPolicy.policyName !== '' && [0, device.vmsPerSlice].includes(live.initialNodeCount);
}

function allows(wanted: Capacity, actual: Capacity): boolean {
  // Files from before there was `preemptible` call such a node pool `spot`.
  if (wanted === 'spot' && actual === 'preemptible') return true;
  if (typeof wanted === 'string' || typeof actual === 'string') return wanted === actual;
  // A node pool in one of a reservation's blocks counts as using that reservation.
  return actual.reservations.every(path => wanted.reservations.some(each => `${path}/`.startsWith(`${each}/`)));
}

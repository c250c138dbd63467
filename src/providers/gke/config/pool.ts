import type {z} from 'zod';
import type {WeeklyHours} from '../../../base/weekly-hours.ts';
import type {Labels, Taint} from '../../../config/labels.ts';
import {findDevice} from '../devices/catalogue.ts';
import {isMultiHost, type Device} from '../devices/device.ts';
import {vmsInTopology} from '../devices/tpu.ts';
import type {POOL_KEYS} from './keys.ts';
import {totalLimits} from './node-count.ts';

export type GkePoolKeys = {[Key in keyof typeof POOL_KEYS]?: z.output<(typeof POOL_KEYS)[Key]>};

/** Reservations are paths. They have a `projects/` prefix only if they are outside the cluster's project. */
export type Capacity = 'on-demand' | 'spot' | 'preemptible' | 'flex-start' | {reservations: string[]};

export type FallbackStep = {capacity?: Capacity; zones?: string[]};

/** An undefined key was omitted: a new node pool gets its default, and an existing one is not compared on it. */
export type GkePool = Omit<GkePoolKeys, 'capacity' | 'device' | 'fallback'> & {
  name: string;
  /** The device's name; see `deviceIn`. */
  device?: string;
  machineType: string;
  capacity?: Capacity;
  fallback?: FallbackStep[];
  labels: Labels;
  taints: Taint[];
  adopt: string[];
  extraArgs: string[];
};

export interface GkeLocation {
  project: string;
  location: string;
}

export function deviceIn(pool: GkePool): Device | undefined {
  return pool.device === undefined ? undefined : findDevice(pool.device);
}

/** `awake` as the file spells it. */
export function hoursKey({open, timeZone}: WeeklyHours): {open: string[]; timeZone: string} {
  return {open: open.map(({text}) => text), timeZone};
}

export function regionOf(location: string): string {
  return location.split('-').slice(0, 2).join('-');
}

export function localReservation(path: string, project: string): string {
  return path.replace(`projects/${project}/reservations/`, '');
}

/** The nodes of one slice of a multi-host TPU. Undefined for any other pool. */
export function sliceSizeOf(pool: GkePool): number | undefined {
  const device = deviceIn(pool);
  return isMultiHost(device) ? device.vmsPerSlice : vmsInTopology(pool.machineType, pool.topology);
}

/** The pool itself, then the pool as each step of its `fallback` would create it. */
export function variantsOf(pool: GkePool): GkePool[] {
  const steps = (pool.fallback ?? []).map(({capacity = pool.capacity, zones = pool.zones}): GkePool => {
    if (capacity === pool.capacity) return {...pool, zones};
    const variant = {...pool, capacity, zones};
    if (typeof capacity === 'object') return {...variant, reservationAffinity: undefined, queued: undefined};
    if (capacity !== 'flex-start') return variant;
    return {...variant, nodes: fromZero(pool.nodes), autoRepair: undefined, reservationAffinity: undefined};
  });
  return [pool, ...steps];
}

/** Flex-start nodes are created only when pods need them. */
export function fromZero(nodes: GkePool['nodes']): GkePool['nodes'] {
  if (nodes === undefined) return undefined;
  const max = Math.max(1, totalLimits(nodes, 1).max);
  return typeof nodes === 'object' && 'totalMax' in nodes ? {totalMin: 0, totalMax: max} : {min: 0, max};
}

function toCapacity(capacity: GkePoolKeys['capacity'], project: string): Capacity | undefined {
  if (typeof capacity !== 'object') return capacity;
  return {reservations: [capacity.reservation].flat().map(path => localReservation(path, project))};
}

export function toGkePool(name: string, keys: GkePoolKeys, {project}: GkeLocation): GkePool {
  const {device, capacity, labels = {}, taints = [], adopt = [], extraArgs = []} = keys;
  return {
    ...keys,
    name,
    device: device?.name,
    machineType: device?.machineType ?? keys.machineType ?? '',
    // A CPU device names both a machine type and a node count.
    nodes: keys.nodes ?? (device?.kind === 'CPU' && capacity !== 'flex-start' ? device.vmsPerSlice : undefined),
    capacity: toCapacity(capacity, project),
    fallback: keys.fallback?.map(step => ({
      capacity: toCapacity(step.capacity, project),
      zones: step.zones?.toSorted(),
    })),
    zones: keys.zones?.toSorted(),
    tags: keys.tags?.toSorted(),
    labels,
    taints,
    adopt,
    extraArgs,
  };
}

import type {z} from 'zod';
import {count} from '../../../base/text.ts';
import type {Labels, Taint} from '../../../config/labels.ts';
import type {Field} from '../../../config/yaml/field.ts';
import {findDevice} from '../devices/catalogue.ts';
import {isMultiHost, type Device} from '../devices/device.ts';
import {VMS_PER_RACK} from '../devices/machines.ts';
import {checkExtraArgs} from './extra-args.ts';
import {POOL_KEYS} from './keys.ts';

/** GKE's limit is 1,024 characters, and our own labels can use up to 340. */
const MAX_LABEL_CHARACTERS = 680;

export type GkePoolKeys = {[Key in keyof typeof POOL_KEYS]?: z.output<(typeof POOL_KEYS)[Key]>};

/** Reservations are paths. They have a `projects/` prefix only if they are outside the cluster's project. */
export type Capacity = 'on-demand' | 'spot' | 'flex-start' | {reservations: string[]};

/** Nodes per zone: a fixed count, or an autoscaling range. */
export type NodeCount = number | {min: number; max: number};

/** An undefined key was omitted: a new node pool gets its default, and an existing one is not compared on it. */
export type GkePool = Omit<GkePoolKeys, 'capacity' | 'device'> & {
  name: string;
  /** The device's name; see `deviceIn`. */
  device?: string;
  machineType: string;
  capacity?: Capacity;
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

export function regionOf(location: string): string {
  return location.split('-').slice(0, 2).join('-');
}

export function localReservation(path: string, project: string): string {
  return path.replace(`projects/${project}/reservations/`, '');
}

export function readGkePool(name: string, field: Field, gkeLocation: GkeLocation): GkePool {
  const keys = field.keys(POOL_KEYS);
  checkMachine(field, keys);
  checkZones(field, keys, gkeLocation);
  checkNodes(field, keys);
  checkLabels(field.at('labels'), keys.labels ?? {});
  checkExtraArgs(field.at('extraArgs'), keys.extraArgs ?? []);
  return toGkePool(name, keys, gkeLocation);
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
    capacity:
      typeof capacity === 'object'
        ? {reservations: [capacity.reservation].flat().map(path => localReservation(path, project))}
        : capacity,
    zones: keys.zones?.toSorted(),
    tags: keys.tags?.toSorted(),
    labels,
    taints,
    adopt,
    extraArgs,
  };
}

function checkMachine(field: Field, {device, machineType, accelerator, imageType}: GkePoolKeys): void {
  const given = ['device', 'machineType'].filter(key => field.at(key).value !== undefined);
  if (given.length === 0) field.problem('a pool needs a "device" (see "nodepool devices") or a "machineType".', 'key');
  if (given.length === 2)
    field.at('machineType').problem('"device" sets the machine type. Remove one of the two.', 'key');
  if (!accelerator) return;
  if (device && (device.kind !== 'GPU' || accelerator.type || accelerator.count)) {
    field
      .at('accelerator')
      .problem(`${device.name} sets its own accelerators. Keep only a GPU's "driver", or use "machineType".`, 'key');
  }
  if (machineType && !accelerator.type)
    field.at('accelerator').problem('"accelerator" needs a "type", such as nvidia-tesla-t4.', 'key');
  if (accelerator.driver === 'latest' && imageType?.startsWith('UBUNTU')) {
    field.at('accelerator', 'driver').problem('GKE has the "latest" driver only for COS images. Write "default".');
  }
}

export function checkZones(field: Field, {zones, device}: GkePoolKeys, {location}: GkeLocation): void {
  if (location === '') return;
  const region = regionOf(location);
  for (const [index, zone] of zones?.entries() ?? []) {
    if (regionOf(zone) === region) continue;
    field.at('zones', index).problem(`${zone} is outside the cluster's region. Choose a zone of ${region}.`);
  }
  if (!device || device.placement === 'none') return;
  if (zones ? zones.length > 1 : location === region && field.at('zones').value === undefined) {
    field
      .at(zones ? 'zones' : 'device')
      .problem(`the nodes of a ${device.name} must all be in one zone. Name one, such as "zones: [${region}-a]".`);
  }
}

function checkNodes(field: Field, {device, nodes, capacity, autoRepair}: GkePoolKeys): void {
  const problem = device && nodes !== undefined && nodeCountProblem(device, nodes);
  if (problem) field.at('nodes').problem(problem);
  if (capacity !== 'flex-start') return;
  if (nodes !== undefined && (typeof nodes === 'number' || nodes.min > 0)) {
    field
      .at('nodes')
      .problem('flex-start nodes are created only when pods need them. Write "nodes: {min: 0, max: N}".');
  }
  if (autoRepair) field.at('autoRepair').problem('GKE cannot repair flex-start nodes. Remove "autoRepair".');
}

function checkLabels(field: Field, labels: Labels): void {
  for (const key of Object.keys(labels).filter(each => /^(node-role\.kubernetes\.io|sandbox\.gke\.io)\//.test(each))) {
    field
      .at(key)
      .problem(`GKE does not let a pool set the label ${key}. Use a key of your own, such as "role".`, 'key');
  }
  if (Object.entries(labels).flat().join('').length > MAX_LABEL_CHARACTERS) {
    field.problem(
      `the labels have over ${MAX_LABEL_CHARACTERS} characters, which with nodepool's own labels exceeds GKE's limit. Remove some.`,
      'key',
    );
  }
}

function nodeCountProblem(device: Device, nodes: NodeCount): string | undefined {
  const {min, max} = typeof nodes === 'number' ? {min: nodes, max: nodes} : nodes;
  const size = device.vmsPerSlice;
  if (device.kind === 'GPU' && device.placement === 'workload-policy' && max > VMS_PER_RACK) {
    return `a rack of ${device.name} has ${VMS_PER_RACK} nodes. For more, use "slices".`;
  }
  if (device.kind === 'CPU' && max !== size) {
    return `${device.name} means ${count(size, 'node')}. Leave "nodes" out, or use "machineType: ${device.machineType}".`;
  }
  if (isMultiHost(device) && (max !== size || (min !== 0 && min !== size))) {
    return `a ${device.name} slice (${device.topology}) has exactly ${size} nodes. Leave "nodes" out, or write {min: 0, max: ${size}} to autoscale. For more, use "slices".`;
  }
  return undefined;
}

// Reads a pool's keys, and checks the rules that involve several of them.
import {count} from '../../../base/text.ts';
import type {Labels} from '../../../config/labels.ts';
import type {Field} from '../../../config/yaml/field.ts';
import {isMultiHost, type Device} from '../devices/device.ts';
import {VMS_PER_RACK} from '../devices/machines.ts';
import {chipsOfTpuVm, vmsInTopology} from '../devices/tpu.ts';
import {checkExtraArgs} from './extra-args.ts';
import {POOL_KEYS} from './keys.ts';
import {isPerZone, totalLimits, type NodeCount} from './node-count.ts';
import {regionOf, toGkePool, type GkeLocation, type GkePool, type GkePoolKeys} from './pool.ts';

/** GKE's limit is 1,024 characters, and our own labels can use up to 340. */
const MAX_LABEL_CHARACTERS = 680;
/** What our labels need besides, on a pool that sleeps. */
const SLEEP_LABEL_CHARACTERS = 120;

export function readGkePool(name: string, field: Field, gkeLocation: GkeLocation): GkePool {
  const keys = field.keys(POOL_KEYS);
  checkMachine(field, keys);
  checkZones(field, keys, gkeLocation);
  for (const [index, {zones}] of keys.fallback?.entries() ?? []) {
    if (zones) checkZones(field.at('fallback', index), {...keys, zones}, gkeLocation);
  }
  checkNodes(field, keys);
  checkProvisioning(field, keys);
  checkAwake(field.at('awake'), keys);
  checkLabels(field.at('labels'), keys.labels ?? {}, MAX_LABEL_CHARACTERS - (keys.awake ? SLEEP_LABEL_CHARACTERS : 0));
  const pool = toGkePool(name, keys, gkeLocation);
  checkExtraArgs(field.at('extraArgs'), pool);
  return pool;
}

function checkMachine(field: Field, {device, machineType, topology, accelerator, imageType}: GkePoolKeys): void {
  const given = ['device', 'machineType'].filter(key => field.at(key).value !== undefined);
  if (given.length === 0) field.problem('a pool needs a "device" (see "nodepool devices") or a "machineType".', 'key');
  if (given.length === 2)
    field.at('machineType').problem('"device" sets the machine type. Remove one of the two.', 'key');
  if (topology && device) field.at('topology').problem('"device" sets the topology. Remove one of the two.', 'key');
  if (topology && machineType && !chipsOfTpuVm(machineType))
    field.at('topology').problem(`${machineType} has no TPUs. Remove "topology".`, 'key');
  if (!accelerator) return;
  if (device && (device.kind !== 'GPU' || accelerator.type || accelerator.count)) {
    field
      .at('accelerator')
      .problem(
        `${device.name} sets its own accelerators. Keep only a GPU's "driver", "partition" and "sharing", or use "machineType".`,
        'key',
      );
  }
  if (machineType && !accelerator.type)
    field.at('accelerator').problem('"accelerator" needs a "type", such as nvidia-tesla-t4.', 'key');
  if (accelerator.driver === 'latest' && imageType?.startsWith('UBUNTU')) {
    field.at('accelerator', 'driver').problem('GKE has the "latest" driver only for COS images. Write "default".');
  }
}

export function checkZones(field: Field, keys: GkePoolKeys, {location}: GkeLocation): void {
  const {zones, device, machineType = '', topology} = keys;
  if (location === '') return;
  const region = regionOf(location);
  for (const [index, zone] of zones?.entries() ?? []) {
    if (regionOf(zone) === region) continue;
    field.at('zones', index).problem(`${zone} is outside the cluster's region. Choose a zone of ${region}.`);
  }
  if (device ? device.placement === 'none' : !vmsInTopology(machineType, topology)) return;
  if (zones ? zones.length > 1 : location === region && field.at('zones').value === undefined) {
    field
      .at(zones ? 'zones' : device ? 'device' : 'topology')
      .problem(
        `the nodes of a ${device?.name ?? `${topology} slice`} must all be in one zone. Name one, such as "zones: [${region}-a]".`,
      );
  }
}

function checkNodes(field: Field, keys: GkePoolKeys): void {
  const {device, machineType = '', topology, nodes, capacity, autoRepair} = keys;
  const slice = vmsInTopology(machineType, topology);
  const problem =
    nodes !== undefined &&
    (device ? nodeCountProblem(device, nodes) : slice && sliceProblem(`a ${topology} slice`, slice, nodes));
  if (problem) field.at('nodes').problem(problem);
  if (capacity !== 'flex-start') return;
  if (nodes !== undefined && (typeof nodes === 'number' || totalLimits(nodes, 1).min > 0)) {
    field
      .at('nodes')
      .problem('flex-start nodes are created only when pods need them. Write "nodes: {min: 0, max: N}".');
  }
  if (autoRepair) field.at('autoRepair').problem('GKE cannot repair flex-start nodes. Remove "autoRepair".');
}

function checkAwake(field: Field, {awake, capacity, queued, fallback = []}: GkePoolKeys): void {
  const isFlex = [capacity, ...fallback.map(step => step.capacity)].includes('flex-start');
  if (awake && (isFlex || queued))
    field.problem(
      `a pool with ${isFlex ? 'flex-start' : 'queued'} nodes cannot sleep, because GKE does not let its autoscaler be switched off. Remove "awake".`,
      'key',
    );
}

function checkLabels(field: Field, labels: Labels, maxCharacters: number): void {
  for (const key of Object.keys(labels).filter(each => /^(node-role\.kubernetes\.io|sandbox\.gke\.io)\//.test(each))) {
    field
      .at(key)
      .problem(`GKE does not let a pool set the label ${key}. Use a key of your own, such as "role".`, 'key');
  }
  if (Object.entries(labels).flat().join('').length > maxCharacters) {
    field.problem(
      `the labels have over ${maxCharacters} characters, which with nodepool's own labels exceeds GKE's limit. Remove some.`,
      'key',
    );
  }
}

function nodeCountProblem(device: Device, nodes: NodeCount): string | undefined {
  const {max} = totalLimits(nodes, 1);
  const size = device.vmsPerSlice;
  if (device.kind === 'GPU' && device.placement === 'workload-policy' && max > VMS_PER_RACK) {
    return `a rack of ${device.name} has ${VMS_PER_RACK} nodes. For more, use "slices".`;
  }
  if (device.kind === 'CPU' && max !== size) {
    return `${device.name} means ${count(size, 'node')}. Leave "nodes" out, or use "machineType: ${device.machineType}".`;
  }
  return isMultiHost(device) ? sliceProblem(`a ${device.name} slice (${device.topology})`, size, nodes) : undefined;
}

function sliceProblem(shape: string, size: number, nodes: NodeCount): string | undefined {
  const {min, max} = totalLimits(nodes, 1);
  if (isPerZone(nodes) && max === size && (min === 0 || min === size)) return undefined;
  return `${shape} has exactly ${size} nodes. Leave "nodes" out, or write {min: 0, max: ${size}} to autoscale. For more, use "slices".`;
}

function checkProvisioning(field: Field, keys: GkePoolKeys): void {
  const {capacity, nodes, reservationAffinity, queued, locationPolicy, rollout} = keys;
  const problem = (key: string, message: string) => field.at(key).problem(message);
  const [isReserved, isFlex] = [typeof capacity === 'object', capacity === 'flex-start'];
  if (reservationAffinity && isReserved)
    problem('reservationAffinity', '"capacity" names the reservation already. Remove "reservationAffinity".');
  if (reservationAffinity && reservationAffinity !== 'none' && isFlex)
    problem('reservationAffinity', 'flex-start nodes cannot use a reservation. Remove "reservationAffinity".');
  if (rollout?.blueGreen && isFlex)
    problem('rollout', 'GKE upgrades flex-start nodes only as they expire. Remove "blueGreen".');
  for (const [key, value] of Object.entries({queued, locationPolicy})) {
    if (value && typeof nodes === 'number')
      problem(key, `"${key}" needs autoscaling. Write "nodes: {min: 0, max: N}".`);
  }
}

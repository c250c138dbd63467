// Writes one live node pool as the keys of a pools file: every setting in which it differs from a new one.
import {isRecord, type Json, type JsonObject} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {formatTaint} from '../../../config/labels.ts';
import {unlessEmpty} from '../../importer.ts';
import {POOL_KEYS} from '../config/keys.ts';
import {isPerZone, totalLimits, type NodeCount} from '../config/node-count.ts';
import {chipsOfTpuVm} from '../devices/tpu.ts';
import {whoSelectsByName} from '../diff/names.ts';
import {labelsToKeep} from '../diff/pool-spec.ts';
import type {PoolField} from '../fields/field.ts';
import {inFile, showSetting} from '../fields/index.ts';
import {contextOfLive, ownSettings} from '../fields/inherit.ts';
import {unknownSettings} from '../fields/unknown.ts';
import type {GkeClusterAddress} from '../gcloud/address.ts';
import {sizesOf, type ObservedCluster} from '../observe/cluster.ts';
import {
  capacityOf,
  chipsOfPool,
  deviceOfPool,
  isGkeLabel,
  isGkeTaint,
  liveSliceSize,
  rangeOf,
  taintsOf,
  topologyOf,
} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';

export type CapacityKey = string | {reservation: string | string[]} | undefined;

export interface ImportedPool {
  keys: JsonObject & {device?: string; capacity: CapacityKey};
  /** What the keys do not say. */
  notes: string[];
}

export function importPool(live: NodePool, address: GkeClusterAddress, observed: ObservedCluster): ImportedPool {
  const device = deviceOfPool(live);
  const {machineType} = live.config;
  const capacity = capacityOf(live, address.project);
  // Written down, GKE's default surge node would be a demand for room that a full reservation does not have.
  const hasDefaultSurge = live.upgradeSettings.maxSurge === 1 && live.upgradeSettings.maxUnavailable === 0;
  const own = ownSettings(live, contextOfLive(observed.cluster, live)).filter(
    ([{key}]) => !(hasDefaultSurge && ['rollout.maxSurge', 'rollout.maxUnavailable'].includes(key)),
  );
  const written = own.filter(([field, value]) => isWritable(field, value));
  const settings = nest([...written.map(([field, value]) => inFile(field, value)), ['rollout.jobs', 'wait']]);
  const nodes = nodesOf(live, observed);
  const shape = {machineType, accelerator: chipsOfPool(live) && {type: live.config.accelerators[0]?.acceleratorType}};
  const keys = {
    device: device?.name,
    machineType: device ? undefined : machineType,
    topology: device || !chipsOfTpuVm(machineType) ? undefined : topologyOf(live),
    nodes,
    zones: live.locations.toSorted(),
    capacity:
      typeof capacity === 'object'
        ? {reservation: capacity.reservations.join()}
        : (device ?? capacity !== 'on-demand')
          ? capacity
          : undefined,
    labels: unlessEmpty(Object.fromEntries(Object.entries(live.config.labels).filter(([key]) => !isGkeLabel(key)))),
    taints: unlessEmpty(
      taintsOf(live)
        .filter(({key}) => !isGkeTaint(live, key))
        .map(formatTaint),
    ),
    ...settings,
    replace: whoSelectsByName(address, shape, live.name) && 'delete-first',
  };

  const inherited = [
    ...own.filter(each => !written.includes(each)).map(([field, value]) => showSetting(field, value)),
    ...labelsToKeep(live, {labels: {}}).map(label => `the label ${label.join('=')}`),
  ];
  const unknown = unknownSettings(live);
  const {serviceAccount} = live.config;
  const notes = [
    nodes === undefined &&
      !liveSliceSize(live) &&
      !observed.sizesError &&
      '"nodes" is omitted, because its zones differ in size.',
    serviceAccount !== 'default' &&
      `add its service account ${serviceAccount} to the policy's "allow.serviceAccounts". Deleting and recreating the pool needs that.`,
    inherited.length > 0 &&
      `the file omits these settings, which a new slice or a replacement inherits: ${list(inherited)}.`,
    unknown.length > 0 &&
      `a new slice or a replacement would lose these settings, unless "extraArgs" sets them: ${list(unknown)}.`,
  ];
  return {keys, notes: notes.flatMap(note => note || [])};
}

/** GKE may accept a value that the key does not. */
function isWritable(field: PoolField, value: Json): boolean {
  if (field.keyless) return false;
  const [[key, written] = []] = Object.entries(nest([inFile(field, value)]));
  return POOL_KEYS[key as keyof typeof POOL_KEYS].safeParse(written).success;
}

/** `{disk: {size: 50}}` for `disk.size`. */
function nest(entries: readonly [string, Json][]): JsonObject {
  const keys: Record<string, Json> = {};
  for (const [path, value] of entries) {
    const [key = '', inner] = path.split('.');
    const section = keys[key];
    keys[key] = inner ? {...(isRecord(section) && section), [inner]: value} : value;
  }
  return keys;
}

/** Undefined if the device implies the count, or if stating a count would change the node pool. */
function nodesOf(live: NodePool, observed: ObservedCluster): NodeCount | undefined {
  const [range, slice] = [rangeOf(live), liveSliceSize(live)];
  if (range) {
    const {max} = totalLimits(range, 1);
    return max > 0 && (!slice || (max === slice && isPerZone(range))) ? range : undefined;
  }
  const [size, other] = new Set(sizesOf(observed, live));
  return other === undefined && !slice && !live.config.flexStart ? size : undefined;
}

import {sameJson} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {PATHWAYS_POOL} from '../config/cluster.ts';
import type {NodeCount} from '../config/node-count.ts';
import {deviceIn, fromZero, sliceSizeOf, type Capacity, type GkePool} from '../config/pool.ts';
import {DEVICE_SCOPES} from '../config/scopes.ts';
import {chipsOfTpuVm} from '../devices/tpu.ts';
import {textOf, type Settings} from '../fields/field.ts';
import {resolveSettings} from '../fields/inherit.ts';
import {unknownSettings} from '../fields/unknown.ts';
import {sizesOf} from '../observe/cluster.ts';
import {capacityOf, isGkeLabel, liveSliceSize, rangeOf, topologyOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {SAVED} from '../observe/saved-settings.ts';
import {NETWORK_DRIVER_LABEL} from './networks.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {describeCapacity, hasSameMachine} from './replace-reasons.ts';
import {isRolling} from './sizes.ts';

/** A pool with every value that is needed to create a GKE node pool. */
export type ResolvedPoolSpec = GkePool & {
  zones: string[];
  nodes: NodeCount;
  capacity: Capacity;
  /** The value of each field: the file's, else the template's, else nodepool's default. */
  settings: Settings;
  /** The template's settings that it cannot have. */
  drops: string[];
  /** The nodes that it is expected to start with, over all zones, if not its minimum. */
  startNodes?: number;
  /** What it may be created as instead, after a stockout. */
  alternatives?: ResolvedPoolSpec[];
};

/** GKE adds these labels again by itself. */
const DERIVED_LABELS = /^(sandbox\.gke\.io\/|gke\.networks\.io\/)/;

/** `template` is the node pool that the new one replaces, or another slice. It supplies what the file omits. */
export function resolvePoolSpec(
  builder: GkePlanBuilder,
  pool: GkePool,
  template: NodePool | undefined,
): ResolvedPoolSpec {
  const {cluster, observed} = builder.input;
  const isSameMachine = template !== undefined && hasSameMachine(pool, template);
  const oldCapacity = template && capacityOf(template, cluster.project);
  // A reservation is for one machine type.
  const keepsCapacity =
    oldCapacity === 'flex-start' ? suitsFlexStart(pool) : isSameMachine || typeof oldCapacity === 'string';
  const capacity = pool.capacity ?? (keepsCapacity ? oldCapacity : undefined) ?? 'on-demand';
  const inheritsTopology = isSameMachine && !pool.device && chipsOfTpuVm(pool.machineType);
  const shaped = {...pool, capacity, topology: pool.topology ?? (inheritsTopology ? topologyOf(template) : undefined)};
  const sized = {...shaped, nodes: pool.nodes ?? defaultNodeCount(builder, shaped, template)};

  const {settings, drops} = resolveSettings(observed.cluster, sized, template && {live: template, isSameMachine});
  applyXpkDefaults(builder, sized, settings, template);
  const labels = template ? labelsToKeep(template, pool) : [];
  if (template) drops.push(...unknownSettings(template, pool));
  if (oldCapacity && !pool.capacity && !keepsCapacity) drops.unshift(`capacity: ${describeCapacity(oldCapacity)}`);
  if (!isSameMachine && labels.length > 0) drops.push(`labels: ${list(labels.map(label => label.join('=')))}`);

  const type = textOf(settings['accelerator.type']);
  return {
    ...sized,
    zones: pool.zones ?? defaultZones(builder, pool, template),
    labels: {...(isSameMachine && Object.fromEntries(labels)), ...pool.labels},
    accelerator: type ? {...pool.accelerator, type, count: Number(settings['accelerator.count'] ?? 1)} : undefined,
    settings,
    drops,
  };
}

/** Labels under GKE's prefixes stay when the file does not list them, so a new node pool gets them too. */
export function labelsToKeep(live: NodePool, {labels}: Pick<GkePool, 'labels'>): [string, string][] {
  // nodepool adds the network driver's label only with `networks: auto`.
  const isDerived = (key: string) =>
    key === NETWORK_DRIVER_LABEL ? Boolean(live.networkConfig.acceleratorNetworkProfile) : DERIVED_LABELS.test(key);
  return Object.entries(live.config.labels).filter(([key]) => isGkeLabel(key) && !isDerived(key) && !(key in labels));
}

function suitsFlexStart({nodes, autoRepair, reservationAffinity = 'none', rollout}: GkePool): boolean {
  return (
    sameJson(nodes ?? 0, fromZero(nodes) ?? 0) && !autoRepair && reservationAffinity === 'none' && !rollout?.blueGreen
  );
}

function isPathways({input: {cluster}}: GkePlanBuilder, pool: GkePool): boolean {
  return cluster.pathways && pool.name === PATHWAYS_POOL;
}

function applyXpkDefaults(builder: GkePlanBuilder, pool: GkePool, settings: Settings, template?: NodePool): void {
  // Pathways writes its checkpoints and its compilation cache to Cloud Storage.
  if (isPathways(builder, pool) && !template) settings.scopes ??= DEVICE_SCOPES.CPU;
  // xpk queues a single GPU pool's requests through Kueue, and needs a node pool with queued provisioning.
  const isQueued = pool.capacity === 'flex-start' && deviceIn(pool)?.kind === 'GPU' && (pool.slices ?? 1) === 1;
  if (builder.input.cluster.xpk && isQueued) settings.queued ??= true;
}

function defaultZones(builder: GkePlanBuilder, pool: GkePool, template: NodePool | undefined): string[] {
  const {cluster, observed} = builder.input;
  if ((deviceIn(pool)?.placement ?? 'none') !== 'none' || pool.topology) return [cluster.location];
  if (template) return template.locations.toSorted();
  // Pathways' traffic to the TPUs is slower and billed if it crosses zones.
  const tpus = isPathways(builder, pool) ? cluster.pools.filter(each => chipsOfTpuVm(each.machineType)) : [];
  const zones = new Set(tpus.flatMap(each => each.zones ?? observed.cluster.locations));
  return [...(zones.size > 0 ? zones : observed.cluster.locations)].sort();
}

function defaultNodeCount(builder: GkePlanBuilder, pool: GkePool, template: NodePool | undefined): NodeCount {
  const isFlex = pool.capacity === 'flex-start';
  const slice = sliceSizeOf(pool);
  const range = template && rangeOf(template);
  if (slice) return isFlex || (template && range && liveSliceSize(template)) ? {min: 0, max: slice} : slice;
  const isComparable = template && !liveSliceSize(template);
  const nodes = isComparable ? (range ?? sizeToKeep(builder, pool, template)) : (deviceIn(pool)?.vmsPerSlice ?? 1);
  return (isFlex ? fromZero(nodes) : undefined) ?? nodes;
}

function sizeToKeep(builder: GkePlanBuilder, pool: GkePool, template: NodePool): number {
  if (template.status === SAVED) return template.initialNodeCount;
  const {observed} = builder.input;
  const sizes = sizesOf(observed, template);
  const size = Math.max(0, ...(sizes ?? []));
  // A node pool whose creation failed may have empty instance groups, or none.
  if (template.status === 'ERROR' && !observed.sizesError) return size || template.initialNodeCount;
  if (!sizes || isRolling(template)) {
    const text = `a new pool would take the size of ${template.name}, which cannot be read now. Set "nodes", or plan again later.`;
    builder.refuse(pool.name, [], `${text} ${observed.sizesError ?? ''}`.trim());
  }
  return size;
}

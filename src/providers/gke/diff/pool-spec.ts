import {deviceIn, type Capacity, type GkePool, type NodeCount} from '../config/pool.ts';
import {isMultiHost} from '../devices/device.ts';
import {sizesOf} from '../observe/cluster.ts';
import {deviceOfPool, rangeOf, settingsOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {isRolling} from './sizes.ts';

/** A pool with every value that is needed to create a GKE node pool. */
export type ResolvedPoolSpec = GkePool & {zones: string[]; nodes: NodeCount; capacity: Capacity};

/**
 * An omitted key must change nothing, so a new node pool inherits it from `template`: the node pool that it replaces,
 * or another slice of its pool. Keys that depend on the machine type are inherited only if that is unchanged.
 */
export function resolvePoolSpec(
  builder: GkePlanBuilder,
  pool: GkePool,
  template: NodePool | undefined,
): ResolvedPoolSpec {
  const {cluster, observed} = builder.input;
  const device = deviceIn(pool);
  const stated: Partial<GkePool> = Object.fromEntries(Object.entries(pool).filter(([, value]) => value !== undefined));
  const inherited = template ? inheritedKeys(pool, template, cluster.project) : {};
  const merged = {...pool, ...inherited, ...stated, disk: {...inherited.disk, ...pool.disk}};
  const capacity = merged.capacity ?? 'on-demand';
  const placed = device && device.placement !== 'none';
  const zones =
    pool.zones ?? (placed ? [cluster.location] : (template?.locations ?? observed.cluster.locations).toSorted());
  return {...merged, capacity, zones, nodes: pool.nodes ?? defaultNodeCount(builder, pool, template)};
}

function inheritedKeys(pool: GkePool, template: NodePool, project: string): Partial<GkePool> {
  const {serviceAccount, tags, workloadIdentity, autoUpgrade, autoRepair, capacity, scopes, ...machineKeys} =
    settingsOf(template, project);
  const generalKeys = {
    serviceAccount,
    tags,
    workloadIdentity,
    autoUpgrade,
    autoRepair: autoRepair || capacity === 'flex-start' ? undefined : false,
  };
  if (
    machineKeys.machineType !== pool.machineType ||
    (deviceIn(pool)?.kind === 'TPU' && deviceOfPool(template)?.name !== pool.device)
  ) {
    return {
      ...generalKeys,
      scopes: pool.device ? undefined : scopes,
      capacity: capacity === 'spot' ? capacity : undefined,
    };
  }
  const {accelerator, disk, imageType, networks, gvnic, maxPodsPerNode} = machineKeys;
  return {
    ...generalKeys,
    scopes,
    accelerator,
    disk,
    imageType,
    networks,
    gvnic,
    maxPodsPerNode,
    capacity: capacity === 'flex-start' ? undefined : capacity,
  };
}

function defaultNodeCount(builder: GkePlanBuilder, pool: GkePool, template: NodePool | undefined): NodeCount {
  const device = deviceIn(pool);
  const slice = device?.vmsPerSlice ?? 1;
  if (pool.capacity === 'flex-start') return {min: 0, max: slice};
  if (!template || template.config.flexStart || isMultiHost(deviceOfPool(template)) !== isMultiHost(device))
    return slice;
  const range = rangeOf(template);
  if (isMultiHost(device)) return range ? {min: 0, max: slice} : slice;
  return range ?? sizeToKeep(builder, pool, template);
}

function sizeToKeep(builder: GkePlanBuilder, pool: GkePool, template: NodePool): number {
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

export function minNodesOf(nodes: NodeCount): number {
  return typeof nodes === 'number' ? nodes : nodes.min;
}

export function maxNodesOf(nodes: NodeCount): number {
  return typeof nodes === 'number' ? nodes : nodes.max;
}

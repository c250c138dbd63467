import {deviceIn, type Capacity, type GkePool, type Nodes} from '../config/pool.ts';
import {isMultiHost} from '../devices/device.ts';
import {sizesOf} from '../observe/cluster.ts';
import {deviceOfPool, rangeOf, settingsOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import type {Draft} from './draft.ts';
import {isRolling} from './sizes.ts';

/** A pool with all that is needed to make a GKE pool of it. */
export type Blueprint = GkePool & {zones: string[]; nodes: Nodes; capacity: Capacity};

/**
 * A key that is left out changes nothing, so a new GKE pool takes it from `model`, the pool that it replaces or a
 * slice that it joins, as far as that suits its machine.
 */
export function blueprintOf(draft: Draft, pool: GkePool, model: NodePool | undefined): Blueprint {
  const {cluster, world} = draft.situation;
  const device = deviceIn(pool);
  const stated: Partial<GkePool> = Object.fromEntries(Object.entries(pool).filter(([, value]) => value !== undefined));
  const inherited = model ? inheritance(pool, model, cluster.project) : {};
  const whole = {...pool, ...inherited, ...stated, disk: {...inherited.disk, ...pool.disk}};
  const capacity = whole.capacity ?? 'on-demand';
  const placed = device && device.placement !== 'none';
  const zones = pool.zones ?? (placed ? [cluster.location] : (model?.locations ?? world.cluster.locations).toSorted());
  return {...whole, capacity, zones, nodes: pool.nodes ?? unstatedNodes(draft, pool, model)};
}

function inheritance(pool: GkePool, model: NodePool, project: string): Partial<GkePool> {
  const {serviceAccount, tags, workloadIdentity, autoUpgrade, autoRepair, capacity, scopes, ...ofMachine} = settingsOf(
    model,
    project,
  );
  const ofAny = {
    serviceAccount,
    tags,
    workloadIdentity,
    autoUpgrade,
    autoRepair: autoRepair || capacity === 'flex-start' ? undefined : false,
  };
  if (
    ofMachine.machineType !== pool.machineType ||
    (deviceIn(pool)?.kind === 'TPU' && deviceOfPool(model)?.name !== pool.device)
  ) {
    return {...ofAny, scopes: pool.device ? undefined : scopes, capacity: capacity === 'spot' ? capacity : undefined};
  }
  const {accelerator, disk, imageType, networks, gvnic, maxPodsPerNode} = ofMachine;
  return {
    ...ofAny,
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

function unstatedNodes(draft: Draft, pool: GkePool, model: NodePool | undefined): Nodes {
  const device = deviceIn(pool);
  const slice = device?.vmsPerSlice ?? 1;
  if (pool.capacity === 'flex-start') return {min: 0, max: slice};
  if (!model || model.config.flexStart || isMultiHost(deviceOfPool(model)) !== isMultiHost(device)) return slice;
  const range = rangeOf(model);
  if (isMultiHost(device)) return range ? {min: 0, max: slice} : slice;
  return range ?? sizeToKeep(draft, pool, model);
}

function sizeToKeep(draft: Draft, pool: GkePool, model: NodePool): number {
  const {world} = draft.situation;
  const sizes = sizesOf(world, model);
  const size = Math.max(0, ...(sizes ?? []));
  // A pool whose creation failed may have empty groups, or none.
  if (model.status === 'ERROR' && !world.sizesUnread) return size || model.initialNodeCount;
  if (!sizes || isRolling(model)) {
    const text = `a new pool would take the size of ${model.name}, which cannot be read now. State "nodes", or plan again later.`;
    draft.refuse(pool.name, [], `${text} ${world.sizesUnread ?? ''}`.trim());
  }
  return size;
}

export function leastOf(nodes: Nodes): number {
  return typeof nodes === 'number' ? nodes : nodes.min;
}

export function mostOf(nodes: Nodes): number {
  return typeof nodes === 'number' ? nodes : nodes.max;
}

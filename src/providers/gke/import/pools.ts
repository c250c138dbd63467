// Converts a GKE cluster's node pools to the keys of a pools file. A plan does not change settings that are omitted.
import {UserError} from '../../../base/errors.ts';
import {canonicalJson, type JsonObject} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {formatTaint} from '../../../config/labels.ts';
import {nameFrom} from '../../../config/names.ts';
import {unlessEmpty, type ImportResult} from '../../importer.ts';
import {PATHWAYS_POOL} from '../config/cluster.ts';
import {isMultiHost} from '../devices/device.ts';
import type {GkeClusterAddress} from '../gcloud/address.ts';
import {markOf} from '../marks.ts';
import {sizesOf, type ObservedCluster} from '../observe/cluster.ts';
import {deviceOfPool, isAddedByGke, isManagedByGke, rangeOf, settingsOf, taintsOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';

interface SliceGroup {
  stem: string;
  keys: ReturnType<typeof keysOf>;
  members: NodePool[];
}

export function importGke(name: string, address: GkeClusterAddress, observed: ObservedCluster): ImportResult {
  const {project, location, gkeName} = address;
  if (observed.cluster.autopilot.enabled) {
    throw new UserError(
      `${gkeName} is an Autopilot cluster, whose nodes are managed by GKE alone. Use a Standard cluster.`,
    );
  }
  const notes = observed.sizesError ? [`${observed.sizesError} Until then, pool sizes cannot be imported.`] : [];
  const free = observed.cluster.nodePools.filter(live => {
    const reason = exclusionReason(live);
    if (reason) notes.push(`${name}: ${live.name} is not imported, because ${reason}.`);
    return !reason;
  });

  const pools: Record<string, JsonObject> = {};
  const groups = groupSlices(free, address, observed);
  const liveNames = observed.cluster.nodePools.map(live => live.name);
  for (const {stem, keys, members} of groups) {
    const adopt = members.map(live => live.name);
    const isSliced = members.length > 1 || isXpkSlice(adopt[0] ?? '', address);
    const pool = freeName(
      isSliced ? stem : (adopt[0] ?? stem),
      liveNames.filter(each => !adopt.includes(each)),
      Object.keys(pools),
    );
    pools[pool] = {...keys, slices: isSliced ? members.length : undefined, adopt};
    notes.push(
      ...members.flatMap(live => warningsFor(live, project, observed)).map(note => `${name}/${pool}: ${note}`),
    );
  }
  if (free.some(live => isXpkSlice(live.name, address))) {
    notes.push(
      `${name}: if you still run workloads with xpk, add "xpk: true" so that each apply updates xpk's ConfigMap.`,
    );
  }
  const cluster = {provider: 'gke', project, location, name: name === gkeName ? undefined : gkeName, pools};
  return {clusters: {[name]: cluster}, notes: [...new Set(notes)]};
}

function exclusionReason(live: NodePool): string | undefined {
  if (isManagedByGke(live)) return 'GKE creates and deletes it automatically';
  if (markOf(live)) return `it belongs to ${markOf(live)} already`;
  return live.status === 'ERROR' ? 'it is in ERROR, and adopting it would replace it' : undefined;
}

function isXpkSlice(pool: string, {gkeName}: GkeClusterAddress): boolean {
  return pool.replace(/\d+$/, '') === `${gkeName}-np-`;
}

/** Node pools that differ only in their name's numeric suffix become slices of one pool. */
function groupSlices(
  livePools: readonly NodePool[],
  address: GkeClusterAddress,
  observed: ObservedCluster,
): SliceGroup[] {
  const groups = new Map<string, SliceGroup>();
  for (const live of livePools) {
    const keys = keysOf(live, address, observed);
    const family = keys.device?.replace(/-.*/, '') ?? 'cpu';
    const stem = isXpkSlice(live.name, address) ? family : live.name.replace(/-\d+$/, '');
    // xpk spreads the slices of one cluster over several reservations.
    const id = canonicalJson([stem, {...keys, capacity: typeof keys.capacity === 'object' || keys.capacity}]);
    const group = groups.get(id) ?? {stem, keys, members: []};
    group.members.push(live);
    group.keys.capacity = joinCapacities(group.keys.capacity, keys.capacity);
    groups.set(id, group);
  }
  return [...groups.values()];
}

type CapacityKey = string | {reservation: string | string[]} | undefined;

function joinCapacities(a: CapacityKey, b: CapacityKey): CapacityKey {
  if (typeof a !== 'object' || typeof b !== 'object') return a;
  const paths = [...new Set([a.reservation, b.reservation].flat())];
  return paths.length > 1 ? {reservation: paths} : a;
}

/** A pool name that collides with no other GKE node pool, even if the pool gains slices. */
function freeName(wanted: string, others: readonly string[], taken: readonly string[]): string {
  const isFree = (name: string) => !others.some(other => other === name || other.replace(/-\d+$/, '') === name);
  const stem = [wanted, `${wanted.slice(0, 30)}-pool`].find(name => isFree(name) && !taken.includes(name));
  // Then try the suffixes -a, -b ... (10 is "a" in base 36). A numeric suffix would look like a slice's index.
  for (let letter = 10; ; letter++) {
    const name = nameFrom(letter === 10 && stem ? stem : `${wanted.slice(0, 30)}-${letter.toString(36)}`, taken);
    if (isFree(name)) return name;
  }
}

function keysOf(live: NodePool, {project}: GkeClusterAddress, observed: ObservedCluster) {
  const now = settingsOf(live, project);
  const device = deviceOfPool(live);
  const isOwn = ({key}: {key: string}) => !isAddedByGke(key);
  const capacity: CapacityKey =
    typeof now.capacity === 'string' ? now.capacity : {reservation: now.capacity.reservations.join()};
  return {
    device: device?.name,
    machineType: device ? undefined : now.machineType,
    accelerator: device ? undefined : now.accelerator,
    nodes: nodesOf(live, observed),
    zones: now.zones,
    capacity: (device ?? capacity !== 'on-demand') ? capacity : undefined,
    labels: unlessEmpty(Object.fromEntries(Object.entries(live.config.labels).filter(([key]) => isOwn({key})))),
    taints: unlessEmpty(taintsOf(live).filter(isOwn).map(formatTaint)),
    tags: unlessEmpty(now.tags),
    workloadIdentity: now.workloadIdentity || undefined,
    // Pathways' jobs select their nodes by this name, and a `create-first` replacement would need another one.
    replace: live.name === PATHWAYS_POOL ? 'delete-first' : undefined,
  };
}

/** Undefined if the device implies the count, or if stating a count would change the node pool. */
function nodesOf(live: NodePool, observed: ObservedCluster): number | {min: number; max: number} | undefined {
  const device = deviceOfPool(live);
  const range = rangeOf(live);
  if (range) {
    const fits = !isMultiHost(device) || range.max === device.vmsPerSlice;
    return fits && range.max > 0 && live.autoscaling.totalMaxNodeCount === 0 ? range : undefined;
  }
  const [size, other] = new Set(sizesOf(observed, live));
  return other === undefined && !isMultiHost(device) && !live.config.flexStart ? size : undefined;
}

function warningsFor(live: NodePool, project: string, observed: ObservedCluster): string[] {
  const {serviceAccount, networks} = settingsOf(live, project);
  const unstated = [serviceAccount !== 'default' && 'service account', networks.length > 0 && 'extra networks'].flatMap(
    each => each || [],
  );
  const isSizeOpen = nodesOf(live, observed) === undefined && !isMultiHost(deviceOfPool(live)) && !observed.sizesError;
  return [
    isSizeOpen && '"nodes" is omitted, because the pool has total autoscaling limits or its zones differ in size.',
    unstated.length > 0 && `the file omits its ${list(unstated)}, which a new slice or a replacement inherits.`,
    live.config.preemptible && 'its nodes are preemptible. New ones would be spot.',
  ].flatMap(note => note || []);
}

// Converts a GKE cluster's node pools to the keys of a pools file. A plan does not change settings that are omitted.
import {UserError} from '../../../base/errors.ts';
import {canonicalJson, type JsonObject} from '../../../base/json.ts';
import {nameFrom} from '../../../config/names.ts';
import type {ImportResult} from '../../importer.ts';
import {whyBroken} from '../diff/assignment.ts';
import type {GkeClusterAddress} from '../gcloud/address.ts';
import {markOf} from '../marks.ts';
import type {ObservedCluster} from '../observe/cluster.ts';
import {isManagedByGke} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {importPool, type CapacityKey, type ImportedPool} from './pool-keys.ts';
import {asAwake} from '../observe/as-awake.ts';

interface SliceGroup extends ImportedPool {
  stem: string;
  members: NodePool[];
}

export function importGke(name: string, address: GkeClusterAddress, actual: ObservedCluster): ImportResult {
  const observed = asAwake(actual);
  const {project, location, gkeName} = address;
  if (observed.cluster.autopilot.enabled) {
    throw new UserError(
      `${gkeName} is an Autopilot cluster, whose nodes are managed by GKE alone. Use a Standard cluster.`,
    );
  }
  const notes = observed.sizesError ? [`${observed.sizesError} Until then, pool sizes cannot be imported.`] : [];
  const free = observed.cluster.nodePools.filter(live => {
    const reason = exclusionReason(live, observed);
    if (reason) notes.push(`${name}: ${live.name} is not imported, because ${reason}.`);
    return !reason;
  });

  const pools: Record<string, JsonObject> = {};
  const groups = groupSlices(free, address, observed);
  const liveNames = observed.cluster.nodePools.map(live => live.name);
  for (const {stem, keys, members, notes: remarks} of groups) {
    const adopt = members.map(live => live.name);
    const isSliced = members.length > 1 || isXpkSlice(adopt[0] ?? '', address);
    const pool = freeName(
      isSliced ? stem : (adopt[0] ?? stem),
      liveNames.filter(each => !adopt.includes(each)),
      Object.keys(pools),
    );
    pools[pool] = {...keys, slices: isSliced ? members.length : undefined, adopt};
    notes.push(...remarks.map(note => `${name}/${pool}: ${note}`));
  }
  if (free.some(live => isXpkSlice(live.name, address))) {
    notes.push(
      `${name}: if you still run workloads with xpk, add "xpk: true" so that each apply updates xpk's ConfigMap.`,
    );
  }
  const cluster = {provider: 'gke', project, location, name: name === gkeName ? undefined : gkeName, pools};
  return {clusters: {[name]: cluster}, notes: [...new Set(notes)]};
}

function exclusionReason(live: NodePool, observed: ObservedCluster): string | undefined {
  if (isManagedByGke(live)) return 'GKE creates and deletes it automatically';
  if (markOf(live)) return `it belongs to ${markOf(live)} already`;
  if (live.status === 'ERROR') return 'it is in ERROR, and adopting it would replace it';
  const broken = whyBroken(observed, live);
  return broken && `${broken}, and adopting it would replace it`;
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
    const {keys, notes} = importPool(live, address, observed);
    const family = keys.device?.replace(/-.*/, '') ?? 'cpu';
    const stem = isXpkSlice(live.name, address) ? family : live.name.replace(/-\d+$/, '');
    // xpk spreads the slices of one cluster over several reservations.
    const id = canonicalJson([stem, notes, {...keys, capacity: typeof keys.capacity === 'object' || keys.capacity}]);
    const group = groups.get(id) ?? {stem, keys, notes, members: []};
    group.members.push(live);
    group.keys.capacity = joinCapacities(group.keys.capacity, keys.capacity);
    groups.set(id, group);
  }
  return [...groups.values()];
}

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

// A pool is ours by its Kubernetes node labels, which GKE can add without recreating nodes, and never by its name.
import {sha256} from '../../base/json.ts';
import {CLUSTER_LABEL, OWNER_LABEL, POOL_LABEL, type Labels} from '../../config/labels.ts';
import type {GkeCluster} from './config/cluster.ts';
import type {GkePool} from './config/pool.ts';
import {isManagedByGke} from './observe/pool-facts.ts';
import type {NodePool} from './observe/replies.ts';

/** No reply shows which flags a pool was made with, so a pool that has `extraArgs` carries their hash. */
export const EXTRA_ARGS_LABEL = 'nodepool-action/extra-args';

/** Absent in the first format of these labels, which is the present one. */
const FORMAT_LABEL = 'nodepool-action/format-version';

export function marksFor(owner: string, cluster: GkeCluster, pool: GkePool): Labels {
  const marks = {[OWNER_LABEL]: owner, [CLUSTER_LABEL]: cluster.name, [POOL_LABEL]: pool.name};
  return pool.extraArgs.length === 0 ? marks : {...marks, [EXTRA_ARGS_LABEL]: hashOfExtraArgs(pool)};
}

export function hashOfExtraArgs({extraArgs}: GkePool): string {
  return sha256(JSON.stringify(extraArgs.toSorted())).slice(0, 12);
}

/** `owner/cluster/pool`, whoever's it is; empty if the pool has no mark. */
export function markOf({config: {labels}}: NodePool): string {
  return [OWNER_LABEL, CLUSTER_LABEL, POOL_LABEL].flatMap(key => labels[key] ?? []).join('/');
}

/** The present name of the pool that a GKE pool is marked as part of, if it is ours. */
export function ownPoolOf(owner: string, cluster: GkeCluster, live: NodePool): string | undefined {
  const {[OWNER_LABEL]: markedOwner, [CLUSTER_LABEL]: markedCluster, [POOL_LABEL]: pool} = live.config.labels;
  if (!pool || !markedCluster || markedOwner !== owner || isManagedByGke(live)) return undefined;
  if (markedCluster !== cluster.name && markedCluster !== cluster.renamedFrom) return undefined;
  return cluster.pools.find(({renamedFrom}) => renamedFrom === pool)?.name ?? pool;
}

export function hasNewerMarks(live: NodePool): boolean {
  return (live.config.labels[FORMAT_LABEL] ?? '1') !== '1';
}

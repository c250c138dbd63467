// Ownership labels. A node pool is ours by its Kubernetes node labels, never by its name. GKE can add labels without
// recreating nodes.
import {sha256} from '../../base/json.ts';
import {CLUSTER_LABEL, OWNER_LABEL, POOL_LABEL, type Labels} from '../../config/labels.ts';
import type {GkeCluster} from './config/cluster.ts';
import type {GkePool} from './config/pool.ts';
import {isManagedByGke} from './observe/pool-facts.ts';
import type {NodePool} from './observe/replies.ts';

/** The API does not report the flags that created a node pool, so one with `extraArgs` is labelled with their hash. */
export const EXTRA_ARGS_LABEL = 'nodepool-action/extra-args';

/** Absent in format 1 of these labels, which is the current format. */
const FORMAT_LABEL = 'nodepool-action/format-version';

export function marksFor(owner: string, cluster: GkeCluster, pool: GkePool): Labels {
  const marks = {[OWNER_LABEL]: owner, [CLUSTER_LABEL]: cluster.name, [POOL_LABEL]: pool.name};
  return pool.extraArgs.length === 0 ? marks : {...marks, [EXTRA_ARGS_LABEL]: hashOfExtraArgs(pool)};
}

export function hashOfExtraArgs({extraArgs}: GkePool): string {
  return sha256(JSON.stringify(extraArgs.toSorted())).slice(0, 12);
}

/** `owner/cluster/pool` from the ownership labels, for any owner. Empty if there are none. */
export function markOf({config: {labels}}: NodePool): string {
  return [OWNER_LABEL, CLUSTER_LABEL, POOL_LABEL].flatMap(key => labels[key] ?? []).join('/');
}

/** The current name of the pool that a GKE node pool belongs to, or undefined if it is not ours. */
export function ownPoolOf(owner: string, cluster: GkeCluster, live: NodePool): string | undefined {
  const {[OWNER_LABEL]: markedOwner, [CLUSTER_LABEL]: markedCluster, [POOL_LABEL]: pool} = live.config.labels;
  if (!pool || !markedCluster || markedOwner !== owner || isManagedByGke(live)) return undefined;
  if (markedCluster !== cluster.name && markedCluster !== cluster.renamedFrom) return undefined;
  return cluster.pools.find(({renamedFrom}) => renamedFrom === pool)?.name ?? pool;
}

export function hasNewerMarks(live: NodePool): boolean {
  return (live.config.labels[FORMAT_LABEL] ?? '1') !== '1';
}

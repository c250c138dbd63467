// The hash that a claim stores in state.json. If it changes between releases, applied pull requests turn pending.
import {canonicalJson, sha256, type JsonObject} from '../base/json.ts';
import {serialiseCluster, serialisePool} from '../config/format-1.ts';
import type {PoolsFile} from '../config/pools-file.ts';
import {covers, splitTarget, type Target} from '../config/target.ts';
import type {Snapshot} from './snapshot.ts';

/** Changes whenever the snapshot asks something else of the target. */
export function hashOfTarget({file, hostKeys}: Snapshot, target: Target): string {
  const keys = [...hostKeys].filter(([pool]) => covers(target, pool));
  return sha256(canonicalJson([file?.owner, serialiseTarget(file, target), keys])).slice(0, 32);
}

function serialiseTarget(file: PoolsFile | undefined, target: Target): JsonObject | undefined {
  const {cluster: name, pool} = splitTarget(target);
  const cluster = file?.clusters.find(each => each.name === name);
  if (!cluster) return undefined;
  return pool === undefined ? serialiseCluster(cluster) : serialisePool(cluster, pool);
}

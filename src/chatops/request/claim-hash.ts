// The hash that a claim stores in state.json. If it changes between releases, applied pull requests turn pending.
import {canonicalJson, sha256} from '../../base/json.ts';
import type {PoolsFile} from '../../config/pools-file.ts';
import {covers, splitTarget, type Target} from '../../config/target.ts';
import {providerOf} from '../../providers/index.ts';
import type {ConfigRevision} from './config-revision.ts';

/** Changes whenever the target's definition or host keys change. */
export function hashOfTarget({file, hostKeys}: ConfigRevision, target: Target): string {
  const keys = [...hostKeys].filter(([pool]) => covers(target, pool));
  return sha256(canonicalJson([file?.owner, serialiseTarget(file, target), keys])).slice(0, 32);
}

function serialiseTarget(file: PoolsFile | undefined, target: Target): unknown {
  const {cluster: name, pool} = splitTarget(target);
  const cluster = file?.clusters.find(each => each.name === name);
  if (!cluster) return undefined;
  const serialised = providerOf(cluster).serialise(cluster);
  if (pool === undefined) return serialised;
  const pools: unknown[] = Array.isArray(serialised.pools) ? serialised.pools : [];
  return pools[cluster.pools.findIndex(each => each.name === pool)];
}

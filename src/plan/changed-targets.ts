import {sameJson} from '../base/json.ts';
import type {Cluster} from '../config/cluster.ts';
import type {PoolsFile} from '../config/pools-file.ts';
import {targetOf, type Target} from '../config/target.ts';
import {normaliseTargets} from './scope.ts';

/** A pools file as one commit has it. */
export interface PoolsRevision {
  /** Undefined if the commit has none. */
  file: PoolsFile | undefined;
  /** By `cluster/pool`: any text that changes when the key of one of its hosts does. */
  hostKeys?: ReadonlyMap<Target, string>;
}

export function byName<T extends {name: string}>(items: readonly T[] = []): Map<string, T> {
  return new Map(items.map(item => [item.name, item]));
}

/** A cluster's own keys, without its pools. */
function settingsOf({pools: _pools, ...settings}: Cluster): object {
  return settings;
}

/** The targets that are new, different or gone. A change to a cluster's own keys is a change to all of it. */
export function changedTargets(before: PoolsRevision, after: PoolsRevision): Target[] {
  const [old, present] = [byName(before.file?.clusters), byName(after.file?.clusters)];
  const changed = [...new Set([...old.keys(), ...present.keys()])].flatMap(cluster => {
    const [a, b] = [old.get(cluster), present.get(cluster)];
    if (!a || !b || before.file?.owner !== after.file?.owner || !sameJson(settingsOf(a), settingsOf(b))) return cluster;
    const [oldPools, pools] = [byName(a.pools), byName(b.pools)];
    return [...oldPools.keys(), ...pools.keys()].flatMap(pool => {
      const target = targetOf({cluster, pool});
      const sameKeys = before.hostKeys?.get(target) === after.hostKeys?.get(target);
      return sameKeys && sameJson(oldPools.get(pool), pools.get(pool)) ? [] : [target];
    });
  });
  return normaliseTargets(changed);
}

import type {Cluster} from '../config/cluster.ts';
import type {PoolsFile} from '../config/pools-file.ts';
import {covers, splitTarget, type Target} from '../config/target.ts';
import {byName} from './changed-targets.ts';

/** `base`, with the given targets as `head` has them. A target that `head` lacks is taken out. */
export function overlay(base: PoolsFile | undefined, head: PoolsFile, targets: readonly Target[]): PoolsFile {
  const [old, proposed] = [byName(base?.clusters), byName(head.clusters)];
  const touches = (cluster: string) => targets.some(target => covers(cluster, target));
  const clusters = [...new Set([...old.keys(), ...proposed.keys()])].flatMap(name => {
    const [kept, taken] = [old.get(name), proposed.get(name)];
    if (!touches(name)) return kept ?? [];
    if (targets.includes(name) || !kept || !taken) return taken ?? [];
    const pools = targets.filter(target => covers(name, target)).map(target => splitTarget(target).pool);
    return withPools(kept, taken, new Set(pools));
  });
  const takesAll = head.clusters.every(({name}) => targets.includes(name));
  return {
    path: head.path,
    owner: base && !takesAll ? base.owner : head.owner,
    clusters,
    locate: path => (base && !touches(String(path[1])) ? base : head).locate(path),
  };
}

function withPools(kept: Cluster, taken: Cluster, names: ReadonlySet<string | undefined>): Cluster {
  if (kept.provider !== taken.provider) return taken;
  const [old, proposed] = [byName(kept.pools), byName(taken.pools)];
  const pools = [...new Set([...old.keys(), ...proposed.keys()])].flatMap(name => {
    const pool = (names.has(name) ? proposed : old).get(name);
    return pool ? [pool] : [];
  });
  return {...kept, pools};
}

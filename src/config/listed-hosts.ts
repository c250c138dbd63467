import type {Host} from './host.ts';
import type {PoolsFile} from './pools-file.ts';
import {covers, targetOf, type Target} from './target.ts';

/** The hosts that the file lists under the targets, each with its `cluster/pool`. */
export function listedHosts(file: PoolsFile, targets: readonly Target[]): {host: Host; pool: Target}[] {
  return file.clusters.flatMap(cluster =>
    cluster.pools.flatMap(({name, hosts = []}) => {
      const pool = targetOf({cluster: cluster.name, pool: name});
      return targets.some(target => covers(target, pool)) ? hosts.map(host => ({host, pool})) : [];
    }),
  );
}

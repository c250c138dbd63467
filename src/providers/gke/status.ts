import type {ClusterStatus, ProviderContext, ResourceStatus} from '../../plan/cluster-client.ts';
import {defaultPoolName, type GkeCluster} from './config/cluster.ts';
import {kindOfPool} from './cost/node-price.ts';
import {costOfNodePool} from './cost/pool-cost.ts';
import {groupByPool, whyBroken} from './diff/assignment.ts';
import {ownPoolOf} from './marks.ts';
import {asAwake} from './observe/as-awake.ts';
import {nodeCountOf, type ObservedCluster} from './observe/cluster.ts';
import {hasUnfinishedUpgrade} from './observe/operations.ts';
import {chipsOfPool, statusMessageOf} from './observe/pool-facts.ts';
import {holdsSavedSettings} from './observe/saved-settings.ts';
import {withSleepingSlices} from './observe/sleeping-slices.ts';
import type {ObservedUsage} from './observe/usage.ts';
import {isMarkedAsleep} from './sleep-marks.ts';

/** The listed node pools that may have accelerators running. If there are none, the cluster's API is not needed. */
export function acceleratedPools(owner: string, cluster: GkeCluster, observed: ObservedCluster): string[] {
  return [...groupByPool(owner, cluster, observed.cluster.nodePools, cluster.pools).values()]
    .flat()
    .filter(live => chipsOfPool(live) && nodeCountOf(observed, live) !== 0)
    .map(live => live.name);
}

export function statusOf(
  {owner, policy}: Pick<ProviderContext, 'owner' | 'policy'>,
  cluster: GkeCluster,
  actual: ObservedCluster,
  usage?: ObservedUsage,
): ClusterStatus {
  const observed = withSleepingSlices(actual);
  const warnings = observed.sizesError ? [observed.sizesError] : [];
  const {asleep} = asAwake(observed);
  if (usage?.error) warnings.push(`${cluster.name}: the accelerators in use are unknown. ${usage.error}`);
  const resources = [...groupByPool(owner, cluster, observed.cluster.nodePools, cluster.pools)].flatMap(
    ([pool, livePools]) => {
      const present = livePools
        .filter(live => !holdsSavedSettings(live))
        .map((live): ResourceStatus => {
          const [nodes, chips] = [nodeCountOf(observed, live), chipsOfPool(live)];
          const unfinished = hasUnfinishedUpgrade(observed.operations, live.name);
          if (live.status.includes('ERROR'))
            warnings.push(`${cluster.name}/${pool} ${live.name}: ${statusMessageOf(live)}`);
          if (unfinished) warnings.push(`${cluster.name}/${pool} ${live.name}: its last upgrade did not finish.`);
          const isAsleep = live.status === 'RUNNING' && asleep?.has(live.name) === true;
          const state = isAsleep ? 'asleep' : `${live.status}${isMarkedAsleep(live) ? ', partly asleep' : ''}`;
          return {
            pool,
            name: live.name,
            state: ownPoolOf(owner, cluster, live) ? state : `${state}, not adopted`,
            healthy:
              live.status === 'RUNNING' &&
              !unfinished &&
              (isAsleep || (!isMarkedAsleep(live) && !whyBroken(observed, live))),
            version: live.version,
            machine: live.config.machineType,
            nodes: nodes ?? null,
            accelerators: chips && nodes !== undefined ? `${chips.perNode * nodes} ${chips.kind}` : null,
            usage: usage?.byPool.get(live.name),
            ...costOfNodePool(kindOfPool(live, cluster.project), nodes, policy),
          };
        });
      return [...present, ...absent(cluster, pool, present)];
    },
  );
  return {cluster: cluster.name, provider: 'gke', resources, warnings};
}

function absent(cluster: GkeCluster, name: string, present: readonly ResourceStatus[]): ResourceStatus[] {
  const pool = cluster.pools.find(each => each.name === name);
  if (!pool) return [];
  const names = Array.from({length: pool.slices ?? 1}, (_, index) => defaultPoolName(pool, index));
  const blank = {pool: name, state: 'not created', healthy: false, version: null, nodes: 0, accelerators: null};
  return names
    .filter(each => !present.some(other => other.name === each))
    .slice(0, Math.max(0, names.length - present.length))
    .map(each => ({...blank, name: each, machine: pool.machineType}));
}

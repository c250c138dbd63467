import {UserError} from '../base/errors.ts';
import {didYouMean, list} from '../base/text.ts';
import type {Cluster} from '../config/cluster.ts';
import type {PoolsFile} from '../config/pools-file.ts';
import {covers, isTarget, splitTarget, targetOf, type NodeTarget, type Target} from '../config/target.ts';
import {CONVERGE} from './operations/converge.ts';
import type {Operation} from './operations/operation.ts';

/** What a plan is asked for. */
export interface Scope {
  targets: Target[];
  /** A pool among the targets that has nodes here is narrowed to those nodes. */
  nodes?: NodeTarget[];
  operation: Operation;
  /** Targets to leave alone: a pull request claims them, or they need an approval that this run lacks. */
  except?: Target[];
}

export interface ClusterScope {
  /** Whether the cluster itself is the target, not just some of its pools. */
  isWholeCluster: boolean;
  operation: Operation;
  /** Whether changes to a pool belong in the plan. Ask also for pools that exist only on the cluster. */
  includes(pool: string): boolean;
  /** The names or addresses of the nodes that an included pool is narrowed to. Undefined means all of them. */
  nodesIn(pool: string): string[] | undefined;
}

export const EVERYTHING: ClusterScope = {
  isWholeCluster: true,
  operation: CONVERGE,
  includes: () => true,
  nodesIn: () => undefined,
};

/**
 * Turns what a user typed into targets; nothing at all means every cluster. `cluster/pool` may name a pool that the
 * file no longer lists, as that is how its deletion is asked for.
 */
export function resolveTargets(file: Pick<PoolsFile, 'path' | 'clusters'>, words: readonly string[]): Target[] {
  const clusters = file.clusters.map(cluster => cluster.name);
  const pools = poolTargets(file.clusters);
  const resolve = (word: string): Target => {
    if (isTarget(word) && clusters.includes(splitTarget(word).cluster)) return word;
    const [only, ...others] = pools.filter(pool => splitTarget(pool).pool === word);
    if (only && others.length === 0) return only;
    if (only)
      throw new UserError(`"${word}" could be ${list([only, ...others], {conjunction: 'or'})}. Name one of them.`);
    const {cluster: first, pool: second} = splitTarget(word);
    const owner = second && pools.find(pool => splitTarget(pool).pool === first);
    if (isTarget(word) && owner) {
      throw new UserError(`"${first}" is a pool, not a cluster. To name one of its nodes, write ${owner}/${second}`);
    }
    const all = [...clusters, ...pools];
    const bare = pools.map(pool => splitTarget(pool).pool ?? '');
    const hint = didYouMean(word, [...all, ...bare]) || ` It has ${list(all, {max: 12}) || 'no clusters'}.`;
    throw new UserError(`${file.path} has no cluster or pool ${JSON.stringify(word.slice(0, 130))}.${hint}`);
  };
  return normaliseTargets(words.length === 0 ? clusters : words.map(resolve));
}

export function poolTargets(clusters: readonly Cluster[]): Target[] {
  return clusters.flatMap(({name, pools}) => pools.map(pool => targetOf({cluster: name, pool: pool.name})));
}

/** Sorted, without duplicates, and without pools whose cluster is there too. */
export function normaliseTargets(targets: readonly Target[]): Target[] {
  const all = new Set(targets);
  return [...all].filter(target => !target.includes('/') || !all.has(splitTarget(target).cluster)).sort();
}

/** A target under its present name, then under those it had before a `renamedFrom`. */
export function currentAndFormerNames(clusters: readonly Cluster[], target: Target): Target[] {
  const {cluster: clusterName, pool: poolName} = splitTarget(target);
  const cluster = clusters.find(({name}) => name === clusterName);
  const pool = cluster?.pools.find(({name}) => name === poolName);
  const poolNames = [poolName, pool?.renamedFrom ?? poolName];
  const names = [clusterName, cluster?.renamedFrom ?? clusterName].flatMap(each =>
    poolNames.map(name => targetOf({cluster: each, pool: name})),
  );
  return [...new Set(names)];
}

/** The part of a scope that applies to one cluster, if any. */
export function scopeOf(cluster: Cluster, scope: Scope): ClusterScope | undefined {
  const {targets, nodes = [], operation, except = []} = scope;
  const listed = (among: Target[], target: Target) =>
    currentAndFormerNames([cluster], target).some(name => among.some(each => covers(each, name)));
  if (listed(except, cluster.name) || !targets.some(target => covers(cluster.name, target))) return undefined;
  return {
    isWholeCluster: targets.includes(cluster.name),
    operation,
    nodesIn(pool) {
      const names = currentAndFormerNames([cluster], targetOf({cluster: cluster.name, pool}));
      const named = nodes.filter(each => names.includes(each.pool)).map(({node}) => node);
      return named.length > 0 ? named : undefined;
    },
    includes(pool) {
      const present = cluster.pools.find(({renamedFrom}) => renamedFrom === pool)?.name ?? pool;
      const target = targetOf({cluster: cluster.name, pool: present});
      return listed(targets, target) && !listed(except, target);
    },
  };
}

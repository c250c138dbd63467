import {compareNames} from '../../../base/text.ts';
import type {GkeCluster} from '../config/cluster.ts';
import type {GkePool} from '../config/pool.ts';
import {ownPoolOf} from '../marks.ts';
import {hasUnfinishedUpgrade} from '../observe/operations.ts';
import {isManagedByGke} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import type {GkePlanInput} from './plan-builder.ts';
import {reasonsToReplace} from './replace-reasons.ts';
import {sliceIndexOf} from './names.ts';

/** A GKE node pool that belongs to one of the file's pools, or that the pool will adopt. */
export interface PoolMember {
  live: NodePool;
  unmarked: boolean;
  /** In ERROR, and not because of an upgrade that can be resumed. */
  broken: boolean;
  /** Empty unless it has to be replaced. */
  replaceReasons: string[];
}

/** The GKE node pools of one pool, grouped by what the plan does with them. */
export interface PoolAssignment {
  name: string;
  /** Undefined if the whole pool is deleted, or is skipped because GKE is still creating or deleting part of it. */
  pool?: GkePool;
  kept: PoolMember[];
  /** Repaired or replaced. */
  rebuilt: PoolMember[];
  surplus: PoolMember[];
  missing: number;
}

/**
 * Our GKE node pools by pool name, with an entry for each pool of the file. It includes the node pools that the
 * `adopting` pools list in `adopt`.
 */
export function groupByPool(
  owner: string,
  cluster: GkeCluster,
  all: readonly NodePool[],
  adopting: readonly GkePool[],
): Map<string, NodePool[]> {
  const groups = new Map(cluster.pools.map((pool): [string, NodePool[]] => [pool.name, []]));
  const adopters = new Map(adopting.flatMap(pool => pool.adopt.map(name => [name, pool.name] as const)));
  for (const live of all.filter(each => !isManagedByGke(each))) {
    const name = ownPoolOf(owner, cluster, live) ?? adopters.get(live.name);
    if (name !== undefined) groups.set(name, [...(groups.get(name) ?? []), live]);
  }
  return groups;
}

export function assignMembers(
  {owner, cluster, observed}: GkePlanInput,
  name: string,
  pool: GkePool | undefined,
  livePools: NodePool[],
): PoolAssignment {
  const members = livePools.map((live): PoolMember => {
    const unmarked = ownPoolOf(owner, cluster, live) === undefined;
    const broken = live.status === 'ERROR' && !hasUnfinishedUpgrade(observed.operations, live.name);
    return {
      live,
      unmarked,
      broken,
      replaceReasons: pool ? reasonsToReplace(pool, live, cluster.project, unmarked) : [],
    };
  });
  if (!pool) return {name, kept: [], rebuilt: [], surplus: members, missing: 0};

  const wanted = pool.slices ?? 1;
  const ranked = rank(pool, members);
  const staying = ranked.slice(0, wanted);
  const isKeepable = (member: PoolMember) => !member.broken && member.replaceReasons.length === 0;
  return {
    name,
    pool,
    kept: staying.filter(isKeepable),
    rebuilt: staying.filter(member => !isKeepable(member)),
    surplus: ranked.slice(wanted),
    missing: wanted - staying.length,
  };
}

export function membersOf({kept, rebuilt, surplus}: PoolAssignment): PoolMember[] {
  return [...kept, ...rebuilt, ...surplus];
}

/**
 * Sorts the node pools that are best to keep first. A failed replacement ranks above the node pool that it was to
 * replace, so it is repaired, and the old one is deleted only after the repair succeeds.
 */
function rank(pool: GkePool, members: readonly PoolMember[]): PoolMember[] {
  const fitting = new Set(
    members.filter(each => each.replaceReasons.length === 0).map(({live}) => sliceIndexOf(pool, live.name)),
  );
  const ranks = new Map(
    members.map(member => {
      const {live, replaceReasons, broken} = member;
      const index = sliceIndexOf(pool, live.name);
      const superseded = replaceReasons.length > 0 && index !== undefined && fitting.has(index);
      const adoption = pool.adopt.includes(live.name) ? pool.adopt.indexOf(live.name) : pool.adopt.length;
      return [
        member,
        [replaceReasons.length > 0, superseded, broken, live.status.includes('ERROR'), adoption].map(Number),
      ];
    }),
  );
  const order = (a: number[] = [], b: number[] = []) =>
    a.reduce((result, each, at) => result || each - (b[at] ?? 0), 0);
  return members.toSorted((a, b) => order(ranks.get(a), ranks.get(b)) || compareNames(a.live.name, b.live.name));
}

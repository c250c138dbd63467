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

/** A GKE pool that is, or is to be adopted as, part of one of the file's pools. */
export interface PoolMember {
  live: NodePool;
  unmarked: boolean;
  /** In ERROR, for another reason than an upgrade that can be resumed. */
  broken: boolean;
  /** Why it has to be replaced. */
  replaceReasons: string[];
}

/** What becomes of each GKE pool of one pool. */
export interface PoolAssignment {
  name: string;
  /** Undefined if the pool is to go altogether, or is left as it is because GKE is at work on it. */
  pool?: GkePool;
  kept: PoolMember[];
  /** Repaired or replaced. */
  rebuilt: PoolMember[];
  surplus: PoolMember[];
  missing: number;
}

/** Our GKE pools by pool, with an entry for each pool of the file. Only if `adopting` are those in `adopt` among them. */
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
 * The most worth keeping first. A replacement that failed comes before the pool that it was to replace: it is then
 * repaired, and the old pool is deleted only once that has worked.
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

import {sameJson} from '../../../base/json.ts';
import {compareNames} from '../../../base/text.ts';
import type {ChangedValue} from '../../../plan/plan.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {totalLimits} from '../config/node-count.ts';
import {variantsOf, type GkePool} from '../config/pool.ts';
import {isShortage} from '../gcloud/errors.ts';
import {ownPoolOf} from '../marks.ts';
import {runningSizesOf, sizesOf, type ObservedCluster} from '../observe/cluster.ts';
import {hasUnfinishedUpgrade} from '../observe/operations.ts';
import {isManagedByGke, liveSliceSize, statusMessageOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {holdsSavedSettings} from '../observe/saved-settings.ts';
import {isMarkedAsleep} from '../sleep-marks.ts';
import type {GkePlanInput} from './plan-builder.ts';
import {reasonsToReplace} from './replace-reasons.ts';
import {sliceIndexOf} from './names.ts';

/** A GKE node pool that belongs to one of the file's pools, or that the pool will adopt. */
export interface PoolMember {
  live: NodePool;
  unmarked: boolean;
  /** The pool's keys, with those of the `fallback` step that this node pool is on. */
  wanted?: GkePool;
  /** Why it has to be created again, if it does. */
  broken?: string;
  /** Empty unless it has to be replaced. */
  replaceReasons: ChangedValue[];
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
  /** Empty node pools that an earlier run created to hold another's settings. */
  saved: NodePool[];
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
  const saved = livePools.filter(holdsSavedSettings);
  const members = livePools
    .filter(live => !saved.includes(live))
    .map((live): PoolMember => {
      const unmarked = ownPoolOf(owner, cluster, live) === undefined;
      const variants = (pool ? variantsOf(pool) : []).map(wanted => ({
        wanted,
        replaceReasons: reasonsToReplace(wanted, live, cluster.project, unmarked),
      }));
      const fitting = variants.filter(({replaceReasons}) => replaceReasons.length === 0);
      const inZones = fitting.find(({wanted: {zones}}) => !zones || sameJson(zones, live.locations.toSorted()));
      const variant = inZones ?? fitting[0] ?? variants[0] ?? {wanted: undefined, replaceReasons: []};
      return {live, unmarked, broken: whyBroken(observed, live, pool, variant.wanted), ...variant};
    });
  if (!pool) return {name, kept: [], rebuilt: [], surplus: members, saved, missing: 0};

  const wanted = pool.slices ?? 1;
  const ranked = rank(
    pool,
    typeof pool.nodes === 'object' ? withFailedReplacements(observed, members, wanted) : members,
  );
  const staying = ranked.slice(0, wanted);
  const isKeepable = (member: PoolMember) => !member.broken && member.replaceReasons.length === 0;
  return {
    name,
    pool,
    kept: staying.filter(isKeepable),
    rebuilt: staying.filter(member => !isKeepable(member)),
    surplus: ranked.slice(wanted),
    saved,
    missing: wanted - staying.length,
  };
}

/** An autoscaled node pool in ERROR may have its minimum, and yet far fewer nodes than the one that it is to replace. */
function withFailedReplacements(observed: ObservedCluster, members: PoolMember[], wanted: number): PoolMember[] {
  const isOld = ({replaceReasons}: PoolMember) => replaceReasons.length > 0;
  if (members.length <= wanted || !members.some(isOld)) return members;
  return members.map(member =>
    isOld(member) || member.live.status !== 'ERROR' ? member : {...member, broken: whyBroken(observed, member.live)},
  );
}

/** `wanted` is the pool on this node pool's step of its `fallback`. */
export function whyBroken(
  observed: ObservedCluster,
  live: NodePool,
  pool?: GkePool,
  wanted = pool,
): string | undefined {
  if (live.status !== 'ERROR') {
    // GKE cannot add nodes to a multi-host slice, and only its autoscaler may empty one.
    const mustBeFull = wanted?.nodes === undefined ? !live.autoscaling.enabled : totalLimits(wanted.nodes, 1).min > 0;
    const isEmpty =
      liveSliceSize(live) &&
      mustBeFull &&
      live.status === 'RUNNING' &&
      sizesOf(observed, live)?.every(size => size === 0);
    return isEmpty ? 'the slice has no nodes' : undefined;
  }
  const isUsable = hasUnfinishedUpgrade(observed.operations, live.name) || hasEnoughNodes(observed, live, pool);
  return isUsable ? undefined : `in ERROR: ${statusMessageOf(live)}`;
}

/** A stockout leaves a node pool in ERROR with the nodes that it got, and GKE may never clear that status. */
function hasEnoughNodes(observed: ObservedCluster, live: NodePool, pool: GkePool | undefined): boolean {
  const running = runningSizesOf(observed, live);
  if (pool?.nodes === undefined || !running || !isShortage(statusMessageOf(live))) return false;
  if (typeof pool.nodes === 'number') return pool.nodes > 0 && Math.min(...running) >= pool.nodes;
  const needed = liveSliceSize(live) ?? Math.max(1, totalLimits(pool.nodes, running.length).min);
  return running.reduce((sum, size) => sum + size) >= needed;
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
        [
          replaceReasons.length > 0,
          superseded,
          broken !== undefined,
          live.status.includes('ERROR'),
          isMarkedAsleep(live),
          adoption,
        ].map(Number),
      ];
    }),
  );
  const order = (a: number[] = [], b: number[] = []) =>
    a.reduce((result, each, at) => result || each - (b[at] ?? 0), 0);
  return members.toSorted((a, b) => order(ranks.get(a), ranks.get(b)) || compareNames(a.live.name, b.live.name));
}

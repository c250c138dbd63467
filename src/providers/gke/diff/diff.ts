import {list} from '../../../base/text.ts';
import {isDestroy} from '../../../plan/operations/destroy.ts';
import type {ClusterPlan} from '../../../plan/plan.ts';
import type {ClusterScope} from '../../../plan/scope.ts';
import type {GkeChange} from '../change.ts';
import {MAX_POOLS} from '../config/keys.ts';
import {tpuFamilyOf} from '../devices/tpu.ts';
import {hasNewerMarks} from '../marks.ts';
import type {PrerequisiteQuery} from '../observe/prerequisites.ts';
import type {NodePool} from '../observe/replies.ts';
import {CreationPlanner, sharesReservation} from './creation-planner.ts';
import {GkePlanBuilder, type GkePlanInput} from './plan-builder.ts';
import {growthOf, planKept, reserveGrowth} from './kept-pool.ts';
import {ReservationTracker} from './reservation-tracker.ts';
import {groupByPool, membersOf, assignMembers, type PoolAssignment} from './assignment.ts';
import {summarisePool} from './summary.ts';
import {checkAdoptions, checkPool} from './checks.ts';
import {planRemoval} from './remove.ts';
import {nodesPerZone} from './sizes.ts';
import {planXpkResources} from './xpk-resources.ts';

export interface GkeDiff {
  /** Its changes are in the order in which those of one GKE pool must run. */
  plan: ClusterPlan<GkeChange>;
  /** If there are any, the plan must not be used. */
  problems: string[];
  query: PrerequisiteQuery;
}

/** What it takes to make the cluster match the file. No I/O. */
export function diff(input: GkePlanInput, scope: ClusterScope): GkeDiff {
  const builder = new GkePlanBuilder(input);
  const tracker = new ReservationTracker(builder);
  const creations = new CreationPlanner(builder, tracker);

  const assignments = assignmentsIn(builder, scope);
  if (!isDestroy(scope)) checkAdoptions(builder, pool => scope.includes(pool));
  for (const assignment of assignments) if (assignment.pool) checkPool(builder, tracker, assignment.pool, assignment);
  // The ledger must hear of all that is given back before anything is taken.
  for (const assignment of assignments) planSurplusAndKept(builder, tracker, assignment, assignments);
  for (const assignment of assignments) creations.planReleases(assignment);
  for (const {pool, kept} of assignments)
    if (pool) for (const {live} of kept) reserveGrowth(builder, tracker, pool, live);
  for (const assignment of assignments) creations.plan(assignment);

  const built = [...creations.built.values()].flat();
  checkRemainingPools(
    builder,
    assignments,
    built.map(pool => pool.machineType),
  );
  if (input.cluster.xpk && (scope.whole || builder.changes.length > 0)) planXpkResources(builder, assignments, built);

  const pools = assignments.map(assignment =>
    summarisePool(builder, assignment, creations.built.get(assignment.name) ?? []),
  );
  const {changes, skipped, warnings, problems, query} = builder;
  return {plan: {changes, pools, skipped, warnings: [...warnings]}, problems: [...problems], query};
}

function assignmentsIn(builder: GkePlanBuilder, scope: ClusterScope): PoolAssignment[] {
  const {owner, cluster, observed} = builder.input;
  const groups = [...groupByPool(owner, cluster, observed.cluster.nodePools, !isDestroy(scope))];
  return groups
    .filter(([name]) => scope.includes(name))
    .map(([name, livePools]) => {
      const newer = livePools.filter(hasNewerMarks).map(live => live.name);
      if (newer.length > 0)
        builder.refuse(name, [], `a newer release of nodepool marked ${list(newer, {max: 3})}. Use that release.`);
      const pool = isDestroy(scope) ? undefined : cluster.pools.find(each => each.name === name);
      const assignment = assignMembers(builder.input, name, pool, livePools);
      const unsettled = livePools.filter(live => ['PROVISIONING', 'STOPPING'].includes(live.status));
      if (unsettled.length === 0) return assignment;
      // Until it is known how that ends, nothing can be said of the other slices either.
      for (const live of unsettled)
        builder.skip(name, live.name, `GKE is still ${live.status === 'STOPPING' ? 'deleting' : 'creating'} it`);
      return {name, kept: membersOf(assignment), rebuilt: [], surplus: [], missing: 0};
    });
}

function planSurplusAndKept(
  builder: GkePlanBuilder,
  tracker: ReservationTracker,
  assignment: PoolAssignment,
  all: readonly PoolAssignment[],
): void {
  const {cluster, observed} = builder.input;
  const growing = all.flatMap(({pool, kept, rebuilt, missing}) => {
    const waitsForNew = pool === assignment.pool && pool?.replace === 'create-first';
    const grows = pool && (missing + rebuilt.length > 0 || kept.some(({live}) => growthOf(builder, pool, live) > 0));
    return grows && !waitsForNew ? [pool] : [];
  });
  const isCapacityNeeded = (live: NodePool) => growing.some(pool => sharesReservation(pool, live, cluster.project));

  for (const member of assignment.surplus) {
    const early = isCapacityNeeded(member.live);
    if (early) tracker.release(member.live, nodesPerZone(observed, member.live));
    planRemoval(builder, assignment, member, early ? 'release' : 'retire');
  }
  if (!assignment.pool) return;
  for (const member of assignment.kept) {
    const shrinkage = -growthOf(builder, assignment.pool, member.live);
    const early = shrinkage > 0 && isCapacityNeeded(member.live);
    if (early) tracker.release(member.live, shrinkage);
    planKept(builder, assignment.pool, member, early ? 'release' : 'change');
  }
}

function checkRemainingPools(
  builder: GkePlanBuilder,
  assignments: readonly PoolAssignment[],
  newMachines: readonly string[],
): void {
  const {cluster, observed} = builder.input;
  const removed = new Set(assignments.flatMap(({rebuilt, surplus}) => [...rebuilt, ...surplus]).map(({live}) => live));
  const remaining = [
    ...observed.cluster.nodePools.filter(live => !removed.has(live)).map(live => live.config.machineType),
    ...newMachines,
  ];
  if (newMachines.length > 0 && remaining.length > MAX_POOLS) {
    builder.refuseAt(
      ['pools'],
      `${cluster.name}: with those that are not in this file, the cluster would have ${remaining.length} node pools, over GKE's limit of 1,000.`,
    );
  }
  if (removed.size > 0 && remaining.every(machineType => tpuFamilyOf(machineType))) {
    builder.warnings.add(
      `${cluster.name}: no pool without TPUs is left, and the cluster's own pods, such as DNS, need one.`,
    );
  }
}

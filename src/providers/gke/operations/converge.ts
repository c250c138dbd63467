// Makes the node pools match the pools file.
import {CONVERGE} from '../../../plan/operations/converge.ts';
import type {PoolAssignment} from '../diff/assignment.ts';
import {checkAdoptions, checkPool, checkRemainingPools} from '../diff/checks.ts';
import {CreationPlanner} from '../diff/creation-planner.ts';
import {growthOf, planKept, reserveGrowth} from '../diff/kept-pool.ts';
import type {GkePlanBuilder} from '../diff/plan-builder.ts';
import {checkAgainstPolicy} from '../diff/policy-checks.ts';
import {planRemoval} from '../diff/remove.ts';
import {ReservationTracker, sharesReservation} from '../diff/reservation-tracker.ts';
import {nodesPerZone} from '../diff/sizes.ts';
import {warnOfCrowdedSleepers} from '../diff/sleep-advice.ts';
import {planFinalWake} from '../diff/wake.ts';
import {planXpkResources} from '../diff/xpk-resources.ts';
import type {NodePool} from '../observe/replies.ts';
import type {GkeOperationHandler} from './handler.ts';

export const converge: GkeOperationHandler = {
  operation: CONVERGE,
  desiredPools: cluster => cluster.pools,

  planChanges(builder, assignments, scope) {
    const tracker = new ReservationTracker(builder);
    const creations = new CreationPlanner(builder, tracker);

    checkAdoptions(builder, pool => scope.includes(pool));
    for (const assignment of assignments) if (assignment.pool) checkPool(builder, tracker, assignment.pool, assignment);

    // The tracker must count all reserved capacity that is released before any is taken.
    for (const assignment of assignments) planSurplusAndKept(builder, tracker, assignment, assignments);
    for (const assignment of assignments) creations.planReleases(assignment);

    for (const {wanted, live} of assignments.flatMap(({pool, kept}) => (pool ? kept : []))) {
      if (wanted) reserveGrowth(builder, tracker, wanted, live);
    }
    for (const assignment of assignments) creations.plan(assignment);
    for (const assignment of assignments) {
      if (assignment.pool && !assignment.pool.awake) planFinalWake(builder, assignment.pool, assignment);
    }

    for (const assignment of assignments) if (assignment.pool) checkAgainstPolicy(builder, assignment.pool, assignment);
    warnOfCrowdedSleepers(builder, tracker, assignments);
    checkRemainingPools(builder, assignments, creations.created);
    planXpkResources(builder, scope, assignments, creations.created);
    return creations.created;
  },
};

/** A deletion or a shrink runs early, in the `release` stage, if another change needs its reserved nodes. */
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
    const pool = member.wanted ?? assignment.pool;
    const shrinkage = -growthOf(builder, pool, member.live);
    const early = shrinkage > 0 && isCapacityNeeded(member.live);
    if (early) tracker.release(member.live, shrinkage);
    planKept(builder, tracker, pool, member, early ? 'release' : 'change');
  }
}

// Plans the waking of a pool's node pools.
import {sameJson} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import type {CreateAttempt, WakeStep} from '../change.ts';
import {describeNodes, isPerZone} from '../config/node-count.ts';
import type {GkePool} from '../config/pool.ts';
import {CORDON_LABEL, FOR_SLEEP, markOf} from '../marks.ts';
import {isMarkedAsleep, wakingSizeOf} from '../sleep-marks.ts';
import {problemsOf, whyNotAsFile} from './as-file.ts';
import {membersOf, type PoolAssignment, type PoolMember} from './assignment.ts';
import {planCreation} from './attempts.ts';
import {PoolNameAllocator, sliceIndexOf, whoSelectsByName} from './names.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {ReservationTracker} from './reservation-tracker.ts';
import {planSliceWakes} from './slice-sleep.ts';

/** Sleeping and waking leave alone a node pool that is not adopted yet. */
export function ownMembersOf(assignment: PoolAssignment): PoolMember[] {
  return membersOf(assignment).filter(({unmarked}) => !unmarked);
}

/** Wakes all of the pool that sleeps, and lifts the cordons of what was about to. It changes nothing else. */
export function planWake(builder: GkePlanBuilder, pool: GkePool, assignment: PoolAssignment): void {
  planSliceWakes(builder, {...assignment, pool});
  const members = ownMembersOf(assignment).filter(({live}) => !builder.input.observed.sleepingSlices?.has(live.name));
  const awake = members.filter(({live}) => !isMarkedAsleep(live));
  // A run that was killed after a fallback leaves the old node pool beside the one that took its place.
  const isSuperseded = (member: PoolMember) =>
    assignment.surplus.includes(member) &&
    awake.some(({live}) => sliceIndexOf(pool, live.name) === sliceIndexOf(pool, member.live.name) && pool.fallback);
  const sleeping = members.filter(member => isMarkedAsleep(member.live) && !isSuperseded(member));
  addWakes(builder, pool, assignment, sleeping, member => whyNotAsFile(builder, pool, assignment, member));

  for (const {live} of members.filter(member => member.live.config.labels[CORDON_LABEL] === FOR_SLEEP)) {
    const summary = 'lift the cordon, because it no longer waits to sleep';
    builder.add({pool: pool.name, resource: live.name, action: 'repair', impact: 'none', summary}, 'change', [
      {kind: 'uncordon', pool: live.name},
    ]);
  }
}

/** For a pool that no longer has `awake`. Its other changes run first, and its replacements start awake anyway. */
export function planFinalWake(builder: GkePlanBuilder, pool: GkePool, assignment: PoolAssignment): void {
  const sleeping = assignment.kept.filter(({live}) => isMarkedAsleep(live));
  addWakes(builder, pool, assignment, sleeping, () => undefined);
}

function addWakes(
  builder: GkePlanBuilder,
  pool: GkePool,
  assignment: PoolAssignment,
  sleeping: readonly PoolMember[],
  whyNoFallback: (member: PoolMember) => string | undefined,
): void {
  const names = new PoolNameAllocator(builder);
  const beside = assignment.kept.find(({live}) => !isMarkedAsleep(live))?.live.locations.toSorted();
  for (const member of sleeping) {
    const {live} = member;
    const {attempts = [], obstacle = whyNoFallback(member)} = pool.fallback?.length
      ? fallbackOf(builder, pool, member)
      : {obstacle: ''};
    const step: WakeStep = {kind: 'wake', pool: live.name, noFallback: obstacle || undefined};
    if (!obstacle && attempts.length > 0) {
      const name = names.forReplacement(pool, sliceIndexOf(pool, live.name) ?? 0);
      step.fallback = {pool: name, attempts, mark: markOf(live), beside};
    }
    const nodes = (pool.awake ? undefined : member.wanted?.nodes) ?? wakingSizeOf(live)?.nodes ?? 0;
    const size = `${describeNodes(nodes)}${live.locations.length > 1 && isPerZone(nodes) ? ' per zone' : ''}`;
    const steps = step.fallback?.attempts.map(({source}) => source?.text).join(', then ');
    const summary = `wake, with ${size}${steps ? `; after a stockout: ${steps}` : ''}`;
    builder.add({pool: pool.name, resource: live.name, action: 'resize', impact: 'none', summary}, 'change', [step], {
      oneFirst: step.fallback !== undefined && sleeping.length > 1,
    });
  }
}

/** Capacity cannot change in place, so the fallback creates a new node pool. A problem with it must not stop the wake. */
function fallbackOf(
  builder: GkePlanBuilder,
  pool: GkePool,
  {live, wanted}: PoolMember,
): {attempts?: CreateAttempt[]; obstacle?: string} {
  const selector = whoSelectsByName(builder.input.cluster, pool, live.name);
  if (selector) return {obstacle: `${selector} select nodes by the name ${live.name}`};
  const scratch = builder.scratch();
  const {step, settingDrops: drops} = planCreation(scratch, new ReservationTracker(scratch), {
    pool,
    name: live.name,
    template: live,
  });
  if (scratch.problems.size > 0) return {obstacle: problemsOf(scratch)};
  if (drops.length > 0) return {obstacle: `a new node pool would lose ${list(drops, {max: 5})}`};
  const {kind: _kind, pool: _name, fallback = [], ...first} = step;
  const variants = [pool, ...(pool.fallback ?? [])];
  const isPresent = ({source}: CreateAttempt) => {
    const {capacity = pool.capacity, zones = pool.zones} = variants[source?.step ?? 0] ?? {};
    return sameJson(capacity, wanted?.capacity) && sameJson(zones, wanted?.zones);
  };
  return {attempts: [first, ...fallback].filter(attempt => !isPresent(attempt))};
}

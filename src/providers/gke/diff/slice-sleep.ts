// Plans the sleep and the waking of multi-host TPU slices. See `observe/sleeping-slices.ts`.
import {sameJson} from '../../../base/json.ts';
import type {JobKeys} from '../../../config/jobs.ts';
import type {CreateAttempt, PoolStep} from '../change.ts';
import {variantsOf, type GkePool} from '../config/pool.ts';
import {unknownSettings} from '../fields/unknown.ts';
import {valueFlag} from '../gcloud/flags.ts';
import {capacityOf, liveSliceSize, rangeOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {SAVED_LABEL} from '../observe/saved-settings.ts';
import {encodeSleeper, holderNameOf, holdsSleeper, type SleepingSlice} from '../observe/sleeping-slices.ts';
import {differsFromFile, problemsOf, whyNotAsFile} from './as-file.ts';
import {membersOf, type PoolAssignment, type PoolMember} from './assignment.ts';
import {planCreation} from './attempts.ts';
import {planPlacement} from './placement.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {deleteSteps, deletionOf} from './remove.ts';
import {describeCapacity} from './replace-reasons.ts';
import {ReservationTracker} from './reservation-tracker.ts';
import {describeDrops, whyNotRestorable} from './restorable.ts';
import {holderFlags} from './save-settings.ts';
import {nodesPerZone} from './sizes.ts';

type WantedAssignment = PoolAssignment & {pool: GkePool};

/** A sleeping slice cannot be updated, so one that the file changes is created again. */
export function withChangedSleepers(builder: GkePlanBuilder, assignment: PoolAssignment): PoolAssignment {
  const {pool, kept, rebuilt} = assignment;
  if (!pool) return assignment;
  const changed = kept.filter(
    member => sleeperOf(builder, member) && (!pool.awake || differsFromFile(builder, pool, member)),
  );
  return {...assignment, kept: kept.filter(each => !changed.includes(each)), rebuilt: [...rebuilt, ...changed]};
}

export function planSliceSleep(
  builder: GkePlanBuilder,
  assignment: WantedAssignment,
  member: PoolMember,
  rollout: JobKeys,
): void {
  const {pool, saved} = assignment;
  const {live} = member;
  const change = {pool: pool.name, resource: live.name, action: 'resize'} as const;
  const remains = sleeperOf(builder, member)?.remains;
  if (remains) {
    const summary = 'delete what a failed wake left';
    return builder.add({...change, impact: 'none', summary}, 'change', [deletionOf(remains)]);
  }

  const {attempt, spec, problem} = attemptFor(builder, asItIs(builder, pool, member), live);
  const obstacle =
    whyNotAsItWas(builder, assignment, member) ?? problem ?? whyUnfit(builder, assignment, member, attempt);
  if (obstacle) return planFailure(builder, pool, live.name, `cannot sleep: ${obstacle}`);
  const holder = holderNameOf(live.name);
  const steps: PoolStep[] = [
    {kind: 'check-creation', pool: live.name, attempt},
    // The slice may have been changed since an interrupted run saved it.
    ...saved.filter(({name}) => name === holder).map(deletionOf),
    {kind: 'save', pool: holder, flags: holderFlags(builder, pool.name, live, spec, encodeSleeper(live))},
    {kind: 'check-saved', pool: live.name, unknown: unknownSettings(live)},
    ...deleteSteps(builder, pool.name, member),
  ];
  const summary = 'sleep: save its settings, then delete it';
  builder.add({...change, impact: 'destructive', summary}, 'change', steps, {rollout});
}

export function planSliceWakes(builder: GkePlanBuilder, assignment: WantedAssignment): void {
  const {pool} = assignment;
  const members = membersOf(assignment);
  const sleeping = members.filter(member => sleeperOf(builder, member));
  const beside = assignment.kept.find(member => !sleeping.includes(member))?.live.locations.toSorted();
  for (const member of members) {
    const sleeper = sleeperOf(builder, member);
    if (!sleeper) continue;
    const {live} = member;
    const tried = waysToWake(builder, pool, member);
    const attempts = tried.flatMap(({attempt, problem}) => (problem ? [] : attempt));
    const obstacle = whyNotAsItWas(builder, assignment, member) ?? (attempts[0] ? undefined : tried[0]?.problem);
    if (obstacle) {
      planFailure(builder, pool, live.name, `cannot wake: ${obstacle}`);
      continue;
    }
    const sources = attempts.flatMap(({source}) => source?.text ?? []).join(', then ');
    const summary = `wake: create it again${sources && `, trying ${sources}`}`;
    const steps: PoolStep[] = [
      ...(sleeper.remains ? [deletionOf(sleeper.remains)] : []),
      {kind: 'wake-slice', pool: live.name, attempts, beside},
      deletionOf(sleeper.holder),
    ];
    builder.add({pool: pool.name, resource: live.name, action: 'resize', impact: 'none', summary}, 'change', steps, {
      oneFirst: sources !== '' && sleeping.length > 1,
    });
  }
  for (const holder of assignment.saved.filter(holdsSleeper)) planLeftover(builder, assignment, holder);
}

/** A holder that stands for no sleeping slice: a run was interrupted, or its settings are unusable. */
function planLeftover(builder: GkePlanBuilder, assignment: WantedAssignment, holder: NodePool): void {
  const {pool} = assignment;
  const name = holder.config.labels[SAVED_LABEL] ?? '';
  const member = membersOf(assignment).find(({live, unmarked}) => live.name === name && !unmarked);
  if (!member || member.broken) {
    const unusable = `the settings in ${holder.name} cannot be read, or another node pool has its name`;
    return planFailure(builder, pool, name, `cannot wake: ${member?.broken ?? unusable}. Plan the file to repair it`);
  }
  const summary = `holds the settings of ${name}, which is awake`;
  builder.add({pool: pool.name, resource: holder.name, action: 'delete', impact: 'none', summary}, 'retire', [
    deletionOf(holder),
  ]);
}

/** A refusal would stop the cluster's other pools from sleeping and waking, so only this change fails. */
function planFailure(builder: GkePlanBuilder, pool: GkePool, resource: string, summary: string): void {
  builder.add({pool: pool.name, resource, action: 'resize', impact: 'none', summary}, 'change', [
    {kind: 'fail', pool: resource, reason: summary},
  ]);
}

function sleeperOf({input}: GkePlanBuilder, {live}: PoolMember): SleepingSlice | undefined {
  return input.observed.sleepingSlices?.get(live.name);
}

function whyNotAsItWas(builder: GkePlanBuilder, assignment: WantedAssignment, member: PoolMember): string | undefined {
  const {pool} = assignment;
  return (
    whyNotAsFile(builder, pool, assignment, member) ??
    whyNotRestorable(builder.input, member.wanted ?? pool, member.live) ??
    member.broken
  );
}

/** What keeps a slice awake, but would not stop it from waking. */
function whyUnfit(builder: GkePlanBuilder, {pool, kept}: WantedAssignment, {live}: PoolMember, {flags}: CreateAttempt) {
  if (live.status !== 'RUNNING') return `it is in ${live.status}`;
  if (builder.input.prerequisites && !valueFlag('node-version', live.version).every(flag => flags.includes(flag)))
    return `GKE no longer creates node pools at ${live.version}. Upgrade it first`;
  const isApart = (other: PoolMember) => !sleeperOf(builder, other) && !sameJson(other.live.locations, live.locations);
  return pool.fallback?.length && kept.some(isApart)
    ? 'the slices are in different zones, and a wake with a "fallback" would move them to one'
    : undefined;
}

/** The pool's keys, narrowed to what this slice has where the file leaves a choice. */
function asItIs({input}: GkePlanBuilder, pool: GkePool, {live, wanted = pool}: PoolMember): GkePool {
  return {...wanted, capacity: capacityOf(live, input.cluster.project), zones: live.locations.toSorted()};
}

/** As it was, and then on each other step of the pool's `fallback`. */
function waysToWake(builder: GkePlanBuilder, pool: GkePool, member: PoolMember) {
  const {live, wanted = pool} = member;
  const own = asItIs(builder, pool, member);
  if (!pool.fallback?.length) return [attemptFor(builder, own, live)];
  const variants = variantsOf(pool).map((variant, step) => ({variant, step}));
  const others = variants.filter(
    ({variant}) => !sameJson(variant.capacity, wanted.capacity) || !sameJson(variant.zones, wanted.zones),
  );
  const step = variants.find(each => !others.includes(each))?.step ?? 0;
  return [{variant: own, step}, ...others].map(each => {
    const {attempt, spec, problem} = attemptFor(builder, each.variant, live);
    const source = {step: each.step, text: `${describeCapacity(spec.capacity)} in ${spec.zones.join(', ')}`};
    return {attempt: {...attempt, source}, problem};
  });
}

/** One way to create the slice again. A problem with it must not rule out the others. */
function attemptFor(builder: GkePlanBuilder, variant: GkePool, live: NodePool) {
  const scratch = builder.scratch();
  const tracker = new ReservationTracker(scratch);
  tracker.release(live, nodesPerZone(builder.input.observed, live));
  const nodes = variant.nodes ?? rangeOf(live) ?? liveSliceSize(live);
  const {step, spec, settingDrops} = planCreation(scratch, tracker, {
    pool: {...variant, nodes, fallback: undefined},
    name: live.name,
    template: live,
  });
  planPlacement(scratch, spec, live);
  const [policy] = builder.input.prerequisites ? scratch.changes : [];
  const attempt: CreateAttempt = {flags: step.flags, beta: step.beta};
  const problem =
    problemsOf(scratch) ??
    (policy && `its workload policy ${policy.resource} does not exist. Create it again`) ??
    whyNotRestorable(builder.input, variant, live) ??
    describeDrops(settingDrops);
  return {attempt, spec, problem};
}

// What a plan says about a pool that has `awake`, and the share of the week for which it is billed.
import {formatLocalTime, MINUTE_MS} from '../../../base/local-time.ts';
import {formatDollars} from '../../../base/money.ts';
import {list} from '../../../base/text.ts';
import {WEEK_MS} from '../../../base/weekly-hours.ts';
import {targetOf} from '../../../config/target.ts';
import {HOURS_PER_MONTH} from '../../../plan/cost.ts';
import type {PoolSummary} from '../../../plan/plan.ts';
import {whyNoSleep} from '../../../plan/sleep.ts';
import {sliceSizeOf, type GkePool} from '../config/pool.ts';
import {valueAt} from '../fields/field.ts';
import {ownPoolOf} from '../marks.ts';
import type {NodePool} from '../observe/replies.ts';
import {AWAKE_LABEL, awakeUntilOf, isMarkedAsleep, wakingMinutesOf} from '../sleep-marks.ts';
import {membersOf, type PoolAssignment} from './assignment.ts';
import type {GkePlanBuilder, GkePlanInput} from './plan-builder.ts';
import type {ReservationTracker} from './reservation-tracker.ts';
import {whyNotRestorable} from './restorable.ts';
import {nodesPerZone} from './sizes.ts';

const WEEK_MINUTES = WEEK_MS / MINUTE_MS;

function whyAlwaysAwake({policy, cluster}: GkePlanInput, pool: string): string | undefined {
  return whyNoSleep(policy, cluster, targetOf({cluster: cluster.name, pool}));
}

/** GKE does not let these node pools run without their autoscaler. */
export function cannotSleep(live: NodePool): boolean {
  return live.config.flexStart || valueAt(live.raw, 'queuedProvisioning.enabled') === true;
}

export function staysAwake(input: GkePlanInput, name: string, live: NodePool): boolean {
  const pool = input.cluster.pools.find(each => each.name === name);
  return cannotSleep(live) || (pool?.awake !== undefined && whyNotRestorable(input, pool, live) !== undefined);
}

export function plannedShareOf(input: GkePlanInput, {name, awake}: GkePool): number {
  return awake && !whyAlwaysAwake(input, name) ? wakingMinutesOf(awake) / WEEK_MINUTES : 1;
}

export function presentShareOf(input: GkePlanInput, pool: string, live: NodePool): number {
  const minutes = Number(live.config.labels[AWAKE_LABEL]);
  return minutes > 0 && !staysAwake(input, pool, live) && !whyAlwaysAwake(input, pool)
    ? Math.min(1, minutes / WEEK_MINUTES)
    : 1;
}

/** When the pool's `--wake` ends, unless it has. */
export function wakeEndOf({timeOfDay}: GkePlanInput, assignment: PoolAssignment): number | undefined {
  const until = Math.max(0, ...membersOf(assignment).map(({live}) => awakeUntilOf(live)));
  return until > 0 && until > timeOfDay() ? until : undefined;
}

/**
 * A sleeping pool's reserved nodes look free, even to a plan for another pool. It is only a warning, because pools with
 * different hours can share them.
 */
export function warnOfCrowdedSleepers(
  builder: GkePlanBuilder,
  tracker: ReservationTracker,
  assignments: readonly PoolAssignment[],
): void {
  const {owner, cluster, observed} = builder.input;
  const leaving = assignments.flatMap(({rebuilt, surplus}) => [...rebuilt, ...surplus]).map(({live}) => live.name);
  for (const live of observed.cluster.nodePools) {
    const pool = ownPoolOf(owner, cluster, live);
    if (!pool || !observed.asleep?.has(live.name) || leaving.includes(live.name)) continue;
    if (tracker.isCrowdedOut(live, nodesPerZone(observed, live)))
      builder.warn(pool, `${live.name} is asleep, and this plan takes reserved nodes that it needs in order to wake.`);
  }
}

export function adviseOnSleep(builder: GkePlanBuilder, assignment: PoolAssignment, summary: PoolSummary): void {
  const {input} = builder;
  const {pool} = assignment;
  if (!pool?.awake) return;
  const members = membersOf(assignment).map(({live}) => live);
  const obstacle = whyAlwaysAwake(input, pool.name);
  const isAsleep = members.some(isMarkedAsleep);
  if (obstacle) builder.warn(pool.name, obstacle + (isAsleep ? ' It is asleep now, and --wake wakes it.' : ''));
  const restless = members.filter(cannotSleep).map(({name}) => name);
  if (restless.length > 0)
    builder.warn(
      pool.name,
      `${list(restless, {max: 3})} cannot sleep: flex-start and queued nodes need the autoscaler.`,
    );
  for (const {live, wanted} of assignment.kept) {
    const reason = whyNotRestorable(input, wanted ?? pool, live);
    if (reason) builder.warn(pool.name, `${live.name} cannot ${isMarkedAsleep(live) ? 'wake' : 'sleep'}: ${reason}.`);
  }
  if (!builder.changes.some(change => change.pool === pool.name)) return;

  if (sliceSizeOf(pool) && !obstacle)
    builder.warn(
      pool.name,
      'a multi-host slice sleeps by being deleted. Its TPUs are given up each time, and may not be available when it wakes.',
    );
  if (summary.reservedNodes?.after)
    builder.warn(pool.name, 'its reservation is billed while it sleeps too, so "awake" saves nothing on those nodes.');
  const share = assignment.kept.some(({live}) => staysAwake(input, pool.name, live)) ? 1 : plannedShareOf(input, pool);
  const saving = (summary.cost?.after ?? 0) * (1 / share - 1) * HOURS_PER_MONTH;
  const hours = `it is awake for ${Math.round(wakingMinutesOf(pool.awake) / 6) / 10} of the week's 168 hours`;
  if (saving > 0)
    builder.note(
      pool.name,
      `${hours}, which saves about ${formatDollars(saving)} a month. Its cost counts only those.`,
    );
  if (share < 1 && !members.some(live => AWAKE_LABEL in live.config.labels))
    builder.note(pool.name, 'its nodes are deleted each time that it sleeps, with their local data.');
  if (sliceSizeOf(pool) && isAsleep)
    builder.note(
      pool.name,
      'it is asleep. The slices that this plan creates start awake, and sleep at the next "resume".',
    );
  else if (isAsleep) builder.note(pool.name, 'it is asleep, and stays so. The plan shows the size that it wakes at.');
  const until = wakeEndOf(input, assignment);
  if (until) builder.note(pool.name, `--wake keeps it awake until ${formatLocalTime(until, pool.awake.timeZone)}.`);
}

// The node labels of a node pool that sleeps. Sleep changes only its size and its autoscaling, so only they are recorded.
import {UserError} from '../../base/errors.ts';
import {MINUTE_MS} from '../../base/local-time.ts';
import {openPeriodsMs, type WeeklyHours} from '../../base/weekly-hours.ts';
import type {Labels} from '../../config/labels.ts';
import {isPerZone, totalLimits, type NodeCount} from './config/node-count.ts';
import type {NodePool} from './observe/replies.ts';

/** The pool's waking minutes in a week. A plan that changes them shows what that saves. */
export const AWAKE_LABEL = 'nodepool-action/awake';

/** The size to wake at, after the format version: `1_fixed_4`, `1_zone_0_4_any` or `1_total_2_8_balanced`. */
export const ASLEEP_LABEL = 'nodepool-action/asleep';

/** Set by `--wake`, in seconds since 1970. */
export const AWAKE_UNTIL_LABEL = 'nodepool-action/awake-until';

export type WakingSize = {nodes: NodeCount; locationPolicy?: string};

export function formatWakingSize({nodes, locationPolicy}: WakingSize): string {
  if (typeof nodes === 'number') return `1_fixed_${nodes}`;
  const {min, max} = totalLimits(nodes, 1);
  const policy = locationPolicy?.toLowerCase() ?? '';
  return [1, isPerZone(nodes) ? 'zone' : 'total', min, max, ...(/^(any|balanced)$/.test(policy) ? [policy] : [])].join(
    '_',
  );
}

/** Undefined if the node pool is awake, or if its label is damaged or has a newer format. */
export function wakingSizeOf({config: {labels}}: NodePool): WakingSize | undefined {
  const format = /^1_(?:fixed_(\d+)|(zone|total)_(\d+)_(\d+)(?:_(any|balanced))?)$/;
  const [, fixed, kind, low, high, policy] = format.exec(labels[ASLEEP_LABEL] ?? '') ?? [];
  if (fixed) return {nodes: Number(fixed)};
  if (!kind) return undefined;
  const [min, max] = [Number(low), Number(high)];
  return {nodes: kind === 'zone' ? {min, max} : {totalMin: min, totalMax: max}, locationPolicy: policy?.toUpperCase()};
}

/** True from the first step of falling asleep until the last step of waking. */
export function isMarkedAsleep(live: NodePool): boolean {
  return ASLEEP_LABEL in live.config.labels;
}

export function describeUnreadableSleep(live: NodePool): string {
  return `the label ${ASLEEP_LABEL} of ${live.name} cannot be read. Use the release of nodepool that wrote it, or remove the label and resize the node pool.`;
}

export function requireWakingSize(where: string, live: NodePool): WakingSize {
  const size = wakingSizeOf(live);
  if (!size) throw new UserError(`${where}: ${describeUnreadableSleep(live)}`);
  return size;
}

/** In milliseconds since 1970, or 0. */
export function awakeUntilOf({config: {labels}}: NodePool): number {
  const seconds = labels[AWAKE_UNTIL_LABEL] ?? '';
  return /^\d{1,11}$/.test(seconds) ? Number(seconds) * 1000 : 0;
}

export function wakingMinutesOf(hours: WeeklyHours): number {
  return openPeriodsMs(hours).reduce((sum, ms) => sum + ms, 0) / MINUTE_MS;
}

/** These labels come and go with the time of day, so a plan leaves them out and its steps keep them. */
export function splitSleepLabels(labels: Labels): {sleep: Labels; others: Labels} {
  const pick = (wanted: boolean) =>
    Object.fromEntries(
      Object.entries(labels).filter(([key]) => [ASLEEP_LABEL, AWAKE_UNTIL_LABEL].includes(key) === wanted),
    );
  return {sleep: pick(true), others: pick(false)};
}

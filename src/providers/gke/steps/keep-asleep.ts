// A plan treats a sleeping node pool as awake. These versions of its steps have the same result, and add no node.
import type {Labels} from '../../../config/labels.ts';
import type {CreateAttempt, CreateStep, GkeStep} from '../change.ts';
import {totalLimits} from '../config/node-count.ts';
import {flagNameOf, flagOf} from '../gcloud/flags.ts';
import type {NodePool} from '../observe/replies.ts';
import {
  ASLEEP_LABEL,
  AWAKE_UNTIL_LABEL,
  awakeUntilOf,
  formatWakingSize,
  isMarkedAsleep,
  requireWakingSize,
  splitSleepLabels,
  type WakingSize,
} from '../sleep-marks.ts';
import {changePool} from './change-pool.ts';
import {findLivePool, type GkeStepContext} from './context.ts';
import {createPool} from './create-pool.ts';
import {growPool} from './grow-pool.ts';
import {setLabels} from './set-labels.ts';

const SIZE_FLAGS = /^(num-nodes|enable-autoscaling|(total-)?(min|max)-nodes|location-policy)$/;
const isSizeFlag = (flag: string) => SIZE_FLAGS.test(flagNameOf(flag));

/** Changes a node pool that may be asleep. If it is, a change of size goes to the label that it wakes by. */
export async function changeSleeper(
  context: GkeStepContext,
  step: Extract<GkeStep, {kind: 'update' | 'resize' | 'grow' | 'upgrade'}>,
): Promise<void> {
  const live = await findLivePool(context, step.pool);
  const isAsleep = live !== undefined && isMarkedAsleep(live);
  if (step.kind === 'grow') return isAsleep ? undefined : growPool(context, step);
  if (!isAsleep || !step.flags.some(isSizeFlag))
    return changePool(context, {
      ...step,
      flags: withLabels(step.flags, splitSleepLabels(live?.config.labels ?? {}).sleep),
    });
  const size = sizeAfter(step.flags, requireWakingSize(context.where, live));
  await setLabels(context, step.pool, {[ASLEEP_LABEL]: formatWakingSize(size)});
}

export async function createAsleep(context: GkeStepContext, step: CreateStep): Promise<void> {
  const asleep = <Attempt extends CreateAttempt>(attempt: Attempt): Attempt => {
    const label = {[ASLEEP_LABEL]: formatWakingSize(sizeAfter(attempt.flags, {nodes: 0}))};
    const others = attempt.flags.filter(flag => !isSizeFlag(flag));
    return {...attempt, flags: [...withLabels(others, label), '--num-nodes=0'], startsLike: undefined};
  };
  await createPool(context, {...asleep(step), fallback: step.fallback?.map(asleep)});
}

/** A new node pool stays awake for as long as `--wake` keeps the pool's others so. */
export function withWakeEnd<Attempt extends CreateAttempt>(attempt: Attempt, others: readonly NodePool[]): Attempt {
  const until = Math.max(0, ...others.map(awakeUntilOf));
  return until ? {...attempt, flags: withLabels(attempt.flags, {[AWAKE_UNTIL_LABEL]: String(until / 1000)})} : attempt;
}

function withLabels(flags: readonly string[], labels: Labels): string[] {
  const added = Object.entries(labels).map(entry => entry.join('='));
  return flags.map(flag => (flagOf(flag) === '--node-labels' ? [flag, ...added].join(',') : flag));
}

/** What gcloud would make of a node pool's size, given these flags. */
function sizeAfter(flags: readonly string[], before: WakingSize): WakingSize {
  const valueOf = (name: string) => flags.find(flag => flagOf(flag) === `--${name}`)?.split('=')[1];
  const numberOf = (name: string) => Number(valueOf(name) ?? 0);
  const locationPolicy = valueOf('location-policy') ?? before.locationPolicy;
  if (flags.includes('--no-enable-autoscaling')) return {nodes: totalLimits(before.nodes, 1).min};
  if (numberOf('total-max-nodes') > 0)
    return {nodes: {totalMin: numberOf('total-min-nodes'), totalMax: numberOf('total-max-nodes')}, locationPolicy};
  if (flags.includes('--enable-autoscaling'))
    return {nodes: {min: numberOf('min-nodes'), max: numberOf('max-nodes')}, locationPolicy};
  return {nodes: valueOf('num-nodes') === undefined ? before.nodes : numberOf('num-nodes'), locationPolicy};
}

import {formatLocalTime} from '../../../base/local-time.ts';
import {UserError} from '../../../base/errors.ts';
import {count} from '../../../base/text.ts';
import type {GkeStep, WakeStep} from '../change.ts';
import {zoneSizeFor} from '../config/node-count.ts';
import {isStockout} from '../gcloud/errors.ts';
import {autoscalingFlags, valueFlag} from '../gcloud/flags.ts';
import type {NodePool} from '../observe/replies.ts';
import {ASLEEP_LABEL, AWAKE_UNTIL_LABEL, isMarkedAsleep, requireWakingSize} from '../sleep-marks.ts';
import {changePool} from './change-pool.ts';
import {readSizedPool, type GkeStepContext} from './context.ts';
import {createPool, siblingZonesFlag, zonesFlag, zonesOf} from './create-pool.ts';
import {deletePool} from './delete-pool.ts';
import {withWakeEnd} from './keep-asleep.ts';
import {setLabels} from './set-labels.ts';

type Fallback = NonNullable<WakeStep['fallback']>;

/** The label goes last, so a wake that fails or is interrupted is planned again. */
export async function wakePool(context: GkeStepContext, step: WakeStep): Promise<void> {
  const {pool, fallback} = step;
  const {live, running} = await readSizedPool(context, pool);
  if (!isMarkedAsleep(live)) return;
  const {nodes, locationPolicy} = requireWakingSize(context.where, live);

  const zones = siblingZonesFlag(context, fallback?.beside);
  const attempts = fallback?.attempts.filter(attempt => !zones || zonesOf(attempt) === zones) ?? [];
  const usable = fallback && attempts.length > 0 ? {...fallback, attempts} : undefined;
  const isEmpty = running.every(each => each === 0);
  if (usable && zones && zones !== zonesFlag(live.locations) && isEmpty) return wakeAsNewPool(context, live, usable);

  const size = zoneSizeFor(nodes, live.locations.length);
  try {
    if (!live.autoscaling.enabled && Math.min(...running) < size)
      await changePool(context, {kind: 'resize', pool, flags: [`--num-nodes=${size}`]});
  } catch (error) {
    if (!(error instanceof UserError) || !isStockout(error.message)) throw error;
    await giveUpResize(context, pool, error);
    if (usable) return wakeAsNewPool(context, live, usable);
    if (!step.noFallback) throw error;
    throw new UserError(`${error.message} The fallback was not tried: ${step.noFallback}.`, {cause: error});
  }
  if (fallback) context.siblings.zones ??= zonesFlag(live.locations);
  if (typeof nodes === 'object') {
    const flags = [...autoscalingFlags(nodes), ...valueFlag('location-policy', locationPolicy)];
    await changePool(context, {kind: 'update', pool, flags});
  }
  await setLabels(context, pool, {[ASLEEP_LABEL]: undefined});
}

/** GKE would go on trying to fill the node pool. One that got some of its nodes keeps them, as they may run pods. */
async function giveUpResize(context: GkeStepContext, pool: string, stockout: UserError): Promise<void> {
  const got = (await readSizedPool(context, pool)).running.reduce((sum, nodes) => sum + nodes);
  if (got > 0)
    throw new UserError(`${stockout.message} ${pool} got ${count(got, 'node')}, and keeps them.`, {cause: stockout});
  await changePool(context, {kind: 'resize', pool, flags: ['--num-nodes=0']});
}

/** The sleeping node pool stays until the new one runs, so a fallback that fails loses nothing. */
async function wakeAsNewPool(context: GkeStepContext, old: NodePool, {pool, attempts, mark}: Fallback): Promise<void> {
  const [first, ...rest] = attempts.map(attempt => withWakeEnd(attempt, [old]));
  if (!first) throw new Error('A fallback has at least one attempt.');
  await createPool(context, {...first, pool, fallback: rest});
  await deletePool(context, {kind: 'delete', pool: old.name, mark});
}

export async function stayAwake(
  context: GkeStepContext,
  {pool, labelled, forMs}: Extract<GkeStep, {kind: 'stay-awake'}>,
  {from, timeZone = 'UTC'}: {from: number; timeZone?: string},
): Promise<void> {
  await setLabels(context, labelled, {[AWAKE_UNTIL_LABEL]: String(Math.ceil((from + forMs) / 1000))});
  context.note(
    `${pool} stays awake until ${formatLocalTime(from + forMs, timeZone)}. Then "resume" follows its hours again.`,
  );
}

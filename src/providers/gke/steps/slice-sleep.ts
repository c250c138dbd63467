// The steps that guard the deletion of a multi-host slice for the night, and the one that brings it back.
import {UserError} from '../../../base/errors.ts';
import {sameJson} from '../../../base/json.ts';
import type {GkeStep} from '../change.ts';
import {unknownSettings} from '../fields/unknown.ts';
import {findFlagError} from '../gcloud/dry-run.ts';
import {isStockout} from '../gcloud/errors.ts';
import {encodedSettingsIn} from '../observe/saved-settings.ts';
import {encodeSleeper, holderNameOf} from '../observe/sleeping-slices.ts';
import {findLivePool, type GkeStepContext} from './context.ts';
import {clearAway, createCommand, createPool, siblingZonesFlag, zonesOf} from './create-pool.ts';
import {withWakeEnd} from './keep-asleep.ts';

type Step<Kind> = Extract<GkeStep, {kind: Kind}>;

export async function checkCreation({gcloud, where}: GkeStepContext, {attempt}: Step<'check-creation'>): Promise<void> {
  const error = await findFlagError(gcloud, createCommand('dry-run', attempt));
  if (error) throw new UserError(`${where}: cannot sleep: the installed gcloud would not create it again: ${error}`);
}

/** The slice may have been changed while its jobs were waited for. */
export async function checkSaved(context: GkeStepContext, {pool, unknown}: Step<'check-saved'>): Promise<void> {
  const [live, holder] = await Promise.all([findLivePool(context, pool), findLivePool(context, holderNameOf(pool))]);
  if (live && holder && encodedSettingsIn(holder) === encodeSleeper(live) && sameJson(unknownSettings(live), unknown))
    return;
  throw new UserError(
    `${context.where}: its settings are not the ones that were saved, so it was not deleted. The next run tries again.`,
  );
}

export async function wakeSlice(context: GkeStepContext, {pool, attempts, beside}: Step<'wake-slice'>): Promise<void> {
  const holder = await findLivePool(context, holderNameOf(pool));
  if (!holder) throw new UserError(`${context.where}: its saved settings have gone since the plan. Plan again.`);
  const zones = siblingZonesFlag(context, beside);
  const [first, ...fallback] = attempts
    .filter(attempt => !attempt.source || !zones || zonesOf(attempt) === zones)
    .map(attempt => withWakeEnd(attempt, [holder]));
  if (!first)
    throw new UserError(`${context.where}: cannot wake: no step of "fallback" has room beside the other slices.`);
  try {
    await createPool(context, {...first, pool, fallback});
  } catch (error) {
    // GKE would go on trying to fill it.
    if (error instanceof UserError && isStockout(error.message)) await clearAway(context, pool, error);
    throw error;
  }
}

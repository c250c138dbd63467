import {UserError} from '../../../base/errors.ts';
import {count} from '../../../base/text.ts';
import type {CreateAttempt, CreateStep} from '../change.ts';
import {totalLimits, zoneSizeFor} from '../config/node-count.ts';
import {isStockout} from '../gcloud/errors.ts';
import {flagOf, valueFlag} from '../gcloud/flags.ts';
import {markOf} from '../marks.ts';
import {nodeCountOf, readGroupSizes} from '../observe/cluster.ts';
import {liveSliceSize, statusMessageOf} from '../observe/pool-facts.ts';
import {findLivePool, type GkeStepContext} from './context.ts';
import {deletePool} from './delete-pool.ts';
import {explainShortage, runGkeOperation} from './run-gke-operation.ts';

export const zonesFlag = (zones: readonly string[]) => valueFlag('node-locations', zones.toSorted()).join('');
export const zonesOf = ({flags}: CreateAttempt) => flags.find(flag => flagOf(flag) === '--node-locations') ?? '';

/**
 * A job that spans slices needs them all in one zone. This is the zones flag of the slices that this run has created or
 * woken, else that of those which were awake already.
 */
export function siblingZonesFlag(
  {siblings}: GkeStepContext,
  beside: readonly string[] | undefined,
): string | undefined {
  return siblings.zones ?? (beside && zonesFlag(beside));
}

export function createCommand(pool: string, {flags, beta}: CreateAttempt): string[] {
  return [...(beta ? ['beta'] : []), 'container', 'node-pools', 'create', pool, ...flags];
}

/** Tries the pool's own capacity and then, after each stockout, the next step of its fallback. */
export async function createPool(context: GkeStepContext, step: Omit<CreateStep, 'kind'>): Promise<void> {
  const {siblings} = context;
  const all = [step, ...(step.fallback ?? [])];
  // A job that spans slices needs them all in one zone.
  const beside = all.filter(attempt => zonesOf(attempt) === siblings.zones);
  const attempts = beside.length > 0 ? beside : all;
  for (const attempt of attempts) {
    try {
      await attemptCreation(context, step.pool, attempt);
    } catch (error) {
      if (!attempt.source || !(error instanceof UserError) || !isStockout(error.message)) throw error;
      await clearAway(context, step.pool, error);
      if (attempt !== attempts.at(-1)) continue;
      throw new UserError(`${error.message} Every step of "fallback" that it may use has been tried.`, {cause: error});
    }
    if (attempt.source) siblings.zones = zonesOf(attempt);
    if (attempt.source?.step) siblings.fallbacks.push({pool: step.pool, ...attempt.source});
    return;
  }
}

/**
 * An old node pool may be deleted once this succeeds, so the new one's status is checked as well as its operation's.
 */
async function attemptCreation(context: GkeStepContext, pool: string, attempt: CreateAttempt): Promise<void> {
  context.logInfo(`creating ${pool}${attempt.source ? `: ${attempt.source.text}` : ''}`);
  const flags = [`--cluster=${context.cluster.gkeName}`, ...(await withStartingSize(context, attempt))];
  await runGkeOperation(context, {pool, command: createCommand(pool, {...attempt, flags}), type: 'CREATE_NODE_POOL'});

  const created = await findLivePool(context, pool);
  if (!created)
    throw new UserError(`${context.where}: GKE reported ${pool} as created, but does not list it. Plan again.`);
  if (created.status.includes('ERROR'))
    throw new UserError(
      `${context.where}: ${pool} is in ${created.status}: ${explainShortage(statusMessageOf(created))}`,
    );
}

async function withStartingSize(context: GkeStepContext, attempt: CreateAttempt): Promise<string[]> {
  const {flags, startsLike} = attempt;
  const old = startsLike && (await findLivePool(context, startsLike.of));
  if (!old) return flags;
  const running = nodeCountOf(await readGroupSizes(context.gcloud, context.cluster), old);
  if (running === undefined)
    throw new UserError(
      `${context.where}: the size of ${old.name} cannot be read, so it was not replaced. Plan again.`,
    );
  const zones = zonesOf(attempt).split(',').length;
  const wanted = startsLike.whole && running > 0 ? totalLimits(startsLike.limits, zones).max : running;
  const size = `--num-nodes=${zoneSizeFor(startsLike.limits, zones, wanted)}`;
  return flags.map(flag => (flagOf(flag) === '--num-nodes' ? size : flag));
}

/** A node pool that got some of its nodes may run pods already, and deleting those needs an approval of its own. */
export async function clearAway(context: GkeStepContext, pool: string, stockout: UserError): Promise<void> {
  const failed = await findLivePool(context, pool);
  if (!failed) return;
  const isUseless = failed.instanceGroupUrls.length === 0 || liveSliceSize(failed) !== undefined;
  const running = isUseless ? 0 : nodeCountOf(await readGroupSizes(context.gcloud, context.cluster), failed);
  if (running !== 0) {
    const state = running === undefined ? 'may have some nodes' : `has ${count(running, 'node')}`;
    const hint = 'Lower "nodes" to keep it, or name the fallback\'s capacity in the pool itself.';
    throw new UserError(`${stockout.message} ${pool} ${state}, so it stays and the fallback was not tried. ${hint}`, {
      cause: stockout,
    });
  }
  context.logInfo(`${pool} hit a stockout, and has no usable nodes`);
  await deletePool(context, {kind: 'delete', pool, mark: markOf(failed)});
}

// The parts of a plan that need I/O once its changes are known. Neither alters the plan id.
import {allOrThrow, UserError} from '../../base/errors.ts';
import type {ClusterPlan} from '../../plan/plan.ts';
import {createStepsOf, type GkeChange} from './change.ts';
import type {GkeDiff} from './diff/diff.ts';
import type {GkePlanInput} from './diff/plan-builder.ts';
import {findFlagError} from './gcloud/dry-run.ts';
import {flagOf} from './gcloud/flags.ts';
import type {Gcloud} from './gcloud/gcloud.ts';
import type {ClusterApi} from './observe/cluster-api.ts';
import {describeJobs, readJobPods} from './observe/workloads.ts';
import {createCommand} from './steps/create-pool.ts';

/** Has gcloud check the creations that have flags from the file, or that would come after a deletion. */
export async function findFlagProblems(
  gcloud: Gcloud,
  {cluster, locate}: GkePlanInput,
  {plan, refusedPools}: GkeDiff,
): Promise<string[]> {
  const checks = cluster.pools.flatMap(({name, extraArgs}) => {
    const isRisky = (change: GkeChange) => extraArgs.length > 0 || change.details.steps[0]?.kind !== 'create';
    const steps = plan.changes.filter(change => change.pool === name && isRisky(change)).flatMap(createStepsOf);
    if (refusedPools.has(name)) return [];
    // Slices differ in their flags only if they inherit different settings, so most pools need one check per step.
    const attempts = new Map(
      steps
        .flatMap(step => [step, ...(step.fallback ?? [])])
        .map(attempt => [attempt.flags.map(flagOf).join(' '), attempt]),
    );
    const [key, subject] =
      extraArgs.length > 0 ? [['extraArgs'], 'these "extraArgs"'] : [[], "the new node pool's settings"];
    const where = `${locate(['pools', name, ...key])}: ${cluster.name}/${name}`;
    return [...attempts.values()].map(async attempt => {
      const error = await findFlagError(gcloud, createCommand('dry-run', attempt));
      return error ? [`${where}: the installed gcloud rejects ${subject}: ${error}`] : [];
    });
  });
  return [...new Set((await allOrThrow(checks)).flat())];
}

/** Names the jobs on the node pools whose pods the plan disturbs. */
export async function withJobs(
  api: ClusterApi,
  {cluster, observed}: GkePlanInput,
  plan: ClusterPlan<GkeChange>,
  now: number,
): Promise<ClusterPlan<GkeChange>> {
  const disturbing = plan.changes.filter(change => change.onJobs);
  if (disturbing.length === 0) return plan;
  const withEach = (jobsOf: (pool: string) => GkeChange['jobs']) =>
    plan.changes.map(change => (change.onJobs ? {...change, jobs: jobsOf(change.resource)} : change));
  try {
    const pods = await readJobPods(api, [...new Set(disturbing.map(change => change.resource))], now);
    return {...plan, changes: withEach(pool => describeJobs(observed.cluster, pool, pods.get(pool), now))};
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const waits = disturbing.some(change => change.onJobs === 'wait');
    const text = `${cluster.name}: running jobs are unknown${waits ? ', so changes with "jobs: wait" will be deferred' : ''}. Pods cannot be read at ${api.server}: ${error.message}`;
    const told = waits ? {warnings: [...plan.warnings, text]} : {notes: [...(plan.notes ?? []), text]};
    return {...plan, ...told, changes: withEach(() => null)};
  }
}

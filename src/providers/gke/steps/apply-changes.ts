import pLimit from 'p-limit';
import {SharedPoll} from '../../../base/shared-poll.ts';
import {targetOf} from '../../../config/target.ts';
import type {ApplyRun, ProviderContext} from '../../../plan/cluster-client.ts';
import {STAGES, type GkeChange, type GkeStep} from '../change.ts';
import type {GkePlanInput} from '../diff/plan-builder.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {describeCluster} from '../observe/cluster.ts';
import {changePool} from './change-pool.ts';
import {createPool} from './create-pool.ts';
import {createWorkloadPolicy} from './create-workload-policy.ts';
import {deletePool} from './delete-pool.ts';
import {GkeOperationPoller} from './poller.ts';
import {RunStopped, type GkeStepContext} from './context.ts';
import {writeConfigMap} from './write-config-map.ts';

const MAX_OPERATIONS = 10;

/** Applies the changes stage by stage: in order within one GKE node pool, and to several node pools at once. */
export async function applyChanges(
  changes: readonly GkeChange[],
  input: GkePlanInput,
  gcloud: Gcloud,
  {log, clock}: ProviderContext,
  run: ApplyRun,
): Promise<void> {
  const {cluster, observed} = input;
  const poller = new GkeOperationPoller(gcloud, cluster, clock, observed.operations);
  const live = new SharedPoll(() => describeCluster(gcloud, cluster));
  const pending = new Set(changes);
  const failed = new Set<GkeChange>();

  const applyChange = async (change: GkeChange) => {
    const where = `${targetOf(change)} ${change.resource}`;
    const context: GkeStepContext = {
      cluster,
      gcloud,
      poller,
      live,
      clock,
      stop: run.stop,
      where,
      logInfo: text => log.info(where, text),
    };
    const blocker = findBlocker(change, pending, failed);
    if (run.stop.aborted) return;
    if (blocker) return log.warn(where, `skipped, because the ${blocker.action} of ${blocker.resource} is not done`);
    run.begin(change);
    try {
      for (const step of change.details.steps) await runStep(context, step, input, pending.size === 1);
      pending.delete(change);
      context.logInfo(`${change.action} done`);
      run.finish(change);
    } catch (error) {
      if (error instanceof RunStopped) return;
      failed.add(change);
      run.fail(change, error);
    }
  };

  const limit = pLimit(MAX_OPERATIONS);
  for (const stage of STAGES) {
    const inStage = changes.filter(change => change.details.stage === stage);
    const applyToResource = async (resource: string) => {
      for (const change of inStage.filter(each => each.resource === resource)) await applyChange(change);
    };
    await Promise.all(
      [...new Set(inStage.map(change => change.resource))].map(resource => limit(applyToResource, resource)),
    );
  }
}

/** An unfinished change that makes this one unsafe to start. Any other failure does not block it. */
function findBlocker(
  change: GkeChange,
  pending: ReadonlySet<GkeChange>,
  failed: ReadonlySet<GkeChange>,
): GkeChange | undefined {
  const first = [...pending].find(other => other.resource === change.resource);
  if (first !== change) return first;
  const {stage, steps} = change.details;
  const flags = steps.flatMap(step => (step.kind === 'create' ? step.flags : []));
  const deletesFirst = change.action === 'replace' && steps[0]?.kind !== 'create';
  return [...pending].find(other => {
    const makesSibling = other.pool === change.pool && other.details.steps.some(step => step.kind === 'create');
    if (other.details.stage === 'prepare') return flags.includes(`--placement-policy=${other.resource}`);
    // Keep the old node pool until all of its replacements exist.
    if (stage === 'retire') return makesSibling;
    // Do not delete first if the creation is likely to fail: another slice's has failed, or the reserved nodes that it
    // needs were not released.
    return (
      deletesFirst && ((makesSibling && failed.has(other)) || (other.details.stage === 'release' && stage === 'change'))
    );
  });
}

function runStep(context: GkeStepContext, step: GkeStep, input: GkePlanInput, isLastPending: boolean): Promise<void> {
  switch (step.kind) {
    case 'workload-policy':
      return createWorkloadPolicy(context, step);
    case 'create':
      return createPool(context, step);
    case 'update':
    case 'resize':
    case 'upgrade':
      return changePool(context, step);
    case 'delete':
      return deletePool(context, step);
    case 'config-map':
      return writeConfigMap(context, input, step, isLastPending);
  }
}

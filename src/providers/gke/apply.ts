import pLimit from 'p-limit';
import {targetOf} from '../../config/target.ts';
import type {ApplyRun, ProviderContext} from '../../plan/cluster-client.ts';
import {STAGES, type GkeChange, type Step} from './change.ts';
import type {Situation} from './diff/draft.ts';
import type {Gcloud} from './gcloud/gcloud.ts';
import {describeCluster} from './observe/cluster.ts';
import {changePool} from './steps/change-pool.ts';
import {createPool} from './steps/create-pool.ts';
import {createWorkloadPolicy} from './steps/create-workload-policy.ts';
import {deletePool} from './steps/delete-pool.ts';
import {Poller} from './steps/poller.ts';
import {SharedLook} from './steps/shared-look.ts';
import {Stopped, type Site} from './steps/site.ts';
import {writeConfigMap} from './steps/write-config-map.ts';

const MAX_OPERATIONS = 10;

/** Runs the changes stage by stage: those of one GKE pool in turn, and several pools at once. */
export async function applyChanges(
  changes: readonly GkeChange[],
  situation: Situation,
  gcloud: Gcloud,
  {log, clock}: ProviderContext,
  run: ApplyRun,
): Promise<void> {
  const {cluster, world} = situation;
  const poller = new Poller(gcloud, cluster, clock, world.operations);
  const live = new SharedLook(() => describeCluster(gcloud, cluster));
  const left = new Set(changes);
  const failed = new Set<GkeChange>();

  const carryOut = async (change: GkeChange) => {
    const where = `${targetOf(change)} ${change.resource}`;
    const site: Site = {
      cluster,
      gcloud,
      poller,
      live,
      clock,
      stop: run.stop,
      where,
      say: text => log.info(where, text),
    };
    const obstacle = obstacleTo(change, left, failed);
    if (run.stop.aborted) return;
    if (obstacle)
      return log.warn(where, `left as it is, since the ${obstacle.action} of ${obstacle.resource} is not done`);
    run.begin(change);
    try {
      for (const step of change.details.steps) await runStep(site, step, situation, left.size === 1);
      left.delete(change);
      site.say(`${change.action} done`);
      run.finish(change);
    } catch (error) {
      if (error instanceof Stopped) return;
      failed.add(change);
      run.fail(change, error);
    }
  };

  const limit = pLimit(MAX_OPERATIONS);
  for (const stage of STAGES) {
    const inStage = changes.filter(change => change.details.stage === stage);
    const workOn = async (resource: string) => {
      for (const change of inStage.filter(each => each.resource === resource)) await carryOut(change);
    };
    await Promise.all([...new Set(inStage.map(change => change.resource))].map(resource => limit(workOn, resource)));
  }
}

/** A change that is not done, and without which this one would be unsafe. Any other failure holds nothing up. */
function obstacleTo(
  change: GkeChange,
  left: ReadonlySet<GkeChange>,
  failed: ReadonlySet<GkeChange>,
): GkeChange | undefined {
  const first = [...left].find(other => other.resource === change.resource);
  if (first !== change) return first;
  const {stage, steps} = change.details;
  const flags = steps.flatMap(step => (step.kind === 'create' ? step.flags : []));
  const deletesFirst = change.action === 'replace' && steps[0]?.kind !== 'create';
  return [...left].find(other => {
    const makesSibling = other.pool === change.pool && other.details.steps.some(step => step.kind === 'create');
    if (other.details.stage === 'prepare') return flags.includes(`--placement-policy=${other.resource}`);
    // An old pool stays until all that are to take its place exist.
    if (stage === 'retire') return makesSibling;
    // Its new pool would likely fail too, or lack the reserved nodes that were to be given back.
    return (
      deletesFirst && ((makesSibling && failed.has(other)) || (other.details.stage === 'release' && stage === 'change'))
    );
  });
}

function runStep(site: Site, step: Step, situation: Situation, isLastLeft: boolean): Promise<void> {
  switch (step.kind) {
    case 'workload-policy':
      return createWorkloadPolicy(site, step);
    case 'create':
      return createPool(site, step);
    case 'update':
    case 'resize':
    case 'upgrade':
      return changePool(site, step);
    case 'delete':
      return deletePool(site, step);
    case 'config-map':
      return writeConfigMap(site, situation, step, isLastLeft);
  }
}

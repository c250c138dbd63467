// Connecting to the clusters of a subject, and planning.
import {messageOf, Refusal} from '../../base/errors.ts';
import {planPools, refuseUnknownPools, type PlanResult} from '../../engine/plan.ts';
import {Workspace} from '../../engine/workspace.ts';
import type {Job} from '../run/job.ts';
import {clearEndedLocks} from '../run/locks.ts';
import {refuseOtherRefs} from './origin.ts';
import {PasswordGate} from './password-gate.ts';
import type {PlanRequest} from './plan-request.ts';

export interface Reach {
  workspace: Workspace;
  gate: PasswordGate;
}

export interface Look extends Reach {
  subject: PlanRequest;
  planned: PlanResult;
}

/** The only way from this folder to a cluster. */
export async function reaching<T>(
  job: Job,
  {place, sources}: Pick<PlanRequest, 'place' | 'sources'>,
  work: (reach: Reach) => Promise<T>,
): Promise<T> {
  await refuseOtherRefs(job);
  const claims = (await job.state.read()).claims.filter(({name}) => name === place.name);
  const gate = await PasswordGate.of(job.runtime, place.tip, claims, sources);
  const workspace = new Workspace(sources, job.runtime, gate.allows);
  try {
    return await work({workspace, gate});
  } finally {
    workspace.close();
  }
}

export function looking<T>(job: Job, subject: PlanRequest, work: (look: Look) => Promise<T>): Promise<T> {
  return reaching(job, subject, async reach => {
    const warnings = [...subject.warnings, ...(await runningWarnings(job, subject, reach))];
    const planned = await planPools(reach.workspace, subject.scope);
    try {
      if (!subject.place.pull) refuseUnknownPools(reach.workspace, planned.plan, subject.scope.targets);
    } catch (error) {
      throw new Refusal(messageOf(error));
    }
    return work({...reach, subject: {...subject, warnings}, planned});
  });
}

/** Clears what crashed runs left on these clusters or on this pull request, and tells of the runs that are alive. */
export async function runningWarnings(job: Job, {place, scope}: PlanRequest, {workspace}: Reach): Promise<string[]> {
  const clusters = workspace.clustersIn(scope).map(({cluster}) => cluster.name);
  const alive = await clearEndedLocks(job, lock => {
    const onThisPull = place.pull !== undefined && lock.thread === place.pull.number;
    return lock.name === place.name && (clusters.includes(lock.cluster) || onThisPull);
  });
  return alive.map(({cluster, run}) => `Run ${run} is applying to ${cluster} now, so this plan may not last.`);
}

// Connects to a request's clusters, and plans.
import {messageOf, Refusal} from '../../base/errors.ts';
import {memoize} from '../../base/memoize.ts';
import {planPools, refuseUnknownPools, type PlanResult} from '../../engine/plan.ts';
import {Workspace} from '../../engine/workspace.ts';
import type {ActionJob} from '../run/job.ts';
import {clearEndedLocks} from '../run/locks.ts';
import {readBackupArtifact} from './backup-artifacts.ts';
import {isDefaultFile} from './config-revision.ts';
import {refuseOtherRefs} from './origin.ts';
import {PasswordGate} from './password-gate.ts';
import type {PlanRequest} from './plan-request.ts';
import {commentFor} from './replan-command.ts';

export interface ClusterSession {
  workspace: Workspace;
  gate: PasswordGate;
}

export interface PlanSession extends ClusterSession {
  planRequest: PlanRequest;
  planned: PlanResult;
}

/** All cluster access for a request goes through here, so the ref check and the password gate always apply. */
export async function withClusters<T>(
  job: ActionJob,
  {origin, sources}: Pick<PlanRequest, 'origin' | 'sources'>,
  work: (session: ClusterSession) => Promise<T>,
): Promise<T> {
  await refuseOtherRefs(job);
  const claims = (await job.state.read()).claims.filter(({name}) => name === origin.name);
  const gate = await PasswordGate.of(job.runtime, origin.tip, claims, sources);
  const runtime = {
    ...job.runtime,
    timeOfDay: () => job.repository.now(),
    commandFor: commentFor(isDefaultFile(job.inputs) ? undefined : origin.name),
    findBackupFile: memoize(name => readBackupArtifact(job, origin.defaultBranch, name)),
  };
  const workspace = new Workspace(sources, runtime, gate.allows);
  try {
    return await work({workspace, gate});
  } finally {
    workspace.close();
  }
}

export function withPlan<T>(
  job: ActionJob,
  planRequest: PlanRequest,
  work: (session: PlanSession) => Promise<T>,
): Promise<T> {
  return withClusters(job, planRequest, async session => {
    const warnings = [...planRequest.warnings, ...(await checkRunningApplies(job, planRequest, session))];
    const planned = await planPools(session.workspace, planRequest.scope);
    try {
      if (!planRequest.origin.pull) refuseUnknownPools(session.workspace, planned.plan, planRequest.scope.targets);
    } catch (error) {
      throw new Refusal(messageOf(error));
    }
    return work({...session, planRequest: {...planRequest, warnings}, planned});
  });
}

/** Clears crashed runs' locks on these clusters or this pull request, and returns warnings about the state. */
export async function checkRunningApplies(
  job: ActionJob,
  {origin, scope}: PlanRequest,
  {workspace}: ClusterSession,
): Promise<string[]> {
  const clusters = workspace.clustersIn(scope).map(({cluster}) => cluster.name);
  const alive = await clearEndedLocks(job, lock => {
    const onThisPull = origin.pull !== undefined && lock.thread === origin.pull.number;
    return lock.name === origin.name && (clusters.includes(lock.cluster) || onThisPull);
  });
  const deletion = await job.state.describeDeletion();
  const running = alive.map(
    ({cluster, run}) => `Run ${run} is applying to ${cluster} now, so this plan may soon be out of date.`,
  );
  return [...(deletion ? [deletion] : []), ...running];
}

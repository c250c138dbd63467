// The part of `resume` that puts pools to sleep and wakes them, with no approval.
import type {SleepVisit} from '../../approval/sleep-visits.ts';
import {messageOf, Refusal} from '../../base/errors.ts';
import {groupBy} from '../../base/group-by.ts';
import {list} from '../../base/text.ts';
import {covers, targetOf, type Target} from '../../config/target.ts';
import {applyPlan} from '../../engine/apply.ts';
import {planPools} from '../../engine/plan.ts';
import {SLEEP} from '../../plan/operations/sleep.ts';
import type {Outcome} from '../../plan/progress.ts';
import {blocks, bullets, text} from '../../report/markdown.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {resolvePlanRequest} from '../request/plan-request.ts';
import {withClusters} from '../request/plan-session.ts';
import {runUrl, worstOf, type ActionJob, type JobResult} from '../run/job.ts';
import {clearEndedLocks, RunLock} from '../run/locks.ts';
import {withReporter, type Reporter} from '../run/reporter.ts';
import {findDuePools, visitOf, type DuePool} from './sleep-due.ts';
import {trackSleepIssue} from './sleep-issue.ts';

interface ClusterResult {
  result: JobResult;
  lines: string[];
  failures: string[];
}

/** Returns no result if nothing was due. It has then contacted no cluster. */
export async function sleepAndWake(job: ActionJob, origin: RequestOrigin): Promise<JobResult[]> {
  const due = await findDuePools(job, origin);
  if (due.length === 0) return [];
  const result = await withReporter(job, async reporter => {
    const results: ClusterResult[] = [];
    // People wait for a wake, so those clusters go first.
    const wakesFirst = due.toSorted((a, b) => Number(b.isOpen) - Number(a.isOpen));
    for (const [cluster, pools] of groupBy(wakesFirst, pool => pool.cluster)) {
      if (job.stop.aborted) results.push({result: 'incomplete', lines: [], failures: []});
      else results.push(await visitCluster(job, origin, cluster, pools).catch(error => resultOfError(cluster, error)));
    }
    const worst = worstOf(results.map(each => each.result));
    const failures = report(job, reporter, results);
    // A pool that could not wake is found asleep in the evening, which proves nothing.
    const isResolved = worst === 'applied' || (worst === 'no-changes' && due.some(({isOpen}) => isOpen));
    if (failures.length > 0 || isResolved) await trackSleepIssue(job, origin, failures);
    return worst;
  });
  return [result];
}

async function visitCluster(job: ActionJob, origin: RequestOrigin, cluster: string, pools: DuePool[]) {
  const targets = pools.map(({target}) => target);
  const planRequest = await resolvePlanRequest(job, origin, {targets, operation: SLEEP});
  // `findDuePools` has applied `protect` and the freezes. Windows and limits are not for sleep.
  const policy = {...planRequest.sources.policy, protect: [], windows: [], freezes: [], limits: {}};
  const isClaimed = (target: Target) => planRequest.scope.except?.some(claimed => covers(claimed, target));
  const except = pools.filter(({isOpen, target}) => !isOpen && isClaimed(target)).map(({target}) => target);
  const scope = {...planRequest.scope, except};
  return withClusters(job, {origin, sources: {...planRequest.sources, policy}}, async ({workspace}) => {
    await clearEndedLocks(job, lock => lock.name === origin.name && lock.cluster === cluster);
    const lock = new RunLock(job, planRequest);
    await lock.lock([cluster], undefined);
    let [visits, done]: [SleepVisit[], string] = [[], 'failed'];
    try {
      const planned = await planPools(workspace, scope);
      const outcome = await applyPlan(workspace, planned, {allowDelete: targets, holder: runUrl(job), stop: job.stop});
      const unfinished = [...outcome.changes.filter(({state}) => state !== 'done'), ...outcome.skipped].map(targetOf);
      const finished = pools.filter(({target}) => outcome.errors.length === 0 && !unfinished.includes(target));
      visits = finished.map(pool => visitOf(origin.name, pool, planned.plan));
      done = outcome.result;
      return resultOfOutcome(outcome);
    } finally {
      const asked = pools.map(({target, isOpen}) => `${isOpen ? 'wake' : 'sleep'} ${target}`);
      await lock.release(`${done}\n\nDue: ${list(asked, {max: 20})}.`, {visits});
    }
  });
}

function resultOfOutcome({result, changes, skipped, errors, notes, warnings}: Outcome): ClusterResult {
  const lines = [
    ...changes
      .filter(({error}) => !error)
      .map(each => `${targetOf(each)} ${each.resource}: ${each.summary} (${each.step ?? each.state})`),
    ...skipped.map(each => `${targetOf(each)} ${each.resource} is left for the next run: ${each.reason}`),
    ...notes,
    ...warnings,
  ];
  const failures = [...changes.flatMap(({error}) => error ?? []), ...errors].map(({message}) => message);
  return {result: result === 'incomplete' || result === 'running' ? 'deferred' : result, lines, failures};
}

/** A refusal, such as a held lock, passes by itself. */
function resultOfError(cluster: string, error: unknown): ClusterResult {
  if (!(error instanceof Refusal)) return {result: 'failed', lines: [], failures: [`${cluster}: ${messageOf(error)}`]};
  return {result: 'deferred', lines: [`${cluster} is left for the next run: ${messageOf(error)}`], failures: []};
}

/** Returns the failures, redacted. */
function report(job: ActionJob, reporter: Reporter, results: readonly ClusterResult[]): string[] {
  const lines = reporter.redact(results.flatMap(each => each.lines));
  const failures = reporter.redact(results.flatMap(each => each.failures));
  for (const line of lines) job.runtime.log.info('nodepool', line);
  for (const failure of failures) job.runner.fail(new Refusal(failure));
  const all = [...failures, ...lines];
  if (all.length > 0) reporter.summarise(blocks('### Sleep', bullets(all.map(text), 200)));
  return failures;
}

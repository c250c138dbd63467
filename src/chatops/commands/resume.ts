// `resume`: finds the standing approvals that have ended or are due, with few API calls and without a cluster.
import {changesLeftIn, isIntact, type StandingApproval} from '../../approval/standing.ts';
import {findStopOf, isLockOn} from '../../approval/state.ts';
import {formatDuration} from '../../base/duration.ts';
import {messageOf, Refusal} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {isIssueOpen} from '../../github/issues.ts';
import {findPullByNumber, type Pull} from '../../github/pulls.ts';
import {parseOperation} from '../../plan/operations/index.ts';
import type {Operation} from '../../plan/operations/operation.ts';
import {Schedule} from '../../plan/schedule.ts';
import {hashOfTarget} from '../request/claim-hash.ts';
import {readPolicy, type ConfigRevision} from '../request/config-revision.ts';
import {fileOfDefaultBranch, readOrigin, type RequestOrigin} from '../request/origin.ts';
import {worstOf, type ActionJob, type JobResult} from '../run/job.ts';
import {clearEndedLocks} from '../run/locks.ts';
import {withReporter} from '../run/reporter.ts';
import {endStanding, keepWaiting, type Resumption} from './end-standing.ts';
import {resumeApply} from './resume-apply.ts';
import {sleepAndWake} from './sleep.ts';

export async function resume(job: ActionJob, start: RequestOrigin): Promise<JobResult> {
  const results = await sleepAndWake(job, start);
  const records = (await job.state.read()).standing?.filter(({name}) => name === start.name) ?? [];
  for (const standing of records) {
    if (job.stop.aborted) break;
    // An apply can take hours, so the default branch is read again after one.
    const origin = results.length === 0 ? start : await readOrigin(job);
    const policy = await readPolicy(job.files, origin.tip.sha, job.inputs);
    results.push(await withReporter(job, reporter => resumeOne({job, reporter, origin, policy, standing})));
  }
  if (records.length === 0) job.runtime.log.info('nodepool', 'No approved change is waiting.');
  return worstOf(results);
}

async function resumeOne(resumption: Resumption): Promise<JobResult> {
  const {job, reporter, standing} = resumption;
  const operation = parseOperation(standing.operation);
  if (!operation || !isIntact(standing)) {
    const reason = `Its record on the state branch does not match plan ${standing.planId}, so it was changed by hand.`;
    job.runner.fail(new Refusal(reason));
    await endStanding(resumption, reason, undefined);
    return 'refused';
  }
  const [running] = await clearEndedLocks(job, lock => isLockOn(lock, standing));
  if (running) {
    job.runtime.log.info('nodepool', `Plan ${standing.planId} waits for run ${running.run}, which holds the lock.`);
    return 'deferred';
  }

  const pull = standing.thread === undefined ? undefined : await findPullByNumber(job.repository, standing.thread);
  const ending = await findEnding(resumption, pull, operation);
  if (ending) return endStanding(resumption, ending, {targets: standing.targets, operation});
  const present = withPresentReasons(resumption, operation);
  const seen = {...present, pull: standing.pull && pull && {number: pull.number, head: pull.head}};
  if (!isDue(present)) return keepWaiting(resumption, {...seen, obstacle: undefined});
  try {
    return await resumeApply(resumption, operation, pull);
  } catch (error) {
    // Nothing was changed, so the next run tries again.
    await keepWaiting(resumption, {...standing, obstacle: reporter.redact(messageOf(error))});
    if (error instanceof Refusal) return 'deferred';
    throw error;
  }
}

async function findEnding(resumption: Resumption, pull: Pull | undefined, operation: Operation) {
  const {job, origin, policy, standing} = resumption;
  const {standsMs} = policy.approvals;
  const stop = findStopOf(await job.state.read(), standing);
  if (stop) return `${stop.by} asked to stop.`;
  if (job.repository.now() - Date.parse(standing.since) > standsMs)
    return `It stood for ${formatDuration(standsMs)} ("approvals.stands" in ${policy.locate(['approvals', 'stands'])}).`;
  if (pull?.state === 'closed') return 'The pull request was closed without a merge.';
  if (pull && pull.base !== origin.defaultBranch) return `The pull request is now into ${pull.base}.`;
  if (!pull && standing.thread !== undefined && !(await isIssueOpen(job.repository, standing.thread)))
    return 'The issue was closed.';

  const isOfPull = pull?.state === 'open' && operation.leavesTargets !== 'unchanged';
  if (isOfPull && pull.head === standing.pull?.head) return undefined;
  const revision = isOfPull ? (await readOrigin(job, pull)).pull?.pullChange.head : undefined;
  return describeEdits(standing, revision ?? origin.tip);
}

function describeEdits({definitions}: StandingApproval, revision: ConfigRevision): string | undefined {
  const edited = Object.keys(definitions).filter(target => definitions[target] !== hashOfTarget(revision, target));
  return edited.length > 0 ? `A push has changed ${list(edited, {max: 10})} since the approval.` : undefined;
}

/** A change that has waited for a time and need not now is left as not reached. */
function withPresentReasons({job, origin, policy, standing}: Resumption, operation: Operation): StandingApproval {
  const schedule = new Schedule(policy, fileOfDefaultBranch(origin).clusters, operation);
  const gate = schedule.gate(() => job.repository.now());
  const changes = standing.changes.map(change => {
    if (change.state === 'done' || standing.overriddenBy) return change;
    const step = gate(change);
    if (step) return {...change, state: 'deferred' as const, step, waitsFor: 'time' as const};
    return change.waitsFor === 'time' ? {...change, state: 'waiting' as const, waitsFor: undefined} : change;
  });
  return {...standing, changes};
}

/** A change that waits only for another is not worth a visit to the cluster while that one waits for its time. */
function isDue(standing: StandingApproval): boolean {
  const causes = new Set(changesLeftIn(standing).map(({waitsFor}) => waitsFor));
  return !causes.has('time') || causes.has('jobs') || causes.has(undefined);
}

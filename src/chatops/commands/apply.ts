// Applies a plan that `decide` has approved.
import type {Approval, Approved} from '../../approval/decide.ts';
import type {PlanRecord} from '../../approval/plan-record.ts';
import type {StandingApproval} from '../../approval/standing.ts';
import {Refusal, UserError} from '../../base/errors.ts';
import {sameJson} from '../../base/json.ts';
import {targetOf} from '../../config/target.ts';
import {applyPlan, changedClusters} from '../../engine/apply.ts';
import {planPools} from '../../engine/plan.ts';
import {fetchHead} from '../../github/git.ts';
import {fetchPull} from '../../github/pulls.ts';
import {hasStatus} from '../../github/repository.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {isUpkeep, type Change} from '../../plan/plan.ts';
import {Progress, type ChangeOutcome, type Outcome} from '../../plan/progress.ts';
import {deletedTargets} from '../../plan/safety.ts';
import {deferralReason, outcomeHeadline} from '../../report/outcome-words.ts';
import {hashOfTarget} from '../request/claim-hash.ts';
import type {CommitStatus} from '../request/commit-status.ts';
import {isDefaultFile, readPolicy, readConfigRevision, sameRevision} from '../request/config-revision.ts';
import type {PlanRequest} from '../request/plan-request.ts';
import type {PlanSession} from '../request/plan-session.ts';
import {refreshStatusOf, reportPresentStatus} from '../request/publish-status.ts';
import {recordBaselines} from '../request/unapplied-changes.ts';
import {satisfiedTargets} from '../request/verdicts.ts';
import {replanCommand} from '../request/replan-command.ts';
import {canStand, newStanding, withEarlierRuns, withProgress} from '../request/standing-record.ts';
import {runUrl, type ActionJob, type JobResult} from '../run/job.ts';
import {RunLock} from '../run/locks.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';
import {ApplyMonitor, TOKEN_EXPIRED} from '../run/apply-monitor.ts';
import {liftCordonsOf, markSuperseded} from './end-standing.ts';
import {reportOutcome, type ApplyEnd} from './report-apply.ts';

/** `askedBy` and `closes` are those of the approved plan's comment. A deferred remainder inherits them. */
export interface Authorization extends Approved, Pick<PlanRecord, 'askedBy' | 'closes'> {
  offered: Approval[];
  /** Set if this continues a deferred apply. If `isPartial`, some of the request's pools were left out of the plan. */
  resumes?: {standing: StandingApproval; leaveOut: Change[]; isPartial: boolean};
}

type Conclusion = Pick<ApplyEnd, 'outcome' | 'hasRun' | 'standing' | 'cordons'> & {isFulfilled: boolean};

const KEPT = 'Nothing was changed, and approvals still count: re-run this job.';

export async function applyApproved(
  job: ActionJob,
  reporter: Reporter,
  session: PlanSession,
  authorization: Authorization,
): Promise<JobResult> {
  const {planRequest, planned, gate, workspace} = session;
  const {allowEvict, overriddenBy, resumes} = authorization;
  const runLock = new RunLock(job, planRequest, resumes?.standing);
  const fileName = isDefaultFile(job.inputs) ? undefined : planRequest.origin.name;
  const replan = (outcome: Outcome) => replanCommand(planRequest.request, outcome, fileName);
  const present = (outcome: Outcome) => withEarlierRuns(resumes?.standing, outcome);
  const monitor = new ApplyMonitor(job, reporter, runLock.holder, replan, present);
  const planId = resumes?.standing.planId ?? planned.plan.id;
  const refreshed: number[] = [];
  /** Set once the approvals are spent. */
  let begun: {comment: number | undefined; superseded: StandingApproval[]} | undefined;

  async function beforeFirstChange(progress: Progress): Promise<void> {
    // Planning again under the lock took time.
    await refuseIfPullChanged(job, planRequest);
    const comment = await monitor.show(progress);
    const inProgress = {comment, status: reporter.statusKey, replan: replan(progress.snapshot())};
    const {outdated, superseded} = await runLock.begin({
      ...authorization,
      planId,
      changed: planned.plan.changes.filter(change => !isUpkeep(change)).map(targetOf),
      destinationsIn: target => gate.admittedIn(target),
      inProgress,
    });
    begun = {comment, superseded};
    for (const pull of outdated) if (await warnOnFailure(job, refreshStatusOf(job, pull))) refreshed.push(pull);
    for (const each of superseded) await warnOnFailure(job, markSuperseded(job, each, planId));
    await reporter.showApplying(`Applying ${planId}`);
    // Those calls may have waited for a rate limit.
    await monitor.checkForStop();
    monitor.start(progress);
  }

  /** What is left of the apply, with the approval that may cover it. */
  function recordOf(ended: Outcome): StandingApproval {
    const {comment, superseded = []} = begun ?? {};
    const start =
      resumes?.standing ??
      newStanding(session, authorization, {thread: reporter.thread, now: job.repository.now(), superseded});
    return withProgress({...start, holder: runLock.holder, comment}, reporter.redact(ended), planned.plan);
  }

  /** Returns the outcome of this run alone. */
  async function applyUnderLock(): Promise<Outcome> {
    await refuseIfFilesChanged(job, planRequest);
    gate.open(planned.plan);
    const own = await applyPlan(workspace, planned, {
      // `decide` has already checked that each approver named these.
      allowDelete: deletedTargets(planned.plan),
      allowEvict,
      now: overriddenBy !== undefined,
      leaveOut: resumes?.leaveOut,
      holder: `${job.run.actor}, in ${runUrl(job)}`,
      stop: monitor.stop,
      beforeFirstChange,
    });
    if (!resumes || begun) return own;
    if (own.changes.length > 0) throw new Refusal(`${monitor.reason} Nothing was changed.`);
    await beforeFirstChange(new Progress(planned.plan, monitor.stop));
    return own;
  }

  /** Decides whether the approval stands for what is left, and whether the request is fulfilled. */
  async function conclude(own: Outcome): Promise<Conclusion> {
    const outcome = present(own);
    const isInterrupted = monitor.stop.aborted && monitor.stop.reason !== job.timeLimit?.reason;
    const isLeft = outcome.changes.some(({state}) => state === 'deferred' || (resumes && state !== 'done'));
    const stands = isLeft && outcome.result !== 'failed' && !isInterrupted && canStand(planRequest, authorization);
    return {
      outcome,
      hasRun: own.changes.some(({waitsFor}) => waitsFor !== 'time'),
      standing: stands ? recordOf(outcome) : undefined,
      cordons: resumes && !stands ? await liftCordonsOf(job, workspace, recordOf(outcome)) : undefined,
      isFulfilled: isConfigured(outcome) && !resumes?.isPartial && (await fulfilsRequest(session)),
    };
  }

  /** `conclusion` is undefined if the apply threw. */
  async function finish(conclusion?: Conclusion): Promise<'released' | 'still-locked' | 'token-expired'> {
    const {outcome, standing, isFulfilled} = conclusion ?? {};
    await monitor.end();
    const applied = isFulfilled ? appliedHashesOf(planRequest) : undefined;
    const release = runLock.release(outcome?.result ?? 'nothing was changed', {applied, refreshed, standing});
    await warnOnFailure(job, release);
    await reportEnd(job, reporter, planRequest, outcome);
    return release.then(
      () => 'released',
      (error: unknown) => (hasStatus(error, 401) ? 'token-expired' : 'still-locked'),
    );
  }

  await runLock.lock(changedClusters(planned.plan), reporter.thread);
  const conclusion = await applyUnderLock()
    .then(conclude)
    .catch(async (error: unknown) => {
      await finish();
      throw error;
    });
  const release = await finish(conclusion);
  if (conclusion.isFulfilled && !planRequest.origin.pull && planRequest.scope.operation.leavesTargets === 'as-file')
    await warnOnFailure(job, recordBaselines(job, {...planRequest, scope: planned.scope}, []));
  // The standing approval is recorded with the release.
  const standing = release === 'released' ? conclusion.standing : undefined;
  const end = {...conclusion, authorization, standing, stopped: monitor.reason, replan: replan(conclusion.outcome)};
  const result = await reportOutcome(job, reporter, session, end);
  if (release !== 'token-expired') return result;
  job.runner.fail(new UserError(`${TOKEN_EXPIRED} The next run releases this one's lock. Comment "${end.replan}".`));
  return 'failed';
}

/** The status is derived even if nothing was applied, as a push may have been shown as pending for the lock alone. */
async function reportEnd(job: ActionJob, reporter: Reporter, {origin}: PlanRequest, outcome: Outcome | undefined) {
  if (!origin.pull) return;
  const detail = outcome && statusDetailOf(outcome);
  if (await warnOnFailure(job, reportPresentStatus(job, reporter, origin.pull, detail))) return;
  if (outcome) await reporter.setFinalStatus(detail ?? ['pending', 'The apply has ended. Comment /deploy pool']);
}

function statusDetailOf(outcome: Outcome): CommitStatus | undefined {
  if (isConfigured(outcome)) return undefined;
  return outcome.result === 'deferred' ? ['pending', deferralReason(outcome)] : ['failure', outcomeHeadline(outcome)];
}

/** Whether all that the file asks for is done. A deferred reboot, or a down host with no change due, does not count. */
function isConfigured({changes, errors, skipped}: Outcome): boolean {
  const isSettled = (change: ChangeOutcome) =>
    change.state === 'done' || (change.state === 'deferred' && isUpkeep(change));
  return errors.length === 0 && changes.every(isSettled) && skipped.every(each => each.upToDate);
}

/** Whether an applied plan fulfils its claims, and takes over those of closed pull requests. A restart never does. */
async function fulfilsRequest({planRequest: {scope}, workspace}: PlanSession): Promise<boolean> {
  const {leavesTargets} = scope.operation;
  if (leavesTargets !== 'as-backup') return leavesTargets !== 'unchanged';
  const left = await planPools(workspace, {...scope, operation: CONVERGE}).catch(() => undefined);
  return left?.plan.changes.length === 0;
}

/** A merge since planning may have ended a claim, or changed the policy or the planned files. */
async function refuseIfFilesChanged(job: ActionJob, {origin}: PlanRequest): Promise<void> {
  const tip = await fetchHead(job.repository, origin.defaultBranch);
  if (tip !== origin.tip.sha) {
    const same =
      sameRevision(origin.tip, await readConfigRevision(job.files, tip, job.inputs)) &&
      sameJson(await readPolicy(job.files, origin.tip.sha, job.inputs), await readPolicy(job.files, tip, job.inputs));
    if (!same) throw new Refusal(`The pools or the policy on ${origin.defaultBranch} changed during this run. ${KEPT}`);
  }
  await refuseIfPullChanged(job, {origin});
}

async function refuseIfPullChanged(job: ActionJob, {origin}: Pick<PlanRequest, 'origin'>): Promise<void> {
  if (!origin.pull) return;
  const {state, head} = await fetchPull(job.repository, origin.pull.number);
  if (state !== 'open') throw new Refusal(`The pull request was ${state} during this run. Nothing was changed.`);
  if (head !== origin.pull.head) throw new Refusal(`The pull request was pushed to during this run. ${KEPT}`);
}

function appliedHashesOf(planRequest: PlanRequest): Map<string, string> {
  const head = planRequest.origin.pull?.pullChange.head;
  return new Map(head ? satisfiedTargets(planRequest).map(target => [target, hashOfTarget(head, target)]) : []);
}

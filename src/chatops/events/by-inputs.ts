// `plan` and `apply` as requested by a workflow's inputs. They report on an issue.
import {decide, type Approved, type Decision} from '../../approval/decide.ts';
import {serialiseRequest} from '../../approval/plan-record.ts';
import {Refusal} from '../../base/errors.ts';
import {canonicalJson, sha256} from '../../base/json.ts';
import {list} from '../../base/text.ts';
import {listComments} from '../../github/comments.ts';
import {closeIssue, findIssue, listIssues, openIssue} from '../../github/issues.ts';
import {fetchEnvironmentReviews} from '../../github/runs.ts';
import {evictableTargets, refuseUnknownEvictions} from '../../plan/eviction.ts';
import type {OperationRequest} from '../../plan/request.ts';
import {code} from '../../report/markdown.ts';
import {applyApproved} from '../commands/apply.ts';
import {approve} from '../commands/approve.ts';
import {openIssueFor, ownPlansIn, publishPlan, showPlan} from '../commands/show-plan.ts';
import {approvalsInComments, fetchRunApprovals, resolveApprovals} from '../request/approvals.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {withPlan, type PlanSession} from '../request/plan-session.ts';
import {runUrl, type ActionJob, type JobResult} from '../run/job.ts';
import type {Reporter} from '../run/reporter.ts';

const MAX_ISSUES_SEARCHED = 10;

const keyPrefix = (job: ActionJob) => `${sha256(job.inputs.file).slice(0, 12)}:`;

/** Identifies the issue for one request on one pools file. The issue is reused until it is closed. */
export function issueKey(job: ActionJob, kind: 'plan' | 'drift', request: OperationRequest): string {
  return `${keyPrefix(job)}${kind}:${sha256(canonicalJson(serialiseRequest(request))).slice(0, 12)}`;
}

export async function planByInputs(job: ActionJob, reporter: Reporter, origin: RequestOrigin): Promise<JobResult> {
  return withPlan(job, await resolvePlanRequest(job, origin, job.inputs), session =>
    planOnIssue(job, reporter, session),
  );
}

async function planOnIssue(
  job: ActionJob,
  reporter: Reporter,
  {planRequest, planned: {plan}}: PlanSession,
): Promise<JobResult> {
  const {repository, run} = job;
  const {targets, operation} = planRequest.request;
  const key = issueKey(job, 'plan', planRequest.request);
  const title = `${operation.verb} ${list(targets, {max: 3}) || `all of ${planRequest.sources.file.path}`}`;
  const body =
    `[A workflow run](${runUrl(job)}) planned this from ${code(planRequest.origin.defaultBranch)}. ` +
    'The latest plan is below, with the line that approves it. This issue closes once that is applied.';
  const needed = plan.changes.length > 0;
  const open = () => openIssueFor(job, reporter, planRequest, plan, () => openIssue(repository, key, title, body));
  const issue = (await findIssue(repository, key)) ?? (needed ? await open() : undefined);
  if (issue) job.runtime.log.info('nodepool', `The plan is on ${issue.url}`);

  if (issue) reporter.replyOn(issue);
  const reviews = needed ? (await fetchEnvironmentReviews(repository, run.run)).map(review => review.key) : [];
  const askedBy = run.event === 'schedule' ? [] : [run.actor];
  const result = await showPlan(job, reporter, planRequest, plan, {askedBy, closes: true, run: {id: run.run, reviews}});
  if (issue && result === 'no-changes') await closeIssue(repository, issue.number);
  return result;
}

export async function applyByInputs(job: ActionJob, reporter: Reporter, origin: RequestOrigin): Promise<JobResult> {
  const {planId} = job.inputs;
  if (planId === undefined) return applyWithoutId(job, reporter, origin);
  const issues = (await listIssues(job.repository)).filter(({key}) => key?.startsWith(keyPrefix(job)));
  for (const issue of issues.slice(0, MAX_ISSUES_SEARCHED)) {
    const comments = await listComments(job.repository, issue.number, 'all');
    const planComments = ownPlansIn(job, comments);
    if (!planComments.some(({record}) => record.id === planId)) continue;

    reporter.replyOn(issue);
    const inRun = await fetchRunApprovals(job, planId, planComments);
    const thread = {name: origin.name, number: issue.number, comments};
    const approvals = await resolveApprovals(job, thread, [
      ...approvalsInComments(comments, planId, origin.name),
      ...inRun,
    ]);
    const triggers = inRun.map(({key}) => key);
    return approve(job, reporter, origin, {
      planId,
      request: job.inputs,
      login: job.run.actor,
      approvals,
      triggers,
      comments,
      planComments,
    });
  }
  throw new Refusal(
    `No open issue of nodepool's shows plan ${planId}, so it cannot be approved by a workflow. ` +
      'Run the workflow with "plan" first. A plan that a comment asked for is approved by a comment.',
  );
}

async function applyWithoutId(job: ActionJob, reporter: Reporter, origin: RequestOrigin): Promise<JobResult> {
  return withPlan(job, excludeAbandonedClaims(await resolvePlanRequest(job, origin, job.inputs)), async session => {
    refuseUnknownEvictionInput(job, session);
    if (session.planned.plan.changes.length === 0) return planOnIssue(job, reporter, session);
    const decision = decideWithoutApproval(job, session);
    if (decision.kind === 'approved') return applyUnattended(job, reporter, session, decision);
    throw new Refusal(decision.reason);
  });
}

/** Changes applied by a closed pull request are rolled back only by an approved plan. */
export function excludeAbandonedClaims(planRequest: PlanRequest): PlanRequest {
  const abandoned = planRequest.otherClaims.filter(({pullState}) => pullState === 'closed');
  const [first] = abandoned;
  const {leavesTargets, needsOneCluster} = planRequest.scope.operation;
  if (first && (leavesTargets === 'removed' || needsOneCluster)) {
    throw new Refusal(`#${first.pull} applied changes to ${first.target} and was closed, so this needs an approval.`);
  }
  const except = [...(planRequest.scope.except ?? []), ...abandoned.map(({target}) => target)];
  const otherClaims = planRequest.otherClaims.map(claim =>
    abandoned.includes(claim) ? {...claim, pullState: 'open' as const} : claim,
  );
  return {...planRequest, scope: {...planRequest.scope, except}, otherClaims};
}

export function refuseUnknownEvictionInput(job: ActionJob, {workspace, planned}: PlanSession): void {
  refuseUnknownEvictions(job.inputs.allowEvict, evictableTargets(workspace.file.clusters, planned.plan));
}

export function decideWithoutApproval(job: ActionJob, {planRequest, planned}: PlanSession): Decision {
  const nobody = {approvals: [], postedPlans: [], authors: [], triggers: [], unmetChecks: []};
  const unattended = {allowDelete: job.inputs.allowDelete, allowEvict: job.inputs.allowEvict};
  return decide({
    ...nobody,
    policy: planRequest.sources.policy,
    now: job.repository.now(),
    plan: planned.plan,
    clusters: planRequest.sources.file.clusters,
    unattended,
  });
}

export async function applyUnattended(
  job: ActionJob,
  reporter: Reporter,
  session: PlanSession,
  decision: Approved,
): Promise<JobResult> {
  await publishPlan(job, reporter, session.planRequest, session.planned.plan);
  return applyApproved(job, reporter, session, {...decision, offered: [], askedBy: []});
}

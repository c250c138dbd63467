// `plan` and `apply` as a workflow's inputs ask for them. Their thread is an issue.
import {decide, type Decision} from '../../approval/decide.ts';
import {serialiseRequest} from '../../approval/plan-record.ts';
import {Refusal} from '../../base/errors.ts';
import {canonicalJson, sha256} from '../../base/json.ts';
import {list} from '../../base/text.ts';
import {listComments} from '../../github/comments.ts';
import {closeIssue, findIssue, listIssues, openIssue} from '../../github/issues.ts';
import {fetchEnvironmentReviews} from '../../github/runs.ts';
import type {OperationRequest} from '../../plan/request.ts';
import {code} from '../../report/markdown.ts';
import {applyApproved} from '../commands/apply.ts';
import {approve} from '../commands/approve.ts';
import {ownPlansIn, publishPlan, showPlan} from '../commands/show-plan.ts';
import {givenInComments, givenInRun, weigh} from '../request/approvals.ts';
import type {Place} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {looking, type Look} from '../request/plan-session.ts';
import {runUrl, type Job, type Result} from '../run/job.ts';
import type {Reporter} from '../run/reporter.ts';

const MAX_ISSUES_SEARCHED = 10;

const keyPrefix = (job: Job) => `${sha256(job.inputs.file).slice(0, 12)}:`;

/** One issue serves each request of each pools file, until it is closed. */
export function issueKey(job: Job, kind: 'plan' | 'drift', request: OperationRequest): string {
  return `${keyPrefix(job)}${kind}:${sha256(canonicalJson(serialiseRequest(request))).slice(0, 12)}`;
}

export async function planByInputs(job: Job, reporter: Reporter, place: Place): Promise<Result> {
  return looking(job, await resolvePlanRequest(job, place, job.inputs), look => planOnIssue(job, reporter, look));
}

async function planOnIssue(job: Job, reporter: Reporter, {subject, planned: {plan}}: Look): Promise<Result> {
  const {repository, run} = job;
  const {targets, operation} = subject.request;
  const key = issueKey(job, 'plan', subject.request);
  const title = `${operation.verb} ${list(targets, {max: 3}) || `all of ${subject.sources.file.path}`}`;
  const body =
    `[A workflow run](${runUrl(job)}) planned this from ${code(subject.place.defaultBranch)}. ` +
    'The latest plan is below, with the line that approves it. This issue closes once that is applied.';
  const needed = plan.changes.length > 0;
  const issue =
    (await findIssue(repository, key)) ?? (needed ? await openIssue(repository, key, title, body) : undefined);
  if (issue) job.runtime.log.info('nodepool', `The plan is on ${issue.url}`);

  reporter.thread = issue?.number;
  const reviews = needed ? (await fetchEnvironmentReviews(repository, run.run)).map(review => review.key) : [];
  const askedBy = run.event === 'schedule' ? [] : [run.actor];
  const result = await showPlan(job, reporter, subject, plan, {askedBy, closes: true, run: {id: run.run, reviews}});
  if (issue && result === 'no-changes') await closeIssue(repository, issue.number);
  return result;
}

export async function applyByInputs(job: Job, reporter: Reporter, place: Place): Promise<Result> {
  const {planId} = job.inputs;
  if (planId === undefined) return applyWithoutId(job, reporter, place);
  const issues = (await listIssues(job.repository)).filter(({key}) => key?.startsWith(keyPrefix(job)));
  for (const issue of issues.slice(0, MAX_ISSUES_SEARCHED)) {
    const comments = await listComments(job.repository, issue.number, 'all');
    const shown = ownPlansIn(job, comments);
    if (!shown.some(({record}) => record.id === planId)) continue;

    reporter.thread = issue.number;
    const inRun = await givenInRun(job, planId, shown);
    const approvals = await weigh(job, [...givenInComments(comments, planId, place.name), ...inRun]);
    const triggers = inRun.map(({key}) => key);
    return approve(job, reporter, place, {
      planId,
      request: job.inputs,
      login: job.run.actor,
      approvals,
      triggers,
      shown,
    });
  }
  throw new Refusal(
    `No open issue of nodepool's shows plan ${planId}, so it cannot be approved by a workflow. ` +
      'Run the workflow with "plan" first. A plan that a comment asked for is approved by a comment.',
  );
}

async function applyWithoutId(job: Job, reporter: Reporter, place: Place): Promise<Result> {
  return looking(job, sparingAbandoned(await resolvePlanRequest(job, place, job.inputs)), async look => {
    if (look.planned.plan.changes.length === 0) return planOnIssue(job, reporter, look);
    const decision = decideWithoutApproval(job, look);
    if (decision.kind === 'approved') return applyUnattended(job, reporter, look);
    throw new Refusal(decision.reason);
  });
}

/** What a closed pull request applied is rolled back only by a plan that someone approves. */
export function sparingAbandoned(subject: PlanRequest): PlanRequest {
  const abandoned = subject.otherClaims.filter(({pullState}) => pullState === 'closed');
  const [first] = abandoned;
  if (first && subject.scope.operation.leavesTargets === 'removed') {
    throw new Refusal(`#${first.pull} applied changes to ${first.target} and was closed, so this needs an approval.`);
  }
  const except = [...(subject.scope.except ?? []), ...abandoned.map(({target}) => target)];
  const otherClaims = subject.otherClaims.map(claim =>
    abandoned.includes(claim) ? {...claim, pullState: 'open' as const} : claim,
  );
  return {...subject, scope: {...subject.scope, except}, otherClaims};
}

export function decideWithoutApproval(job: Job, {subject, planned}: Look): Decision {
  const nobody = {approvals: [], showings: [], authors: [], triggers: [], unmetChecks: []};
  const unattended = {allowDelete: job.inputs.allowDelete};
  return decide({...nobody, policy: subject.sources.policy, now: job.repository.now(), plan: planned.plan, unattended});
}

export async function applyUnattended(job: Job, reporter: Reporter, look: Look): Promise<Result> {
  await publishPlan(job, reporter, look.subject, look.planned.plan);
  return applyApproved(job, reporter, look, {by: [], counted: [], offered: []});
}

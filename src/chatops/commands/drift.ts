// The default branch against the clusters: after a push, and on a schedule. One issue says what differs.
import {withoutClaims, type Claim} from '../../approval/state.ts';
import {messageOf, settleAll} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {covers, overlaps, targetOf} from '../../config/target.ts';
import {planPools} from '../../engine/plan.ts';
import {listComments} from '../../github/comments.ts';
import {closeIssue, findIssue, openIssue} from '../../github/issues.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {assemblePlan, type Plan} from '../../plan/plan.ts';
import {unnamedDeletions} from '../../plan/safety.ts';
import {normaliseTargets} from '../../plan/scope.ts';
import {code} from '../../report/markdown.ts';
import {applyUnattended, decideWithoutApproval, issueKey, sparingAbandoned} from '../events/by-inputs.ts';
import type {Place} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {looking, reaching, runningWarnings, type Reach} from '../request/plan-session.ts';
import type {Job, Result} from '../run/job.ts';
import {tolerate, type Reporter} from '../run/reporter.ts';
import {ownPlansIn, publishPlan, renderPlan, resultOfPlan, showPlan} from './show-plan.ts';

/** Applies what the policy lets go unattended. A deletion that the workflow does not name is left for the issue. */
export async function applyWhatIsUnattended(job: Job, reporter: Reporter, place: Place): Promise<Result> {
  const whole = sparingAbandoned(
    await resolvePlanRequest(job, place, {targets: job.inputs.targets, operation: CONVERGE}),
  );
  const targets = normaliseTargets(
    whole.sources.policy.unattended.flatMap(free =>
      whole.scope.targets.filter(asked => overlaps(free, asked)).map(asked => (covers(free, asked) ? asked : free)),
    ),
  );
  if (targets.length === 0) return 'no-changes';
  const subject = {...whole, scope: {...whole.scope, targets}, request: {targets: [], operation: CONVERGE}};
  return looking(job, subject, async first => {
    const held = unnamedDeletions(first.planned.plan, job.inputs.allowDelete);
    const scope = {...subject.scope, except: [...(subject.scope.except ?? []), ...held]};
    const look = held.length === 0 ? first : {...first, planned: await planPools(first.workspace, scope)};
    const goes = look.planned.plan.changes.length > 0 && decideWithoutApproval(job, look).kind === 'approved';
    return goes ? applyUnattended(job, reporter, look) : 'no-changes';
  });
}

interface Survey {
  /** Narrowed to the clusters that could be planned. */
  subject: PlanRequest;
  plan: Plan;
  errors: unknown[];
}

export async function checkDrift(job: Job, reporter: Reporter, place: Place): Promise<Result> {
  const whole = await resolvePlanRequest(job, place, {targets: job.inputs.targets, operation: CONVERGE});
  const {subject, plan, errors} = await reaching(job, whole, reach => survey(job, whole, reach));
  for (const error of errors) job.runner.fail(error);
  const inOrder = errors.length === 0 && resultOfPlan(plan) === 'no-changes';

  const key = issueKey(job, 'drift', whole.request);
  const issue = (await findIssue(job.repository, key)) ?? (inOrder ? undefined : await openDriftIssue(job, key, whole));
  const shown = issue ? ownPlansIn(job, await listComments(job.repository, issue.number, 'recent')) : [];
  const how = {askedBy: job.run.event === 'schedule' ? [] : [job.run.actor], closes: errors.length === 0, shown};
  const latest = shown.at(-1);
  if (issue) job.runtime.log.info('nodepool', `The drift issue is ${issue.url}`);

  if (!inOrder && latest?.record.id === plan.id && !latest.edited) {
    await publishPlan(job, reporter, subject, plan);
    reporter.summarise(renderPlan(job, reporter, subject, plan, {askedBy: latest.record.askedBy}));
  } else {
    reporter.thread = issue?.number;
    await showPlan(job, reporter, subject, plan, how);
  }
  if (issue && inOrder) await closeIssue(job.repository, issue.number);
  await tolerate(job, dropEndedClaims(job, subject, plan));
  return errors.length > 0 ? 'failed' : resultOfPlan(plan);
}

/** A cluster that cannot be planned does not hide the drift of the others. */
async function survey(job: Job, subject: PlanRequest, reach: Reach): Promise<Survey> {
  const {workspace} = reach;
  const running = await runningWarnings(job, subject, reach);
  const scopes = workspace.clustersIn(subject.scope).map(({cluster}) => {
    return {...subject.scope, targets: subject.scope.targets.filter(target => covers(cluster.name, target))};
  });
  const {values: planned, errors} = await settleAll(scopes.map(scope => planPools(workspace, scope)));
  const plan = assemblePlan(
    workspace.file.owner,
    planned.map(each => each.plan),
  );
  const warnings = [...errors.map(error => `Not planned: ${messageOf(error)}`), ...subject.warnings, ...running];
  if (errors.length === 0) return {subject: {...subject, warnings}, plan, errors};
  const targets = planned.flatMap(({scope}) => scope.targets);
  const narrowed = {scope: {...subject.scope, targets}, request: {targets, operation: CONVERGE}};
  return {subject: {...subject, ...narrowed, warnings}, plan, errors};
}

function openDriftIssue(job: Job, key: string, {place, sources, request}: PlanRequest) {
  const title = `Drift: ${list(request.targets, {max: 3}) || 'the clusters'} and ${sources.file.path} differ`;
  const body =
    `The clusters are not as ${code(sources.file.path)} on ${code(place.defaultBranch)} asks: a change was merged ` +
    'without being applied, or something changed outside nodepool.\n\nThe latest plan below says what differs, and ' +
    'mends it once approved. To keep things as they are, change the file. This issue closes itself when nothing differs.';
  return openIssue(job.repository, key, title, body);
}

/** Claims of merged pull requests, and of closed ones that left nothing behind. */
async function dropEndedClaims(job: Job, {place, scope, otherClaims}: PlanRequest, plan: Plan): Promise<void> {
  const differing = [...plan.changes, ...plan.skipped].map(targetOf);
  const isInOrder = ({target}: Claim) =>
    scope.targets.some(each => covers(each, target)) &&
    ![...differing, ...(scope.except ?? [])].some(each => overlaps(each, target));
  const ended = otherClaims.filter(
    claim => claim.pullState === 'merged' || (claim.pullState === 'closed' && isInOrder(claim)),
  );
  if (ended.length === 0) return;
  const isEnded = (claim: Claim) => ended.some(({pull, since}) => pull === claim.pull && since === claim.since);
  const message = `Release the claims on ${list(
    ended.map(({target}) => target),
    {max: 10},
  )}, whose pull requests have ended`;
  await job.state.update(message, state => withoutClaims(state, place.name, isEnded));
}

// Compares the default branch with the clusters, after a push and on a schedule. One issue tracks the drift.
import {isUnattended} from '../../approval/requirements.ts';
import {withoutClaims, type Claim} from '../../approval/state.ts';
import {messageOf, settleAll} from '../../base/errors.ts';
import {groupBy} from '../../base/group-by.ts';
import {list} from '../../base/text.ts';
import {covers, overlaps, targetOf, type Target} from '../../config/target.ts';
import {planPools} from '../../engine/plan.ts';
import {listComments} from '../../github/comments.ts';
import {closeIssue, findIssue, openIssue} from '../../github/issues.ts';
import {concernsOf} from '../../plan/compare.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {assemblePlan, isUpkeep, type Plan} from '../../plan/plan.ts';
import {unnamedDeletions} from '../../plan/safety.ts';
import {normaliseTargets} from '../../plan/scope.ts';
import {blocks, code} from '../../report/markdown.ts';
import {
  applyUnattended,
  decideWithoutApproval,
  issueKey,
  excludeAbandonedClaims,
  refuseUnknownEvictionInput,
} from '../events/by-inputs.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {withPlan, withClusters, checkRunningApplies, type ClusterSession} from '../request/plan-session.ts';
import {recordBaselines} from '../request/unapplied-changes.ts';
import {differingTargets} from '../request/verdicts.ts';
import type {ActionJob, JobResult} from '../run/job.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';
import {openIssueFor, ownPlansIn, publishPlan, renderPlan, resultOfPlan, showPlan} from './show-plan.ts';

/**
 * Applies the policy's `unattended` targets. A deletion that the workflow does not allow is left for the drift issue,
 * and so is a pool that only needs reboots, which the push did not ask for.
 */
export async function applyUnattendedTargets(
  job: ActionJob,
  reporter: Reporter,
  origin: RequestOrigin,
): Promise<JobResult> {
  const fullRequest = excludeAbandonedClaims(
    await resolvePlanRequest(job, origin, {targets: job.inputs.targets, operation: CONVERGE}),
  );
  const targets = normaliseTargets(
    fullRequest.sources.policy.unattended.flatMap(unattended =>
      fullRequest.scope.targets
        .filter(requested => overlaps(unattended, requested))
        .map(requested => (covers(unattended, requested) ? requested : unattended)),
    ),
  );
  if (targets.length === 0) return 'no-changes';
  const planRequest = {
    ...fullRequest,
    scope: {...fullRequest.scope, targets},
    request: {targets: [], operation: CONVERGE},
  };
  return withPlan(job, planRequest, async first => {
    refuseUnknownEvictionInput(job, first);
    const {plan} = first.planned;
    const {policy, file} = planRequest.sources;
    const needApproval = [
      ...unnamedDeletions(plan, job.inputs.allowDelete),
      ...targetsWithOnlyUpkeep(plan),
      ...plan.changes.map(targetOf).filter(target => !isUnattended(policy, target, file.clusters)),
    ];
    const scope = {...planRequest.scope, except: [...(planRequest.scope.except ?? []), ...needApproval]};
    const session = needApproval.length === 0 ? first : {...first, planned: await planPools(first.workspace, scope)};
    if (session.planned.plan.changes.length === 0) return 'no-changes';
    const decision = decideWithoutApproval(job, session);
    return decision.kind === 'approved' ? applyUnattended(job, reporter, session, decision) : 'no-changes';
  });
}

function targetsWithOnlyUpkeep({changes}: Plan): Target[] {
  return [...groupBy(changes, targetOf)].filter(([, group]) => group.every(isUpkeep)).map(([target]) => target);
}

interface DriftResult {
  /** Narrowed to the clusters that could be planned. */
  planRequest: PlanRequest;
  plan: Plan;
  errors: unknown[];
}

export async function checkDrift(job: ActionJob, reporter: Reporter, origin: RequestOrigin): Promise<JobResult> {
  const fullRequest = await resolvePlanRequest(job, origin, {targets: job.inputs.targets, operation: CONVERGE});
  const {planRequest, plan, errors} = await withClusters(job, fullRequest, session =>
    planEachCluster(job, fullRequest, session),
  );
  for (const error of errors) job.runner.fail(error);
  const isHealthy = (plan.findings ?? []).length === 0;
  const inSync = errors.length === 0 && isHealthy && resultOfPlan(plan) === 'no-changes';

  const key = issueKey(job, 'drift', fullRequest.request);
  const open = () => openDriftIssue(job, key, fullRequest, errors.length === 0 && needsOnlyUpkeep(plan));
  await warnOnFailure(job, recordBaselines(job, planRequest, differingTargets(plan)));
  const issue =
    (await findIssue(job.repository, key)) ??
    (inSync ? undefined : await openIssueFor(job, reporter, planRequest, plan, open));
  const comments = issue ? await listComments(job.repository, issue.number, 'recent') : [];
  const latest = ownPlansIn(job, comments).at(-1);
  const shown = latest?.record.id === plan.id && !latest.edited ? latest.record : undefined;
  const options = {
    // A push's author is barred by what they changed, not by having started the check.
    askedBy: shown?.askedBy ?? (['schedule', 'push'].includes(job.run.event) ? [] : [job.run.actor]),
    // Only the next check can tell whether the findings have gone.
    closes: errors.length === 0 && isHealthy,
    comments,
  };
  if (issue) job.runtime.log.info('nodepool', `The drift issue is ${issue.url}`);

  if (!inSync && shown && shown.concerns === concernsOf(plan)) {
    await publishPlan(job, reporter, planRequest, plan);
    reporter.summarise(await renderPlan(job, reporter, planRequest, plan, options));
  } else {
    if (issue) reporter.replyOn(issue);
    await showPlan(job, reporter, planRequest, plan, options);
  }
  if (issue && inSync) await closeIssue(job.repository, issue.number);
  await warnOnFailure(job, dropEndedClaims(job, planRequest, plan));
  return errors.length > 0 ? 'failed' : resultOfPlan(plan);
}

/** A cluster that cannot be planned does not hide the drift of the others. */
async function planEachCluster(
  job: ActionJob,
  planRequest: PlanRequest,
  session: ClusterSession,
): Promise<DriftResult> {
  const {workspace} = session;
  const running = await checkRunningApplies(job, planRequest, session);
  const scopes = workspace.clustersIn(planRequest.scope).map(({cluster}) => {
    return {...planRequest.scope, targets: planRequest.scope.targets.filter(target => covers(cluster.name, target))};
  });
  const {values: planned, errors} = await settleAll(scopes.map(scope => planPools(workspace, scope)));
  const plan = assemblePlan(
    workspace.file.owner,
    planned.map(each => each.plan),
  );
  const warnings = [...errors.map(error => `Not planned: ${messageOf(error)}`), ...planRequest.warnings, ...running];
  if (errors.length === 0) return {planRequest: {...planRequest, warnings}, plan, errors};
  const targets = planned.flatMap(({scope}) => scope.targets);
  const narrowed = {scope: {...planRequest.scope, targets}, request: {targets, operation: CONVERGE}};
  return {planRequest: {...planRequest, ...narrowed, warnings}, plan, errors};
}

function needsOnlyUpkeep({changes, skipped}: Plan): boolean {
  return changes.every(isUpkeep) && skipped.length === 0;
}

function openDriftIssue(job: ActionJob, key: string, {origin, sources, request}: PlanRequest, matchesFile: boolean) {
  const named = list(request.targets, {max: 3});
  const file = `${code(sources.file.path)} on ${code(origin.defaultBranch)}`;
  const closing = 'This issue closes when the clusters match the file, every node is healthy and no reboot is planned.';
  if (matchesFile) {
    const body =
      'Some nodes are unhealthy or need a reboot. The latest plan below names them, and lists any reboot that can be ' +
      `approved here. It also shows any later drift from ${file}.`;
    return openIssue(job.repository, key, `Nodes need attention${named && `: ${named}`}`, blocks(body, closing));
  }
  const body =
    `The clusters do not match ${file}: a change was merged without being applied, or something changed outside ` +
    'nodepool.\n\nThe latest plan below shows the drift, and corrects it once approved. To keep the clusters as they ' +
    'are, change the file.';
  return openIssue(
    job.repository,
    key,
    `Drift: ${named || 'the clusters'} and ${sources.file.path} differ`,
    blocks(body, closing),
  );
}

/** Drops the claims of merged pull requests, and of closed ones whose targets match the default branch. */
async function dropEndedClaims(job: ActionJob, {origin, scope, otherClaims}: PlanRequest, plan: Plan): Promise<void> {
  const differing = [...plan.changes.filter(change => !isUpkeep(change)), ...plan.skipped].map(targetOf);
  const isInSync = ({target}: Claim) =>
    scope.targets.some(each => covers(each, target)) &&
    ![...differing, ...(scope.except ?? [])].some(each => overlaps(each, target));
  const ended = otherClaims.filter(
    claim => claim.pullState === 'merged' || (claim.pullState === 'closed' && isInSync(claim)),
  );
  if (ended.length === 0) return;
  const isEnded = (claim: Claim) => ended.some(({pull, since}) => pull === claim.pull && since === claim.since);
  const message = `Release the claims on ${list(
    ended.map(({target}) => target),
    {max: 10},
  )}, whose pull requests have ended`;
  await job.state.update(message, state => withoutClaims(state, origin.name, isEnded));
}

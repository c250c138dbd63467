// Checks a standing approval again, makes a new plan, and applies only what is left of the approved plan.
import {decide, refuseEarly} from '../../approval/decide.ts';
import {targetsLeftIn} from '../../approval/standing.ts';
import {Refusal} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {covers, overlaps, targetOf} from '../../config/target.ts';
import {planPools} from '../../engine/plan.ts';
import {targetsWithNewWindows, unapprovedChanges} from '../../engine/remainder.ts';
import {listComments} from '../../github/comments.ts';
import {closeIssue} from '../../github/issues.ts';
import type {Pull} from '../../github/pulls.ts';
import {listReviews} from '../../github/reviews.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import type {Operation} from '../../plan/operations/operation.ts';
import {isUpkeep, type Change} from '../../plan/plan.ts';
import {decideWithoutApproval, excludeAbandonedClaims} from '../events/by-inputs.ts';
import {approvalsInComments, approvalsInReviews, resolveApprovals} from '../request/approvals.ts';
import {fetchUnmetRules, gatherDecisionInput, requestersOf} from '../request/decision-input.ts';
import {readOrigin} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {withPlan, type PlanSession} from '../request/plan-session.ts';
import {trackPullStatus} from '../request/publish-status.ts';
import type {JobResult} from '../run/job.ts';
import {warnOnFailure} from '../run/reporter.ts';
import {applyApproved} from './apply.ts';
import {endStanding, keepWaiting, type Resumption} from './end-standing.ts';
import {ownPlansIn, publishPlan} from './show-plan.ts';

/** A reason that will still hold at the next run. */
class ApprovalEnded extends Error {}

/** `pull` is the thread, if that is a pull request. Any error that it throws came before the first change. */
export async function resumeApply(
  resumption: Resumption,
  operation: Operation,
  pull: Pull | undefined,
): Promise<JobResult> {
  const {job, standing} = resumption;
  const ownPull = operation.leavesTargets === 'unchanged' ? undefined : pull;
  try {
    const planRequest = await resolveRequest(resumption, operation, ownPull);
    const thread = await readThread(resumption, planRequest, pull, ownPull);
    const early = thread && refuseEarly(thread.input);
    if (early) throw new ApprovalEnded(early);
    return await withPlan(job, planRequest, session => applyRemainder(resumption, session, thread));
  } catch (error) {
    if (!(error instanceof ApprovalEnded)) throw error;
    return endStanding(resumption, error.message, {targets: standing.targets, operation});
  }
}

async function resolveRequest({job, origin, standing}: Resumption, operation: Operation, pull: Pull | undefined) {
  const isUnattended = standing.thread === undefined;
  if (isUnattended && operation !== CONVERGE) throw new ApprovalEnded(`--${operation.name} needs an approval.`);
  try {
    const targets = pull?.state === 'merged' ? standing.resolvedTargets : standing.targets;
    const source = pull?.state === 'open' ? await readOrigin(job, pull) : origin;
    if (source.pull?.fork) throw new Refusal("A fork's pull request is never applied.");
    const resolved = await resolvePlanRequest(job, source, {targets, operation});
    const planRequest = isUnattended ? excludeAbandonedClaims(resolved) : resolved;
    const taken = targetsLeftIn(standing).filter(left => planRequest.scope.except?.some(each => covers(each, left)));
    if (taken.length > 0) throw new Refusal(`Another pull request has applied changes to ${list(taken)}.`);
    return planRequest;
  } catch (error) {
    throw error instanceof Refusal ? new ApprovalEnded(error.message) : error;
  }
}

/** Only the approvals that the first apply counted are offered again. Undefined for an unattended apply. */
async function readThread({job, standing}: Resumption, planRequest: PlanRequest, pull?: Pull, ownPull?: Pull) {
  const {name, planId, thread: number} = standing;
  if (number === undefined) return undefined;
  const comments = await listComments(job.repository, number, 'all');
  const triggers = standing.approvals.map(({key}) => key);
  const submitted = [
    ...approvalsInComments(comments, planId, name),
    ...approvalsInReviews(pull ? await listReviews(job.repository, number) : [], planId, name),
  ].filter(({key}) => triggers.includes(key));
  if (submitted.length === 0) throw new ApprovalEnded('The approval was deleted, dismissed or edited.');
  const approvals = await resolveApprovals(job, {name, number, comments}, submitted);
  const offered = {planId, approvals, triggers, planComments: ownPlansIn(job, comments)};
  const input = {...(await gatherDecisionInput(job, planRequest, offered, ownPull)), isStanding: true};
  return {
    number,
    offered,
    input: {...input, ...(await fetchUnmetRules(job, planRequest, ownPull))},
    comment: comments.find(({id, ours}) => id === standing.comment && ours)?.id,
    closes: !pull && offered.planComments.findLast(({record}) => record.id === planId)?.record.closes,
  };
}

type Thread = Awaited<ReturnType<typeof readThread>>;

async function applyRemainder(resumption: Resumption, fresh: PlanSession, thread: Thread): Promise<JobResult> {
  const {job, reporter, standing} = resumption;
  const {session, leaveOut} = await narrowToApproved(resumption, fresh);
  const {planRequest, planned} = session;
  const plan = {...planned.plan, changes: planned.plan.changes.filter(change => !leaveOut.includes(change))};
  const decision = thread
    ? decide({...thread.input, plan: {id: standing.planId, changes: plan.changes}})
    : decideWithoutApproval(job, {...session, planned: {...planned, plan}});
  if (decision.kind === 'waiting' && decision.awaits === 'rules')
    return keepWaiting(resumption, {...standing, obstacle: decision.unmet.join(' ')});
  if (decision.kind !== 'approved') throw new ApprovalEnded(decision.reason);

  if (thread) reporter.resumeOn(thread.number, thread.comment);
  if (planRequest.origin.pull) trackPullStatus(job, reporter, planRequest.origin.pull);
  await publishPlan(job, reporter, planRequest, {...plan, id: standing.planId});
  const result = await applyApproved(job, reporter, session, {
    ...decision,
    offered: [],
    askedBy: thread ? requestersOf(thread.offered) : [],
    resumes: {standing, leaveOut, isPartial: session !== fresh},
  }).catch((error: unknown) => {
    reporter.thread = undefined;
    throw error;
  });
  if (result === 'applied' && thread?.closes && session === fresh)
    await warnOnFailure(job, closeIssue(job.repository, thread.number));
  return result;
}

/** A node that has restarted or rebooted since is due for a new restart or reboot, which nobody has approved. */
const isRepeat = (change: Change) => isUpkeep(change) || change.action === 'restart';

/** Other changes that were not approved are left alone if they are in other pools. Otherwise they end the approval. */
async function narrowToApproved({standing}: Resumption, fresh: PlanSession) {
  const {workspace, planned} = fresh;
  const left = targetsLeftIn(standing);
  const isInTheWay = (change: Change) => left.includes(targetOf(change));
  const unapprovedIn = ({plan}: PlanSession['planned']) => unapprovedChanges(workspace, plan, standing);
  const elsewhere = unapprovedIn(planned).filter(change => !isRepeat(change) && !isInTheWay(change));
  const except = [...(planned.scope.except ?? []), ...elsewhere.filter(({pool}) => pool !== null).map(targetOf)];
  const session =
    elsewhere.length === 0 ? fresh : {...fresh, planned: await planPools(workspace, {...planned.scope, except})};

  const {plan} = session.planned;
  const unapproved = unapprovedIn(session.planned);
  const others = unapproved.filter(change => !isRepeat(change));
  const down = plan.skipped.find(each => left.some(target => overlaps(target, targetOf(each))));
  // A host that is down alters its pool's rollout only until it is back.
  if (others.length > 0 && down) throw new Refusal(`${targetOf(down)} ${down.resource} was skipped: ${down.reason}`);
  if (others.length > 0) {
    const named = others.map(change => `${change.action} ${targetOf(change)} ${change.resource}`);
    throw new ApprovalEnded(`A new plan has changes that were not approved: ${list(named, {max: 5})}.`);
  }
  const moved = targetsWithNewWindows(workspace, plan, standing).filter(target =>
    left.some(each => overlaps(each, target)),
  );
  if (moved.length > 0) throw new ApprovalEnded(`The window of ${list(moved, {max: 10})} has changed.`);
  return {session, leaveOut: unapproved};
}

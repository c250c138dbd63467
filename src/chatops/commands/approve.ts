// Checks an approval and applies its plan. It may come from a comment, a review, a dispatch or an environment review.
import {decide, refuseEarly, type Approval, type DecisionInput} from '../../approval/decide.ts';
import {serialiseRequest} from '../../approval/plan-record.ts';
import {Refusal} from '../../base/errors.ts';
import {sameJson} from '../../base/json.ts';
import {PlanChanged} from '../../engine/apply.ts';
import type {Comment} from '../../github/comments.ts';
import {closeIssue} from '../../github/issues.ts';
import {fetchUnmetChecks} from '../../github/statuses.ts';
import {comparePlans} from '../../plan/compare.ts';
import {evictableTargets} from '../../plan/eviction.ts';
import type {Plan} from '../../plan/plan.ts';
import type {OperationRequest} from '../../plan/request.ts';
import {blocks} from '../../report/markdown.ts';
import {planComparisonMarkdown} from '../../report/plan-comparison-markdown.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import {clustersOf, fetchUnmetPolicyReviews} from '../request/approvers.ts';
import {fetchAuthors, firstRequestersOf} from '../request/authors.ts';
import {statusContext} from '../request/commit-status.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {withPlan} from '../request/plan-session.ts';
import type {ActionJob, JobResult} from '../run/job.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';
import {applyApproved} from './apply.ts';
import {publishPlan, showPlan, type PlanComment} from './show-plan.ts';

interface ApprovalAttempt {
  planId: string;
  request: OperationRequest;
  /** The user whose comment or dispatch started this run. */
  login: string;
  /** Every approval of that plan on the thread, and the keys of those that started this run. */
  approvals: Approval[];
  triggers: string[];
  /** All of the thread's comments. */
  comments: Comment[];
  /** The thread's plans for this pools file. */
  planComments: PlanComment[];
}

export async function approve(
  job: ActionJob,
  reporter: Reporter,
  origin: RequestOrigin,
  attempt: ApprovalAttempt,
): Promise<JobResult> {
  const planRequest = await resolvePlanRequest(job, origin, attempt.request);
  const input = await gatherDecisionInput(job, planRequest, attempt);
  const postedPlans = attempt.planComments.filter(({record, edited}) => record.id === attempt.planId && !edited);

  // Most approvals can be refused without contacting a cluster. One with an unknown plan id gets the current plan.
  const early = refuseEarly(input);
  if (early && postedPlans.length > 0) throw new Refusal(early);

  return withPlan(job, planRequest, async session => {
    const {plan} = session.planned;
    const showInstead = (currentPlan: Plan, reason: string) =>
      refuseWithPlan(job, reporter, session.planRequest, attempt, currentPlan, reason);
    if (early) return showInstead(plan, early);
    if (plan.id !== attempt.planId) return showInstead(plan, new PlanChanged(attempt.planId, plan).message);

    await publishPlan(job, reporter, session.planRequest, plan);
    const knownTargets = evictableTargets(session.workspace.file.clusters, plan);
    const decision = decide({
      ...input,
      plan,
      knownTargets,
      unmetChecks: await fetchUnmetPolicyChecks(job, planRequest),
      unmetReviews: await fetchUnmetPolicyReviews(job, planRequest),
    });
    if (decision.kind === 'refused') throw new Refusal(decision.reason);
    if (decision.kind === 'waiting') {
      await reporter.reply(noticeMarkdown('Waiting', decision.reason));
      return 'waiting';
    }
    try {
      const closes = postedPlans.at(-1)?.record.closes;
      const authorization = {
        ...decision,
        offered: attempt.approvals,
        askedBy: requestersOf(attempt),
        closes,
      };
      const result = await applyApproved(job, reporter, session, authorization);
      const closesIssue = result === 'applied' && !origin.pull && closes;
      if (closesIssue && reporter.thread) await warnOnFailure(job, closeIssue(job.repository, reporter.thread));
      return result;
    } catch (error) {
      if (error instanceof PlanChanged) return showInstead(error.plan, error.message);
      throw error;
    }
  });
}

async function gatherDecisionInput(
  job: ActionJob,
  planRequest: PlanRequest,
  attempt: ApprovalAttempt,
): Promise<DecisionInput> {
  return {
    policy: planRequest.sources.policy,
    plan: {id: attempt.planId, changes: []},
    approvals: attempt.approvals,
    triggers: attempt.triggers,
    postedPlans: attempt.planComments.map(({record, id, at, edited}) => ({
      planId: record.id,
      commentId: id,
      at,
      edited,
    })),
    authors: await fetchAuthors(job, planRequest, requestersOf(attempt)),
    clusters: clustersOf(planRequest),
    unmetChecks: [],
    now: job.repository.now(),
  };
}

function requestersOf({planComments, planId}: ApprovalAttempt): string[] {
  return firstRequestersOf(planComments, planId) ?? [];
}

/** nodepool's own status is excluded: it turns green only after the apply. */
function fetchUnmetPolicyChecks(job: ActionJob, {origin, sources}: PlanRequest): Promise<string[]> {
  const names = sources.policy.approvals.checks.filter(name => name !== statusContext(job.inputs, origin.name));
  return fetchUnmetChecks(job.repository, origin.pull?.head ?? origin.tip.sha, names);
}

async function refuseWithPlan(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  attempt: ApprovalAttempt,
  plan: Plan,
  reason: string,
) {
  const named = attempt.planComments.findLast(({record, edited}) => record.id === attempt.planId && !edited)?.record;
  const isSameRequest =
    named &&
    sameJson(
      {targets: named.targets, destroy: named.destroy, operation: named.operation},
      serialiseRequest(planRequest.request),
    );
  const hint =
    named && !isSameRequest ? "\nThe targets or the operation differ from that plan's. Copy its whole line." : '';
  const drift = named?.digest && planComparisonMarkdown(comparePlans(named.digest, reporter.redact(plan)));
  // An approver who changes the targets or the operation becomes the requester of the new plan.
  const askedBy = isSameRequest ? requestersOf(attempt) : [attempt.login];
  const lead = blocks(noticeMarkdown('Refused', reason + hint), drift, '---');

  job.runner.fail(new Refusal(reason));
  await showPlan(job, reporter, planRequest, plan, {
    lead,
    askedBy,
    comments: attempt.comments,
    closes: isSameRequest && named.closes,
  });
  return 'refused' as const;
}

// Checks an approval and applies its plan. It may come from a comment, a review, a dispatch or an environment review.
import {decide, refuseEarly} from '../../approval/decide.ts';
import {serialiseRequest} from '../../approval/plan-record.ts';
import {Refusal} from '../../base/errors.ts';
import {sameJson} from '../../base/json.ts';
import {PlanChanged} from '../../engine/apply.ts';
import type {Comment} from '../../github/comments.ts';
import {closeIssue} from '../../github/issues.ts';
import {comparePlans} from '../../plan/compare.ts';
import {evictableTargets} from '../../plan/eviction.ts';
import type {Plan} from '../../plan/plan.ts';
import type {OperationRequest} from '../../plan/request.ts';
import {blocks, MARKDOWN} from '../../report/markdown.ts';
import {planComparisonMarkdown} from '../../report/plan-comparison-markdown.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import {scheduleSentences} from '../../report/schedule-words.ts';
import {fetchUnmetRules, gatherDecisionInput, requestersOf, type OfferedApprovals} from '../request/decision-input.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {withPlan} from '../request/plan-session.ts';
import type {ActionJob, JobResult} from '../run/job.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';
import {applyApproved} from './apply.ts';
import {publishPlan, showPlan} from './show-plan.ts';

interface ApprovalAttempt extends OfferedApprovals {
  request: OperationRequest;
  /** The user whose comment or dispatch started this run. */
  login: string;
  /** All of the thread's comments. */
  comments: Comment[];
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
    const decision = decide({...input, plan, knownTargets, ...(await fetchUnmetRules(job, planRequest))});
    if (decision.kind === 'refused') throw new Refusal(decision.reason);
    if (decision.kind === 'waiting') {
      await reporter.reply(blocks(noticeMarkdown('Waiting', decision.reason), ...scheduleSentences(plan, MARKDOWN)));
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

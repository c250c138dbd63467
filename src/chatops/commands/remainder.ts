// After a deferred apply, plans what is left, so that one more approval finishes it.
import type {PlanRecord} from '../../approval/plan-record.ts';
import {isUsed} from '../../approval/state.ts';
import {messageOf} from '../../base/errors.ts';
import {planPools} from '../../engine/plan.ts';
import type {Comment} from '../../github/comments.ts';
import type {Plan} from '../../plan/plan.ts';
import type {Outcome} from '../../plan/progress.ts';
import {remainingRequest, resolveScope} from '../../plan/request.ts';
import {commentKey} from '../request/approvals.ts';
import type {PlanRequest} from '../request/plan-request.ts';
import type {PlanSession} from '../request/plan-session.ts';
import {fitsInComment} from '../request/replan-command.ts';
import type {ActionJob} from '../run/job.ts';

export interface Remainder {
  planRequest: PlanRequest;
  plan: Plan;
}

/** Undefined if it cannot be planned now. The result then names the comment that plans it. */
export async function planRemainder(
  job: ActionJob,
  {planRequest, workspace}: PlanSession,
  outcome: Outcome,
): Promise<Remainder | undefined> {
  try {
    const request = remainingRequest(planRequest.request, outcome);
    if (!fitsInComment(request)) return undefined;
    const scope =
      request === planRequest.request
        ? planRequest.scope
        : {...resolveScope(workspace.file, request), except: planRequest.scope.except};
    const {plan} = await planPools(workspace, scope);
    return plan.changes.length > 0 ? {planRequest: {...planRequest, request, scope}, plan} : undefined;
  } catch (error) {
    job.runtime.log.warn('nodepool', `Cannot plan what is left: ${messageOf(error)}`);
    return undefined;
  }
}

/**
 * The record of a remainder with this id that no apply has taken up. Whoever plans it again, to see whether the jobs
 * have ended, proposes nothing, and so may still approve it. `comments` are all of the thread's recent ones.
 */
export async function findOpenRemainder(
  job: ActionJob,
  comments: readonly Comment[],
  planComments: readonly (Comment & {record: PlanRecord})[],
  planId: string,
): Promise<PlanRecord | undefined> {
  const last = planComments.findLast(({record}) => record.id === planId);
  if (!last?.record.deferred || last.edited || !comments.some(({id}) => id === last.id)) return undefined;
  const state = await job.state.read();
  const isTakenUp = comments.some(
    ({id, at, body}) => id > last.id && body.toLowerCase().includes(planId) && isUsed(state, {key: commentKey(id), at}),
  );
  return isTakenUp ? undefined : last.record;
}

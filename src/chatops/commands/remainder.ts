// After a deferred apply, plans what is left, so that one more approval finishes it.
import {messageOf} from '../../base/errors.ts';
import {planPools} from '../../engine/plan.ts';
import type {Plan} from '../../plan/plan.ts';
import type {Outcome} from '../../plan/progress.ts';
import {remainingRequest, resolveScope} from '../../plan/request.ts';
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

// Gathers from GitHub what `decide` needs, besides the plan.
import type {Approval, DecisionInput} from '../../approval/decide.ts';
import type {Pull} from '../../github/pulls.ts';
import {fetchUnmetChecks} from '../../github/statuses.ts';
import type {PlanComment} from '../commands/show-plan.ts';
import type {ActionJob} from '../run/job.ts';
import {clustersOf, fetchUnmetPolicyReviews} from './approvers.ts';
import {fetchAuthors, firstRequestersOf} from './authors.ts';
import {statusContext} from './commit-status.ts';
import type {PlanRequest} from './plan-request.ts';

export interface OfferedApprovals {
  planId: string;
  /** Every approval of that plan on the thread, and the keys of those that started this run. */
  approvals: Approval[];
  triggers: string[];
  /** The thread's plans for this pools file. */
  planComments: PlanComment[];
}

/** `pull` is the pull request whose changes these are. It is not the request's own once it is merged. */
export async function gatherDecisionInput(
  job: ActionJob,
  planRequest: PlanRequest,
  offered: OfferedApprovals,
  pull: Pull | undefined = planRequest.origin.pull,
): Promise<DecisionInput> {
  const {planId, approvals, triggers, planComments} = offered;
  return {
    policy: planRequest.sources.policy,
    plan: {id: planId, changes: []},
    approvals,
    triggers,
    postedPlans: planComments.map(({record, id, at, edited}) => ({planId: record.id, commentId: id, at, edited})),
    authors: await fetchAuthors(job, planRequest, requestersOf(offered), pull),
    clusters: clustersOf(planRequest),
    unmetChecks: [],
    now: job.repository.now(),
  };
}

export function requestersOf({planComments, planId}: OfferedApprovals): string[] {
  return firstRequestersOf(planComments, planId) ?? [];
}

/** nodepool's own status is no required check: it turns green only after the apply. */
export async function fetchUnmetRules(
  job: ActionJob,
  {origin, sources}: PlanRequest,
  pull: Pull | undefined = origin.pull,
): Promise<Pick<DecisionInput, 'unmetChecks' | 'unmetReviews'>> {
  const names = sources.policy.approvals.checks.filter(name => name !== statusContext(job.inputs, origin.name));
  return {
    unmetChecks: await fetchUnmetChecks(job.repository, pull?.head ?? origin.tip.sha, names),
    unmetReviews: await fetchUnmetPolicyReviews(job, sources.policy, pull),
  };
}

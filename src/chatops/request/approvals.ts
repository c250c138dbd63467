// Collects the approvals of one plan: a thread's comments, and a run's actor and environment reviewers.
import {parseComment} from '../../approval/command.ts';
import type {Approval} from '../../approval/decide.ts';
import type {Role} from '../../approval/roles.ts';
import {isUsed} from '../../approval/state.ts';
import type {Comment} from '../../github/comments.ts';
import {fetchRole} from '../../github/people.ts';
import {fetchEnvironmentReviews, fetchRunOrigin} from '../../github/runs.ts';
import type {PlanComment} from '../commands/show-plan.ts';
import type {ActionJob} from '../run/job.ts';

/** An approval before its author's role and its spent state are looked up. */
export type SubmittedApproval = Omit<Approval, 'role' | 'spent'>;

/** On a public repository anyone can post an approval line, and each login costs an API call. */
const MAX_LOGINS = 20;

export const commentKey = (id: number) => `comment:${id}`;

export function approvalsInComments(comments: readonly Comment[], planId: string, name: string): SubmittedApproval[] {
  return comments.flatMap(({id, body, author, at, edited}) => {
    const command = parseComment(body);
    if (command?.kind !== 'approve' || command.id !== planId || (command.in ?? name) !== name) return [];
    const {allowDelete, allowEvict = []} = command;
    return [{key: commentKey(id), commentId: id, at, edited, planId, ...author, allowDelete, allowEvict}];
  });
}

export async function fetchRunApprovals(
  job: ActionJob,
  planId: string,
  planComments: readonly PlanComment[],
): Promise<SubmittedApproval[]> {
  const {run, event} = job.run;
  const [origin, reviews] = await Promise.all([
    fetchRunOrigin(job.repository, run),
    fetchEnvironmentReviews(job.repository, run),
  ]);
  const shared = {planId, edited: false, allowDelete: job.inputs.allowDelete, allowEvict: job.inputs.allowEvict};
  const postedPlans = planComments.filter(({record, edited}) => record.id === planId && !edited);
  // Reviews have no timestamp. One follows the plan if the plan is older than the run, or if this run made the plan
  // before it had that review.
  const followsPlan = (key: string) =>
    postedPlans.some(({at, record}) => (record.run?.id === run ? !record.run.reviews.includes(key) : at <= origin.at));
  const ofReviewers = reviews.map(({key, reviewer}) => {
    const lastShown = Math.max(...postedPlans.map(({at}) => at));
    return {...shared, key, ...reviewer, at: followsPlan(key) ? Math.max(job.repository.now(), lastShown) : 0};
  });
  // Only a dispatch's actor chose this plan. A schedule's actor, for example, is whoever last edited the cron line.
  const ofActor = event === 'workflow_dispatch' ? [{...shared, key: `run:${run}`, ...origin.actor, at: origin.at}] : [];
  return [...ofReviewers.filter(({at}) => at > 0), ...ofActor];
}

/** `known` holds roles that were already fetched. The newest approvals are looked up first. */
export async function resolveRoles(
  job: ActionJob,
  submitted: readonly SubmittedApproval[],
  known: ReadonlyMap<string, Role> = new Map(),
) {
  const state = await job.state.read();
  const logins = new Set(
    submitted.toReversed().flatMap(({login, isBot}) => (isBot || known.has(login) ? [] : [login])),
  );
  const roles = new Map(known);
  for (const login of [...logins].slice(0, MAX_LOGINS)) roles.set(login, await fetchRole(job.repository, login));
  return submitted.map((each): Approval => ({
    ...each,
    role: roles.get(each.login) ?? 'none',
    spent: isUsed(state, each),
  }));
}

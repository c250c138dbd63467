// Collects the approvals of one plan: a thread's comments and reviews, and a run's actor and environment reviewers.
import {parseComment} from '../../approval/command.ts';
import type {Approval} from '../../approval/decide.ts';
import {hasRole, type Role} from '../../approval/roles.ts';
import {findStop, isUsed, isVoidedBy} from '../../approval/state.ts';
import type {Comment} from '../../github/comments.ts';
import {fetchRole} from '../../github/people.ts';
import type {Review} from '../../github/reviews.ts';
import {fetchEnvironmentReviews, fetchRunOrigin} from '../../github/runs.ts';
import type {PlanComment} from '../commands/show-plan.ts';
import type {ActionJob} from '../run/job.ts';

/** An approval before its author's role and its spent state are looked up. */
export type SubmittedApproval = Omit<Approval, 'role' | 'spent' | 'stoppedBy'>;

/** On a public repository anyone can post an approval line, and each login costs an API call. */
const MAX_LOGINS = 20;

export const commentKey = (id: number) => `comment:${id}`;
export const reviewKey = (id: number) => `review:${id}`;
/** Whether it can be read again later, with the plan that it names. */
export const isOnThread = ({key}: Pick<Approval, 'key'>) => /^(comment|review):/.test(key);

export function approvalsInComments(comments: readonly Comment[], planId: string, name: string): SubmittedApproval[] {
  return comments.flatMap(each => approvalIn(each, planId, name, {key: commentKey(each.id), commentId: each.id}));
}

export function approvalsInReviews(reviews: readonly Review[], planId: string, name: string): SubmittedApproval[] {
  return reviews.flatMap(each => approvalIn(each, planId, name, {key: reviewKey(each.id)}));
}

function approvalIn(
  {body, author, at, edited}: Comment | Review,
  planId: string,
  name: string,
  identity: Pick<Approval, 'key' | 'commentId'>,
): SubmittedApproval[] {
  const command = parseComment(body);
  if (command?.kind !== 'approve' || command.id !== planId || (command.in ?? name) !== name) return [];
  const {allowDelete, allowEvict = [], now} = command;
  return [{...identity, at, edited, planId, ...author, allowDelete, allowEvict, now}];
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
  const {allowDelete, allowEvict, now} = job.inputs;
  const shared = {planId, edited: false, allowDelete, allowEvict, now};
  const postedPlans = planComments.filter(({record, edited}) => record.id === planId && !edited);
  // Reviews have no timestamp. One follows the plan if the plan is older than the run, or if this run made the plan
  // before it had that review.
  const followsPlan = (key: string) =>
    postedPlans.some(({at, record}) => (record.run?.id === run ? !record.run.reviews.includes(key) : at <= origin.at));
  const ofReviewers = reviews.map(({key, reviewer}) => {
    const lastShown = Math.max(...postedPlans.map(({at}) => at));
    const at = followsPlan(key) ? Math.max(job.repository.now(), lastShown) : 0;
    return {...shared, key, ...reviewer, at, earliestAt: origin.at};
  });
  // Only a dispatch's actor chose this plan. A schedule's actor, for example, is whoever last edited the cron line.
  const ofActor = event === 'workflow_dispatch' ? [{...shared, key: `run:${run}`, ...origin.actor, at: origin.at}] : [];
  return [...ofReviewers.filter(({at}) => at > 0), ...ofActor];
}

interface Thread {
  /** The pools file's `name`. */
  name: string;
  number: number;
  comments: readonly Comment[];
}

/** Looks up each approver's role, and whether their approval is spent or stopped. `known` holds fetched roles. */
export async function resolveApprovals(
  job: ActionJob,
  {name, number, comments}: Thread,
  submitted: readonly SubmittedApproval[],
  known: ReadonlyMap<string, Role> = new Map(),
): Promise<Approval[]> {
  const state = await job.state.read();
  // The job of a `stop` may still be queued behind this one, so the comments count as well as the state.
  const requested = comments.flatMap(({id, body, author, at}) => {
    const command = parseComment(body);
    const stop = {comment: id, at: new Date(at).toISOString(), by: author.login};
    const isStop = command?.kind === 'stop' && (command.in ?? name) === name && !author.isBot;
    return isStop && submitted.some(each => isVoidedBy(stop, each)) ? [stop] : [];
  });
  const approvers = submitted.toReversed().flatMap(({login, isBot}) => (isBot ? [] : [login]));
  const roles = new Map(known);
  for (const logins of [approvers, requested.toReversed().map(({by}) => by)]) {
    const newestFirst = [...new Set(logins)].filter(login => !roles.has(login));
    for (const login of newestFirst.slice(0, MAX_LOGINS)) roles.set(login, await fetchRole(job.repository, login));
  }
  const roleOf = (login: string) => roles.get(login) ?? 'none';
  const stops = [findStop(state, name, number) ?? [], requested.filter(({by}) => hasRole(roleOf(by), 'write'))].flat();
  return submitted.map(each => ({
    ...each,
    role: roleOf(each.login),
    spent: isUsed(state, each),
    stoppedBy: stops.find(stop => isVoidedBy(stop, each))?.by,
  }));
}

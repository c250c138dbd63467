// Who is behind a plan, and so cannot approve it.
import type {Authorship} from '../../approval/requirements.ts';
import {Refusal} from '../../base/errors.ts';
import {fetchPushers} from '../../github/activity.ts';
import type {Pull} from '../../github/pulls.ts';
import type {PlanComment} from '../commands/show-plan.ts';
import type {ActionJob} from '../run/job.ts';
import type {PlanRequest} from './plan-request.ts';
import {fetchUnappliedAuthors, unknownPusherReason} from './unapplied-changes.ts';

/** `askedBy` counts only for a plan of the default branch. */
export async function fetchAuthors(
  job: ActionJob,
  planRequest: PlanRequest,
  askedBy: readonly string[],
  pull: Pull | undefined = planRequest.origin.pull,
): Promise<Authorship[]> {
  const {sources, scope} = planRequest;
  if (sources.policy.approvals.self) return [];
  const people = pull
    ? await fetchAuthorsOfPull(job, pull)
    : askedBy.map(login => ({login, reason: 'asked for this plan'}));
  const earlier = scope.operation.leavesTargets === 'as-file' ? await fetchUnappliedAuthors(job, planRequest) : [];
  return [...earlier, ...(people.length > 0 ? [{people}] : [])];
}

async function fetchAuthorsOfPull(job: ActionJob, {author, branch, head}: Pull): Promise<Authorship['people']> {
  const pushers = await fetchPushers(job.repository, branch, head);
  if (!pushers) throw new Refusal(unknownPusherReason(head));
  const others = new Set(pushers.map(({login}) => login).filter(login => login !== author));
  const reason =
    'pushed to its branch, and "Update branch" counts as a push. If nobody is left to approve, ' +
    `${author} can push the change to a new branch and open another pull request`;
  return [{login: author, reason: 'opened this pull request'}, ...[...others].map(login => ({login, reason}))];
}

/**
 * Who first asked for this plan. Whoever plans it again proposes nothing new, unless an apply has finished since.
 * Undefined if the thread does not show it.
 */
export function firstRequestersOf(
  planComments: readonly PlanComment[],
  planId: string,
  round?: number,
): string[] | undefined {
  const shown = planComments.filter(({record, edited}) => record.id === planId && !edited);
  const latest = round ?? shown.at(-1)?.round;
  return shown.find(each => each.round === latest)?.record.askedBy;
}

// Handles an approval line in a comment or a review, together with the thread's other approvals of that plan.
import type {Command} from '../../approval/command.ts';
import type {Role} from '../../approval/roles.ts';
import {Refusal} from '../../base/errors.ts';
import {listComments, type CommandComment} from '../../github/comments.ts';
import {listReviews} from '../../github/reviews.ts';
import {
  approvalsInComments,
  approvalsInReviews,
  commentKey,
  resolveApprovals,
  reviewKey,
} from '../request/approvals.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {ignore, type ActionJob, type JobResult} from '../run/job.ts';
import type {Reporter} from '../run/reporter.ts';
import {approve} from './approve.ts';
import {ownPlansIn, plansIn, type PlanComment} from './show-plan.ts';

/** The comment or review that started this run, and its author's role. */
type Source = Omit<CommandComment, 'at'> & {kind: 'comment' | 'review'; role: Role};

export async function approveOnThread(
  job: ActionJob,
  reporter: Reporter,
  origin: RequestOrigin,
  command: Extract<Command, {kind: 'approve'}>,
  {kind, id, thread, onPull, body, author: {login}, role}: Source,
): Promise<JobResult> {
  const comments = await listComments(job.repository, thread, 'all');
  const planComments = ownPlansIn(job, comments);
  const showsIt = ({record}: PlanComment) => record.id === command.id;
  if (!planComments.some(showsIt) && plansIn(comments).some(showsIt))
    return ignore(job, "that is another pools file's plan.");

  // A re-run replays the original event, so check whether the comment has since been edited or deleted.
  const asWritten = comments.map(each => (kind === 'comment' && each.id === id ? {...each, body} : each));
  const submitted = [
    ...approvalsInComments(asWritten, command.id, origin.name),
    ...approvalsInReviews(onPull ? await listReviews(job.repository, thread) : [], command.id, origin.name),
  ];
  const key = kind === 'comment' ? commentKey(id) : reviewKey(id);
  if (!submitted.some(each => each.key === key)) throw new Refusal('The approval was deleted, so it does not count.');

  const known = new Map([[login, role]]);
  const approvals = await resolveApprovals(job, {name: origin.name, number: thread, comments}, submitted, known);
  const attempt = {planId: command.id, request: command, login, approvals, triggers: [key], comments, planComments};
  return approve(job, reporter, origin, attempt);
}

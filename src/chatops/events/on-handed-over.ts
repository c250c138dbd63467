// Handles a run that was dispatched for a pull request or a review. It is given only numbers, and decides everything again.
import {ignoresPullRequest, parseComment} from '../../approval/command.ts';
import {Refusal} from '../../base/errors.ts';
import {fetchRole} from '../../github/people.ts';
import {fetchPull, type Pull} from '../../github/pulls.ts';
import {listReviews} from '../../github/reviews.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {syntaxErrorMarkdown} from '../../report/replies.ts';
import {approveOnThread} from '../commands/approve-on-thread.ts';
import {planThread} from '../commands/plan-thread.ts';
import {showPlanIfNew} from '../commands/show-plan.ts';
import {readChangeOfPull, readOrigin, refuseOtherRefs, resolveDefaultBranch} from '../request/origin.ts';
import {resolvePlanRequest} from '../request/plan-request.ts';
import {trackPullStatus} from '../request/publish-status.ts';
import {ignore, type ActionJob, type JobResult} from '../run/job.ts';
import type {Reporter} from '../run/reporter.ts';
import {reasonNotToAutoplan, reasonToIgnoreReview} from './hand-over.ts';
import {refuseInactiveThread} from './on-comment.ts';

export async function onHandedOver(job: ActionJob, reporter: Reporter, number: number): Promise<JobResult> {
  await refuseOtherRefs(job);
  const pull = await fetchPull(job.repository, number);
  const {reviewId} = job.inputs;
  return reviewId === undefined ? autoplan(job, reporter, pull) : onReview(job, reporter, pull, reviewId);
}

async function autoplan(job: ActionJob, reporter: Reporter, found: Pull): Promise<JobResult> {
  const defaultBranch = await resolveDefaultBranch(job);
  const pull = {...found, pullChange: await readChangeOfPull(job, found)};
  const reason = await reasonNotToAutoplan(job, pull, defaultBranch);
  if (reason) return ignore(job, reason);
  const origin = {name: pull.pullChange.name, defaultBranch, tip: pull.pullChange.tip, pull};
  reporter.replyOn(pull);
  trackPullStatus(job, reporter, pull);
  const request = await resolvePlanRequest(job, origin, {targets: [], operation: CONVERGE});
  return planThread(job, reporter, request, async ({planRequest, planned}) => {
    // The later push has a run of its own, whose plan this one would fold if it finished last.
    if ((await fetchPull(job.repository, pull.number)).head !== pull.head)
      return ignore(job, 'the pull request was pushed to during the plan.');
    return showPlanIfNew(job, reporter, planRequest, planned.plan);
  });
}

async function onReview(job: ActionJob, reporter: Reporter, pull: Pull, id: number): Promise<JobResult> {
  const review = (await listReviews(job.repository, pull.number)).find(each => each.id === id);
  if (!review)
    throw new Refusal(`#${pull.number} has no review ${id} that can approve. It may be dismissed, or request changes.`);
  const reason = await reasonToIgnoreReview(job.repository, pull, review);
  if (reason) return ignore(job, reason);
  reporter.replyOn(pull);
  const command = parseComment(review.body);
  if (command?.kind !== 'approve') {
    await reporter.reply(syntaxErrorMarkdown(command?.kind === 'mistake' ? command.message : 'It is not an approval.'));
    return 'refused';
  }
  const isPlannable = pull.state === 'open' && pull.base === (await resolveDefaultBranch(job));
  const origin = await readOrigin(job, isPlannable && !ignoresPullRequest(command) ? pull : undefined);
  if ((command.in ?? origin.name) !== origin.name) return ignore(job, `this job's file is named ${origin.name}.`);
  await refuseInactiveThread(job, origin, {thread: pull.number}, pull);
  if (origin.pull) trackPullStatus(job, reporter, origin.pull);
  const role = await fetchRole(job.repository, review.author.login);
  return approveOnThread(job, reporter, origin, command, {
    ...review,
    kind: 'review',
    thread: pull.number,
    onPull: true,
    role,
  });
}

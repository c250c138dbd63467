// Decides what a pull request's own run, or the app, asks of the default branch's workflow. Neither has credentials,
// and the run that they dispatch trusts none of this.
import {parseComment} from '../../approval/command.ts';
import {hasRole} from '../../approval/roles.ts';
import {messageOf, UserError} from '../../base/errors.ts';
import {fetchRole} from '../../github/people.ts';
import type {Pull} from '../../github/pulls.ts';
import type {Repository} from '../../github/repository.ts';
import {dispatchWorkflow} from '../../github/runs.ts';
import {isApplying, unappliedTargets} from '../request/commit-status.ts';
import {isDefaultFile} from '../request/config-revision.ts';
import {readOrigin, resolveDefaultBranch, type PullWithChange} from '../request/origin.ts';
import {ignore, type ActionJob, type JobResult} from '../run/job.ts';
import type {SubmittedReview} from './trigger.ts';

type PullReader = Pick<ActionJob, 'repository' | 'state'>;

const isWriter = async (repository: Repository, login: string) => hasRole(await fetchRole(repository, login), 'write');

/** Why a pull request is not planned automatically, or undefined if it is. */
export async function reasonNotToAutoplan(
  {repository, state}: PullReader,
  {state: pullState, fork, base, author, number, pullChange}: PullWithChange,
  defaultBranch: string,
): Promise<string | undefined> {
  if (pullState !== 'open' || fork || base !== defaultBranch)
    return `only an open pull request from this repository into ${defaultBranch} is planned automatically.`;
  const current = await state.read();
  if (isApplying(current, pullChange, number)) return 'the pull request is being applied.';
  if (unappliedTargets(current, pullChange, number).length === 0) return 'the pull request has nothing to apply.';
  return (await isWriter(repository, author)) ? undefined : `${author} does not have write access.`;
}

/** Why a review is not handed over, or undefined if it is. */
export async function reasonToIgnoreReview(
  repository: Repository,
  {fork}: Pull,
  {body, author}: Pick<SubmittedReview, 'body' | 'author'>,
): Promise<string | undefined> {
  const kind = parseComment(body)?.kind;
  if (kind !== 'approve' && kind !== 'mistake') return 'the review does not start with an approval line.';
  if (fork) return "a fork's pull request is never applied.";
  if (author.isBot) return 'the review is by a bot.';
  return (await isWriter(repository, author.login)) ? undefined : `${author.login} does not have write access.`;
}

export async function handOverPlan(job: ActionJob, pull: PullWithChange): Promise<void> {
  const reason = await reasonNotToAutoplan(job, pull, await resolveDefaultBranch(job));
  if (reason) job.runtime.log.info('nodepool', `Not planned: ${reason}`);
  else await dispatchOwnWorkflow(job, {'pull-request': String(pull.number)});
}

export async function handOverReview(job: ActionJob, pull: Pull, review: SubmittedReview): Promise<JobResult> {
  const reason = await reasonToIgnoreReview(job.repository, pull, review);
  if (reason) return ignore(job, reason);
  // Each pools file has a job that gets here, and one dispatch starts the deploy jobs of them all.
  const named = parseComment(review.body)?.in;
  const isOurs = named === undefined ? isDefaultFile(job.inputs) : named === (await readOrigin(job, pull)).name;
  if (!isOurs) return ignore(job, 'the approval is for another pools file.');
  await dispatchOwnWorkflow(job, {'pull-request': String(pull.number), 'review-id': String(review.id)});
  return 'valid';
}

async function dispatchOwnWorkflow(job: ActionJob, inputs: Record<string, string>): Promise<void> {
  const [{workflow}, branch] = [job.run, await resolveDefaultBranch(job)];
  if (!workflow) throw new UserError('GITHUB_WORKFLOW_REF is not set, so there is no workflow to dispatch.');
  try {
    await dispatchWorkflow(job.repository, workflow, branch, inputs);
  } catch (error) {
    throw new UserError(
      `Cannot start ${workflow} on ${branch}, where it needs a workflow_dispatch trigger with the inputs pull-request ` +
        `and review-id. A comment works without that. ${messageOf(error)}`,
    );
  }
  job.runtime.log.info('nodepool', `Started ${workflow} on ${branch}, which replies on the pull request.`);
}

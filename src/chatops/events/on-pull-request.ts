// Handles a pull request without credentials: validates its files, shows the difference and sets its status.
import type {Claim} from '../../approval/state.ts';
import {Refusal, UserError} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {parsePoolsAndPolicy} from '../../engine/config.ts';
import type {Pull} from '../../github/pulls.ts';
import type {Difference} from '../../plan/difference.ts';
import {policyWarnings} from '../../plan/safety.ts';
import {differenceHeadline, differenceMarkdown} from '../../report/difference-markdown.ts';
import type {SizeLimit} from '../../report/markdown.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import {claimsOfPull} from '../request/commit-status.ts';
import {readYaml} from '../request/config-revision.ts';
import {readChangeOfPull, type PullWithChange} from '../request/origin.ts';
import {fetchMergeGroupStatus, reportStatus, trackPullStatus} from '../request/publish-status.ts';
import {
  validatePullRequestChange,
  readPullRequestChange,
  type PullRequestChange,
} from '../request/pull-request-change.ts';
import {ignore, type ActionJob, type JobResult} from '../run/job.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';
import {handOverPlan} from './hand-over.ts';
import type {Trigger} from './trigger.ts';

const FOR_FORKS =
  'A fork gets no live plan. To apply this, someone with write access must push it to a branch of this repository.';

export async function onPullRequest(
  job: ActionJob,
  reporter: Reporter,
  {action, pull: found, isMoved}: Extract<Trigger, {kind: 'pull'}>,
): Promise<JobResult> {
  if (found.state === 'merged') return ignore(job, 'the pull request is merged, which ends its claims.');
  if (found.state === 'closed' && action === 'edited') return ignore(job, 'the pull request was already closed.');
  const pullChange = await readChangeOfPull(job, found);
  const pull = {...found, pullChange};
  if (pull.state === 'closed')
    return warnClosedUnmerged(job, reporter, pull, claimsOfPull(await job.state.read(), pullChange, pull.number));

  // A fork's pull_request run has a read-only token.
  if (!pull.fork || job.run.event !== 'pull_request') trackPullStatus(job, reporter, pull);
  reporter.summarise(await validateAndRender(job, reporter, pullChange, nextStep(pull)));
  await reportStatus(job, reporter, pull);
  // The pull request that adds the workflow has none to dispatch yet.
  if (job.inputs.autoplan && isMoved) await warnOnFailure(job, handOverPlan(job, pull));
  return 'valid';
}

export function nextStep({fork}: Pull): string {
  return fork ? FOR_FORKS : 'Comment `/deploy pool` to plan against the live clusters.';
}

async function warnClosedUnmerged(
  job: ActionJob,
  reporter: Reporter,
  pull: Pull,
  claims: readonly Claim[],
): Promise<JobResult> {
  if (claims.length === 0) return ignore(job, 'the pull request was closed without having applied anything.');
  job.runtime.log.warn('nodepool', closedMessage(pull, claims));
  reporter.replyOn(pull);
  await warnOnFailure(job, reporter.reply(closedMarkdown(pull, claims)));
  return 'valid';
}

export function closedMarkdown(pull: Pull, claims: readonly Claim[]): string {
  return noticeMarkdown('Closed after an apply, without a merge', closedMessage(pull, claims));
}

function closedMessage({base}: Pull, claims: readonly Claim[]): string {
  const targets = claims.map(({target}) => target);
  return (
    `This pull request applied changes to ${list(targets, {max: 20})}. Nothing was rolled back.\n` +
    `Reopen and merge it to keep them. To return to the configuration on ${base}, comment "/deploy pool" on an issue: ` +
    'the next approved plan takes over. To delete a cluster that only this branch lists, reopen it and plan ' +
    '"CLUSTER --destroy".'
  );
}

/** Answers a comment on a fork's pull request. Unlike the fork's own run, this run can set the status. */
export async function showOffline(job: ActionJob, reporter: Reporter, pull: PullWithChange): Promise<JobResult> {
  const {pullChange} = pull;
  await reporter.reply(await validateAndRender(job, reporter, pullChange, FOR_FORKS));
  await reportStatus(job, reporter, pull);
  if (pullChange.changed.length === 0) return 'valid';
  job.runner.fail(new Refusal(FOR_FORKS));
  return 'refused';
}

export async function onMergeGroup(job: ActionJob, reporter: Reporter, group: Extract<Trigger, {kind: 'merge-group'}>) {
  const pullChange = await readPullRequestChange(job, job.inputs, {tip: group.base, head: group.head});
  trackPullStatus(job, reporter, {head: group.head, pullChange});
  reporter.summarise(await validateAndRender(job, reporter, pullChange));
  await reporter.setFinalStatus(await fetchMergeGroupStatus(job, pullChange, group.pullNumber));
  return 'valid' as const;
}

async function validateAndRender(job: ActionJob, reporter: Reporter, pullChange: PullRequestChange, next?: string) {
  const difference: Difference = reporter.redact(await validatePullRequestChange(job.files, job.inputs, pullChange));
  const changes = pullChange.changed.length > 0;
  job.runner.output('has-changes', String(changes));
  job.runtime.log.info(pullChange.head.path, `Valid: ${differenceHeadline(difference)}.`);
  return (limit: SizeLimit) => differenceMarkdown(difference, {...limit, footer: changes ? next : undefined});
}

/** `command: validate` on any other event checks the files of the run's own commit. */
export async function validateCommit(job: ActionJob, reporter: Reporter): Promise<JobResult> {
  const pools = await readYaml(job.files, job.run.sha, job.inputs.file);
  const rules = await readYaml(job.files, job.run.sha, job.inputs.policy);
  const conflict = pools.conflict ?? rules.conflict;
  if (conflict) throw conflict;
  if (pools.text === undefined)
    throw new UserError(`${job.run.ref} has no ${pools.path}. Run "nodepool init", or set the file input.`);
  const {file, policy} = parsePoolsAndPolicy(
    {path: pools.path, content: pools.text},
    {path: rules.path, content: rules.text},
  );
  for (const warning of policyWarnings(file, policy)) job.runtime.log.warn('nodepool', warning);
  job.runtime.log.info(file.path, 'Valid.');
  reporter.summarise(noticeMarkdown('Node pool file: valid', `${file.path} and the policy have no problems.`));
  return 'valid';
}

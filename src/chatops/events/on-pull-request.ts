// What a pull request gets without credentials: its files checked, its difference shown and its status set.
import type {Claim} from '../../approval/state.ts';
import {Refusal, UserError} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {parsePoolsAndPolicy} from '../../engine/config.ts';
import {fetchHead} from '../../github/git.ts';
import {getPull, type Pull} from '../../github/pulls.ts';
import type {Repository} from '../../github/repository.ts';
import {fetchStatuses} from '../../github/statuses.ts';
import type {Difference} from '../../plan/difference.ts';
import {unmatchedPolicyTargets} from '../../plan/safety.ts';
import {differenceHeadline, differenceMarkdown} from '../../report/difference-markdown.ts';
import type {SizeLimit} from '../../report/markdown.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import {claimsOfPull, statusContext, verdictOn, type Verdict} from '../request/commit-status.ts';
import {readYaml, type Paths} from '../request/config-revision.ts';
import type {ProposedPull} from '../request/origin.ts';
import {checkProposal, readProposal, type Proposal} from '../request/pull-request-change.ts';
import {ignore, type Job, type Result} from '../run/job.ts';
import {tolerate, type Reporter} from '../run/reporter.ts';
import type {Trigger} from './trigger.ts';

const FOR_FORKS = 'A fork gets no live plan. To apply this, someone with write access pushes it to a branch here.';

export function answerForPull(job: Job, reporter: Reporter, {head, proposal}: Pick<ProposedPull, 'head' | 'proposal'>) {
  reporter.answerFor({sha: head, context: statusContext(job.inputs, proposal.name)});
}

export async function onPullRequest(job: Job, reporter: Reporter, pull: Pull): Promise<Result> {
  if (pull.state === 'merged') return ignore(job, 'the pull request is merged, which ends its claims.');
  const proposal = await readProposal(job, job.inputs, {
    tip: await fetchHead(job.repository, pull.base),
    head: pull.head,
  });
  const claims = claimsOfPull(await job.state.read(), proposal, pull.number);
  if (pull.state === 'closed') return flagClosed(job, reporter, pull, claims);

  // A fork's pull_request run has a token that only reads.
  if (!pull.fork || job.run.event !== 'pull_request') answerForPull(job, reporter, {...pull, proposal});
  reporter.summarise(await checked(job, reporter, proposal, nextStep(pull)));
  await reporter.conclude(verdictOn(proposal, claims));
  return 'valid';
}

export function nextStep({fork}: Pull): string {
  return fork ? FOR_FORKS : 'Comment `/deploy pool` for a plan from the clusters themselves.';
}

async function flagClosed(job: Job, reporter: Reporter, pull: Pull, claims: readonly Claim[]): Promise<Result> {
  if (claims.length === 0) return ignore(job, 'the pull request was closed without having applied anything.');
  job.runtime.log.warn('nodepool', closedMessage(pull, claims));
  reporter.thread = pull.number;
  await tolerate(job, reporter.say(closedMarkdown(pull, claims)));
  return 'valid';
}

export function closedMarkdown(pull: Pull, claims: readonly Claim[]): string {
  return noticeMarkdown('Closed after an apply, without a merge', closedMessage(pull, claims));
}

function closedMessage({base}: Pull, claims: readonly Claim[]): string {
  const targets = claims.map(({target}) => target);
  return (
    `This pull request applied changes to ${list(targets, {max: 20})}. Nothing was rolled back.\n` +
    `Reopen and merge it to keep them. To go back to what ${base} asks for, comment "/deploy pool" on an issue: ` +
    'the next approved plan takes over. To delete a cluster that only this branch lists, reopen it and plan ' +
    '"CLUSTER --destroy".'
  );
}

/** A comment on a fork's pull request. Its run can set the status that the fork's own run could not. */
export async function showOffline(job: Job, reporter: Reporter, {proposal}: ProposedPull): Promise<Result> {
  await reporter.say(await checked(job, reporter, proposal, FOR_FORKS));
  await reporter.conclude(verdictOn(proposal, []));
  if (proposal.changed.length === 0) return 'valid';
  job.runner.fail(new Refusal(FOR_FORKS));
  return 'refused';
}

export async function onMergeGroup(job: Job, reporter: Reporter, group: Extract<Trigger, {kind: 'merge-group'}>) {
  const proposal = await readProposal(job, job.inputs, {tip: group.base, head: group.head});
  answerForPull(job, reporter, {head: group.head, proposal});
  reporter.summarise(await checked(job, reporter, proposal));
  const claims = claimsOfPull(await job.state.read(), proposal, group.pullNumber);
  await reporter.conclude(await verdictOnGroup(job.repository, job.inputs, proposal, claims, group.pullNumber));
  return 'valid' as const;
}

/** Nobody can comment on a merge group, so its status must not be left pending. */
export async function verdictOnGroup(
  repository: Repository,
  paths: Paths,
  proposal: Proposal,
  claims: readonly Claim[],
  pullNumber: number | undefined,
): Promise<Verdict> {
  const [state, description] = verdictOn(proposal, claims);
  if (state === 'success') return [state, description];
  // A plan that found nothing to do leaves no claim, only a green status.
  const pull = pullNumber === undefined ? undefined : await getPull(repository, pullNumber);
  const isGreen =
    pull && (await fetchStatuses(repository, pull.head)).get(statusContext(paths, proposal.name)) === 'success';
  return isGreen ? ['success', 'Nothing left to apply'] : ['failure', `${description} on the pull request`];
}

async function checked(job: Job, reporter: Reporter, proposal: Proposal, next?: string) {
  const difference: Difference = reporter.hide(await checkProposal(job.files, job.inputs, proposal));
  const changes = proposal.changed.length > 0;
  job.runner.output('has-changes', String(changes));
  job.runtime.log.info(proposal.head.path, `Valid: ${differenceHeadline(difference)}.`);
  return (room: SizeLimit) => differenceMarkdown(difference, {...room, footer: changes ? next : undefined});
}

/** `command: validate` on any other event: the files of the run's own commit. */
export async function validateCommit(job: Job, reporter: Reporter): Promise<Result> {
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
  for (const warning of unmatchedPolicyTargets(file, policy)) job.runtime.log.warn('nodepool', warning);
  job.runtime.log.info(file.path, 'Valid.');
  reporter.summarise(noticeMarkdown('Node pool file: valid', `${file.path} and the policy have no problems.`));
  return 'valid';
}

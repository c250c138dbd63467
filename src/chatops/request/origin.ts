// Where a request comes from: the default branch, or a pull request into it.
import {messageOf, Refusal, UserError} from '../../base/errors.ts';
import {DEFAULT_OWNER, type PoolsFile} from '../../config/pools-file.ts';
import {fetchDefaultBranch, fetchHead} from '../../github/git.ts';
import type {Pull} from '../../github/pulls.ts';
import {hasStatus} from '../../github/repository.ts';
import type {ActionJob} from '../run/job.ts';
import {readConfigRevision, type ConfigPaths, type ConfigRevision} from './config-revision.ts';
import {readPullRequestChange, type PullRequestChange} from './pull-request-change.ts';

type OriginReader = Pick<ActionJob, 'repository' | 'files' | 'defaultBranch'> & {inputs: ConfigPaths};

export type PullWithChange = Pull & {pullChange: PullRequestChange};

export interface RequestOrigin {
  /** The pools file's `name`. */
  name: string;
  defaultBranch: string;
  /** The default branch's tip, pinned once: the policy and the trusted hosts come from this commit. */
  tip: ConfigRevision;
  pull: PullWithChange | undefined;
}

export async function resolveDefaultBranch(job: OriginReader): Promise<string> {
  job.defaultBranch ??= await fetchDefaultBranch(job.repository);
  return job.defaultBranch;
}

/** A workflow file on another ref is unreviewed. A comment's run always uses the default branch's. */
export async function refuseOtherRefs(job: ActionJob): Promise<void> {
  const branch = await resolveDefaultBranch(job);
  if (job.run.event === 'issue_comment' || job.run.ref === `refs/heads/${branch}`) return;
  throw new Refusal(
    `This run is on ${job.run.ref}, and clusters can only be accessed from ${branch}. ` +
      `Run the workflow on ${branch}, or comment "/deploy pool" on a pull request.`,
  );
}

export async function readOrigin(job: OriginReader, pull?: Pull): Promise<RequestOrigin> {
  const defaultBranch = await resolveDefaultBranch(job);
  const sha = await fetchHead(job.repository, defaultBranch);
  if (pull) {
    const pullChange = await readPullRequestChange(job, job.inputs, {tip: sha, head: pull.head});
    return {name: pullChange.name, defaultBranch, tip: pullChange.tip, pull: {...pull, pullChange}};
  }
  const tip = await readConfigRevision(job.files, sha, job.inputs);
  return {name: tip.file?.owner ?? DEFAULT_OWNER, defaultBranch, tip, pull: undefined};
}

/**
 * What a pull request would change on the default branch, whichever branch it is into. A status belongs to a commit, so
 * it must still hold when a stacked pull request is retargeted.
 */
export async function readChangeOfPull(job: OriginReader, {base, head}: Pull): Promise<PullRequestChange> {
  const against = async (branch: string) =>
    readPullRequestChange(job, job.inputs, {tip: await fetchHead(job.repository, branch), head});
  const defaultBranch = await resolveDefaultBranch(job);
  try {
    return await against(defaultBranch);
  } catch (error) {
    // A branch that shares no history with the default one can never be merged into it.
    if (base !== defaultBranch && hasStatus(error, 404) && /no common ancestor/i.test(messageOf(error)))
      return against(base);
    throw error;
  }
}

export function fileOfDefaultBranch({tip, defaultBranch}: RequestOrigin): PoolsFile {
  if (tip.file) return tip.file;
  throw (
    tip.problem ?? new UserError(`${defaultBranch} has no ${tip.path}. Run "nodepool init", or set the file input.`)
  );
}

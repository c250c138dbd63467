// Where a command was given: on the default branch, or on a pull request into it.
import {Refusal, UserError} from '../../base/errors.ts';
import {DEFAULT_OWNER, type PoolsFile} from '../../config/pools-file.ts';
import {fetchDefaultBranch, fetchHead} from '../../github/git.ts';
import type {Pull} from '../../github/pulls.ts';
import type {Job} from '../run/job.ts';
import {readSnapshot, type Paths, type Snapshot} from './config-revision.ts';
import {readProposal, type Proposal} from './pull-request-change.ts';

type Reader = Pick<Job, 'repository' | 'files' | 'defaultBranch'> & {inputs: Paths};

export type ProposedPull = Pull & {proposal: Proposal};

export interface Place {
  /** The pools file's `name`. */
  name: string;
  defaultBranch: string;
  /** The default branch's tip, pinned once: the policy and the trusted hosts come from this commit. */
  tip: Snapshot;
  pull: ProposedPull | undefined;
}

export async function nameOfDefaultBranch(job: Reader): Promise<string> {
  job.defaultBranch ??= await fetchDefaultBranch(job.repository);
  return job.defaultBranch;
}

/** A workflow file on another ref is whatever its author made it. A comment's run always has the default branch's. */
export async function refuseOtherRefs(job: Job): Promise<void> {
  const branch = await nameOfDefaultBranch(job);
  if (job.run.event === 'issue_comment' || job.run.ref === `refs/heads/${branch}`) return;
  throw new Refusal(
    `This run is on ${job.run.ref}, and clusters are only reached from ${branch}. ` +
      `Run the workflow on ${branch}, or comment "/deploy pool" on a pull request.`,
  );
}

export async function readPlace(job: Reader, pull?: Pull): Promise<Place> {
  const defaultBranch = await nameOfDefaultBranch(job);
  const sha = await fetchHead(job.repository, defaultBranch);
  if (pull) {
    const proposal = await readProposal(job, job.inputs, {tip: sha, head: pull.head});
    return {name: proposal.name, defaultBranch, tip: proposal.tip, pull: {...pull, proposal}};
  }
  const tip = await readSnapshot(job.files, sha, job.inputs);
  return {name: tip.file?.owner ?? DEFAULT_OWNER, defaultBranch, tip, pull: undefined};
}

export function fileOfDefaultBranch({tip, defaultBranch}: Place): PoolsFile {
  if (tip.file) return tip.file;
  throw (
    tip.problem ?? new UserError(`${defaultBranch} has no ${tip.path}. Run "nodepool init", or set the file input.`)
  );
}

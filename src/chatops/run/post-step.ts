// The post step. Each task is attempted even if another fails, and with no tasks it makes no calls.
import {removeJobKubeconfig} from '../../access/job.ts';
import {withoutLocks} from '../../approval/state.ts';
import {allOrThrow} from '../../base/errors.ts';
import {DEFAULT_POLICY_PATH, parsePolicy} from '../../config/policy.ts';
import {Workspace} from '../../engine/workspace.ts';
import {editComment} from '../../github/comments.ts';
import {StateBranch} from '../../github/state-branch.ts';
import {setStatus} from '../../github/statuses.ts';
import {hashOfDestination} from '../request/password-gate.ts';
import {runUrl, type ActionJob} from './job.ts';
import {commentFor} from '../request/replan-command.ts';
import type {CleanupTasks} from './cleanup-tasks.ts';
import {warnOnFailure} from './reporter.ts';

type CleanupContext = Pick<ActionJob, 'repository' | 'run' | 'runtime'>;

export async function cleanUp(
  job: CleanupContext,
  {holder, status, comment, kubeconfig, access}: CleanupTasks,
): Promise<void> {
  const {repository} = job;
  if (status) await warnOnFailure(job, setStatus(repository, status.statusKey, status.state, status.text, runUrl(job)));
  if (comment) await warnOnFailure(job, editComment(repository, comment.id, comment.body));
  if (holder) await warnOnFailure(job, releaseLock(job, holder));
  if (kubeconfig) await warnOnFailure(job, removeJobKubeconfig(kubeconfig));
  if (access) await warnOnFailure(job, revokeTokens(job, access));
}

async function releaseLock({repository, run}: CleanupContext, holder: string): Promise<void> {
  const state = new StateBranch(repository, {exists: true});
  await state.update(`Release the lock of run ${run.run}, which was interrupted`, before =>
    withoutLocks(before, [holder]),
  );
}

async function revokeTokens({runtime}: CleanupContext, access: NonNullable<CleanupTasks['access']>): Promise<void> {
  const {path, owner, knownHosts, destinations, grants} = access;
  const file = {path, owner, clusters: grants.map(({cluster}) => cluster), locate: () => path};
  const sources = {file, knownHosts, policy: parsePolicy(DEFAULT_POLICY_PATH)};
  const workspace = new Workspace(
    sources,
    {...runtime, commandFor: commentFor(undefined), findBackupFile: async () => undefined},
    each => destinations.includes(hashOfDestination(each)),
  );
  try {
    await allOrThrow(
      grants.map(async ({cluster, grant}) => {
        await workspace.client(cluster.name).revokeAccess(grant);
        runtime.log.info(cluster.name, "Revoked the job's token.");
      }),
    );
  } finally {
    workspace.close();
  }
}

// The post step. Each part is tried whatever becomes of the others, and calls nothing if nothing was left.
import {removeJobKubeconfig} from '../../access/job.ts';
import {withoutLocks} from '../../approval/state.ts';
import {allOrThrow} from '../../base/errors.ts';
import {DEFAULT_POLICY_PATH, parsePolicy} from '../../config/policy.ts';
import {Workspace} from '../../engine/workspace.ts';
import {editComment} from '../../github/comments.ts';
import {StateBranch} from '../../github/state-branch.ts';
import {setStatus} from '../../github/statuses.ts';
import {hashOfDestination} from '../request/password-gate.ts';
import {runUrl, type Job} from './job.ts';
import type {Leftovers} from './leftovers.ts';
import {tolerate} from './reporter.ts';

type Context = Pick<Job, 'repository' | 'run' | 'runtime'>;

export async function cleanUp(job: Context, {holder, status, comment, kubeconfig, access}: Leftovers): Promise<void> {
  const {repository} = job;
  if (status) await tolerate(job, setStatus(repository, status.slot, status.state, status.text, runUrl(job)));
  if (comment) await tolerate(job, editComment(repository, comment.id, comment.body));
  if (holder) await tolerate(job, release(job, holder));
  if (kubeconfig) await tolerate(job, removeJobKubeconfig(kubeconfig));
  if (access) await tolerate(job, revoke(job, access));
}

async function release({repository, run}: Context, holder: string): Promise<void> {
  const state = new StateBranch(repository, {exists: true});
  await state.update(`Release the lock of run ${run.run}, which was cut off`, before => withoutLocks(before, [holder]));
}

async function revoke({runtime}: Context, access: NonNullable<Leftovers['access']>): Promise<void> {
  const {path, owner, knownHosts, destinations, grants} = access;
  const file = {path, owner, clusters: grants.map(({cluster}) => cluster), locate: () => path};
  const sources = {file, knownHosts, policy: parsePolicy(DEFAULT_POLICY_PATH)};
  const workspace = new Workspace(sources, runtime, each => destinations.includes(hashOfDestination(each)));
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

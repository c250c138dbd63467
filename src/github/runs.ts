import {z} from 'zod';
import {account, timestamp, type Account, type Repository} from './repository.ts';

export interface RunAttempt {
  run: number;
  attempt: number;
}

const progress = z.object({status: z.string().nullable()});

/** `own` is the current run. If it is readable and the other is not, the other was deleted, so it has ended. */
export async function hasAttemptEnded(
  repository: Repository,
  {run, attempt}: RunAttempt,
  own: RunAttempt,
): Promise<boolean> {
  const route = 'GET /actions/runs/{run}/attempts/{attempt}';
  const found = await repository.find(route, {run, attempt}, progress);
  if (!found) await repository.call(route, {run: own.run, attempt: own.attempt}, progress);
  return !found || found.status === 'completed';
}

/** Whether its latest attempt has ended. An unreadable run counts as still running. */
export async function isRunCompleted(repository: Repository, run: number): Promise<boolean> {
  return (await repository.find('GET /actions/runs/{run}', {run}, progress))?.status === 'completed';
}

export function dispatchWorkflow(
  repository: Repository,
  workflow: string,
  ref: string,
  inputs: Record<string, string>,
) {
  return repository.write('POST /actions/workflows/{workflow}/dispatches', {workflow, ref, inputs});
}

/** Who started a run, and when. A re-run changes neither. */
export async function fetchRunOrigin(repository: Repository, run: number): Promise<{actor: Account; at: number}> {
  const reply = await repository.call(
    'GET /actions/runs/{run}',
    {run},
    z.object({actor: account, created_at: timestamp}),
  );
  return {actor: reply.actor, at: reply.created_at};
}

/** The approvals that environments' reviewers gave a run. They have no id or time, so each person's are numbered. */
export async function fetchEnvironmentReviews(
  repository: Repository,
  run: number,
): Promise<{key: string; reviewer: Account}[]> {
  const reviews = z.array(z.object({state: z.string(), user: account}));
  const all = await repository.call('GET /actions/runs/{run}/approvals', {run}, reviews);
  const reviewers = all.filter(({state}) => state === 'approved').map(({user}) => user);
  return reviewers.map((reviewer, index) => {
    const earlier = reviewers.slice(0, index).filter(({login}) => login === reviewer.login);
    return {key: `run:${run}:review:${reviewer.login}:${earlier.length + 1}`, reviewer};
  });
}

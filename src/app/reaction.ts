// The app's reaction doubles as a lock on the comment. GitHub returns 201 to the first caller that adds it and 200 to
// the others, so the lock works across servers and survives a restart.
import {z} from 'zod';
import {retry} from '../base/retry.ts';
import {GitHubError, timestamp} from '../github/repository.ts';
import type {Delivery} from './delivery.ts';

export type ReactionContent = 'eyes' | '+1' | 'confused';

/** An older reaction may belong to a server that was killed before it finished. */
const LOCK_TTL_MS = 60_000;
const reaction = z.object({id: z.number(), created_at: timestamp});

/**
 * Runs `work` unless another delivery is running it or just has. `isRetry`: an earlier one may have done part of it.
 */
export async function withReactionLock(
  delivery: Delivery,
  comment: number,
  content: ReactionContent,
  work: (isRetry: boolean) => Promise<string>,
): Promise<string> {
  const {repository} = delivery;
  const remove = (id: number) =>
    repository.find('DELETE /issues/comments/{comment}/reactions/{id}', {comment, id}, z.unknown());

  let held = await add(delivery, comment, content);
  const isRetry = typeof held === 'object' && !held.isNew && repository.now() - held.at > LOCK_TTL_MS;
  if (isRetry && typeof held === 'object') {
    // If several servers take over at once, only one of them gets a 201.
    await remove(held.id);
    held = await add(delivery, comment, content);
  }
  if (held === 'deleted') return 'the comment has been deleted.';
  if (held === 'forbidden') return work(isRetry);
  if (!held.isNew) return 'an earlier delivery is handling the comment, or has handled it.';
  try {
    return await work(isRetry);
  } catch (error) {
    // If this fails too, the lock expires.
    await remove(held.id).catch(() => undefined);
    throw error;
  }
}

type ReactionLock = {id: number; at: number; isNew: boolean} | 'deleted' | 'forbidden';

async function add({octokit, repository}: Delivery, comment: number, content: ReactionContent): Promise<ReactionLock> {
  const route = 'POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions';
  const parameters = {owner: repository.owner, repo: repository.repo, comment_id: comment, content};
  const retryIf = (error: unknown) => error instanceof GitHubError && error.status >= 500;
  return retry<ReactionLock>(repository.clock, {delaysMs: [1000, 2000], retryIf}, async attempt => {
    try {
      const {status, data} = await octokit.request(route, {...parameters, request: {retries: 0}});
      const {id, created_at: at} = reaction.parse(data);
      // An attempt that ended in a 5xx may still have added the reaction.
      return {id, at, isNew: status === 201 || (attempt > 1 && repository.now() - at <= LOCK_TTL_MS)};
    } catch (cause) {
      const error = new GitHubError(route, cause);
      if (error.status === 404) return 'deleted';
      // A locked thread accepts no reactions, though users with write access can still comment.
      if (error.status === 403) return 'forbidden';
      throw error;
    }
  });
}

// The app's reaction is also its hold on a comment. GitHub answers 201 to the first to add one and 200 to the rest,
// which keeps two servers apart and outlasts a restart.
import {z} from 'zod';
import {GitHubError, timestamp} from '../github/repository.ts';
import type {Delivery} from './delivery.ts';

export type ReactionContent = 'eyes' | '+1' | 'confused';

/** A reaction that is older may be that of a server that was killed before it had finished. */
const LOCK_TTL_MS = 60_000;
const reaction = z.object({id: z.number(), created_at: timestamp});

/** Does the work unless another delivery has just done it, or is at it. `again`: an earlier one may have done some. */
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
    // Of several that take over at once, again only one gets a 201.
    await remove(held.id);
    held = await add(delivery, comment, content);
  }
  if (held === 'deleted') return 'the comment has been deleted.';
  if (held === 'forbidden') return work(isRetry);
  if (!held.isNew) return 'an earlier delivery has taken the comment on.';
  try {
    return await work(isRetry);
  } catch (error) {
    // If this fails too, the hold runs out.
    await remove(held.id).catch(() => undefined);
    throw error;
  }
}

type ReactionLock = {id: number; at: number; isNew: boolean} | 'deleted' | 'forbidden';

async function add({octokit, repository}: Delivery, comment: number, content: ReactionContent): Promise<ReactionLock> {
  const route = 'POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions';
  const parameters = {owner: repository.owner, repo: repository.repo, comment_id: comment, content};
  for (let attempt = 1; ; attempt++) {
    try {
      const {status, data} = await octokit.request(route, {...parameters, request: {retries: 0}});
      const {id, created_at: at} = reaction.parse(data);
      // A try that ended in a 5xx may have added it.
      return {id, at, isNew: status === 201 || (attempt > 1 && repository.now() - at <= LOCK_TTL_MS)};
    } catch (cause) {
      const error = new GitHubError(route, cause);
      if (error.status === 404) return 'deleted';
      // A locked thread takes no reactions, though its writers can still comment.
      if (error.status === 403) return 'forbidden';
      if (error.status < 500 || attempt === 3) throw error;
      await repository.clock.sleep(attempt * 1000);
    }
  }
}

// GitHub's record of pushes. Unlike a commit's author, it cannot be forged.
import {z} from 'zod';
import {account, timestamp, type Account, type Repository} from './repository.ts';

const activity = z
  .object({activity_type: z.string(), before: z.string(), after: z.string(), timestamp, actor: account})
  .transform(({activity_type: type, timestamp: at, ...rest}) => ({type, at, ...rest}));

export type Activity = z.output<typeof activity>;

/** A branch's pushes, merges, creations and deletions, newest first. Pages are fetched until `isComplete` holds. */
export function listActivity(repository: Repository, branch: string, isComplete: (fetched: Activity[]) => boolean) {
  const parameters = {ref: `refs/heads/${branch}`, direction: 'desc'};
  return repository.list('GET /activity', parameters, z.array(activity), isComplete);
}

/** Who pushed to the branch that had `head`, newest first. Undefined if `head` is not on record. */
export async function fetchPushers(
  repository: Repository,
  branch: string,
  head: string,
): Promise<Account[] | undefined> {
  const isCreation = ({type}: Activity) => type === 'branch_creation';
  const indexOfHead = (all: Activity[]) => all.findIndex(({after}) => after === head);
  const all = await listActivity(repository, branch, fetched => {
    return indexOfHead(fetched) >= 0 && fetched.slice(indexOfHead(fetched)).some(isCreation);
  });
  const at = indexOfHead(all);
  if (at < 0) return undefined;
  // The name may have been used by other branches, before this one and since.
  const start = all.slice(0, at).findLastIndex(({type}) => type === 'branch_deletion') + 1;
  const end = all.findIndex((each, index) => index >= at && isCreation(each));
  return all.slice(start, end < 0 ? undefined : end + 1).map(({actor}) => actor);
}

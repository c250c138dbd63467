import type {Comment} from '../../github/comments.ts';
import {isRunCompleted} from '../../github/runs.ts';
import type {ActionJob} from './job.ts';

const PROGRESS = /^### Applying:.*?\[Follow the run\]\(\S+\/(\d+)\)/s;

/** Comments that still say "Applying" though their run has ended. A run that loses GitHub can leave one that no lock names. */
export async function findStaleProgressComments(
  {repository}: ActionJob,
  comments: readonly Comment[],
): Promise<Comment[]> {
  const stale: Comment[] = [];
  for (const comment of comments.filter(({ours, folded}) => ours && !folded)) {
    const run = PROGRESS.exec(comment.body)?.[1];
    if (run && (await isRunCompleted(repository, Number(run)))) stale.push(comment);
  }
  return stale;
}

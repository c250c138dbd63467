// Finds progress comments whose run has ended. A run that loses its connection to GitHub can leave one behind that no
// lock refers to.
import type {Comment} from '../../github/comments.ts';
import {isRunCompleted} from '../../github/runs.ts';
import type {ActionJob} from './job.ts';

const MARKER = /^<!-- nodepool:progress (\d+) -->/;
/** The first release wrote no marker. This pattern matches that release's wording, and must not be updated. */
const UNMARKED = /^### Applying:.*?\[Follow the run\]\(\S+\/(\d+)\)/s;

/** The hidden first line of a progress comment. */
export function progressMarker(run: number): string {
  return `<!-- nodepool:progress ${run} -->`;
}

/** The id of the run whose progress a comment shows. Only the comment's start counts, so a quoted marker is ignored. */
export function parseProgressRun(body: string): number | undefined {
  const run = (MARKER.exec(body) ?? UNMARKED.exec(body))?.[1];
  return run === undefined ? undefined : Number(run);
}

export async function findStaleProgressComments(
  {repository}: ActionJob,
  comments: readonly Comment[],
): Promise<Comment[]> {
  const stale: Comment[] = [];
  for (const comment of comments.filter(({ours, minimized}) => ours && !minimized)) {
    const run = parseProgressRun(comment.body);
    if (run !== undefined && (await isRunCompleted(repository, run))) stale.push(comment);
  }
  return stale;
}

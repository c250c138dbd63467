import {closeIssue, editIssue, findIssue, openIssue} from '../../github/issues.ts';
import {blocks, bullets, clip, text} from '../../report/markdown.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {runUrl, type ActionJob} from '../run/job.ts';

/** One issue for each pools file shows the latest failures, and is closed once there are none. */
export async function trackSleepIssue(
  job: ActionJob,
  {name}: RequestOrigin,
  failures: readonly string[],
): Promise<void> {
  const key = `sleep:${name}`;
  const issue = await findIssue(job.repository, key);
  if (failures.length === 0) return issue && closeIssue(job.repository, issue.number);
  const body = blocks(
    `[This run](${runUrl(job)}) could not wake a pool, or put one to sleep:`,
    bullets(
      failures.map(failure => text(clip(failure, 1500))),
      10,
    ),
    'Each hourly run tries again, and closes this issue once it succeeds.',
  );
  if (issue) await editIssue(job.repository, issue.number, key, body);
  else await openIssue(job.repository, key, `A pool could not wake or sleep: ${name}`, body);
}

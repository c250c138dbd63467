// `stop` and `unlock` change only the state branch. A re-run replays an old comment, so both skip newer entries.
import {amendLocks, claimsOn, withoutClaims, type Claim, type Lock} from '../../approval/state.ts';
import {Refusal} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {covers, splitTarget, type Target} from '../../config/target.ts';
import type {CommandComment} from '../../github/comments.ts';
import {fetchPull} from '../../github/pulls.ts';
import {setStatus} from '../../github/statuses.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import {statusContext} from '../request/commit-status.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {runUrl, type ActionJob, type JobResult} from '../run/job.ts';
import {clearEndedLocks} from '../run/locks.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';

/** GitHub's timestamps are truncated to the second. */
const precedes = ({since}: {since: string}, {at}: CommandComment) => Date.parse(since) < at + 2000;

export async function stop(
  job: ActionJob,
  reporter: Reporter,
  {name}: RequestOrigin,
  comment: CommandComment,
): Promise<JobResult> {
  const running = await clearEndedLocks(job, lock => lock.name === name);
  // An unattended apply has no thread of its own, so it can be stopped from any.
  const here = running.filter(lock => (lock.thread ?? comment.thread) === comment.thread);
  // Someone may ask to stop in the seconds between an approval and its lock.
  const stopped = here.filter(lock => job.run.attempt === 1 || precedes(lock, comment));
  if (stopped.length === 0) {
    const elsewhere = running.flatMap(({cluster, thread}) =>
      thread && thread !== comment.thread ? `${cluster} on #${thread}` : [],
    );
    const hint =
      elsewhere.length > 0
        ? ` To stop the apply to ${list(elsewhere, {conjunction: 'or'})}, comment there.`
        : ' An apply that was approved a moment ago will still start: cancel its run, or repeat this command once it has started.';
    await reporter.reply(noticeMarkdown('Nothing to stop', `No apply from this thread was running.${hint}`));
    return 'no-changes';
  }
  const {login} = comment.author;
  const holders = stopped.map(({holder}) => holder);
  const clusters = list(stopped.map(({cluster}) => cluster));
  await job.state.update(`Stop the apply to ${clusters}, for ${login}`, state =>
    amendLocks(state, holders, {stoppedBy: login}),
  );
  const message = `Within a minute, the apply to ${clusters} stops starting nodes. It finishes those in progress, and posts what is left.`;
  await reporter.reply(noticeMarkdown('Stopping', message));
  return 'no-changes';
}

export async function unlock(
  job: ActionJob,
  reporter: Reporter,
  {name}: RequestOrigin,
  comment: CommandComment,
  target: Target,
) {
  const isOnCluster = (lock: Lock) => lock.name === name && lock.cluster === splitTarget(target).cluster;
  const hadLock = (await job.state.read()).locks.some(isOnCluster);
  await clearEndedLocks(job, isOnCluster);

  let released: Claim[] = [];
  await job.state.update(`Release the claims on ${target}, for ${comment.author.login}`, state => {
    const alive = state.locks.find(isOnCluster);
    if (alive) {
      const hint = 'Comment "/deploy pool stop" on its thread, or cancel it.';
      throw new Refusal(
        `Run ${alive.run} is applying to ${alive.cluster}, and its lock cannot be released while it runs. ${hint}`,
      );
    }
    const wider = claimsOn(state, name, [target]).find(claim => !covers(target, claim.target));
    if (wider)
      throw new Refusal(
        `#${wider.pull} claims all of ${wider.target}. To release that: /deploy pool unlock ${wider.target}`,
      );
    const isReleased = (claim: Claim) => covers(target, claim.target) && precedes(claim, comment);
    released = [...released, ...claimsOn(state, name, [target]).filter(isReleased)];
    return withoutClaims(state, name, isReleased);
  });

  const pulls = [...new Set(released.map(({pull}) => pull))];
  for (const pull of pulls) await warnOnFailure(job, resetStatusToPending(job, name, pull, target));
  const claimed = (await job.state.read()).claims.filter(claim => claim.name === name).map(claim => claim.target);
  const lines = [
    hadLock && 'Released the lock of a run that had ended.',
    pulls.length > 0
      ? `Released the claim of ${list(pulls.map(pull => `#${pull}`))} on ${target}. Nothing was rolled back.`
      : `Nothing claimed ${target}.${claimed.length > 0 ? ` There are claims on ${list(claimed, {max: 20})}.` : ''}`,
  ];
  await reporter.reply(
    noticeMarkdown(hadLock || pulls.length > 0 ? 'Unlocked' : 'Nothing to unlock', lines.filter(Boolean).join('\n')),
  );
  return 'no-changes' as const;
}

/** Without its claim, what a pull request applied may be undone by any other plan. */
async function resetStatusToPending(job: ActionJob, name: string, number: number, target: Target): Promise<void> {
  const {state, head} = await fetchPull(job.repository, number);
  if (state !== 'open') return;
  const statusKey = {sha: head, context: statusContext(job.inputs, name)};
  await setStatus(job.repository, statusKey, 'pending', `${target} was unlocked. Comment /deploy pool`, runUrl(job));
}

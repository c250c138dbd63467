// `stop` and `unlock` change only the state branch. A re-run replays an old comment, so both skip newer entries.
import {randomUUID} from 'node:crypto';
import {
  amendLocks,
  claimsOn,
  findStopOf,
  withoutClaims,
  withoutMatches,
  withStop,
  type Claim,
  type Lock,
} from '../../approval/state.ts';
import {Refusal} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {covers, splitTarget, type Target} from '../../config/target.ts';
import type {CommandComment} from '../../github/comments.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {refreshStatusOf} from '../request/publish-status.ts';
import {ignore, type ActionJob, type JobResult} from '../run/job.ts';
import {clearEndedLocks} from '../run/locks.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';

/** GitHub's timestamps are truncated to the second. */
const precedes = ({since}: {since: string}, {at}: CommandComment) => Date.parse(since) < at + 2000;

/**
 * Stops the thread's applies of every pools file, or of the file `only`. The job's own file may have lost its name since
 * the apply began: it is broken, or only a pull request that is now closed has it.
 */
export async function stop(
  job: ActionJob,
  reporter: Reporter,
  origin: RequestOrigin,
  comment: CommandComment,
  only: string | undefined,
): Promise<JobResult> {
  const {id, thread, at, author} = comment;
  const record = {thread, comment: id, at: new Date(at).toISOString(), by: author.login, holder: randomUUID()};
  const isNamed = (name: string) => (only ?? name) === name;
  // An unattended apply has no thread of its own, so it can be stopped from any.
  const isOfThread = (each: {name: string; thread?: number}) =>
    isNamed(each.name) && (each.thread ?? thread) === thread;
  const isStopped = (lock: Lock) => isOfThread(lock) && (job.run.attempt === 1 || precedes(lock, comment));
  await clearEndedLocks(job, lock => isNamed(lock.name));
  await job.state.update(`Stop the applies of #${thread}, for ${author.login}`, state => {
    const names = [origin, ...state.locks, ...(state.standing ?? [])].filter(isOfThread).map(({name}) => name);
    const recorded = names.reduce((next, name) => withStop(next, {...record, name}), state);
    const holders = state.locks.filter(isStopped).map(({holder}) => holder);
    return recorded === state ? state : amendLocks(recorded, holders, {stoppedBy: author.login});
  });
  const state = await job.state.read();
  if (!state.stops?.some(({holder}) => holder === record.holder))
    return ignore(job, 'another job has handled this stop or a later one, or it is for another pools file.');

  const running = state.locks.filter(lock => isNamed(lock.name));
  const clusters = list(running.filter(isStopped).map(({cluster}) => cluster));
  const elsewhere = running.flatMap(lock =>
    lock.thread && lock.thread !== thread ? `${lock.cluster} on #${lock.thread}` : [],
  );
  const ended = (state.standing ?? []).filter(each => findStopOf(state, each)?.holder === record.holder);
  const lines = [
    clusters
      ? `Within a minute, the apply to ${clusters} stops starting nodes. It finishes those in progress, and posts what is left.`
      : 'No apply from this thread is running.',
    'Earlier approvals on this thread no longer count, so an apply that has not begun will change nothing.',
    ...ended.map(
      ({planId}) => `What is left of plan ${planId} will not be applied. The next resume lifts its cordons.`,
    ),
    elsewhere.length > 0 && `To stop the apply to ${list(elsewhere, {conjunction: 'or'})}, comment there.`,
  ];
  await reporter.reply(noticeMarkdown(clusters ? 'Stopping' : 'Stopped', lines.filter(Boolean).join('\n')));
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
    const unmatched = withoutMatches(state, name, [target], pull => released.some(claim => claim.pull === pull));
    return withoutClaims(unmatched, name, isReleased);
  });

  const pulls = [...new Set(released.map(({pull}) => pull))];
  for (const pull of pulls) await warnOnFailure(job, refreshStatusOf(job, pull));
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

// Finds who is behind the default branch's changes that have not been applied, from GitHub's record of pushes.
import type {Authorship} from '../../approval/requirements.ts';
import {findBaseline, withBaselines, type State} from '../../approval/state.ts';
import {Refusal} from '../../base/errors.ts';
import {groupBy} from '../../base/group-by.ts';
import {DAY_MS} from '../../base/local-time.ts';
import {memoize} from '../../base/memoize.ts';
import {list} from '../../base/text.ts';
import {covers, overlaps, type Target} from '../../config/target.ts';
import {fetchPushers, listActivity, type Activity} from '../../github/activity.ts';
import {fetchFirstParent} from '../../github/git.ts';
import {fetchMergedPulls} from '../../github/pulls.ts';
import {changedTargets, type PoolsRevision} from '../../plan/changed-targets.ts';
import {poolTargets} from '../../plan/scope.ts';
import type {ActionJob} from '../run/job.ts';
import {hashOfTarget} from './claim-hash.ts';
import {readConfigRevision} from './config-revision.ts';
import type {RequestOrigin} from './origin.ts';
import {everyNameOf, type PlanRequest} from './plan-request.ts';

/** How far back to look for a target that has never been seen to match the file. */
const LOOKBACK_MS = 30 * DAY_MS;
const MAX_QUEUE_COMMITS = 100;
const NO_COMMIT = /^0+$/;

type ReadRevision = (sha: string) => Promise<PoolsRevision>;

function revisionReader(job: ActionJob): ReadRevision {
  return memoize(async sha =>
    NO_COMMIT.test(sha) ? {file: undefined} : readConfigRevision(job.files, sha, job.inputs),
  );
}

/** One entry for each person. */
export async function fetchUnappliedAuthors(
  job: ActionJob,
  {origin, scope, sources}: PlanRequest,
): Promise<Authorship[]> {
  const state = await job.state.read();
  const read = revisionReader(job);
  const requested = everyNameOf(sources.file, scope.targets);
  const isRelevant = (target: Target) =>
    requested.some(each => overlaps(each, target)) &&
    !state.claims.some(
      claim =>
        claim.name === origin.name &&
        covers(claim.target, target) &&
        claim.applied === hashOfTarget(origin.tip, claim.target),
    );

  const baselines = await findOutdatedBaselines(state, origin, read, isRelevant);
  // A pull request is reviewed as a whole, so only what is known to be unapplied is added to it.
  const looksBack = !origin.pull && requested.some(target => findBaseline(state, origin.name, target) === undefined);
  if (baselines.length === 0 && !looksBack) return [];

  const since = job.repository.now() - LOOKBACK_MS;
  const pushes = await fetchPushesSince(job, origin, baselines, looksBack ? since : Infinity);
  const isUnapplied = (target: Target, push: Activity) => {
    const baseline = findBaseline(state, origin.name, target);
    if (baseline === undefined) return looksBack && push.at >= since;
    const end = pushes.findIndex(({after}) => after === baseline);
    return baselines.includes(baseline) && (end < 0 || pushes.indexOf(push) < end);
  };

  const found: {login: string; target: Target}[] = [];
  for (const push of await findChangingPushes(pushes, read)) {
    for (const {before, after} of await stepsOf(job, push)) {
      const changed = changedTargets(await read(before), await read(after));
      const targets = changed.filter(target => isRelevant(target) && isUnapplied(target, push));
      const logins = targets.length > 0 ? await fetchAuthorsOf(job, push, after) : [];
      found.push(...logins.flatMap(login => targets.map(target => ({login, target}))));
    }
  }
  return [...groupBy(found, ({login}) => login)].map(([login, entries]) => {
    const targets = [...new Set(entries.map(({target}) => target))];
    return {people: [{login, reason: `changed ${list(targets, {max: 5})} on ${origin.defaultBranch}`}], targets};
  });
}

/** The baseline commits since which a relevant target has changed. */
async function findOutdatedBaselines(
  state: State,
  {name, tip}: RequestOrigin,
  read: ReadRevision,
  isRelevant: (target: Target) => boolean,
): Promise<string[]> {
  const outdated = new Set<string>();
  for (const {target, sha} of (state.baselines ?? []).filter(each => each.name === name && isRelevant(each.target))) {
    const changed = changedTargets(await read(sha), tip);
    if (changed.some(each => overlaps(each, target) && isRelevant(each))) outdated.add(sha);
  }
  return [...outdated];
}

/** From the pinned tip back to the oldest of the baselines and of `since`, newest first. */
async function fetchPushesSince(
  job: ActionJob,
  {defaultBranch, tip}: RequestOrigin,
  baselines: string[],
  since: number,
) {
  const endOf = (all: Activity[]) => {
    const ends = [
      ...baselines.map(sha => all.findIndex(({after}) => after === sha)),
      all.findIndex(({at}) => at < since),
    ];
    return ends.includes(-1) ? undefined : Math.max(...ends);
  };
  const all = await listActivity(job.repository, defaultBranch, fetched => endOf(fetched) !== undefined);
  const start = all.findIndex(({after}) => after === tip.sha);
  // A branch that nobody has pushed to for years has no record, and no recent author either.
  if (start >= 0 || all.length === 0) return all.slice(start, (endOf(all) ?? all.length) + 1);
  throw new Refusal(unknownPusherReason(tip.sha));
}

export function unknownPusherReason(sha: string): string {
  return `GitHub does not report who pushed ${sha.slice(0, 7)}, so self-approval cannot be ruled out. Re-run this job in a minute, or push to the branch again.`;
}

/** Bisects, since most pushes change no pool and each commit costs a call to read. */
async function findChangingPushes(pushes: readonly Activity[], read: ReadRevision): Promise<Activity[]> {
  const [newest, oldest] = [pushes[0], pushes.at(-1)];
  if (!newest || !oldest || changedTargets(await read(oldest.before), await read(newest.after)).length === 0) return [];
  if (newest === oldest) return [newest];
  const half = Math.floor(pushes.length / 2);
  return [
    ...(await findChangingPushes(pushes.slice(0, half), read)),
    ...(await findChangingPushes(pushes.slice(half), read)),
  ];
}

/** A merge queue can merge several pull requests in one push. */
async function stepsOf(job: ActionJob, push: Activity): Promise<Pick<Activity, 'before' | 'after'>[]> {
  if (push.type !== 'merge_queue_merge') return [push];
  const steps: Pick<Activity, 'before' | 'after'>[] = [];
  for (let after = push.after; after !== push.before;) {
    const parent = steps.length < MAX_QUEUE_COMMITS ? await fetchFirstParent(job.repository, after) : undefined;
    const before = parent ?? push.before;
    steps.push({before, after});
    after = before;
  }
  return steps;
}

/** Merging someone else's pull request makes no one its author, unless only bots wrote it. */
async function fetchAuthorsOf({repository}: ActionJob, {type, actor}: Activity, sha: string): Promise<string[]> {
  const logins: string[] = [];
  for (const {author, fork, branch, head} of await fetchMergedPulls(repository, sha)) {
    const pushers = fork ? [] : ((await fetchPushers(repository, branch, head)) ?? []);
    logins.push(author, ...pushers.map(({login}) => login));
  }
  const isPerson = (login: string) => !login.endsWith('[bot]');
  const isOnlyMerger = type.endsWith('_merge') && logins.some(isPerson);
  return [...new Set([...logins, ...(isOnlyMerger ? [] : [actor.login])])].filter(isPerson);
}

/** Records that the requested targets, other than `differing`, match the default branch's tip. */
export async function recordBaselines(
  job: ActionJob,
  {origin, scope, sources}: PlanRequest,
  differing: readonly Target[],
) {
  const excluded = everyNameOf(sources.file, [...differing, ...(scope.except ?? [])]);
  const matches = (target: Target) => !excluded.some(each => overlaps(each, target));
  const pools = poolTargets(sources.file.clusters);
  const matching = scope.targets.flatMap(target =>
    matches(target) ? [target] : pools.filter(pool => covers(target, pool) && matches(pool)),
  );
  const [state, read] = [await job.state.read(), revisionReader(job)];
  const moved: Target[] = [];
  for (const target of matching) {
    const sha = findBaseline(state, origin.name, target);
    if (!sha || changedTargets(await read(sha), origin.tip).some(each => overlaps(each, target))) moved.push(target);
  }
  if (moved.length === 0) return;
  await job.state.update(`Record that ${origin.tip.sha} is applied to ${list(moved, {max: 10})}`, before =>
    withBaselines(before, origin.name, moved, origin.tip.sha),
  );
}

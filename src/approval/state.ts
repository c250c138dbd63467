// The record on the state branch, and its updates. Each update is idempotent, because a write that seemed to fail may
// have taken effect.
import {z} from 'zod';
import {Refusal} from '../base/errors.ts';
import {sameJson} from '../base/json.ts';
import {parseVersionedRecord} from '../base/records.ts';
import {covers, overlaps, type Target} from '../config/target.ts';
import {sleepVisit} from './sleep-visits.ts';
import {isSameRecord, standingApproval, targetsLeftIn, type StandingApproval} from './standing.ts';

export const STATE_BRANCH = 'nodepool-state';
export const STATE_FILE = 'state.json';
const MAX_USED_APPROVALS = 1000;
const MAX_STOPS = 200;
const MAX_VERDICTS = 500;

const time = z.iso.datetime();

const lock = z.looseObject({
  /** The pools file's `name`. */
  name: z.string(),
  cluster: z.string(),
  /** Distinguishes the steps and jobs of one run. */
  holder: z.string(),
  run: z.number(),
  attempt: z.number(),
  actor: z.string(),
  since: time,
  thread: z.number().optional(),
  /** The pull request whose changes are being applied. */
  pull: z.number().optional(),
  /** The commit status and the progress comment, which the next run finalises if this one crashes. */
  status: z.object({sha: z.string(), context: z.string()}).optional(),
  comment: z.number().optional(),
  /** The command that plans the run's request again, for the comment that reports a crash. */
  replan: z.string().optional(),
  stoppedBy: z.string().optional(),
});

const claim = z.looseObject({
  name: z.string(),
  target: z.string(),
  pull: z.number(),
  since: time,
  /** A hash of the pull request's definition of the target, set once it is fully applied. */
  applied: z.string().nullable(),
  /** Hashes of the SSH destinations that an approval allowed to receive a sudo password. */
  destinations: z.array(z.string()),
});

/** The latest `stop` on a thread. It voids the approvals that came before it. */
const stop = z.looseObject({
  name: z.string(),
  thread: z.number(),
  comment: z.number(),
  at: time,
  by: z.string(),
  holder: z.string(),
});

/** A plan's finding that a pull request has nothing to apply to a target. Unlike a claim, it blocks nobody. */
const verdict = z.looseObject({
  name: z.string(),
  target: z.string(),
  pull: z.number(),
  /** A hash of the pull request's definition of the target. Null once the target may have changed. */
  hash: z.string().nullable(),
  /** The target cannot be planned until the pull request is merged. */
  afterMerge: z.boolean().optional(),
});

/** A commit of the default branch that a target was seen to match. Later changes to it may be unapplied. */
const baseline = z.looseObject({name: z.string(), target: z.string(), sha: z.string()});

// Optional keys are absent from older records, and a release that does not know them keeps them.
const state = z.looseObject({
  formatVersion: z.literal(1),
  locks: z.array(lock),
  claims: z.array(claim),
  spent: z.array(z.looseObject({key: z.string(), at: time, holder: z.string()})),
  /** Approvals up to this time have been dropped from `spent`, and all count as spent. */
  forgottenUntil: time.optional(),
  stops: z.array(stop).optional(),
  verdicts: z.array(verdict).optional(),
  baselines: z.array(baseline).optional(),
  standing: z.array(standingApproval).optional(),
  sleep: z.array(sleepVisit).optional(),
  /** The holder of the latest apply to begin. A plan that sees it change may have read a cluster in mid-change. */
  lastApply: z.string().optional(),
});

export type State = z.output<typeof state>;
export type Lock = z.output<typeof lock>;
export type Claim = z.output<typeof claim>;
export type Stop = z.output<typeof stop>;
export type Verdict = z.output<typeof verdict>;
type ApprovalRef = {key: string; at: number; commentId?: number; earliestAt?: number};

export const EMPTY_STATE: State = {formatVersion: 1, locks: [], claims: [], spent: []};

export function parseState(text: string): State {
  return parseVersionedRecord(state, text, {
    what: `${STATE_FILE} on the branch ${STATE_BRANCH}`,
    damagedHint: 'Revert the commit that was made there by hand.',
    newerHint: 'Use that release in this workflow too.',
  });
}

export function formatState(value: State): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function conflictingLocks({locks}: State, wanted: readonly Lock[]): Lock[] {
  return locks.filter(held =>
    wanted.some(({name, cluster, holder}) => held.name === name && held.cluster === cluster && held.holder !== holder),
  );
}

/** Takes all of the locks, or none. */
export function withLocks(before: State, wanted: readonly Lock[]): State {
  const [conflicting] = conflictingLocks(before, wanted);
  if (conflicting) {
    throw new Refusal(
      `${conflicting.cluster} is locked by run ${conflicting.run}, which ${conflicting.actor} started${
        conflicting.thread ? ` on #${conflicting.thread}` : ''
      } at ${conflicting.since}. Nothing was changed, and approvals still count: re-run this job once that run has ended.`,
    );
  }
  const held = ({cluster, holder}: Lock) =>
    before.locks.some(each => each.cluster === cluster && each.holder === holder);
  return {...before, locks: [...before.locks, ...wanted.filter(each => !held(each))]};
}

export function withoutLocks(before: State, holders: readonly string[]): State {
  return {...before, locks: before.locks.filter(({holder}) => !holders.includes(holder))};
}

export function amendLocks(before: State, holders: readonly string[], fields: Partial<Lock>): State {
  return {...before, locks: before.locks.map(each => (holders.includes(each.holder) ? {...each, ...fields} : each))};
}

export function isUsed({spent, forgottenUntil}: State, {key, at}: ApprovalRef): boolean {
  return spent.some(each => each.key === key) || (forgottenUntil !== undefined && at <= Date.parse(forgottenUntil));
}

/** Refuses if another run has spent one of `needed`. `others` approve the same plan, and are spent with them. */
export function markApprovalsUsed(
  before: State,
  holder: string,
  needed: readonly ApprovalRef[],
  others: readonly ApprovalRef[],
): State {
  const isOurs = ({key}: ApprovalRef) => before.spent.some(each => each.key === key && each.holder === holder);
  if (needed.some(approval => isUsed(before, approval) && !isOurs(approval))) {
    throw new Refusal('Another run has just used this approval. Nothing was changed by this one.');
  }
  const fresh = new Map([...needed, ...others].filter(each => !isUsed(before, each)).map(({key, at}) => [key, at]));
  const all = [...before.spent, ...[...fresh].map(([key, at]) => ({key, at: new Date(at).toISOString(), holder}))];
  const forgotten = [before.forgottenUntil ?? [], all.slice(0, -MAX_USED_APPROVALS).map(({at}) => at)].flat();
  return {...before, spent: all.slice(-MAX_USED_APPROVALS), forgottenUntil: forgotten.sort().at(-1)};
}

export function findStop({stops = []}: State, name: string, thread: number | undefined): Stop | undefined {
  return stops.find(each => each.name === name && each.thread === thread);
}

/** Timestamps are in whole seconds, so an approval that is not a comment loses a tie. */
export function isVoidedBy({comment, at}: {comment: number; at: string}, approval: ApprovalRef): boolean {
  if (approval.commentId !== undefined) return approval.commentId < comment;
  return (approval.earliestAt ?? approval.at) <= Date.parse(at);
}

export function withStop(before: State, added: Stop): State {
  const earlier = findStop(before, added.name, added.thread);
  if (earlier && earlier.comment >= added.comment) return before;
  const all = [...(before.stops ?? []).filter(each => each !== earlier), added];
  const forgotten = [before.forgottenUntil ?? [], all.slice(0, -MAX_STOPS).map(({at}) => at)].flat();
  return {...before, stops: all.slice(-MAX_STOPS), forgottenUntil: forgotten.sort().at(-1)};
}

/** An unattended apply has no thread of its own, so a stop on any ends its wait. */
export function findStopOf({stops = []}: State, {name, thread, approvals, since}: StandingApproval): Stop | undefined {
  const voids = (each: Stop) =>
    thread === undefined
      ? Date.parse(each.at) >= Date.parse(since)
      : each.thread === thread && approvals.some(approval => isVoidedBy(each, approval));
  return stops.find(each => each.name === name && voids(each));
}

/** Whether the lock is on a cluster that the approval has changes left for. */
export function isLockOn(lock: Lock, standing: StandingApproval): boolean {
  return lock.name === standing.name && targetsLeftIn(standing).some(target => covers(lock.cluster, target));
}

/** Adds `next` in place of `old`. It does nothing if `old` is given and no longer there. */
export function replaceStanding(
  before: State,
  old: StandingApproval | undefined,
  next: StandingApproval | undefined,
): State {
  const all = before.standing ?? [];
  const others = all.filter(each => !isSameRecord(each, old ?? next));
  if (old ? others.length === all.length : !next) return before;
  return {...before, standing: next ? [...others, next] : others};
}

/** The claims on any part of these targets. A claim on a cluster conflicts with those on its pools. */
export function claimsOn({claims}: State, name: string, targets: readonly Target[]): Claim[] {
  return claims.filter(each => each.name === name && targets.some(target => overlaps(target, each.target)));
}

export function claimRefusal({target, pull}: Claim): Refusal {
  return new Refusal(
    `${target} is claimed by #${pull}, which has applied changes to it and is not merged. Nothing was changed. ` +
      `Merge or close that pull request, or comment: /deploy pool unlock ${target}`,
  );
}

/** New claims replace the claims that they cover, and inherit their destinations. */
export function withClaims(before: State, wanted: readonly Claim[]): State {
  const takes = (taker: Claim, old: Claim) => taker.name === old.name && covers(taker.target, old.target);
  const taken = wanted.map(each => {
    const inherited = before.claims.filter(old => takes(each, old)).flatMap(old => old.destinations);
    return {...each, destinations: [...new Set([...inherited, ...each.destinations])]};
  });
  const kept = before.claims.filter(old => !wanted.some(each => takes(each, old)));
  // Applying to a pool invalidates the hash recorded by a claim on its cluster.
  const touched = (old: Claim) => wanted.some(each => takes(old, each));
  return {...before, claims: [...kept.map(old => (touched(old) ? {...old, applied: null} : old)), ...taken]};
}

export function withoutClaims(before: State, name: string, drop: (claim: Claim) => boolean): State {
  return {...before, claims: before.claims.filter(each => each.name !== name || !drop(each))};
}

export function markApplied(before: State, name: string, pull: number, hashes: ReadonlyMap<Target, string>): State {
  const claims = before.claims.map(each => {
    const applied = each.name === name && each.pull === pull ? hashes.get(each.target) : undefined;
    return applied === undefined ? each : {...each, applied};
  });
  return {...before, claims};
}

/** Forgets that pull requests match these targets, or any part of them. `isSelected` picks the pull requests. */
export function withoutMatches(
  before: State,
  name: string,
  targets: readonly Target[],
  isSelected: (pull: number) => boolean = () => true,
): State {
  const isHit = (each: Claim | Verdict) =>
    each.name === name && isSelected(each.pull) && targets.some(target => overlaps(target, each.target));
  return {
    ...before,
    claims: before.claims.map(each => (isHit(each) ? {...each, applied: null} : each)),
    verdicts: before.verdicts?.map(each => (isHit(each) ? {...each, hash: null} : each)),
  };
}

/** The pull requests that have, or had, a match on any part of these targets. */
export function pullsMatching({claims, verdicts = []}: State, name: string, targets: readonly Target[]): number[] {
  const hit = [...claims, ...verdicts].filter(
    each => each.name === name && targets.some(target => overlaps(target, each.target)),
  );
  return [...new Set(hit.map(({pull}) => pull))];
}

export function withoutVoidVerdicts(before: State, name: string, pulls: readonly number[]): State {
  const isDropped = (each: Verdict) => each.name === name && each.hash === null && pulls.includes(each.pull);
  return {...before, verdicts: before.verdicts?.filter(each => !isDropped(each))};
}

/** A verdict outlives its pull request, so the oldest are dropped. */
export function withVerdicts(before: State, added: readonly Verdict[]): State {
  const {verdicts = []} = before;
  const fresh = added.filter(each => !verdicts.some(old => sameJson(old, each)));
  if (fresh.length === 0) return before;
  const isReplaced = (old: Verdict) =>
    fresh.some(({name, pull, target}) => old.name === name && old.pull === pull && old.target === target);
  return {...before, verdicts: [...verdicts.filter(old => !isReplaced(old)), ...fresh].slice(-MAX_VERDICTS)};
}

/** A pool's own baseline is newer than its cluster's, which replaces those of its pools. */
export function findBaseline({baselines = []}: State, name: string, target: Target): string | undefined {
  const covering = baselines.filter(each => each.name === name && covers(each.target, target));
  return (covering.find(each => each.target === target) ?? covering[0])?.sha;
}

export function withBaselines(before: State, name: string, targets: readonly Target[], sha: string): State {
  if (targets.length === 0) return before;
  const kept = (before.baselines ?? []).filter(
    old => old.name !== name || !targets.some(target => covers(target, old.target)),
  );
  return {...before, baselines: [...kept, ...targets.map(target => ({name, target, sha}))]};
}

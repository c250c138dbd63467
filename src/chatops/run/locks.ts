// Run locks and claims, on the state branch.
import {randomUUID} from 'node:crypto';
import type {Approval} from '../../approval/decide.ts';
import {withSleepVisits, type SleepVisit} from '../../approval/sleep-visits.ts';
import {isSameRecord, targetsLeftIn, type StandingApproval} from '../../approval/standing.ts';
import * as rules from '../../approval/state.ts';
import {Refusal} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {covers, overlaps, type Target} from '../../config/target.ts';
import {editComment} from '../../github/comments.ts';
import {hasStatus} from '../../github/repository.ts';
import {hasAttemptEnded} from '../../github/runs.ts';
import {setStatus} from '../../github/statuses.ts';
import {formatOperation, operationFlags} from '../../plan/operations/index.ts';
import {fullTargetsOf} from '../../plan/request.ts';
import {interruptedMarkdown} from '../../report/replies.ts';
import {everyNameOf, type PlanRequest} from '../request/plan-request.ts';
import {runUrl, type ActionJob} from './job.ts';
import {warnOnFailure} from './reporter.ts';

/** Releases the selected locks whose run attempt has ended, and finalises their reports. Returns those still held. */
export async function clearEndedLocks(
  job: ActionJob,
  isSelected: (lock: rules.Lock) => boolean,
): Promise<rules.Lock[]> {
  const locks = (await job.state.read()).locks.filter(isSelected);
  const ended: string[] = [];
  for (const lock of new Map(locks.map(each => [each.holder, each])).values()) {
    if (!(await hasAttemptEnded(job.repository, lock, job.run))) continue;
    ended.push(lock.holder);
    let removed: rules.Lock | undefined;
    await job.state.update(`Release the lock of run ${lock.run}, which has ended`, state => {
      removed = state.locks.find(({holder}) => holder === lock.holder);
      return rules.withoutLocks(state, [lock.holder]);
    });
    if (removed) await markAsInterrupted(job, removed);
  }
  return locks.filter(({holder}) => !ended.includes(holder));
}

async function markAsInterrupted(job: ActionJob, {run, cluster, status, comment, replan}: rules.Lock): Promise<void> {
  const url = runUrl(job, run);
  job.runtime.log.info(cluster, `Released the lock of run ${run}, which ended without doing so.`);
  if (status) await warnOnFailure(job, setStatus(job.repository, status, 'error', 'The apply was interrupted', url));
  if (comment) await warnOnFailure(job, editComment(job.repository, comment, interruptedMarkdown(url, replan)));
}

interface ApplyStart {
  planId: string;
  by: string[];
  allowEvict: readonly Target[];
  overriddenBy?: string;
  counted: readonly Approval[];
  offered: readonly Approval[];
  /** The targets that the plan changes. */
  changed: readonly Target[];
  destinationsIn: (target: Target) => string[];
  /** What the next run needs to finalise this one's status and comment if it crashes. */
  inProgress: Pick<rules.Lock, 'status' | 'comment' | 'replan'>;
}

/** What a run records as it releases its lock. */
interface RunEnd {
  /** Each target's hash. It is given only if the whole plan was applied and the claims should follow. */
  applied?: ReadonlyMap<Target, string>;
  /** The pull requests whose status no longer rests on a verdict that this apply voided. */
  refreshed?: readonly number[];
  standing?: StandingApproval;
  visits?: SleepVisit[];
}

/** One apply's entries in the state, from lock to release. The commit messages form the audit log. */
export class RunLock {
  readonly holder = randomUUID();
  readonly #job: ActionJob;
  readonly #planRequest: PlanRequest;
  readonly #resumed: StandingApproval | undefined;

  constructor(job: ActionJob, planRequest: PlanRequest, resumed?: StandingApproval) {
    this.#resumed = resumed;
    this.#job = job;
    this.#planRequest = planRequest;
  }

  async lock(clusters: readonly string[], thread: number | undefined): Promise<void> {
    const {run, attempt, actor} = this.#job.run;
    const {origin, sources} = this.#planRequest;
    const shared = {
      name: origin.name,
      holder: this.holder,
      run,
      attempt,
      actor,
      thread,
      pull: origin.pull?.number,
      since: this.#now(),
    };
    const wanted = [...new Set(everyNameOf(sources.file, clusters))].map(cluster => ({...shared, cluster}));
    try {
      await this.#job.state.update(`Lock ${list(clusters)} for run ${run}`, state => {
        this.#refuseIfResumed(state);
        this.#refuseNewClaims(state);
        const locked = rules.withLocks(state, wanted);
        this.#job.runner.registerCleanup({holder: this.holder});
        return locked;
      });
    } catch (error) {
      // After any other failure the write may have taken effect, so the post step must still release the lock.
      if (hasStatus(error, 403)) this.#job.runner.registerCleanup({holder: undefined});
      throw error;
    }
  }

  /**
   * Spends the approvals and claims the targets, in one step. Returns the other pull requests that it may outdate, and
   * the standing approvals that it takes over. A resumed one is off the record until `release`, so a crash ends it.
   */
  async begin({
    planId,
    by,
    allowEvict,
    overriddenBy,
    counted,
    offered,
    changed,
    destinationsIn,
    inProgress,
  }: ApplyStart): Promise<{outdated: number[]; superseded: StandingApproval[]}> {
    const {origin, scope, sources} = this.#planRequest;
    const claimOf = (pull: number) => (target: Target) => {
      return {name: origin.name, target, pull, since: this.#now(), applied: null, destinations: destinationsIn(target)};
    };
    const claims = origin.pull ? scope.targets.map(claimOf(origin.pull.number)) : [];
    const from = origin.pull ? `pull request ${origin.pull.number} at ${origin.pull.head}` : origin.tip.sha;
    const approval = by.length > 0 ? `approved by ${list(by)}` : 'unattended';
    const request = [list(fullTargetsOf(scope), {max: 10}), ...operationFlags(scope.operation)].join(' ');
    const eviction = allowEvict.length > 0 ? ` Jobs may be evicted from ${list(allowEvict, {max: 10})}.` : '';
    const override = overriddenBy ? ` ${overriddenBy} overrode windows and freezes with --now.` : '';
    const verb = this.#resumed ? 'Resume' : 'Apply';
    const message = `${verb} ${planId} to ${request}\n\nFrom ${from}, ${approval}.${eviction}${override}`;
    const affected = scope.operation.leavesTargets === 'unchanged' ? [] : everyNameOf(sources.file, changed);
    const outdated = new Set<number>();
    let superseded: StandingApproval[] = [];
    await this.#job.state.update(message, state => {
      this.#refuseIfStopped(state, counted);
      this.#refuseIfResumed(state);
      if (state.lastApply !== this.holder) superseded = state.standing?.filter(each => this.#supersedes(each)) ?? [];
      const standing = state.standing?.filter(each => !this.#supersedes(each) && !isSameRecord(each, this.#resumed));
      this.#refuseNewClaims(state);
      for (const pull of rules.pullsMatching(state, origin.name, affected)) outdated.add(pull);
      const unmatched = {...rules.withoutMatches(state, origin.name, affected), standing, lastApply: this.holder};
      const spent = rules.markApprovalsUsed(unmatched, this.holder, this.#resumed ? [] : counted, offered);
      const pruned = rules.withoutClaims(
        spent,
        origin.name,
        claim => this.#findKnownClaim(claim)?.pullState === 'merged',
      );
      return rules.amendLocks(rules.withClaims(pruned, claims), [this.holder], inProgress);
    });
    const isMerged = (pull: number) =>
      this.#planRequest.otherClaims.some(each => each.pull === pull && each.pullState === 'merged');
    return {outdated: [...outdated].filter(pull => pull !== origin.pull?.number && !isMerged(pull)), superseded};
  }

  async release(result: string, {applied, refreshed = [], standing, visits}: RunEnd): Promise<void> {
    const {origin, scope} = this.#planRequest;
    const isTakenOver = (claim: rules.Claim) =>
      this.#findKnownClaim(claim)?.pullState === 'closed' && scope.targets.some(target => covers(target, claim.target));
    await this.#job.state.update(`Release the lock of run ${this.#job.run.run}: ${result}`, state => {
      const visited = visits ? {...state, sleep: withSleepVisits(state.sleep, visits)} : state;
      const unlocked = rules.withoutLocks(rules.replaceStanding(visited, undefined, standing), [this.holder]);
      const free = rules.withoutVoidVerdicts(unlocked, origin.name, refreshed);
      if (!applied) return free;
      const pruned = rules.withoutClaims(free, origin.name, isTakenOver);
      return origin.pull ? rules.markApplied(pruned, origin.name, origin.pull.number, applied) : pruned;
    });
    this.#job.runner.registerCleanup({holder: undefined});
  }

  /** A newer approval of the same operation takes over all that an older one has left. */
  #supersedes(standing: StandingApproval): boolean {
    const {origin, scope} = this.#planRequest;
    const isInScope = (target: Target) =>
      scope.targets.some(each => covers(each, target)) &&
      ![...(scope.except ?? []), ...(scope.nodes ?? []).map(({pool}) => pool)].some(each => overlaps(each, target));
    const isSameKind = standing.name === origin.name && standing.operation === formatOperation(scope.operation);
    return !this.#resumed && isSameKind && targetsLeftIn(standing).every(isInScope);
  }

  #refuseIfResumed(state: rules.State): void {
    const resumed = this.#resumed;
    if (!resumed || state.lastApply === this.holder) return;
    if (!state.standing?.some(each => isSameRecord(each, resumed)) || rules.findStopOf(state, resumed))
      throw new Refusal(
        'Another run has just resumed, stopped or ended this approval. Nothing was changed by this one.',
      );
  }

  /** A stop and the start of an apply are both writes to the state, so one of them always sees the other. */
  #refuseIfStopped(state: rules.State, counted: readonly Approval[]): void {
    const lock = state.locks.find(({holder}) => holder === this.holder);
    const stop = lock && rules.findStop(state, lock.name, lock.thread);
    const by = lock?.stoppedBy ?? (stop && counted.some(each => rules.isVoidedBy(stop, each)) ? stop.by : undefined);
    if (by) throw new Refusal(`Stopped by ${by}. Nothing was changed, and earlier approvals no longer count.`);
  }

  /** Refuses a claim made since planning: the state that the plan observed may be another pull request's work. */
  #refuseNewClaims(state: rules.State): void {
    const {origin, sources, scope} = this.#planRequest;
    const claims = rules.claimsOn(state, origin.name, everyNameOf(sources.file, scope.targets));
    const unexpected = claims.find(claim => claim.pull !== origin.pull?.number && !this.#findKnownClaim(claim));
    if (unexpected) throw rules.claimRefusal(unexpected);
  }

  #findKnownClaim({pull, target, since}: rules.Claim) {
    return this.#planRequest.otherClaims.find(
      each => each.pull === pull && each.target === target && each.since === since,
    );
  }

  #now(): string {
    return new Date(this.#job.repository.now()).toISOString();
  }
}

// Run locks and claims, on the state branch.
import {randomUUID} from 'node:crypto';
import type {Approval} from '../../approval/decide.ts';
import * as rules from '../../approval/state.ts';
import {list} from '../../base/text.ts';
import {covers, type Target} from '../../config/target.ts';
import {editComment} from '../../github/comments.ts';
import {hasStatus} from '../../github/repository.ts';
import {hasAttemptEnded} from '../../github/runs.ts';
import {setStatus} from '../../github/statuses.ts';
import {operationFlags} from '../../plan/operations/index.ts';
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
  counted: readonly Approval[];
  offered: readonly Approval[];
  destinationsIn: (target: Target) => string[];
  /** What the next run needs to finalise this one's status and comment if it crashes. */
  inProgress: Pick<rules.Lock, 'status' | 'comment' | 'replan'>;
}

/** One apply's entries in the state, from lock to release. The commit messages form the audit log. */
export class RunLock {
  readonly holder = randomUUID();
  readonly #job: ActionJob;
  readonly #planRequest: PlanRequest;

  constructor(job: ActionJob, planRequest: PlanRequest) {
    this.#job = job;
    this.#planRequest = planRequest;
  }

  async lock(clusters: readonly string[], thread: number | undefined): Promise<void> {
    const {run, attempt, actor} = this.#job.run;
    const {origin, sources} = this.#planRequest;
    const shared = {name: origin.name, holder: this.holder, run, attempt, actor, thread, since: this.#now()};
    const wanted = [...new Set(everyNameOf(sources.file, clusters))].map(cluster => ({...shared, cluster}));
    try {
      await this.#job.state.update(`Lock ${list(clusters)} for run ${run}`, state => {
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

  /** Spends the approvals and claims the targets, in one step. */
  async begin({planId, by, allowEvict, counted, offered, destinationsIn, inProgress}: ApplyStart): Promise<void> {
    const {origin, scope} = this.#planRequest;
    const claimOf = (pull: number) => (target: Target) => {
      return {name: origin.name, target, pull, since: this.#now(), applied: null, destinations: destinationsIn(target)};
    };
    const claims = origin.pull ? scope.targets.map(claimOf(origin.pull.number)) : [];
    const from = origin.pull ? `pull request ${origin.pull.number} at ${origin.pull.head}` : origin.tip.sha;
    const approval = by.length > 0 ? `approved by ${list(by)}` : 'unattended';
    const request = [list(fullTargetsOf(scope), {max: 10}), ...operationFlags(scope.operation)].join(' ');
    const eviction = allowEvict.length > 0 ? ` Jobs may be evicted from ${list(allowEvict, {max: 10})}.` : '';
    const message = `Apply ${planId} to ${request}\n\nFrom ${from}, ${approval}.${eviction}`;
    await this.#job.state.update(message, state => {
      this.#refuseNewClaims(state);
      const spent = rules.markApprovalsUsed(state, this.holder, counted, offered);
      const pruned = rules.withoutClaims(
        spent,
        origin.name,
        claim => this.#findKnownClaim(claim)?.pullState === 'merged',
      );
      return rules.amendLocks(rules.withClaims(pruned, claims), [this.holder], inProgress);
    });
  }

  /**
   * `applied` holds each target's hash. It is given only if the whole plan was applied and the claims should follow.
   */
  async release(result: string, applied?: ReadonlyMap<Target, string>): Promise<void> {
    const {origin, scope} = this.#planRequest;
    const isTakenOver = (claim: rules.Claim) =>
      this.#findKnownClaim(claim)?.pullState === 'closed' && scope.targets.some(target => covers(target, claim.target));
    await this.#job.state.update(`Release the lock of run ${this.#job.run.run}: ${result}`, state => {
      const free = rules.withoutLocks(state, [this.holder]);
      if (!applied) return free;
      const pruned = rules.withoutClaims(free, origin.name, isTakenOver);
      return origin.pull ? rules.markApplied(pruned, origin.name, origin.pull.number, applied) : pruned;
    });
    this.#job.runner.registerCleanup({holder: undefined});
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

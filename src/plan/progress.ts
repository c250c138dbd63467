import {systemClock, type Clock} from '../base/clock.ts';
import {messageOf, UserError} from '../base/errors.ts';
import {covers, targetOf, type Target} from '../config/target.ts';
import type {ApplyRun, WaitCause} from './cluster-client.ts';
import type {Change, Job, Plan, Skipped} from './plan.ts';

export interface Failure {
  message: string;
  /** The host's or the program's last lines. */
  output?: string;
}

interface ChangeState {
  state: 'waiting' | 'running' | 'deferred' | 'done' | 'failed';
  /** What a running change is doing, or what a waiting or deferred one waits for. */
  step?: string;
  /** Set for a deferred change. */
  waitsFor?: WaitCause;
  /** When it entered this state. Absent for a change that has not been reached. */
  since?: string;
  error?: Failure;
  /** The jobs that it interrupted. */
  evicted?: Job[];
}

export type ChangeOutcome = Omit<Change, 'details'> & ChangeState;

export interface Outcome {
  formatVersion: 1;
  id: string;
  /**
   * `deferred`: all that is left may not run yet. `incomplete`: nothing failed, but the run was stopped or a node was
   * skipped.
   */
  result: 'no-changes' | 'running' | 'applied' | 'deferred' | 'incomplete' | 'failed';
  changes: ChangeOutcome[];
  skipped: Skipped[];
  /** Failures that are not tied to a single change. */
  errors: Failure[];
  notes: string[];
  warnings: string[];
}

export function failureOf(error: unknown): Failure {
  return {message: messageOf(error), output: error instanceof UserError ? error.output : undefined};
}

/** In milliseconds since 1970. */
export interface Timing {
  startedAt: number;
  now: number;
}

interface ProgressOptions {
  clock?: Clock;
  allowEvict?: readonly Target[];
  reasonToWait?: ApplyRun['reasonToWait'];
}

/** Keeps the state of each change while a plan is applied. */
export class Progress implements ApplyRun {
  readonly stop: AbortSignal;
  readonly reasonToWait: ApplyRun['reasonToWait'];
  readonly #plan: Plan;
  readonly #states = new Map<Change, ChangeState>();
  readonly #clock: Clock;
  readonly #startedAt: number;
  readonly #allowEvict: readonly Target[];
  readonly #errors: Failure[] = [];
  readonly #notes: string[] = [];

  constructor(plan: Plan, stop: AbortSignal, options: ProgressOptions = {}) {
    const {clock = systemClock, allowEvict = [], reasonToWait = () => undefined} = options;
    this.reasonToWait = reasonToWait;
    this.#plan = plan;
    this.stop = stop;
    this.#clock = clock;
    this.#startedAt = clock.now();
    this.#allowEvict = allowEvict;
  }

  mayEvict(change: Change): boolean {
    return this.#allowEvict.some(target => covers(target, targetOf(change)));
  }

  begin(change: Change): void {
    this.#enter(change, {state: 'running'});
  }

  step(change: Change, text: string): void {
    if (this.#states.get(change)?.state === 'running') this.#enter(change, {state: 'running', step: text});
  }

  pause(change: Change, reason?: string): void {
    this.#enter(change, {state: 'waiting', step: reason});
  }

  defer(change: Change, reason: string, waitsFor: WaitCause = 'change'): void {
    this.#enter(change, {state: 'deferred', step: reason, waitsFor});
  }

  evicted(change: Change, jobs: readonly Job[]): void {
    const last = this.#states.get(change) ?? {state: 'running'};
    if (jobs.length > 0) this.#states.set(change, {...last, evicted: [...(last.evicted ?? []), ...jobs]});
  }

  finish(change: Change): void {
    this.#enter(change, {state: 'done'});
  }

  fail(change: Change, error: unknown): void {
    this.#enter(change, {state: 'failed', error: failureOf(error)});
  }

  failCluster(error: unknown): void {
    this.#errors.push(failureOf(error));
  }

  note(text: string): void {
    this.#notes.push(text);
  }

  timing(): Timing {
    return {startedAt: this.#startedAt, now: this.#clock.now()};
  }

  /** The current state, while the apply is running. */
  snapshot(): Outcome {
    const {id, skipped, warnings} = this.#plan;
    const changes = this.#plan.changes.map((change): ChangeOutcome => {
      const {details: _details, ...shown} = change;
      return {...shown, state: 'waiting', ...this.#states.get(change)};
    });
    const [errors, notes] = [[...this.#errors], [...this.#notes]];
    return {formatVersion: 1, id, result: 'running', changes, skipped, errors, notes, warnings};
  }

  /** The final state. A change that started or waited, but never finished, counts as still to do. */
  outcome(): Outcome {
    const last = this.snapshot();
    for (const change of last.changes.filter(({state}) => state === 'running' || state === 'waiting')) {
      Object.assign(change, {state: 'waiting', step: undefined});
    }
    return {...last, result: resultOf(last)};
  }

  #enter(change: Change, next: Pick<ChangeState, 'state' | 'step' | 'error' | 'waitsFor'>): void {
    const last = this.#states.get(change);
    const since = last?.state === next.state ? last.since : new Date(this.#clock.now()).toISOString();
    this.#states.set(change, {...next, since, evicted: last?.evicted});
  }
}

export function resultOf({
  changes,
  errors,
  skipped,
}: Pick<Outcome, 'changes' | 'errors' | 'skipped'>): Outcome['result'] {
  if (errors.length > 0 || changes.some(change => change.state === 'failed')) return 'failed';
  if (skipped.length > 0 || changes.some(change => change.state === 'waiting')) return 'incomplete';
  if (changes.some(change => change.state === 'deferred')) return 'deferred';
  return changes.length > 0 ? 'applied' : 'no-changes';
}

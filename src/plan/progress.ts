import {messageOf, UserError} from '../base/errors.ts';
import type {ApplyRun} from './cluster-client.ts';
import type {Change, Plan, Skipped} from './plan.ts';

export interface Failure {
  message: string;
  /** The host's or the program's last lines. */
  output?: string;
}

export interface ChangeOutcome extends Omit<Change, 'details'> {
  state: 'waiting' | 'running' | 'done' | 'failed';
  error?: Failure;
}

export interface Outcome {
  formatVersion: 1;
  id: string;
  /** `incomplete`: nothing failed, but the run was stopped or a node was skipped. */
  result: 'no-changes' | 'running' | 'applied' | 'incomplete' | 'failed';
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

/** Keeps the state of each change while a plan is applied. */
export class Progress implements ApplyRun {
  readonly stop: AbortSignal;
  readonly #plan: Plan;
  readonly #states = new Map<Change, Pick<ChangeOutcome, 'state' | 'error'>>();
  readonly #errors: Failure[] = [];
  readonly #notes: string[] = [];

  constructor(plan: Plan, stop: AbortSignal) {
    this.#plan = plan;
    this.stop = stop;
  }

  begin(change: Change): void {
    this.#states.set(change, {state: 'running'});
  }

  finish(change: Change): void {
    this.#states.set(change, {state: 'done'});
  }

  fail(change: Change, error: unknown): void {
    this.#states.set(change, {state: 'failed', error: failureOf(error)});
  }

  failCluster(error: unknown): void {
    this.#errors.push(failureOf(error));
  }

  note(text: string): void {
    this.#notes.push(text);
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

  /** The final state. A change that started but never finished counts as still to do. */
  outcome(): Outcome {
    const last = this.snapshot();
    for (const change of last.changes) if (change.state === 'running') change.state = 'waiting';
    return {...last, result: resultOf(last)};
  }
}

function resultOf({changes, errors, skipped}: Outcome): Outcome['result'] {
  if (errors.length > 0 || changes.some(change => change.state === 'failed')) return 'failed';
  if (skipped.length > 0 || changes.some(change => change.state !== 'done')) return 'incomplete';
  return changes.length > 0 ? 'applied' : 'no-changes';
}

// Runs the parts of an apply's tasks, and reports the state of each as that of its change.
import pLimit from 'p-limit';
import {targetOf} from '../../../config/target.ts';
import type {ApplyRun, WaitCause} from '../../../plan/cluster-client.ts';
import type {Change} from '../../../plan/plan.ts';
import type {Changes} from '../changes.ts';
import type {Task} from '../diff/tasks.ts';
import type {ClusterLock} from '../lock.ts';
import type {ClusterContext} from '../observe/observe.ts';

export interface TrackerOptions {
  context: ClusterContext;
  changes: Changes;
  run: ApplyRun;
  lock: ClusterLock | undefined;
}

export class TaskTracker {
  readonly context: ClusterContext;
  protected readonly options: TrackerOptions;
  readonly #ended = new Map<Task<unknown>, 'done' | 'failed' | 'deferred'>();
  readonly #waitsFor = new Map<Task<unknown>, string>();
  #failed = false;
  #isRestDeferred = false;

  constructor(options: TrackerOptions) {
    this.options = options;
    this.context = options.context;
  }

  /** After a failure, a stop request or `deferRest`, work in progress is finished and no new work starts. */
  get halted(): boolean {
    return this.#isRestDeferred || this.#failed || this.options.run.stop.aborted;
  }

  log(task: Task<unknown>, text: string): void {
    this.context.log.info(`${targetOf({cluster: this.context.cluster.name, pool: task.pool})} ${task.resource}`, text);
    this.report(task, (run, change) => run.step(change, text));
  }

  note(text: string): void {
    this.options.run.note(text);
  }

  async confirmLock(): Promise<void> {
    await this.options.lock?.confirm();
  }

  /** Runs part of a task, unless the run has halted. An error fails the task, and by default halts the run. */
  async attempt(task: Task<unknown>, work: () => Promise<void>, options: {halts?: boolean} = {}): Promise<void> {
    const runPart = async () => {
      this.#waitsFor.delete(task);
      this.report(task, (run, change) => run.begin(change));
      await work();
      if (!this.hasEnded(task)) this.report(task, (run, change) => run.pause(change));
    };
    await this.guard(task, runPart, options);
  }

  /** Like `attempt`, but the task is not shown as running. */
  async guard(task: Task<unknown>, work: () => Promise<void>, {halts = true} = {}): Promise<void> {
    if (!this.options.changes.has(task) || this.hasEnded(task) || this.halted) return;
    try {
      await this.confirmLock();
      await work();
    } catch (error) {
      this.#failed ||= halts;
      this.#ended.set(task, 'failed');
      this.report(task, (run, change) => run.fail(change, error));
    }
  }

  /** Calls `attempt` for each task, `concurrency` at a time. */
  async attemptEach<T extends Task<unknown>>(
    tasks: readonly T[],
    concurrency: number,
    work: (task: T) => Promise<void>,
    options: {halts?: boolean} = {},
  ): Promise<void> {
    const limit = pLimit(concurrency);
    await Promise.all(tasks.map(task => limit(() => this.attempt(task, () => work(task), options))));
  }

  finish(task: Task<unknown>, text: string): void {
    this.report(task, (run, change) => run.finish(change));
    this.#ended.set(task, 'done');
    this.log(task, text);
  }

  hasEnded(task: Task<unknown>): boolean {
    return this.#ended.has(task);
  }

  isDone(task: Task<unknown>): boolean {
    return this.#ended.get(task) === 'done';
  }

  isDeferred(task: Task<unknown>): boolean {
    return this.#ended.get(task) === 'deferred';
  }

  pause(task: Task<unknown>, reason: string): void {
    if (this.hasEnded(task) || this.#waitsFor.get(task) === reason) return;
    this.#waitsFor.set(task, reason);
    this.report(task, (run, change) => run.pause(change, reason));
    this.log(task, reason);
  }

  defer(task: Task<unknown>, reason: string, waitsFor?: WaitCause): void {
    if (this.hasEnded(task)) return;
    this.#ended.set(task, 'deferred');
    this.report(task, (run, change) => run.defer(change, reason, waitsFor));
  }

  /** Defers the task if it may not begin now, as outside its window. Returns whether it may not. */
  postpone(task: Task<unknown>): boolean {
    const change = this.options.changes.get(task);
    const reason = change && this.options.run.reasonToWait(change);
    if (reason) this.defer(task, reason, 'time');
    return Boolean(reason);
  }

  /** Ends the run here, because all that is left depends on a task that was deferred. */
  deferRest(reason: string): void {
    if (this.halted) return;
    this.#isRestDeferred = true;
    for (const task of this.options.changes.keys()) this.defer(task, reason);
  }

  protected report(task: Task<unknown>, report: (run: ApplyRun, change: Change) => void): void {
    const change = this.options.changes.get(task);
    if (change) report(this.options.run, change);
  }
}

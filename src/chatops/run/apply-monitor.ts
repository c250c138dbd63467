// While an apply runs, updates its progress comment and polls for `/deploy pool stop`.
import {hasStatus} from '../../github/repository.ts';
import type {Outcome, Progress} from '../../plan/progress.ts';
import {outcomeMarkdown} from '../../report/outcome-markdown.ts';
import {heartbeatLines} from '../../report/progress-words.ts';
import {runUrl, type ActionJob} from './job.ts';
import {warnOnFailure, type Reporter} from './reporter.ts';

/** Each poll costs two API calls. Mistakes are mostly noticed at once, so the first minute is polled more often. */
const FIRST_INTERVALS_MS = [4000, 6000, 10_000, 15_000, 25_000];
const INTERVAL_MS = 60_000;

export const TOKEN_EXPIRED =
  "GitHub no longer accepts the token. An App's token lasts an hour: set app-id and app-key to have it renewed.";

export class ApplyMonitor {
  /** Aborted by a comment, a cancellation or the time limit. Its reason is a sentence. */
  readonly stop: AbortSignal;
  readonly #job: ActionJob;
  readonly #reporter: Reporter;
  readonly #holder: string;
  readonly #replan: (outcome: Outcome) => string;
  readonly #present: (outcome: Outcome) => Outcome;
  readonly #stopRequest = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #currentPoll: Promise<void> | undefined;

  /** `replan` returns the command that plans what an outcome has left. `present` adds earlier runs to one. */
  constructor(
    job: ActionJob,
    reporter: Reporter,
    holder: string,
    replan: (outcome: Outcome) => string,
    present: (outcome: Outcome) => Outcome,
  ) {
    this.#present = present;
    this.#job = job;
    this.#reporter = reporter;
    this.#holder = holder;
    this.#replan = replan;
    this.stop = AbortSignal.any([job.stop, this.#stopRequest.signal]);
  }

  get reason(): string | undefined {
    return this.stop.aborted ? String(this.stop.reason) : undefined;
  }

  /** Updates the progress comment, and returns its id. */
  async show(progress: Progress): Promise<number | undefined> {
    const outcome = this.#reporter.redact(this.#present(progress.snapshot()));
    const hint = this.stop.aborted
      ? 'Stopping once the nodes in progress are finished.'
      : '`/deploy pool stop` stops it.';
    const footer = `[Follow the run](${runUrl(this.#job)}). ${hint}`;
    const timing = progress.timing();
    return this.#reporter.showProgress(
      limit => outcomeMarkdown(outcome, {...limit, footer, timing}),
      this.#replan(outcome),
    );
  }

  start(progress: Progress, intervals = FIRST_INTERVALS_MS): void {
    const poll = async () => {
      await this.checkForStop();
      await warnOnFailure(this.#job, this.show(progress));
      if (intervals.length <= 1) this.#logHeartbeat(progress);
      this.start(progress, intervals.slice(1));
    };
    this.#timer = setTimeout(() => void (this.#currentPoll = poll()), intervals[0] ?? INTERVAL_MS);
  }

  async checkForStop(): Promise<void> {
    if (!this.stop.aborted) await warnOnFailure(this.#job, this.#abortIfStopped());
  }

  /** Waits for a poll in flight, which could otherwise overwrite the final comment. */
  async end(): Promise<void> {
    await this.#currentPoll;
    clearTimeout(this.#timer);
  }

  #logHeartbeat(progress: Progress): void {
    const {log} = this.#job.runtime;
    for (const [where, text] of heartbeatLines(progress.snapshot(), progress.timing())) log.info(where, text);
  }

  async #abortIfStopped(): Promise<void> {
    const {locks} = await this.#job.state.peek().catch((error: unknown) => {
      // Without a token the apply could be neither followed nor stopped.
      if (hasStatus(error, 401)) this.#stopRequest.abort(TOKEN_EXPIRED);
      throw error;
    });
    const login = locks.find(({holder, stoppedBy}) => holder === this.#holder && stoppedBy)?.stoppedBy;
    if (login === undefined) return;
    this.#job.runtime.log.info('nodepool', `${login} asked to stop. The nodes in progress will be finished.`);
    this.#stopRequest.abort(`Stopped by ${login}.`);
  }
}

// While an apply runs: keeps its progress comment true, and listens for `/deploy pool stop`.
import {canonicalJson} from '../../base/json.ts';
import type {Outcome, Progress} from '../../plan/progress.ts';
import {outcomeMarkdown} from '../../report/outcome-markdown.ts';
import {runUrl, type ActionJob} from './job.ts';
import {warnOnFailure, type Reporter} from './reporter.ts';

/** A round costs two calls. The first minute has several, as a mistake is mostly noticed at once; then one a minute. */
const FIRST_INTERVALS_MS = [4000, 6000, 10_000, 15_000, 25_000];
const INTERVAL_MS = 60_000;

export class ApplyMonitor {
  /** Aborted by a comment, a cancellation or the time limit. Its reason is a sentence. */
  readonly stop: AbortSignal;
  readonly #job: ActionJob;
  readonly #reporter: Reporter;
  readonly #holder: string;
  readonly #replan: (outcome: Outcome) => string;
  readonly #asked = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;
  #shown = '';

  /** `replan` returns the command that plans what an outcome has left. */
  constructor(job: ActionJob, reporter: Reporter, holder: string, replan: (outcome: Outcome) => string) {
    this.#job = job;
    this.#reporter = reporter;
    this.#holder = holder;
    this.#replan = replan;
    this.stop = AbortSignal.any([job.stop, this.#asked.signal]);
  }

  get reason(): string | undefined {
    return this.stop.aborted ? String(this.stop.reason) : undefined;
  }

  /** Gives the comment's id if there was news. */
  async show(progress: Progress): Promise<number | undefined> {
    const outcome = this.#reporter.redact(progress.snapshot());
    const hint = this.stop.aborted ? 'Stopping once the nodes begun are finished.' : '`/deploy pool stop` stops it.';
    const footer = `[Follow the run](${runUrl(this.#job)}). ${hint}`;
    const content = canonicalJson([outcome, footer]);
    if (content === this.#shown) return undefined;
    this.#shown = content;
    return this.#reporter.showProgress(limit => outcomeMarkdown(outcome, {...limit, footer}), this.#replan(outcome));
  }

  start(progress: Progress, intervals = FIRST_INTERVALS_MS): void {
    const poll = async () => {
      if (!this.stop.aborted) await warnOnFailure(this.#job, this.#listen());
      await warnOnFailure(this.#job, this.show(progress));
      this.start(progress, intervals.slice(1));
    };
    this.#timer = setTimeout(() => void (this.#round = poll()), intervals[0] ?? INTERVAL_MS);
  }

  /** Waits for a round that is under way, which could otherwise overwrite the last word. */
  async end(): Promise<void> {
    await this.#round;
    clearTimeout(this.#timer);
  }

  async #listen(): Promise<void> {
    const {locks} = await this.#job.state.peek();
    const login = locks.find(({holder, stoppedBy}) => holder === this.#holder && stoppedBy)?.stoppedBy;
    if (login === undefined) return;
    this.#job.runtime.log.info('nodepool', `${login} asked to stop. The nodes that were begun will be finished.`);
    this.#asked.abort(`Stopped by ${login}.`);
  }
}

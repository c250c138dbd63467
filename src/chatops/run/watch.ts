// While an apply runs: keeps its progress comment true, and listens for `/deploy pool stop`.
import {canonicalJson} from '../../base/json.ts';
import type {Progress} from '../../plan/progress.ts';
import {outcomeMarkdown} from '../../report/outcome-markdown.ts';
import {runUrl, type Job} from './job.ts';
import {tolerate, type Reporter} from './reporter.ts';

/** A round costs two calls. The first minute has several, as a mistake is mostly noticed at once; then one a minute. */
const FIRST_PAUSES_MS = [4000, 6000, 10_000, 15_000, 25_000];
const PAUSE_MS = 60_000;

export class Watch {
  /** Aborted by a comment, a cancellation or the time limit. Its reason is a sentence. */
  readonly stop: AbortSignal;
  readonly #job: Job;
  readonly #reporter: Reporter;
  readonly #holder: string;
  readonly #asked = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;
  #shown = '';

  constructor(job: Job, reporter: Reporter, holder: string) {
    this.#job = job;
    this.#reporter = reporter;
    this.#holder = holder;
    this.stop = AbortSignal.any([job.stop, this.#asked.signal]);
  }

  get reason(): string | undefined {
    return this.stop.aborted ? String(this.stop.reason) : undefined;
  }

  /** Gives the comment's id if there was news. */
  async show(progress: Progress): Promise<number | undefined> {
    const outcome = this.#reporter.hide(progress.snapshot());
    const hint = this.stop.aborted ? 'Stopping once the nodes begun are finished.' : '`/deploy pool stop` stops it.';
    const footer = `[Follow the run](${runUrl(this.#job)}). ${hint}`;
    const news = canonicalJson([outcome, footer]);
    if (news === this.#shown) return undefined;
    this.#shown = news;
    return this.#reporter.showProgress(room => outcomeMarkdown(outcome, {...room, footer}));
  }

  start(progress: Progress, pauses = FIRST_PAUSES_MS): void {
    const makeRound = async () => {
      if (!this.stop.aborted) await tolerate(this.#job, this.#listen());
      await tolerate(this.#job, this.show(progress));
      this.start(progress, pauses.slice(1));
    };
    this.#timer = setTimeout(() => void (this.#round = makeRound()), pauses[0] ?? PAUSE_MS);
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

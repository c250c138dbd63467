// All that a flow says on GitHub goes through here, and so through the redactor.
import {formatRecord, type PlanRecord} from '../../approval/plan-record.ts';
import {messageOf, Refusal} from '../../base/errors.ts';
import {isRecord} from '../../base/json.ts';
import {ConfigError} from '../../config/problems.ts';
import {editComment, postComment} from '../../github/comments.ts';
import {setStatus, type StatusKey} from '../../github/statuses.ts';
import {failureOf} from '../../plan/progress.ts';
import {printable} from '../../report/log-line.ts';
import type {SizeLimit} from '../../report/markdown.ts';
import {cutOffMarkdown, errorMarkdown, noticeMarkdown, problemsMarkdown} from '../../report/replies.ts';
import type {Verdict} from '../request/commit-status.ts';
import {runUrl, type Job, type Result} from './job.ts';

/** Markdown, or how to make it fit the room that there is. */
type Message = string | ((room: SizeLimit) => string);

const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 900_000;
/** Keys whose values are our own fixed words, which the reports switch on. */
const FIXED = new Set(['id', 'action', 'impact', 'state', 'result', 'unit', 'kind', 'provider']);

/** For what must not decide a run's result. Gives whether it worked. */
export async function tolerate(job: Pick<Job, 'runtime'>, work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    job.runtime.log.warn('nodepool', messageOf(error));
    return false;
  }
}

/** Runs a flow. Whatever it throws is told on its thread, and ends its status. */
export async function reporting(job: Job, work: (reporter: Reporter) => Promise<Result>): Promise<Result> {
  const reporter = new Reporter(job);
  let result: Result;
  try {
    result = await work(reporter);
  } catch (error) {
    result = await reporter.fail(error);
  }
  reporter.finish();
  return result;
}

export class Reporter {
  /** The pull request or issue to answer on. Without one, there is only the job's summary. */
  thread: number | undefined;
  readonly #job: Job;
  #slot: StatusKey | undefined;
  #verdictGiven = false;
  /** The comment that shows an apply's progress, until the last word replaces it. */
  #progress: number | undefined;

  constructor(job: Job) {
    this.#job = job;
  }

  get slot(): StatusKey | undefined {
    return this.#slot;
  }

  /** A copy without secrets. Escaping for Markdown would disguise them, so data is redacted before it is rendered. */
  hide<T>(value: T): T {
    const {redactor} = this.#job.runtime;
    const walk = (item: unknown): unknown => {
      if (typeof item === 'string') return redactor.redact(printable(redactor.redact(item)));
      if (Array.isArray(item)) return item.map(walk);
      if (!isRecord(item)) return item;
      const isFixed = (key: string, each: unknown) =>
        FIXED.has(key) && typeof each === 'string' && /^[-\w]+$/.test(each);
      return Object.fromEntries(
        Object.entries(item).map(([key, each]) => [key, isFixed(key, each) ? each : walk(each)]),
      );
    };
    return walk(value) as T;
  }

  summarise(message: Message): void {
    this.#job.runner.summarise(this.#render(message, {maxBytes: SUMMARY_BYTES}));
  }

  /** Comments on the thread, and writes the unshortened text to the summary. */
  async say(message: Message, record?: PlanRecord): Promise<void> {
    const {repository, runner} = this.#job;
    this.summarise(message);
    if (this.thread === undefined) return;
    const lead = record ? `${formatRecord(record)}\n` : '';
    const body = lead + this.#forComment(message, lead.length);
    const id = this.#progress;
    this.#progress = undefined;
    if (id !== undefined) runner.leave({comment: {id, body}});
    // Someone may have deleted the progress comment.
    const replaced = id !== undefined && (await tolerate(this.#job, editComment(repository, id, body)));
    if (!replaced) await postComment(repository, this.thread, body);
    if (id !== undefined) runner.leave({comment: undefined});
  }

  /** Posts the progress comment or brings it up to date, and gives its id. */
  async showProgress(message: Message): Promise<number | undefined> {
    const {repository, runner} = this.#job;
    if (this.thread === undefined) return undefined;
    if (this.#progress === undefined) {
      this.#progress = await postComment(repository, this.thread, this.#forComment(message));
      runner.leave({comment: {id: this.#progress, body: cutOffMarkdown(runUrl(this.#job))}});
    } else await editComment(repository, this.#progress, this.#forComment(message));
    return this.#progress;
  }

  /** From here on, a failure or a cancellation ends this status. */
  answerFor(slot: StatusKey): void {
    this.#slot = slot;
    this.#job.runner.leave({status: {slot, state: 'error', text: 'The run was cut off. Comment /deploy pool'}});
  }

  async showApplying(description: string): Promise<void> {
    await this.#setStatus(['pending', description]);
  }

  /** The status's last word. If GitHub does not take it, the post step tries again. */
  async conclude([state, text]: Verdict): Promise<void> {
    if (!this.#slot) return;
    this.#verdictGiven = true;
    this.#job.runner.leave({status: {slot: this.#slot, state, text: this.hide(text)}});
    if (await this.#setStatus([state, text])) this.#job.runner.leave({status: undefined});
  }

  /** A refusal leaves the status as it was: a mistyped comment must not turn it red. */
  async fail(error: unknown): Promise<Result> {
    const {runner} = this.#job;
    const failure = this.hide(failureOf(error));
    runner.fail(error);
    if (error instanceof Refusal) {
      await tolerate(this.#job, this.say(noticeMarkdown('Refused', failure.message)));
      return 'refused';
    }
    const invalid = error instanceof ConfigError;
    if (invalid) for (const problem of error.problems) runner.annotate(problem);
    await this.conclude(['failure', failure.message]);
    const markdown = invalid ? problemsMarkdown(failure.message) : errorMarkdown(failure, runUrl(this.#job));
    await tolerate(this.#job, this.say(markdown));
    return 'failed';
  }

  finish(): void {
    if (this.#slot && !this.#verdictGiven) this.#job.runner.leave({status: undefined});
  }

  async #setStatus([state, text]: Verdict): Promise<boolean> {
    if (!this.#slot) return false;
    return tolerate(this.#job, setStatus(this.#job.repository, this.#slot, state, this.hide(text), runUrl(this.#job)));
  }

  #forComment(message: Message, taken = 0): string {
    return this.#render(message, {maxBytes: COMMENT_BYTES - taken, fullUrl: runUrl(this.#job)});
  }

  #render(message: Message, room: SizeLimit): string {
    return this.#job.runtime.redactor.redact(typeof message === 'string' ? message : message(room));
  }
}

// Everything that a handler posts on GitHub goes through here, and so through the redactor.
import {messageOf, Refusal} from '../../base/errors.ts';
import {isRecord} from '../../base/json.ts';
import {ConfigError} from '../../config/problems.ts';
import {editComment, postComment} from '../../github/comments.ts';
import {setStatus, type StatusKey} from '../../github/statuses.ts';
import {failureOf} from '../../plan/progress.ts';
import {printable} from '../../report/log-line.ts';
import type {SizeLimit} from '../../report/markdown.ts';
import {interruptedMarkdown, errorMarkdown, noticeMarkdown, problemsMarkdown} from '../../report/replies.ts';
import type {CommitStatus} from '../request/commit-status.ts';
import type {CleanupTasks} from './cleanup-tasks.ts';
import {runUrl, type ActionJob, type JobResult} from './job.ts';
import {progressMarker} from './stale-progress.ts';

/** Markdown, or a function that renders it within a size limit. */
type MarkdownSource = string | ((limit: SizeLimit) => string);

const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 900_000;
/** Keys that hold enumerated values. They are not redacted, because the reports switch on them. */
const ENUM_KEYS = new Set(['id', 'action', 'impact', 'onJobs', 'state', 'result', 'unit', 'kind', 'provider']);

const STALE = {state: 'pending', text: 'The status could not be set. Comment /deploy pool'} as const;

/** For work whose failure must not change the run's result. Returns whether it succeeded. */
export async function warnOnFailure(job: Pick<ActionJob, 'runtime'>, work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    job.runtime.log.warn('nodepool', messageOf(error));
    return false;
  }
}

/** Runs a handler. Any error that it throws is posted on its thread, and sets its commit status. */
export async function withReporter(
  job: ActionJob,
  work: (reporter: Reporter) => Promise<JobResult>,
): Promise<JobResult> {
  const reporter = new Reporter(job);
  let result: JobResult;
  try {
    result = await work(reporter);
  } catch (error) {
    result = await reporter.fail(error);
  }
  reporter.finish();
  return result;
}

export class Reporter {
  /** The pull request or issue to reply on. Without one, replies go only to the job summary. */
  thread: number | undefined;
  readonly #job: ActionJob;
  #statusKey: StatusKey | undefined;
  #hasFinalStatus = false;
  /** The id of the comment that shows an apply's progress, until the final reply replaces it. */
  #progressCommentId: number | undefined;
  #isShowingProgress = false;

  constructor(job: ActionJob) {
    this.#job = job;
  }

  get statusKey(): StatusKey | undefined {
    return this.#statusKey;
  }

  get isShowingProgress(): boolean {
    return this.#isShowingProgress;
  }

  /** A copy without secrets. Escaping for Markdown would disguise them, so data is redacted before it is rendered. */
  redact<T>(value: T): T {
    const {redactor} = this.#job.runtime;
    const walk = (item: unknown): unknown => {
      if (typeof item === 'string') return redactor.redact(printable(redactor.redact(item)));
      if (Array.isArray(item)) return item.map(walk);
      if (!isRecord(item)) return item;
      const isEnumValue = (key: string, each: unknown) =>
        ENUM_KEYS.has(key) && typeof each === 'string' && /^[-\w]+$/.test(each);
      return Object.fromEntries(
        Object.entries(item).map(([key, each]) => [key, isEnumValue(key, each) ? each : walk(each)]),
      );
    };
    return walk(value) as T;
  }

  summarise(message: MarkdownSource): void {
    this.#job.runner.summarise(this.#render(message, {maxBytes: SUMMARY_BYTES}));
  }

  /** Comments on the thread, and writes the unshortened text to the summary. `marker` is a hidden first line. */
  async reply(message: MarkdownSource, marker?: string): Promise<void> {
    const {repository, runner} = this.#job;
    this.summarise(message);
    if (this.thread === undefined) return;
    const lead = marker ? `${marker}\n` : '';
    const body = lead + this.#forComment(message, lead.length);
    const id = this.#progressCommentId;
    this.#progressCommentId = undefined;
    if (id !== undefined) runner.registerCleanup({comment: {id, body}});
    // Someone may have deleted the progress comment.
    const replaced = id !== undefined && (await warnOnFailure(this.#job, editComment(repository, id, body)));
    if (!replaced) await postComment(repository, this.thread, body);
    if (id !== undefined) runner.registerCleanup({comment: undefined});
  }

  /** Posts or updates the progress comment, and returns its id. `replan` is shown if the run gets no further. */
  async showProgress(message: MarkdownSource, replan: string): Promise<number | undefined> {
    const {repository, runner, run} = this.#job;
    if (this.thread === undefined) return undefined;
    const marker = `${progressMarker(run.run)}\n`;
    const body = marker + this.#forComment(message, marker.length);
    this.#isShowingProgress = true;
    const isPosted = this.#progressCommentId !== undefined;
    const id = (this.#progressCommentId ??= await postComment(repository, this.thread, body));
    runner.registerCleanup({comment: {id, body: this.#forComment(interruptedMarkdown(runUrl(this.#job), replan))}});
    if (isPosted) await editComment(repository, id, body);
    return id;
  }

  /** Replies go to this thread from here on. */
  replyOn({number, url}: {number: number; url: string}): void {
    this.thread = number;
    this.#job.runner.output('thread-url', url);
  }

  /** Progress and the result replace this earlier comment, if there is one. */
  resumeOn(thread: number, comment: number | undefined): void {
    this.replyOn({number: thread, url: `${this.#job.run.repositoryUrl}/issues/${thread}`});
    this.#progressCommentId = comment;
  }

  /** Replaces an earlier comment, or the progress that has taken its place. */
  async rewrite(comment: number | undefined, message: MarkdownSource): Promise<void> {
    const id = this.#progressCommentId ?? comment;
    if (id === undefined) return;
    await editComment(this.#job.repository, id, this.#forComment(message));
    if (this.#isShowingProgress) this.#job.runner.registerCleanup({comment: undefined});
  }

  /** From here on, a failure or a cancellation sets this commit status. */
  trackStatus(statusKey: StatusKey): void {
    this.#statusKey = statusKey;
    this.#job.runner.registerCleanup({
      status: {statusKey, state: 'error', text: 'The run was interrupted. Comment /deploy pool'},
    });
  }

  async showApplying(description: string): Promise<void> {
    await this.#setStatus(['pending', description]);
  }

  /** If GitHub does not accept the status, the post step tries again. */
  async setFinalStatus([state, text]: CommitStatus): Promise<void> {
    if (!this.#statusKey) return;
    this.#hasFinalStatus = true;
    this.#job.runner.registerCleanup({status: {statusKey: this.#statusKey, state, text: this.redact(text)}});
    if (await this.#setStatus([state, text])) this.#job.runner.registerCleanup({status: undefined});
  }

  /** Gives `publish` the way to write the status. Until it returns, a cancellation still sets the status to an error. */
  async followStatus(publish: (write: (status: CommitStatus) => Promise<void>) => Promise<void>): Promise<void> {
    const statusKey = this.#statusKey;
    if (!statusKey) return;
    let retry: CleanupTasks['status'];
    await publish(async ([state, text]) => {
      // The post step cannot tell whether green is still true.
      const later = state === 'success' ? STALE : {state, text: this.redact(text)};
      retry = (await this.#setStatus([state, text])) ? undefined : {statusKey, ...later};
    });
    this.#hasFinalStatus = true;
    this.#job.runner.registerCleanup({status: retry});
  }

  /** A refusal leaves the status unchanged: a mistyped comment must not turn it red. */
  async fail(error: unknown): Promise<JobResult> {
    const {runner} = this.#job;
    const failure = this.redact(failureOf(error));
    runner.fail(error);
    if (error instanceof Refusal) {
      await warnOnFailure(this.#job, this.reply(noticeMarkdown('Refused', failure.message)));
      return 'refused';
    }
    const invalid = error instanceof ConfigError;
    if (invalid) for (const problem of error.problems) runner.annotate(problem);
    await this.setFinalStatus(['failure', failure.message]);
    const markdown = invalid ? problemsMarkdown(failure.message) : errorMarkdown(failure, runUrl(this.#job));
    await warnOnFailure(this.#job, this.reply(markdown));
    return 'failed';
  }

  finish(): void {
    if (this.#statusKey && !this.#hasFinalStatus) this.#job.runner.registerCleanup({status: undefined});
  }

  async #setStatus([state, text]: CommitStatus): Promise<boolean> {
    if (!this.#statusKey) return false;
    return warnOnFailure(
      this.#job,
      setStatus(this.#job.repository, this.#statusKey, state, this.redact(text), runUrl(this.#job)),
    );
  }

  #forComment(message: MarkdownSource, reservedBytes = 0): string {
    return this.#render(message, {maxBytes: COMMENT_BYTES - reservedBytes, fullUrl: runUrl(this.#job)});
  }

  #render(message: MarkdownSource, limit: SizeLimit): string {
    return this.#job.runtime.redactor.redact(typeof message === 'string' ? message : message(limit));
  }
}

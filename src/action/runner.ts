// The runner's side of a job. Text reaches the log only without secrets, and unable to act as a workflow command.
import {appendFileSync, writeFileSync} from 'node:fs';
import {basename, dirname, join, resolve} from 'node:path';
import * as core from '@actions/core';
import {messageOf, UserError} from '../base/errors.ts';
import type {Log} from '../base/log.ts';
import type {Redactor} from '../base/redactor.ts';
import type {Runner} from '../chatops/run/job.ts';
import type {CleanupTasks} from '../chatops/run/cleanup-tasks.ts';
import type {Problem} from '../config/problems.ts';
import {neutralise} from '../report/log-line.ts';
import {writeCleanupFile} from './cleanup-file.ts';

/** GitHub drops the whole of a summary that is over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const MAX_ANNOTATIONS = 50;
const SCRIPT = process.argv[1] ?? '';

export class ActionsRunner implements Runner, Log {
  readonly temp: string;
  /** The command line's entry lies beside the Action's. */
  readonly cli: Runner['cli'] = [process.execPath, resolve(dirname(SCRIPT), '../cli', basename(SCRIPT))];
  readonly #redactor: Redactor;
  #left: CleanupTasks = {};
  #summaryBytes = 0;
  #annotations = 0;

  constructor(folder: string, redactor: Redactor) {
    this.temp = folder;
    this.#redactor = redactor;
  }

  info(where: string, text: string): void {
    core.info(this.#safe(this.#safe(text).replace(/^/gm, () => `${where}: `)));
  }

  warn(where: string, text: string): void {
    core.warning(this.#safe(`${where}: ${text}`));
  }

  fail(error: unknown): void {
    core.error(this.#safe(messageOf(error)));
    const more = error instanceof UserError ? error.output : error instanceof Error ? error.stack : undefined;
    if (more?.trim()) this.info('  output', more.trimEnd());
  }

  annotate({file, line, column, message}: Problem): void {
    if (++this.#annotations > MAX_ANNOTATIONS) return;
    core.error(this.#safe(message), {file, startLine: line, startColumn: column, title: 'nodepool'});
  }

  summarise(markdown: string): void {
    const path = process.env.GITHUB_STEP_SUMMARY;
    const text = `${this.#redactor.redact(markdown)}\n\n`;
    if (!path || this.#summaryBytes + Buffer.byteLength(text) > SUMMARY_BYTES) return;
    this.#summaryBytes += Buffer.byteLength(text);
    appendFileSync(path, text);
  }

  output(name: string, value: string): void {
    core.setOutput(name, value);
  }

  async upload(artifact: string, file: string, bytes: Uint8Array): Promise<number> {
    // It is half of the bundle's weight, and few runs need it.
    const {default: client} = await import('@actions/artifact');
    const path = join(this.temp, file);
    writeFileSync(path, bytes);
    const {id} = await client
      .uploadArtifact(artifact, [path], this.temp, {retentionDays: 1})
      .catch((error: unknown) => {
        throw new UserError(`The artifact ${artifact} could not be uploaded: ${messageOf(error)}`);
      });
    if (id === undefined) throw new UserError(`GitHub gave the artifact ${artifact} no id.`);
    return id;
  }

  registerCleanup(more: CleanupTasks): void {
    this.#left = {...this.#left, ...more};
    writeCleanupFile(this.temp, this.#left);
  }

  /** Taking control characters out can join the halves of a secret, so it is redacted before and after. */
  #safe(text: string): string {
    return this.#redactor.redact(neutralise(this.#redactor.redact(text)));
  }
}

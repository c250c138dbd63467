// The interface to the Actions runner. Logged text is redacted, and escaped so that it cannot be a workflow command.
import {appendFileSync} from 'node:fs';
import {basename, dirname, join, resolve} from 'node:path';
import * as core from '@actions/core';
import {context} from '@actions/github';
import {messageOf, UserError} from '../base/errors.ts';
import type {Log} from '../base/log.ts';
import type {Redactor} from '../base/redactor.ts';
import type {Runner} from '../chatops/run/job.ts';
import type {CleanupTasks} from '../chatops/run/cleanup-tasks.ts';
import type {Problem} from '../config/problems.ts';
import {neutralise} from '../report/log-line.ts';
import {writeCleanupFile} from './cleanup-file.ts';

/** GitHub discards a job summary that is over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const MAX_ANNOTATIONS = 50;
const SCRIPT = process.argv[1] ?? '';

/** Loaded lazily: it is half of the bundle, and few runs need it. */
const loadArtifactClient = async () => (await import('@actions/artifact')).default;

export class ActionsRunner implements Runner, Log {
  readonly temp: string;
  /** The CLI's entry point is bundled next to the Action's. */
  readonly cli: Runner['cli'] = [process.execPath, resolve(dirname(SCRIPT), '../cli', basename(SCRIPT))];
  readonly #redactor: Redactor;
  #cleanupTasks: CleanupTasks = {};
  #summaryBytes = 0;
  #annotations = 0;

  constructor(folder: string, redactor: Redactor) {
    this.temp = folder;
    this.#redactor = redactor;
  }

  info(where: string, text: string): void {
    core.info(this.#sanitise(this.#sanitise(text).replace(/^/gm, () => `${where}: `)));
  }

  warn(where: string, text: string): void {
    core.warning(this.#sanitise(`${where}: ${text}`));
  }

  fail(error: unknown): void {
    core.error(this.#sanitise(messageOf(error)));
    const more = error instanceof UserError ? error.output : error instanceof Error ? error.stack : undefined;
    if (more?.trim()) this.info('  output', more.trimEnd());
  }

  annotate({file, line, column, message}: Problem): void {
    if (++this.#annotations > MAX_ANNOTATIONS) return;
    core.error(this.#sanitise(message), {file, startLine: line, startColumn: column, title: 'nodepool'});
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

  async upload(artifact: string, path: string, retentionDays: number): Promise<number> {
    // Encrypted data does not compress.
    const {id} = await (
      await loadArtifactClient()
    )
      .uploadArtifact(artifact, [path], this.temp, {retentionDays, compressionLevel: 0})
      .catch((error: unknown) => {
        throw new UserError(`The artifact ${artifact} could not be uploaded: ${messageOf(error)}`);
      });
    if (id === undefined) throw new UserError(`GitHub returned no id for the artifact ${artifact}.`);
    return id;
  }

  async download({id, run}: {id: number; run: number}): Promise<string> {
    const path = join(this.temp, `artifact-${id}`);
    const {owner: repositoryOwner, repo: repositoryName} = context.repo;
    const findBy = {token: core.getInput('github-token'), workflowRunId: run, repositoryOwner, repositoryName};
    await (await loadArtifactClient()).downloadArtifact(id, {path, findBy}).catch((error: unknown) => {
      throw new UserError(`The artifact ${id} could not be downloaded: ${messageOf(error)}`);
    });
    return path;
  }

  registerCleanup(more: CleanupTasks): void {
    this.#cleanupTasks = {...this.#cleanupTasks, ...more};
    writeCleanupFile(this.temp, this.#cleanupTasks);
  }

  /** Removing control characters can join two halves of a secret, so the text is redacted before and after. */
  #sanitise(text: string): string {
    return this.#redactor.redact(neutralise(this.#redactor.redact(text)));
  }
}

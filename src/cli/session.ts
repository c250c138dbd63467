import type {Command} from 'commander';
import {systemClock} from '../base/clock.ts';
import {readCredentials, variableOf} from '../config/credentials.ts';
import {Workspace} from '../engine/workspace.ts';
import type {RuntimeContext} from '../providers/context.ts';
import {readConfigFiles, type FileOptions} from './config-files.ts';
import type {Output} from './output.ts';

/** The context that every command receives. */
export class Session {
  readonly output: Output;
  readonly #program: Command;

  constructor(program: Command, output: Output) {
    this.#program = program;
    this.output = output;
  }

  /** `--file` and `--policy`, wherever they appear on the command line. */
  get files(): FileOptions {
    return this.#program.opts<FileOptions>();
  }

  runtime(): RuntimeContext {
    const {log, redactor} = this.output;
    const credentials = readCredentials(input => process.env[variableOf(input)], redactor);
    return {credentials, env: process.env, log, clock: systemClock, redactor};
  }

  /** Reads the files, and closes every connection once `work` has ended. */
  async withWorkspace<T>(work: (workspace: Workspace) => Promise<T>): Promise<T> {
    const workspace = new Workspace(await readConfigFiles(this.files), this.runtime());
    try {
      return await work(workspace);
    } finally {
      workspace.close();
    }
  }
}

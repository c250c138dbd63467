import type {Command} from 'commander';
import {systemClock} from '../base/clock.ts';
import {memoize} from '../base/memoize.ts';
import {readCredentials, variableOf} from '../config/credentials.ts';
import type {Target} from '../config/target.ts';
import {Workspace} from '../engine/workspace.ts';
import type {OperationRequest} from '../plan/request.ts';
import type {RuntimeContext} from '../providers/context.ts';
import {readLocalBackup} from './backup-files.ts';
import {formatApplyCommand} from './command-line.ts';
import {readConfigFiles, type FileOptions} from './config-files.ts';
import type {Output} from './output.ts';

interface ApplyConsent {
  planId?: string;
  allowDelete?: readonly Target[];
  allowEvict?: readonly Target[];
  now?: boolean;
}

/** The context that every command receives. */
export class Session {
  readonly output: Output;
  readonly #program: Command;
  /** The running command's `--identity` files. */
  #identities: string[] = [];

  constructor(program: Command, output: Output) {
    this.#program = program;
    this.output = output;
    program.hook('preAction', (_program, command) => {
      this.#identities = command.opts<{identity?: string[]}>().identity ?? [];
    });
  }

  /** `--file` and `--policy`, wherever they appear on the command line. */
  get files(): FileOptions {
    return this.#program.opts<FileOptions>();
  }

  runtime(): RuntimeContext {
    const {log, redactor} = this.output;
    const credentials = readCredentials(input => process.env[variableOf(input)], redactor);
    const {env} = process;
    return {
      credentials,
      env,
      log,
      clock: systemClock,
      redactor,
      commandFor: (request, allowDelete) => this.applyCommand(request, {allowDelete}),
      findBackupFile: memoize(path => readLocalBackup(path, this.#identities, {credentials, env})),
    };
  }

  /** The command that applies a request with this command's files. */
  applyCommand(request: OperationRequest, {allowDelete = [], allowEvict = [], planId, now}: ApplyConsent = {}): string {
    return formatApplyCommand(request, {
      '--identity': request.operation.argument === undefined ? [] : this.#identities,
      '--file': this.files.file,
      '--policy': this.files.policy,
      '--plan-id': planId,
      '--allow-delete': allowDelete.join(','),
      '--allow-evict': allowEvict.join(','),
      '--now': now,
    });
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

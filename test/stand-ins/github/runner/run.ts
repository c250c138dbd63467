// A workflow run whose one job has one step: the Action, and afterwards its post step.
import {EventEmitter, once} from 'node:events';
import {mkdirSync, mkdtempSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {secretsIn} from '../../../support/canaries.ts';
import {ROOT} from '../../../support/product.ts';
import type {Call, GitHubEvent} from '../model/records.ts';
import type {Services} from '../server.ts';
import {startJob, type Job, type JobOptions} from './job.ts';
import {JobLog, type Annotation, type Command} from './log.ts';
import {readAction} from './manifest.ts';
import {startStep, type Step} from './step.ts';

/** Milliseconds from SIGINT to SIGTERM, and from then to the kill. */
const CANCEL_GRACE = [7500, 2500] as const;

export interface RunOptions extends JobOptions {
  inputs?: Record<string, string>;
  /** Added to the runner's own variables. Only PATH is inherited from this process. */
  env?: Record<string, string | undefined>;
  /** Values that came from `secrets`, which the runner masks from the start. */
  secrets?: string[];
  /** Runs between the main and post steps, in place of the job's later steps. */
  betweenSteps?: (main: RunResult) => unknown;
  /** Gets each line of the log, masked. */
  onLine?: (line: string) => void;
  /** A command that execs its arguments, such as nsenter, to start each step with. */
  wrap?: string[];
  /** The folder of another action to run instead. */
  action?: string;
}

export interface RunResult {
  id: number;
  attempt: number;
  conclusion: 'success' | 'failure' | 'cancelled';
  /** Null when a signal ended the step. */
  exitCode: number | null;
  postExitCode?: number | null;
  outputs: Record<string, string>;
  state: Record<string, string>;
  exported: Record<string, string>;
  summary: string;
  rawSummary: string;
  log: string;
  rawLog: string;
  annotations: Annotation[];
  masks: string[];
  commands: Command[];
  /** The command lines of the child processes that were observed during its steps. */
  commandLines: string;
  calls: Call[];
  /** RUNNER_TEMP, kept until the stand-in closes. */
  temp: string;
  rerun(options?: RunOptions): Promise<RunResult>;
}

type Start = (event: GitHubEvent, options: RunOptions) => Run;

function prepareMachine(parent: string, event: GitHubEvent) {
  const folder = mkdtempSync(join(parent, 'job-'));
  const [HOME, RUNNER_TEMP, GITHUB_WORKSPACE] = [join(folder, 'home'), join(folder, 'temp'), join(folder, 'workspace')];
  for (const path of [HOME, RUNNER_TEMP, GITHUB_WORKSPACE]) mkdirSync(path);
  writeFileSync(join(folder, 'event.json'), JSON.stringify(event.payload));
  return {
    ...{HOME, RUNNER_TEMP, GITHUB_WORKSPACE, GITHUB_EVENT_PATH: join(folder, 'event.json'), PATH: process.env.PATH},
    ...{CI: 'true', GITHUB_ACTIONS: 'true', RUNNER_OS: 'Linux', LANG: 'C.UTF-8'},
    ...{GITHUB_WORKFLOW: 'nodepool', GITHUB_JOB: 'nodepool', GITHUB_ACTION: '__org_nodepool-action'},
    ...{GITHUB_ACTION_REPOSITORY: 'org/nodepool-action', GITHUB_ACTION_REF: 'v1'},
    // Hundreds of runs start the same bundle.
    NODE_COMPILE_CACHE: join(ROOT, 'node_modules/.cache/compiled'),
  };
}

export class Run {
  readonly id: number;
  readonly attempt: number;
  readonly finished: Promise<RunResult>;
  /** The credentials that it was given. */
  readonly secrets: string[];
  readonly #log = new JobLog();
  readonly #lines = new EventEmitter();
  readonly #steps: Step[] = [];
  #interruption: 'cancelled' | 'crashed' | undefined;
  #isFinished = false;

  constructor(services: Services, event: GitHubEvent, options: RunOptions, start: Start) {
    const job = startJob(services, event, options);
    this.id = job.id;
    this.attempt = job.attempt;
    this.secrets = [job.token, ...secretsIn({...job.variables, ...options.env, ...options.inputs})];
    const rerun = (changes?: RunOptions) =>
      start({...event, runId: job.id}, {...options, approvedBy: [], ...changes}).finished;
    let conclusion = 'failure';
    this.finished = this.#runSteps(job, prepareMachine(services.state.folder, event), options, rerun)
      .then(result => ((conclusion = result.conclusion), result))
      .finally(() => {
        for (const step of this.#steps) step.killAll();
        job.complete(conclusion);
        this.#isFinished = true;
        this.#lines.emit('change');
      });
  }

  async #runSteps(
    job: Job,
    machine: ReturnType<typeof prepareMachine>,
    options: RunOptions,
    rerun: RunResult['rerun'],
  ) {
    const log = this.#log;
    const action = readAction(options.action, options.inputs ?? {}, job.token);
    for (const secret of [job.token, job.variables.ACTIONS_RUNTIME_TOKEN, ...(options.secrets ?? [])])
      log.addMask(secret);

    const step = (command: string[], more: Record<string, string> = {}) => {
      const env = {...machine, ...job.variables, ...action.inputs, ...options.env, ...more};
      const started = startStep([...(options.wrap ?? []), ...command], env, line => {
        const shown = log.read(line);
        if (shown !== undefined) options.onLine?.(shown);
        this.#lines.emit('change');
      });
      this.#steps.push(started);
      return started.finished;
    };

    const main = await step(action.main);
    const result = (post?: typeof main): RunResult => ({
      ...main,
      ...{id: job.id, attempt: job.attempt, postExitCode: post?.exitCode, temp: machine.RUNNER_TEMP, rerun},
      conclusion: this.#conclusion([main, post ?? main].every(({exitCode}) => exitCode === 0)),
      outputs: {...this.#valuesSetByCommand('set-output'), ...main.outputs},
      state: {...this.#valuesSetByCommand('save-state'), ...main.state},
      summary: log.mask(main.summary + (post?.summary ?? '')),
      rawSummary: main.summary + (post?.summary ?? ''),
      ...{log: log.shown, rawLog: log.raw, annotations: log.annotations, masks: log.masks, commands: log.commands},
      commandLines: main.commandLines + (post?.commandLines ?? ''),
      calls: job.calls(),
    });

    if (this.#interruption === 'crashed') return result();
    // A later step that fails does not keep the post step from running.
    const later = this.#interruption ? undefined : (async () => options.betweenSteps?.(result()))();
    await later?.catch(() => {});
    const saved = Object.entries(result().state).map(([name, value]) => [`STATE_${name}`, value]);
    const runsPost = action.post && this.#interruption !== ('crashed' as string);
    const post = runsPost
      ? await step(action.post as string[], {...main.exported, ...Object.fromEntries(saved)})
      : undefined;
    await later;
    return result(post);
  }

  #conclusion(succeeded: boolean): RunResult['conclusion'] {
    if (this.#interruption === 'cancelled') return 'cancelled';
    return succeeded && !this.#interruption ? 'success' : 'failure';
  }

  /** The deprecated commands that still set outputs and state. */
  #valuesSetByCommand(name: string): Record<string, string> {
    const found = this.#log.commands.filter(command => command.name === name);
    return Object.fromEntries(found.map(({properties, data}) => [properties.name, data]));
  }

  get log(): string {
    return this.#log.shown;
  }

  async waitForLog(pattern: RegExp | string): Promise<void> {
    while (typeof pattern === 'string' ? !this.log.includes(pattern) : !pattern.test(this.log)) {
      if (this.#isFinished) throw new Error(`The run ended without logging ${pattern}:\n${this.log}`);
      await once(this.#lines, 'change');
    }
  }

  /** Like GitHub's Cancel button. The post step still runs. */
  async cancel({grace = CANCEL_GRACE}: {grace?: readonly [number, number]} = {}): Promise<RunResult> {
    this.#interruption ??= 'cancelled';
    await this.#steps[0]?.interrupt(grace);
    return this.finished;
  }

  /** Simulates losing the runner's machine: no catchable signal, and no post step. */
  crash(): Promise<RunResult> {
    this.#interruption = 'crashed';
    if (!this.#isFinished) for (const step of this.#steps) step.killAll();
    return this.finished;
  }
}

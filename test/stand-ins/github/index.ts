// A stand-in for GitHub: one repository with real git objects, its API on loopback, and a runner for the Action.
import {mkdtempSync, rmSync} from 'node:fs';
import type {Server} from 'node:http';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {ArtifactService} from './artifacts.ts';
import {Events} from './events/index.ts';
import {Faults} from './faults.ts';
import type {GitHubEvent} from './model/records.ts';
import type {Files} from './model/refs.ts';
import {State, type Identity} from './model/state.ts';
import {runWorkflow, type WorkflowOptions} from './runner/act.ts';
import {startJob, type JobOptions} from './runner/job.ts';
import {findLeaksInRun} from './runner/leaks.ts';
import {Run, type RunOptions, type RunResult} from './runner/run.ts';
import {listen, type Services} from './server.ts';
import {installApp, type AppOptions} from './fixtures/app.ts';
import {Repository} from './fixtures/repository.ts';

export type {Artifact, Call, GitHubEvent, Permissions} from './model/records.ts';
export type {App} from './fixtures/app.ts';
export type {Comment, Issue, Pull} from './fixtures/threads.ts';
export type {Files, GitHub, Run, RunOptions, RunResult};

class GitHub extends Repository {
  readonly events: Events;
  readonly #services: Services;
  readonly #state: State;
  readonly #server: Server;
  readonly #runs = new Map<Run, RunOptions>();
  /** Secrets that no run may leak, in addition to the credentials that it is given. */
  readonly canaries: string[] = [];

  /** The real time plus an offset, which may be negative. */
  readonly clock = {
    now: () => this.#state.now(),
    advance: (milliseconds: number) => void (this.#state.clockOffset += milliseconds),
  };

  constructor(services: Services, server: Server) {
    super(services.state);
    this.#services = services;
    this.#state = services.state;
    this.#server = server;
    this.events = new Events(services.state);
  }

  /** The REST API's root. */
  get url() {
    return this.#state.url;
  }
  /** The repository's web URL, the base of its links. Nothing is served there. */
  get webUrl() {
    return this.#state.web;
  }
  get gitDirectory() {
    return this.#state.git.folder;
  }
  get owner() {
    return this.#state.identity.owner;
  }
  get repo() {
    return this.#state.identity.repo;
  }
  get settings() {
    return this.#state.settings;
  }
  get faults() {
    return this.#services.faults;
  }
  get calls() {
    return this.#state.calls;
  }
  get artifacts() {
    return this.#state.artifacts;
  }
  get dispatches() {
    return this.#state.dispatches;
  }
  get violations() {
    return this.#state.violations;
  }

  installApp(options?: AppOptions) {
    return installApp(this.#state, options);
  }

  /** Starts the Action for an event. */
  start(event: GitHubEvent, options: RunOptions = {}): Run {
    const run = new Run(this.#services, event, options, (...again) => this.start(...again));
    this.#runs.set(run, options);
    return run;
  }

  run(event: GitHubEvent, options?: RunOptions): Promise<RunResult> {
    return this.start(event, options).finished;
  }

  /** A run that has a token but no process. It stays in progress until the test completes it. */
  workflowRun(options: JobOptions & {status?: string; event?: GitHubEvent} = {}) {
    const job = startJob(this.#services, options.event ?? this.events.dispatch(), options);
    if (options.status === 'completed') job.complete();
    else if (options.status) job.setStatus(options.status);
    return job;
  }

  runWorkflow(text: string, event: GitHubEvent, options: WorkflowOptions = {}) {
    return runWorkflow(this.#services, text, event, options);
  }

  /** Stops all runs. Throws if a request or reply violated GitHub's OpenAPI description, or if a secret leaked. */
  async close(): Promise<void> {
    await Promise.allSettled([...this.#runs.keys()].map(run => run.crash()));
    for (const [run, {action}] of this.#runs) {
      if (!action) this.violations.push(...(await findLeaksInRun(run, this.artifacts, this.canaries)));
    }
    this.#server.close();
    this.#server.closeAllConnections();
    rmSync(this.#state.folder, {recursive: true, force: true});
    if (this.violations.length > 0) throw new Error(`GitHub stand-in:\n${[...new Set(this.violations)].join('\n')}`);
  }
}

export async function startGitHub({files, ...identity}: Partial<Identity> & {files?: Files} = {}): Promise<GitHub> {
  const folder = mkdtempSync(join(tmpdir(), 'nodepool-github-'));
  const state = new State(folder, {owner: 'acme', repo: 'infra', defaultBranch: 'main', private: true, ...identity});
  const services = {state, faults: new Faults(state), artifacts: new ArtifactService(state)};
  const github = new GitHub(services, await listen(services));
  github.user('admin', {role: 'admin'});
  github.user('author', {role: 'write'});
  github.user('reviewer', {role: 'write'});
  github.commit({'README.md': '# Infrastructure\n', ...files}, {message: 'Start the repository'});
  return github;
}

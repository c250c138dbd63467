// The state shared by the steps of one apply.
import pLimit from 'p-limit';
import {UserError} from '../../../base/errors.ts';
import {targetOf} from '../../../config/target.ts';
import type {ApplyRun} from '../../../plan/cluster-client.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {KubeApi} from '../api/kubectl.ts';
import type {Changes} from '../changes.ts';
import {removalsOf, type TaskPlan, type NodeHost, type Task} from '../diff/tasks.ts';
import type {ClusterLock} from '../lock.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {ClusterContext} from '../observe/observe.ts';
import type {Releases} from '../releases/releases.ts';
import {NodeWatch} from './node-watch.ts';
import {RemoteHost} from './remote-host.ts';

/** Runs its share of the task plan, which may be empty. A run can be interrupted anywhere, and the next one continues. */
export type Step = (execution: Execution) => Promise<void>;

interface ExecutionOptions {
  context: ClusterContext;
  taskPlan: TaskPlan;
  changes: Changes;
  releases: Releases;
  run: ApplyRun;
  lock: ClusterLock | undefined;
}

/** k3s advises joining no more than this many at once. */
export const MAX_CONCURRENT_NODES = 50;
const API_RETRY_MS = 180_000;

export class Execution {
  readonly context: ClusterContext;
  readonly taskPlan: TaskPlan;
  readonly releases: Releases;
  readonly api: KubeApi;
  readonly watch: NodeWatch;
  /** A note for the report if the run ends while this is set. */
  unfinishedNote: string | undefined;
  readonly #options: ExecutionOptions;
  readonly #remotes = new Map<HostFacts, RemoteHost>();
  readonly #finished = new Set<Task<unknown>>();
  #failed = false;

  constructor(options: ExecutionOptions) {
    const {context, taskPlan} = options;
    this.#options = options;
    this.context = context;
    this.taskPlan = taskPlan;
    this.releases = options.releases;
    const staying = taskPlan.peers.filter((peer, index) => index === 0 || !peer.isNew).map(peer => peer.machine);
    const leaving = removalsOf(taskPlan).flatMap(
      ({removal: {role, machine, removeFirst}}) => (role === 'server' && !removeFirst && machine) || [],
    );
    const servers = new Set([...staying, ...leaving].map(machine => this.connect(machine)));
    this.api = new KubeApi(context.cluster.name, [...servers], context.clock, API_RETRY_MS);
    this.watch = new NodeWatch(this.api);
  }

  /** After a failure or a stop request, work in progress is finished and no new work starts. */
  get halted(): boolean {
    return this.#failed || this.#options.run.stop.aborted;
  }

  async runSteps(steps: readonly Step[]): Promise<void> {
    try {
      for (const step of steps) if (!this.halted) await step(this);
    } finally {
      if (this.unfinishedNote) this.note(this.unfinishedNote);
      await this.releases.closeDownloads();
    }
  }

  connect({ssh, pool}: NodeHost): Connection {
    return this.context.connect(ssh, pool);
  }

  remoteOf({facts, resource}: Task<unknown>, machine: NodeHost): RemoteHost {
    if (!facts) throw new UserError(`${resource} has no gathered facts, so it cannot be changed.`);
    const remote = this.#remotes.get(facts) ?? new RemoteHost(this.context, this.connect(machine), machine, facts);
    this.#remotes.set(facts, remote);
    return remote;
  }

  log(task: Task<unknown>, text: string): void {
    this.context.log.info(`${targetOf({cluster: this.context.cluster.name, pool: task.pool})} ${task.resource}`, text);
  }

  note(text: string): void {
    this.#options.run.note(text);
  }

  /** Runs part of a task, unless the run has halted. An error fails the task, and by default halts the run. */
  async attempt(task: Task<unknown>, work: () => Promise<void>, {halts = true} = {}): Promise<void> {
    const change = this.#options.changes.get(task);
    if (!change || this.#finished.has(task) || this.halted) return;
    try {
      await this.#options.lock?.confirm();
      this.#options.run.begin(change);
      await work();
    } catch (error) {
      this.#failed ||= halts;
      this.#finished.add(task);
      this.#options.run.fail(change, error);
    }
  }

  /** Calls `attempt` for each task, `concurrency` at a time. */
  async attemptEach<T extends Task<unknown>>(
    tasks: readonly T[],
    concurrency: number,
    work: (task: T) => Promise<void>,
    options: {halts?: boolean} = {},
  ): Promise<void> {
    const limit = pLimit(concurrency);
    await Promise.all(tasks.map(task => limit(() => this.attempt(task, () => work(task), options))));
  }

  finish(task: Task<unknown>, text: string): void {
    const change = this.#options.changes.get(task);
    if (change) this.#options.run.finish(change);
    this.#finished.add(task);
    this.log(task, text);
  }
}

export function byPool<T extends Task<unknown>>(tasks: readonly T[]): T[][] {
  const pools = [...new Set(tasks.map(task => task.pool))];
  return pools.map(pool => tasks.filter(task => task.pool === pool));
}

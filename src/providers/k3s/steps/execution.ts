// The state shared by the steps of one apply.
import pLimit from 'p-limit';
import {UserError} from '../../../base/errors.ts';
import {groupBy} from '../../../base/group-by.ts';
import {targetOf} from '../../../config/target.ts';
import type {Pod} from '../../../kubernetes/pods.ts';
import type {ApplyRun} from '../../../plan/cluster-client.ts';
import type {Change} from '../../../plan/plan.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {KubeApi} from '../api/kubectl.ts';
import type {K3sNode} from '../api/nodes.ts';
import type {Changes} from '../changes.ts';
import {disruptionsOf, type Disruptions} from '../diff/disruptions.ts';
import {removalsOf, type TaskPlan, type NodeHost, type Task} from '../diff/tasks.ts';
import {jobsOf} from '../jobs.ts';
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
  observedNodes: ReadonlyMap<string, K3sNode>;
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
  /** As they were when the plan was made. */
  readonly observedNodes: ReadonlyMap<string, K3sNode>;
  readonly disruptions: Disruptions;
  readonly releases: Releases;
  readonly api: KubeApi;
  readonly watch: NodeWatch;
  /** A note for the report if the run ends while this is set. */
  unfinishedNote: string | undefined;
  readonly #options: ExecutionOptions;
  readonly #remotes = new Map<HostFacts, RemoteHost>();
  readonly #ended = new Map<Task<unknown>, 'done' | 'failed' | 'deferred'>();
  readonly #waitsFor = new Map<Task<unknown>, string>();
  readonly #jobsDeadlines = new Map<string | null, number>();
  #failed = false;
  #isRestDeferred = false;

  constructor(options: ExecutionOptions) {
    const {context, taskPlan} = options;
    this.#options = options;
    this.context = context;
    this.taskPlan = taskPlan;
    this.observedNodes = options.observedNodes;
    this.disruptions = disruptionsOf(taskPlan);
    this.releases = options.releases;
    const staying = taskPlan.peers.filter((peer, index) => index === 0 || !peer.isNew).map(peer => peer.machine);
    const leaving = removalsOf(taskPlan).flatMap(
      ({removal: {role, machine, removeFirst}}) => (role === 'server' && !removeFirst && machine) || [],
    );
    const servers = new Set([...staying, ...leaving].map(machine => this.connect(machine)));
    this.api = new KubeApi(context.cluster.name, [...servers], context.clock, API_RETRY_MS);
    this.watch = new NodeWatch(this.api, this.observedNodes.size);
  }

  /** After a failure, a stop request or `deferRest`, work in progress is finished and no new work starts. */
  get halted(): boolean {
    return this.#isRestDeferred || this.#failed || this.#options.run.stop.aborted;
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
    this.#report(task, (run, change) => run.step(change, text));
  }

  note(text: string): void {
    this.#options.run.note(text);
  }

  async confirmLock(): Promise<void> {
    await this.#options.lock?.confirm();
  }

  /** Runs part of a task, unless the run has halted. An error fails the task, and by default halts the run. */
  async attempt(task: Task<unknown>, work: () => Promise<void>, options: {halts?: boolean} = {}): Promise<void> {
    const runPart = async () => {
      this.#waitsFor.delete(task);
      this.#report(task, (run, change) => run.begin(change));
      await work();
      if (!this.hasEnded(task)) this.#report(task, (run, change) => run.pause(change));
    };
    await this.guard(task, runPart, options);
  }

  /** Like `attempt`, but the task is not shown as running. */
  async guard(task: Task<unknown>, work: () => Promise<void>, {halts = true} = {}): Promise<void> {
    if (!this.#options.changes.has(task) || this.hasEnded(task) || this.halted) return;
    try {
      await this.confirmLock();
      await work();
    } catch (error) {
      this.#failed ||= halts;
      this.#ended.set(task, 'failed');
      this.#report(task, (run, change) => run.fail(change, error));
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
    this.#report(task, (run, change) => run.finish(change));
    this.#ended.set(task, 'done');
    this.log(task, text);
  }

  hasEnded(task: Task<unknown>): boolean {
    return this.#ended.has(task);
  }

  isDone(task: Task<unknown>): boolean {
    return this.#ended.get(task) === 'done';
  }

  isDeferred(task: Task<unknown>): boolean {
    return this.#ended.get(task) === 'deferred';
  }

  pause(task: Task<unknown>, reason: string): void {
    if (this.hasEnded(task) || this.#waitsFor.get(task) === reason) return;
    this.#waitsFor.set(task, reason);
    this.#report(task, (run, change) => run.pause(change, reason));
    this.log(task, reason);
  }

  defer(task: Task<unknown>, reason: string): void {
    if (this.hasEnded(task)) return;
    this.#ended.set(task, 'deferred');
    this.#report(task, (run, change) => run.defer(change, reason));
  }

  /** Ends the run here, because all that is left depends on a task that was deferred. */
  deferRest(reason: string): void {
    if (this.halted) return;
    this.#isRestDeferred = true;
    for (const task of this.#options.changes.keys()) this.defer(task, reason);
  }

  waitsForJobs(task: Task<unknown>): boolean {
    const change = this.#options.changes.get(task);
    return change?.onJobs === 'wait' && !this.#options.run.mayEvict(change);
  }

  /** Whether its node had jobs when the plan was made. */
  hadJobs(task: Task<unknown>): boolean {
    return Boolean(this.#options.changes.get(task)?.jobs?.length);
  }

  /** When the tasks of one pool stop waiting for jobs. All of a run's waits in that pool share it. */
  jobsDeadline(tasks: readonly Task<unknown>[]): number {
    const pool = tasks[0]?.pool ?? null;
    const waitMs = Math.max(...tasks.map(task => this.disruptions.get(task)?.waitsForJobsMs ?? 0));
    const deadline = this.#jobsDeadlines.get(pool) ?? this.context.clock.now() + waitMs;
    this.#jobsDeadlines.set(pool, deadline);
    return deadline;
  }

  /** Reports the jobs among the pods that a task has just stopped. */
  reportEvicted(task: Task<unknown>, pods: readonly Pod[]): void {
    this.#report(task, (run, change) => run.evicted(change, jobsOf(task, pods, this.context.clock.now())));
  }

  #report(task: Task<unknown>, report: (run: ApplyRun, change: Change) => void): void {
    const change = this.#options.changes.get(task);
    if (change) report(this.#options.run, change);
  }
}

export function byPool<T extends Task<unknown>>(tasks: readonly T[]): T[][] {
  return [...groupBy(tasks, task => task.pool).values()];
}

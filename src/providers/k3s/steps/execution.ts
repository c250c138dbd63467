// The state shared by the steps of one apply.
import {UserError} from '../../../base/errors.ts';
import {groupBy} from '../../../base/group-by.ts';
import type {Pod} from '../../../kubernetes/pods.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {KubeApi} from '../api/kubectl.ts';
import type {ClusterMember} from '../api/members.ts';
import type {K3sNode} from '../api/nodes.ts';
import {disruptionsOf, type Disruptions} from '../diff/disruptions.ts';
import {removalsOf, type TaskPlan, type NodeHost, type Task} from '../diff/tasks.ts';
import {jobsOf} from '../jobs.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {Releases} from '../releases/releases.ts';
import {NodeWatch} from './node-watch.ts';
import {RemoteHost} from './remote-host.ts';
import {TaskTracker, type TrackerOptions} from './task-tracker.ts';

/** Runs its share of the task plan, which may be empty. A run can be interrupted anywhere, and the next one continues. */
export type Step = (execution: Execution) => Promise<void>;

interface ExecutionOptions extends TrackerOptions {
  taskPlan: TaskPlan;
  observedNodes: ReadonlyMap<string, K3sNode>;
  observedMembers: readonly ClusterMember[];
  observedAt: number;
  releases: Releases;
}

/** k3s advises joining no more than this many at once. */
export const MAX_CONCURRENT_NODES = 50;
const API_RETRY_MS = 180_000;

export class Execution extends TaskTracker {
  readonly taskPlan: TaskPlan;
  /** These two are as they were when the plan was made. */
  readonly observedNodes: ReadonlyMap<string, K3sNode>;
  readonly observedMembers: readonly ClusterMember[];
  readonly disruptions: Disruptions;
  readonly releases: Releases;
  readonly api: KubeApi;
  readonly watch: NodeWatch;
  /** A note for the report if the run ends while this is set. */
  unfinishedNote: string | undefined;
  readonly #observedAt: number;
  readonly #remotes = new Map<HostFacts, RemoteHost>();
  readonly #jobsDeadlines = new Map<string | null, number>();

  constructor(options: ExecutionOptions) {
    super(options);
    const {context, taskPlan} = options;
    this.taskPlan = taskPlan;
    this.observedNodes = options.observedNodes;
    this.observedMembers = options.observedMembers;
    this.#observedAt = options.observedAt;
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

  async runSteps(steps: readonly Step[]): Promise<void> {
    for (const task of this.options.changes.keys()) this.postpone(task);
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

  /** How long ago the k3s that was running when the plan was made had started. Infinity if none was running. */
  k3sAgeMs({facts}: Task<unknown>): number {
    if (!facts?.k3s?.active) return Infinity;
    return facts.k3s.secondsSinceStart * 1000 + this.context.clock.now() - this.#observedAt;
  }

  waitsForJobs(task: Task<unknown>): boolean {
    const change = this.options.changes.get(task);
    return change?.onJobs === 'wait' && !this.options.run.mayEvict(change);
  }

  /** Whether its node had jobs when the plan was made. */
  hadJobs(task: Task<unknown>): boolean {
    return Boolean(this.options.changes.get(task)?.jobs?.length);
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
    this.report(task, (run, change) => run.evicted(change, jobsOf(task, pods, this.context.clock.now())));
  }
}

export function byPool<T extends Task<unknown>>(tasks: readonly T[]): T[][] {
  return [...groupBy(tasks, task => task.pool).values()];
}

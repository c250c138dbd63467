// What a plan will do. Each task's `work` is all that its steps read, and it goes into the plan's id whole.
import type {JsonObject} from '../../../base/json.ts';
import type {SshTarget} from '../../../config/host.ts';
import type {NodeMetadata} from '../../../kubernetes/node-metadata.ts';
import type {Change, PoolSummary, Skipped} from '../../../plan/plan.ts';
import type {Chart} from '../api/gpu-operator.ts';
import type {Drain} from '../config/cluster.ts';
import type {K3sConfig} from '../config/settings.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {NodeRole} from '../observe/mark.ts';
import type {PodNetwork} from '../pod-network.ts';
import type {Architecture} from '../releases/releases.ts';

/** A host as a node. */
export type NodeHost = {name: string; pool: string; role: NodeRole; ssh: SshTarget; hostKey: string};

/** Our files on a host. One that is left out is left alone, and an empty one is removed. */
export type ConfigFiles = {node?: K3sConfig; settings?: K3sConfig; registries?: JsonObject};

export type Removal = {
  name: string;
  role: NodeRole;
  /** Absent if no machine is to be touched: the node is gone, or its machine no longer carries its mark. */
  machine?: NodeHost;
  drain: Drain | false;
  /** `member`: of a cluster that lives on. `with-cluster`: all go. `alone`: there is no API to tell. */
  mode: 'member' | 'with-cluster' | 'alone';
  /** It is down, so it goes before all else: etcd takes no new member while it has a dead one. */
  removeFirst: boolean;
  /** How many of its pool may go at once. */
  maxUnavailable: number;
};

export type Join = NodeMetadata & {
  machine: NodeHost;
  /** The tag of the release to install. */
  versions: [string];
  architecture: Architecture;
  files: ConfigFiles;
  /** Set for the first server. */
  bootstraps?: 'sqlite' | 'etcd';
  /** The node that must go first: a stale one of the same name, or what this host has been until now. */
  replaces?: Removal;
  awaitsGpus: boolean;
};

export type Adoption = NodeMetadata & {machine: NodeHost; ca: string; foreign: boolean};

/** How a node that stays in the cluster is restarted. */
export type Rollout = {
  machine: NodeHost;
  /** `repair`: it is already out of service, so it is not drained and does not count against `maxUnavailable`. */
  restart: 'rolling' | 'repair' | false;
  drain: Drain | false;
  maxUnavailable: number;
};

export type Update = NodeMetadata &
  Rollout & {
    /** The releases to pass through, in order. */
    versions: string[];
    architecture: Architecture;
    files: ConfigFiles;
  };

export type Restart = Rollout & {
  /** Changes with each start of k3s, and the plan id with it, so an approval cannot be replayed. Null if k3s is down. */
  invocationId: string | null;
};

export type GpuWork = {
  chart: Chart;
  /** No GPUs depend on the present release, so Helm may uninstall it on the way. */
  canReinstall: boolean;
  /** Those that must offer their GPUs in the end. */
  nodes: string[];
  /** Those on which the operator will restart k3s, in any pool. */
  restarts: string[];
};

export interface Task<Work> extends Pick<Change, 'pool' | 'resource' | 'action' | 'impact' | 'summary'> {
  work: Work;
  /** What its host looked like, if it has one. Its mark's id is random, so it stays out of `work`. */
  facts?: HostFacts;
}

export interface Tasks {
  adoptions: Task<Adoption>[];
  joins: Task<Join>[];
  updates: Task<Update>[];
  restarts: Task<Restart>[];
  /** From SQLite to etcd, of the one server. */
  conversions: Task<{machine: NodeHost}>[];
  removals: Task<Removal>[];
  gpus: Task<GpuWork>[];
  /** The wait for CoreDNS, where an earlier install did not see it through. */
  dns: Task<JsonObject>[];
  /** Whether the run waits for CoreDNS, as part of an install or as a task. */
  awaitsDns: boolean;
}

/** A server that is, or will be, part of the cluster. */
export interface Peer {
  machine: NodeHost;
  address: string;
  isNew: boolean;
}

export interface TaskPlan extends Tasks {
  /** No API answers, so the only work is to start the servers. */
  apiDown: boolean;
  /** The servers that stay, the one to join through first. */
  peers: Peer[];
  apiPort: number;
  network: PodNetwork;
  /** The team has yet to install its own CNI, so no new node can become Ready. */
  awaitsCni: boolean;
  pools: PoolSummary[];
  skipped: Skipped[];
  warnings: string[];
  /** What will stop an apply, unless it is mended first. */
  blockers: string[];
}

export const NO_TASKS: Tasks = {
  adoptions: [],
  joins: [],
  updates: [],
  restarts: [],
  conversions: [],
  removals: [],
  gpus: [],
  dns: [],
  awaitsDns: false,
};

/** The tasks that may restart a node which stays in the cluster. */
export function rolloutsOf({updates, restarts}: Tasks): Task<Rollout>[] {
  return [...updates, ...restarts];
}

export function allTasks({
  adoptions,
  joins,
  updates,
  restarts,
  conversions,
  removals,
  gpus,
  dns,
}: Tasks): Task<JsonObject>[] {
  return [...adoptions, ...joins, ...updates, ...restarts, ...conversions, ...removals, ...gpus, ...dns];
}

/** Every node that goes, with the task that it belongs to. */
export function removalsOf({removals, joins}: Tasks): {task: Task<Removal> | Task<Join>; removal: Removal}[] {
  return [
    ...removals.map(task => ({task, removal: task.work})),
    ...joins.flatMap(task => (task.work.replaces ? [{task, removal: task.work.replaces}] : [])),
  ];
}

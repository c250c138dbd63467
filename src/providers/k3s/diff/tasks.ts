// The tasks of a plan. A task's `work` holds everything that its steps read, and all of it goes into the plan id.
import type {JsonObject} from '../../../base/json.ts';
import type {SshTarget} from '../../../config/host.ts';
import type {HoldKind} from '../../../kubernetes/holds.ts';
import type {NodeMetadata} from '../../../kubernetes/node-metadata.ts';
import type {BackupContent} from '../../../plan/backups.ts';
import type {Change, HealthFinding, PoolSummary, Skipped} from '../../../plan/plan.ts';
import type {Chart} from '../api/gpu-operator.ts';
import type {FoundBackup} from '../backups/manifest.ts';
import type {Drain} from '../config/cluster.ts';
import type {K3sConfig} from '../config/settings.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {NodeRole} from '../observe/mark.ts';
import type {NodeProxy} from '../observe/proxy-file.ts';
import type {PodNetwork} from '../pod-network.ts';
import type {Architecture} from '../releases/releases.ts';

/** A node's identity, and how to reach its host. */
export type NodeHost = {
  name: string;
  pool: string;
  role: NodeRole;
  ssh: SshTarget;
  hostKey: string;
  /** Absent for k3s's default. */
  dataDir?: string;
};

/** The config files to write. An omitted file is left unchanged, and an empty one is removed. */
export type NodeConfigFiles = {
  node?: K3sConfig;
  settings?: K3sConfig;
  /** These two have `{secret: NAME}` in place of each secret. */
  registries?: JsonObject;
  secrets?: JsonObject;
  proxy?: NodeProxy | 'none';
};

/** The releases and settings that a task puts on a host. */
export type Install = {machine: NodeHost; versions: string[]; architecture: Architecture; files: NodeConfigFiles};

/** How long a change that disturbs pods waits for their jobs. Absent if it evicts them. */
export type JobWait = {waitsForJobsMs?: number};

export type Removal = JobWait & {
  name: string;
  role: NodeRole;
  /** Absent if no machine is to be touched: the node is gone, or its machine no longer carries its mark. */
  machine?: NodeHost;
  drain: Drain | false;
  /** `member`: the cluster stays. `with-cluster`: the whole cluster is destroyed. `alone`: there is no API to update. */
  mode: 'member' | 'with-cluster' | 'alone';
  /** The node is down, so it is removed before other changes: etcd accepts no new member while it has a dead one. */
  removeFirst: boolean;
  /** How many nodes of its pool may be removed at once. */
  maxUnavailable: number;
};

export type Join = NodeMetadata & {
  machine: NodeHost;
  /** The tag of the release to install. */
  versions: [string];
  architecture: Architecture;
  files: NodeConfigFiles;
  /** Set for the first server. */
  bootstraps?: 'sqlite' | 'etcd';
  /** The node to remove first: a stale one of the same name, or this host's previous identity. */
  replaces?: Removal;
  awaitsGpus: boolean;
};

export type Adoption = NodeMetadata & {machine: NodeHost; ca: string; foreign: boolean};

/** How a node that stays in the cluster is restarted. */
export type RolloutPlan = JobWait & {
  machine: NodeHost;
  /** `repair`: it is already out of service, so it is not drained and does not count against `maxUnavailable`. */
  restart: 'rolling' | 'repair' | false;
  drain: Drain | false;
  maxUnavailable: number;
  /** How long it must stay healthy afterwards. */
  soakMs?: number;
  /** If it fails verification, it gets its previous settings and release back. */
  reverts?: true;
  /** The host is rebooted, unless its boot id is no longer this one. */
  bootId?: string;
  rebootTimeoutMs?: number;
};

export type Update = NodeMetadata &
  RolloutPlan & {
    /** The releases to pass through, in order. */
    versions: string[];
    architecture: Architecture;
    files: NodeConfigFiles;
    /** It needs no restart, but an earlier run's restart has not been verified. */
    verifies?: true;
  };

export type Restart = RolloutPlan & {
  /** Changes with each start of k3s, and the plan id with it, so an approval cannot be replayed. Null if k3s is down. */
  invocationId: string | null;
};

/** Sets or lifts a cordon that outlasts the run. It needs only the API. */
export type Hold = JobWait & {
  name: string;
  kind: HoldKind;
  /** Null lifts it. */
  reason: string | null;
  drain?: Drain;
  maxUnavailable?: number;
  /** It is lifted only once the node offers its GPUs. */
  awaitsGpus?: boolean;
};

/** A host's part in a restore. The first of a plan's is the server that loads the backup. */
export type NodeRestore = NodeMetadata &
  Install & {
    version: string;
    /** It has no complete install of k3s. */
    installs: boolean;
    stopsPods: boolean;
  };

export type DatastoreRestore = Pick<FoundBackup, 'name' | 'ca' | 'sha256' | 'datastore' | 'dataBytes'> & {
  /** Whether the result runs on etcd, which a backup of SQLite is then moved to. */
  etcd: boolean;
  /** The listed agents that take no part. Their Nodes are kept, unless `gone` names them. */
  unreachable: SshTarget[];
  gone: string[];
};

export type GpuWork = {
  chart: Chart;
  /** No GPUs have depended on the release yet, so Helm may uninstall and reinstall it. */
  canReinstall: boolean;
  /** The nodes that must offer their GPUs afterwards. */
  nodes: string[];
  /** The nodes, in any pool, on which the operator will restart k3s. */
  restarts: string[];
};

export interface Task<Work> extends Pick<
  Change,
  'pool' | 'resource' | 'action' | 'impact' | 'summary' | 'loses' | 'values' | 'ignoresProtect'
> {
  work: Work;
  /** It adds a NoExecute taint. */
  taintsOutPods?: boolean;
  /** The facts of its host, if it has one. They include the mark's random id, so they stay out of `work`. */
  facts?: HostFacts;
}

export interface HoldTask extends Task<Hold> {
  /** Recorded in place of the work's reason. It changes as a fault develops, so it stays out of the plan id. */
  finding?: string;
}

export interface Tasks {
  adoptions: Task<Adoption>[];
  joins: Task<Join>[];
  updates: Task<Update>[];
  restarts: Task<Restart>[];
  holds: HoldTask[];
  /** Migrates a single server from SQLite to etcd. */
  conversions: Task<{machine: NodeHost}>[];
  removals: Task<Removal>[];
  datastoreRestores: Task<DatastoreRestore>[];
  nodeRestores: Task<NodeRestore>[];
  gpus: Task<GpuWork>[];
  /** The wait for CoreDNS, if an earlier install did not complete it. */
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
  /** The Kubernetes API could not be reached on any server. */
  apiDown: boolean;
  /** The servers that stay. New nodes join through the first. */
  peers: Peer[];
  apiPort: number;
  network: PodNetwork;
  /** The team has yet to install its own CNI, so no new node can become Ready. */
  awaitsCni: boolean;
  /** The newest release that a server has. */
  serverVersion: string | undefined;
  /** If an earlier run upgraded some of the servers, the backup that it took first. */
  rollbackBackup: {name: string; version: string} | undefined;
  exportedBackup: string | undefined;
  /** For a restore from a file. */
  backupFile: BackupContent | undefined;
  pools: PoolSummary[];
  skipped: Skipped[];
  warnings: string[];
  notes: string[];
  findings: HealthFinding[];
  /** Problems that will stop an apply unless they are fixed first. */
  blockers: string[];
}

export const NO_TASKS: Tasks = {
  adoptions: [],
  joins: [],
  updates: [],
  restarts: [],
  holds: [],
  conversions: [],
  removals: [],
  datastoreRestores: [],
  nodeRestores: [],
  gpus: [],
  dns: [],
  awaitsDns: false,
};

/** The tasks that may restart a node which stays in the cluster. */
export function rolloutsOf({updates, restarts}: Tasks): Task<RolloutPlan>[] {
  return [...updates, ...restarts];
}

/** The tasks that may put a release or settings on a host. */
export function installsOf({joins, updates, nodeRestores}: Tasks): Task<Install>[] {
  return [...joins, ...updates, ...nodeRestores];
}

/** The tasks that run k3s's installer. */
export function freshInstallsOf({joins, nodeRestores}: Tasks): Task<Install>[] {
  return [...joins, ...nodeRestores.filter(({work}) => work.installs)];
}

export function allTasks(tasks: Tasks): Task<JsonObject>[] {
  const {adoptions, restarts, conversions, removals, datastoreRestores, gpus, dns} = tasks;
  return [
    ...adoptions,
    ...installsOf(tasks),
    ...restarts,
    ...tasks.holds,
    ...conversions,
    ...removals,
    ...datastoreRestores,
    ...gpus,
    ...dns,
  ];
}

/** Every node that is removed, with the task that removes it. */
export function removalsOf({removals, joins}: Tasks): {task: Task<Removal> | Task<Join>; removal: Removal}[] {
  return [
    ...removals.map(task => ({task, removal: task.work})),
    ...joins.flatMap(task => (task.work.replaces ? [{task, removal: task.work.replaces}] : [])),
  ];
}

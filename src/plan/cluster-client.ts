import type {Clock} from '../base/clock.ts';
import type {Log} from '../base/log.ts';
import type {Redactor} from '../base/redactor.ts';
import type {SshTarget} from '../config/host.ts';
import type {Policy} from '../config/policy.ts';
import type {Target} from '../config/target.ts';
import type {Path} from '../config/yaml/spans.ts';
import type {BackupContent, BackupStore} from './backups.ts';
import type {GrantStore} from './grants.ts';
import type {Change, ClusterPlan, Job} from './plan.ts';
import type {OperationRequest} from './request.ts';
import type {ClusterScope} from './scope.ts';

export interface ProviderContext {
  /** The pools file's `name`. */
  owner: string;
  /** The position in the pools file of a path below this cluster's key, such as `['pools', 'gpu', 'version']`. */
  locate(path: Path): string;
  /** What a user of this front end types to ask for a request. */
  commandFor: (request: OperationRequest, allowDelete: readonly Target[]) => string;
  /** Opens and verifies a backup that is kept off the machines: a file, or an artifact. Undefined if there is none. */
  findBackupFile: (reference: string) => Promise<BackupContent | undefined>;
  policy: Policy;
  log: Log;
  clock: Clock;
  /** The present time, for rules about the time of day. The Action takes it from GitHub. */
  timeOfDay: () => number;
  redactor: Redactor;
}

/** A provider's client for one cluster. Besides `lock` and `liftCordons`, only a plan's `apply` and the access calls change it. */
export interface ClusterClient {
  /** Reads the cluster's current state. Throws a `UserError` with every reason why the cluster cannot be planned. */
  plan(scope: ClusterScope): Promise<PreparedPlan>;
  /** Blocks other applies until the returned function is called. Throws a `Refusal` that names the holder. */
  lock(holder: string): Promise<() => Promise<void>>;
  /** Lifts the cordons that deferred changes to these resources have left. Returns the resources that had one. */
  liftCordons?(resources: readonly string[]): Promise<string[]>;
  status(): Promise<ClusterStatus>;
  /** Newer versions for the file to name. */
  findUpgrades(scope: ClusterScope): Promise<VersionBump[]>;
  /** As the shared admin account, where nodepool issues the credential. */
  grantAccess(expiresMs: number): Promise<ClusterAccess>;
  /** Revokes one grant, or all of them. Throws a `UserError` if its kubeconfigs hold nothing that can be revoked. */
  revokeAccess(grant?: string): Promise<void>;
  /** Absent if its kubeconfigs hold no credential that nodepool issues. */
  grants?: GrantStore;
  /** Absent if the datastore is not nodepool's to back up. */
  backups?: BackupStore;
}

export interface PreparedPlan {
  plan: ClusterPlan;
  /** Checks that need the lock or an approval. They may stop a run, never change it. */
  preflight?(): Promise<void>;
  /** Applies `plan.changes`. It throws only for a failure that is not tied to a single change. */
  apply(run: ApplyRun): Promise<void>;
}

/** `time` is a window or a freeze. `change`, the default, is another change that is deferred. */
export type WaitCause = 'time' | 'jobs' | 'change';

/** How a provider reports progress. A change that it never finishes or fails is reported as left to do. */
export interface ApplyRun {
  /** Once aborted, changes in progress are finished and no others start. */
  stop: AbortSignal;
  /** Whether `--allow-evict` names the change's target, so that it does not wait for jobs. */
  mayEvict(change: Change): boolean;
  /** Why the change may not begin now, as outside its window. Ask before each node, and defer it with this reason. */
  reasonToWait(change: Change): string | undefined;
  begin(change: Change): void;
  /** What a running change is doing now: `draining: waiting for ml/api-0`. */
  step(change: Change, text: string): void;
  /** Nothing is being done to it for now, though it may have begun. `reason` says what it waits for. */
  pause(change: Change, reason?: string): void;
  /** It may not run yet, and a later apply will finish it. `reason` is like `waiting for the job ml/train-0`. */
  defer(change: Change, reason: string, waitsFor?: WaitCause): void;
  /** The jobs that the change has just interrupted. */
  evicted(change: Change, jobs: readonly Job[]): void;
  finish(change: Change): void;
  fail(change: Change, error: unknown): void;
  /** A note for the final report, such as how to roll back. It may have several lines. */
  note(text: string): void;
}

export interface Status {
  formatVersion: 1;
  clusters: ClusterStatus[];
  /** Why a cluster is missing from `clusters`. */
  errors: string[];
}

export interface ClusterStatus {
  cluster: string;
  provider: string;
  resources: ResourceStatus[];
  warnings: string[];
  /** The newest backup on a server, and the last that left the machines. What is unknown is absent. */
  backups?: {newest: BackupAge | null; exported?: BackupAge | null};
}

export interface BackupAge {
  name: string;
  createdAt: string;
  /** Such as `3 hours`. */
  age: string;
}

/** A node (k3s) or a node pool (GKE). */
export interface ResourceStatus {
  pool: string;
  name: string;
  /** `Ready`, `NotReady`, `not installed`, `unreachable`, `RUNNING`, `ERROR` ... */
  state: string;
  healthy: boolean;
  version: string | null;
  /** The host's address (k3s) or the machine type (GKE). */
  machine: string;
  /** Null where it could not be read. */
  nodes: number | null;
  /** Such as `8 H100`. */
  accelerators: string | null;
  /** How many of the accelerators that it offers are held by pods, and how many are not. Absent if unknown. */
  usage?: {inUse: number; free: number};
  /** In US dollars an hour. Null if unknown, and absent if the provider does not bill for it. */
  cost?: number | null;
  /** Its nodes come from a reservation, so its `cost` is 0. */
  reserved?: true;
  /** The GPU driver's version. */
  driver?: string;
  /** Why it is not Ready. */
  reason?: string;
  /** Its health findings. With any, it is not `healthy`. */
  findings?: string[];
  /** Why it needs a reboot. */
  rebootDue?: string;
  /** The reason that the file gives. A host in maintenance counts as `healthy`. */
  maintenance?: string;
}

export interface VersionBump {
  cluster: string;
  /** Null for the cluster's own `version`. */
  pool: string | null;
  from: string;
  to: string;
  releaseNotes: string;
}

/** What a kubeconfig is built from. A host's own kubeconfig is never passed on: it could name any program to run. */
export interface ClusterAccess {
  cluster: string;
  /** `https://host:port` */
  server: string;
  /** PEM. Absent only where a public authority signs the server's certificate. */
  certificateAuthority?: string;
  user:
    | {kind: 'token'; token: string; expiresAt: string; grant: string}
    | {kind: 'exec'; command: string; args: string[]; installHint: string};
  /** The context's default namespace. */
  namespace?: string;
  /** For `access: tunnel`: the servers, on whose loopback the API listens, and their and their jump hosts' keys. */
  tunnel?: {servers: SshTarget[]; port: number; knownHosts: string};
}

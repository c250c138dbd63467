// The observed state of a cluster. It is plain data, so the diff needs no I/O.
import type {UserError} from '../../../base/errors.ts';
import type {Host, SshTarget} from '../../../config/host.ts';
import type {K3sNode} from '../api/nodes.ts';
import type {GpuOperatorState} from '../api/gpu-operator.ts';
import type {ClusterMember} from '../api/members.ts';
import type {FoundBackup} from '../backups/manifest.ts';
import type {K3sCluster, K3sPool} from '../config/cluster.ts';
import type {K3sHost} from '../config/host-keys.ts';
import type {HostFacts} from './host-facts.ts';
import type {Mark} from './mark.ts';

export type FactsResult = {facts: HostFacts; fault?: undefined} | {facts?: undefined; fault: UserError};
export type ObservedHost = FactsResult & {pool: K3sPool; host: K3sHost};

/** What was read from the Kubernetes API. */
export interface ApiState {
  nodes: ReadonlyMap<string, K3sNode>;
  members: readonly ClusterMember[];
  operator: GpuOperatorState;
  /** The cluster has never been seen to run a pod. */
  dnsUnverified: boolean;
  /** The name of the last backup that left the cluster's machines. */
  exportedBackup?: string;
}

/** An address at which the cluster had a server, and which the file no longer lists. */
export interface FormerServer {
  address: string;
  /** It answers with the cluster's CA. */
  isRunning: boolean;
}

export interface ObservedState {
  /** Every host of the file that is not in maintenance, in the file's order. */
  listed: readonly ObservedHost[];
  /** For members whose address the file no longer lists: the facts gathered at that address, by node name. */
  departed: ReadonlyMap<string, FactsResult>;
  /** Absent before the cluster is created, and while the API is down. */
  apiState?: ApiState;
  /** Why the API is down. */
  apiError?: UserError;
  /** The addresses of two servers that answer from different datastores. */
  split?: [string, string];
  /** These two are for a restore. */
  backup?: FoundBackup;
  formerServers?: readonly FormerServer[];
  now: number;
}

export function isOurs(mark: Mark | undefined, owner: string, cluster: K3sCluster): boolean {
  return mark?.owner === owner && (mark.cluster === cluster.name || mark.cluster === cluster.renamedFrom);
}

/** A first server whose install was interrupted does not count: its mark has no CA yet, and no node has joined it. */
export function isBootstrapped(listed: readonly FactsResult[]): boolean {
  return listed.some(({facts}) => (facts?.mark ? facts.mark.ca !== null : facts?.k3s !== undefined));
}

export function sshTargetOf({address, user, port, jump}: Host): SshTarget {
  return {address, user, port, jump};
}

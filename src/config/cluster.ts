// What shared code knows of a cluster, whatever its provider. A cluster is plain data: two are equal if their JSON is.
import type {WeeklyHours} from '../base/weekly-hours.ts';
import type {Host} from './host.ts';
import type {JobKeys} from './jobs.ts';
import type {Field} from './yaml/field.ts';

export interface Pool {
  name: string;
  renamedFrom?: string;
  /** The machines that nodepool reaches over SSH, if the provider has any. Used for host keys and the sudo gate. */
  hosts?: readonly Host[];
  rollout?: JobKeys;
  /** At other times the pool sleeps, if its provider supports that. */
  awake?: WeeklyHours;
}

export interface Cluster {
  provider: string;
  name: string;
  renamedFrom?: string;
  pools: readonly Pool[];
}

/** Called with each host and its field in the file, for the checks that span clusters. */
export type OnHost = (host: Host, field: Field, cluster: string) => void;

/** The part of a provider that parses a pools file. */
export interface ClusterReader<C extends Cluster = Cluster> {
  /** The value of a cluster's `provider` key. */
  name: C['provider'];
  /** Reports each problem on `field` and continues, so that a user sees all of them at once. */
  readCluster(name: string, field: Field, onHost: OnHost): C;
}

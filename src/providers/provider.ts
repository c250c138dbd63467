// The one interface between shared code and a provider. Shared code asks what a provider can do, never which one it is.
import type {z} from 'zod';
import type {JsonObject} from '../base/json.ts';
import type {Cluster, ClusterReader} from '../config/cluster.ts';
import type {Policy} from '../config/policy.ts';
import type {ClusterClient} from '../plan/cluster-client.ts';
import type {FileKeys} from '../plan/difference.ts';
import type {Operation} from '../plan/operations/operation.ts';
import type {ChangeIdentity} from '../plan/plan.ts';
import type {ConnectContext} from './context.ts';
import type {Finding} from './finding.ts';
import type {Importer} from './importer.ts';
import type {Setup} from './setup.ts';

export interface Provider<C extends Cluster = Cluster> extends ClusterReader<C> {
  /** A cluster's keys, for the JSON Schema. */
  keys: Record<string, z.ZodType>;
  /** The cluster as `validate --json` prints it and a claim hashes it, with `pools` as a list in the model's order. */
  serialise(cluster: C): JsonObject;
  /** The cluster in the file's own keys and values, for the difference that a pull request shows. */
  fileKeys(cluster: C): FileKeys;
  /** Any other operation is refused before the provider is called. */
  operations: readonly Operation[];
  /** Whether destroying all of a cluster's pools removes the cluster itself, and so ends its kubeconfigs. */
  ownsCluster: boolean;
  /** Does no I/O itself. */
  connect(cluster: C, context: ConnectContext): ClusterClient;
  /** Absent if a deferred change is always planned again exactly as it was. */
  remainders?: Remainders;
  /** The checks of `nodepool doctor`. They change nothing. */
  doctor?(cluster: C, context: ConnectContext): Promise<Finding[]>;
  /** The policy's entries that are meant for this provider, but match nothing. */
  policyWarnings?(policy: Policy): string[];
  /** Subcommands of `nodepool import`. */
  importers?: readonly Importer[];
  /** What `nodepool init` asks and writes. */
  setup?: Setup;
  /** The shapes that `nodepool devices` lists. Throws a `UserError` if the filter matches none. */
  listDevices?(filter: string | undefined): DeviceListing;
}

/** Recognises what is left of an approved change, where a new plan spells it differently. */
export interface Remainders {
  /** Whether the approved change must be stored for that. Anyone who can read the repository can then read it. */
  keeps?(change: ChangeIdentity): boolean;
  /** The changes that it is the rest of. An approval of any of them covers it. */
  earlierFormsOf(change: ChangeIdentity, kept: readonly ChangeIdentity[]): ChangeIdentity[];
}

export interface DeviceListing {
  /** For `--json`. */
  devices: readonly object[];
  /** The first row is the heading. */
  table: string[][];
}

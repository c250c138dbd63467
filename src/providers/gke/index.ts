// The GKE provider: manages the node pools of an existing cluster through gcloud.
import type {Provider} from '../provider.ts';
import {GkeClient} from './client.ts';
import {readGkeCluster, type GkeCluster} from './config/cluster.ts';
import {fileKeys} from './config/file-keys.ts';
import {serialiseCluster} from './config/format-1.ts';
import {CLUSTER_KEYS} from './config/keys.ts';
import {unmatchedPrices} from './cost/node-price.ts';
import {listDevices} from './devices/listing.ts';
import {checkGcloud} from './doctor.ts';
import {gkeImporter} from './import/importer.ts';
import {HANDLERS} from './operations/index.ts';
import {setup} from './setup.ts';

export const gke: Provider<GkeCluster> = {
  name: 'gke',
  keys: CLUSTER_KEYS,
  readCluster: readGkeCluster,
  serialise: serialiseCluster,
  fileKeys,
  operations: HANDLERS.map(handler => handler.operation),
  ownsCluster: false,
  connect: (cluster, context) => new GkeClient(cluster, context, {env: context.env}),
  // The last of several slices is no longer marked as one of which the first goes alone.
  remainders: {earlierFormsOf: change => [{...change, details: {...change.details, oneFirst: true}}]},
  doctor: checkGcloud,
  policyWarnings: unmatchedPrices,
  importers: [gkeImporter],
  setup,
  listDevices,
};

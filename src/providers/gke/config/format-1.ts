// The fields of format 1. `config/format-1.ts` has the rules for adding one.
import {
  arrayOf,
  freeForm,
  objectOf,
  plain,
  scalarOr,
  taints,
  type Fields,
  type ObjectIn,
} from '../../../config/format-1.ts';
import type {GkeCluster} from './cluster.ts';
import type {Capacity, GkePool, NodeCount} from './pool.ts';

const networks = arrayOf<ObjectIn<GkePool['networks']>[number]>({network: plain, subnetwork: plain});

const GKE_POOL_FIELDS: Fields<GkePool> = {
  name: plain,
  renamedFrom: plain,
  device: plain,
  machineType: plain,
  accelerator: objectOf<ObjectIn<GkePool['accelerator']>>({type: plain, count: plain, driver: plain}),
  slices: plain,
  nodes: scalarOr<ObjectIn<NodeCount>>({min: plain, max: plain}),
  zones: plain,
  capacity: scalarOr<ObjectIn<Capacity>>({reservations: plain}),
  version: plain,
  labels: freeForm,
  taints,
  tags: plain,
  disk: objectOf<ObjectIn<GkePool['disk']>>({size: plain, type: plain}),
  imageType: plain,
  serviceAccount: plain,
  scopes: plain,
  networks: value => (value === 'auto' ? value : networks(value)),
  gvnic: plain,
  maxPodsPerNode: plain,
  hostMaintenanceInterval: plain,
  autoUpgrade: plain,
  autoRepair: plain,
  workloadIdentity: plain,
  rollout: objectOf<ObjectIn<GkePool['rollout']>>({maxSurge: plain, maxUnavailable: plain}),
  replace: plain,
  adopt: plain,
  extraArgs: plain,
};

const GKE_CLUSTER_FIELDS: Fields<GkeCluster> = {
  provider: plain,
  name: plain,
  renamedFrom: plain,
  project: plain,
  location: plain,
  gkeName: plain,
  version: plain,
  xpk: plain,
  pathways: plain,
  pools: arrayOf<GkePool>(GKE_POOL_FIELDS),
};

export const serialiseCluster = objectOf<GkeCluster>(GKE_CLUSTER_FIELDS);

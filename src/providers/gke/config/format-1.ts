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
import {hoursKey, type Capacity, type FallbackStep, type GkePool} from './pool.ts';

const networks = arrayOf<ObjectIn<GkePool['networks']>[number]>({network: plain, subnetwork: plain});

const capacity = scalarOr<ObjectIn<Capacity>>({reservations: plain});

type Accelerator = ObjectIn<GkePool['accelerator']>;

const GKE_POOL_FIELDS: Fields<GkePool> = {
  name: plain,
  renamedFrom: plain,
  device: plain,
  machineType: plain,
  topology: plain,
  accelerator: objectOf<Accelerator>({
    type: plain,
    count: plain,
    driver: plain,
    partition: plain,
    sharing: scalarOr<ObjectIn<Accelerator['sharing']>>({strategy: plain, clients: plain}),
  }),
  slices: plain,
  nodes: scalarOr<Partial<Record<'min' | 'max' | 'totalMin' | 'totalMax', number>>>({
    min: plain,
    max: plain,
    totalMin: plain,
    totalMax: plain,
  }),
  locationPolicy: plain,
  zones: plain,
  capacity,
  fallback: arrayOf<FallbackStep>({capacity, zones: plain}),
  reservationAffinity: plain,
  queued: plain,
  maxRunDuration: plain,
  placement: scalarOr<ObjectIn<GkePool['placement']>>({policy: plain}),
  version: plain,
  labels: freeForm,
  taints,
  tags: plain,
  disk: objectOf<ObjectIn<GkePool['disk']>>({size: plain, type: plain, kmsKey: plain}),
  localSsd: plain,
  resourceLabels: freeForm,
  imageStreaming: plain,
  secureBoot: plain,
  sandbox: plain,
  kubelet: freeForm,
  sysctls: freeForm,
  privateNodes: plain,
  podRange: plain,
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
  rollout: objectOf<ObjectIn<GkePool['rollout']>>({
    maxSurge: plain,
    maxUnavailable: plain,
    blueGreen: plain,
    slices: plain,
    jobs: plain,
    jobsTimeout: plain,
  }),
  awake: hoursKey,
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

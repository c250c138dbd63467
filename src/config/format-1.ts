// Format 1 of a cluster and a pool: the fields that leave the program, in a claim's hash and in `validate --json`.
//
// The compiler asks for an entry here for each field of the model. A file that does not use a new key must serialise as
// it did before, so a new field that has a default takes `unlessDefault`. One that is undefined when left out needs none.
import {sameJson, type Json, type JsonObject} from '../base/json.ts';
import type {GkeCluster} from './gke-cluster.ts';
import type {Capacity, GkePool, Nodes} from './gke-pool.ts';
import type {Host} from './host.ts';
import type {Drain, K3sCluster, K3sPool, Rollout} from './k3s-cluster.ts';
import type {Taint} from './labels.ts';
import type {Cluster} from './pools-file.ts';

type Serialiser<T> = (value: T) => Json | undefined;
type Fields<T> = {[Key in keyof Required<T>]: Serialiser<Exclude<T[Key], undefined>>};
type Scalar = string | number | boolean;

/** Takes no objects, so that each nested one needs its own list of fields. */
const plain = (value: Scalar | readonly string[]) => value;

/** For a mapping whose keys the user chooses. */
const freeForm = (value: JsonObject) => value;

/** Leaves the field out while it has its default. Give the value itself: a constant could change in a later release. */
export function unlessDefault<T extends Json>(defaultValue: T): Serialiser<T> {
  return value => (sameJson(value, defaultValue) ? undefined : value);
}

/** Writes the listed fields and no others. */
function objectOf<T extends object>(fields: Fields<T>): (value: T) => JsonObject {
  const isListed = (key: string): key is keyof T & string => Object.hasOwn(fields, key);
  const serialise = <Key extends keyof T>(key: Key, item: T[Key]) =>
    item === undefined ? undefined : fields[key](item as Exclude<T[Key], undefined>);
  return value => {
    const keys = Object.keys(value).filter(isListed);
    return Object.fromEntries(keys.map(key => [key, serialise(key, value[key])]));
  };
}

function scalarOr<T extends object>(fields: Fields<T>): Serialiser<Scalar | T> {
  return value => (typeof value === 'object' ? objectOf(fields)(value) : value);
}

function arrayOf<T extends object>(fields: Fields<T>): Serialiser<readonly T[]> {
  return items => items.map(objectOf(fields));
}

type ObjectIn<T> = Extract<T, object>;

const taints = arrayOf<Taint>({key: plain, value: plain, effect: plain});

export const K3S_POOL_FIELDS: Fields<K3sPool> = {
  name: plain,
  renamedFrom: plain,
  hosts: arrayOf<Host>({address: plain, user: plain, port: plain, jump: plain, name: plain, nodeIp: plain}),
  labels: freeForm,
  taints,
  config: freeForm,
  version: plain,
  rollout: objectOf<Rollout>({
    maxUnavailable: limit => ('count' in limit ? {count: limit.count} : {percent: limit.percent}),
    drain: scalarOr<Drain>({timeoutMs: plain, emptyDir: plain, unmanaged: plain, onTimeout: plain}),
  }),
};

const K3S_CLUSTER_FIELDS: Fields<K3sCluster> = {
  provider: plain,
  name: plain,
  renamedFrom: plain,
  version: plain,
  pools: arrayOf<K3sPool>(K3S_POOL_FIELDS),
  apiAddress: plain,
  access: plain,
  gpu: scalarOr<ObjectIn<K3sCluster['gpu']>>({operatorVersion: plain, values: freeForm, timeout: plain}),
  airgap: plain,
  registries: freeForm,
  adopt: plain,
  gone: plain,
  channel: plain,
};

const networks = arrayOf<ObjectIn<GkePool['networks']>[number]>({network: plain, subnetwork: plain});

const GKE_POOL_FIELDS: Fields<GkePool> = {
  name: plain,
  renamedFrom: plain,
  device: plain,
  machineType: plain,
  accelerator: objectOf<ObjectIn<GkePool['accelerator']>>({type: plain, count: plain, driver: plain}),
  slices: plain,
  nodes: scalarOr<ObjectIn<Nodes>>({min: plain, max: plain}),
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

export function serialiseCluster(cluster: Cluster): JsonObject {
  switch (cluster.provider) {
    case 'k3s':
      return objectOf<K3sCluster>(K3S_CLUSTER_FIELDS)(cluster);
    case 'gke':
      return objectOf<GkeCluster>(GKE_CLUSTER_FIELDS)(cluster);
  }
}

/** Undefined if the cluster has no such pool. */
export function serialisePool(cluster: Cluster, name: string): JsonObject | undefined {
  const isNamed = (pool: {name: string}) => pool.name === name;
  switch (cluster.provider) {
    case 'k3s':
      return cluster.pools.filter(isNamed).map(objectOf<K3sPool>(K3S_POOL_FIELDS))[0];
    case 'gke':
      return cluster.pools.filter(isNamed).map(objectOf<GkePool>(GKE_POOL_FIELDS))[0];
  }
}

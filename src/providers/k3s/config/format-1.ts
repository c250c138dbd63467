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
import type {Drain, K3sCluster, K3sPool, Rollout} from './cluster.ts';
import type {K3sHost} from './host-keys.ts';
import type {ProxyKeys} from './proxy.ts';

export const K3S_POOL_FIELDS: Fields<K3sPool> = {
  name: plain,
  renamedFrom: plain,
  hosts: arrayOf<K3sHost>({
    address: plain,
    user: plain,
    port: plain,
    jump: plain,
    name: plain,
    nodeIp: plain,
    secondaryNodeIp: plain,
    config: freeForm,
    configPaths: () => undefined,
    labels: freeForm,
    taints,
    maintenance: plain,
    dataDir: plain,
  }),
  labels: freeForm,
  taints,
  config: freeForm,
  secrets: freeForm,
  version: plain,
  gpus: plain,
  reboot: plain,
  rollout: objectOf<Rollout>({
    maxUnavailable: limit => ('count' in limit ? {count: limit.count} : {percent: limit.percent}),
    drain: scalarOr<Drain>({timeoutMs: plain, emptyDir: plain, unmanaged: plain, onTimeout: plain}),
    jobs: plain,
    jobsTimeout: plain,
    soak: plain,
    rebootTimeout: plain,
    onFailure: plain,
  }),
};

const K3S_CLUSTER_FIELDS: Fields<K3sCluster> = {
  provider: plain,
  name: plain,
  renamedFrom: plain,
  version: plain,
  pools: arrayOf<K3sPool>(K3S_POOL_FIELDS),
  datastore: plain,
  parallelPools: plain,
  apiAddress: plain,
  apiPort: plain,
  access: plain,
  gpu: scalarOr<ObjectIn<K3sCluster['gpu']>>({operatorVersion: plain, values: freeForm, timeout: plain, health: plain}),
  proxy: objectOf<ProxyKeys>({http: plain, https: plain, noProxy: plain}),
  airgap: plain,
  registries: freeForm,
  adopt: plain,
  gone: plain,
  channel: plain,
};

export const serialiseCluster = objectOf<K3sCluster>(K3S_CLUSTER_FIELDS);

// Each key through the real gcloud: created, read back, changed in place and imported.
import {expect, test} from 'vitest';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {A, brief, cpu, poolsFile, statesOf, tpu} from './files.ts';
import {diffOf, importOf, runPlan, seed} from './in-memory.ts';
import {onStandIn} from './on-stand-in.ts';

const GPU = {machineType: 'a2-highgpu-1g', zones: [A]};
const A100 = {type: 'nvidia-tesla-a100', count: 1};
const KMS_KEY = 'projects/acme-ml/locations/us-east5/keyRings/nodes/cryptoKeys/disk';

/** The keys that GKE can change in place. */
const UPDATABLE = {
  ...GPU,
  accelerator: {...A100, partition: '1g.5gb', sharing: {strategy: 'mps', clients: 4}},
  nodes: {totalMin: 0, totalMax: 4},
  locationPolicy: 'any',
  resourceLabels: {team: 'ml'},
  privateNodes: true,
  kubelet: {
    cpuManagerPolicy: 'static',
    cpuCFSQuota: false,
    podPidsLimit: 4096,
    cpuCFSQuotaPeriod: '50ms',
    topologyManager: {policy: 'restricted', scope: 'pod'},
    memoryManager: {policy: 'Static'},
    singleProcessOomKill: true,
    allowedUnsafeSysctls: ['net.*'],
    containerLogMaxSize: '50Mi',
    containerLogMaxFiles: 4,
    imageGcLowThresholdPercent: 60,
    imageGcHighThresholdPercent: 70,
    imageMinimumGcAge: '1m',
    imageMaximumGcAge: '24h',
    maxParallelImagePulls: 4,
    insecureKubeletReadonlyPortEnabled: true,
  },
  sysctls: {'net.core.somaxconn': '4096'},
  imageStreaming: true,
  queued: true,
  maxRunDuration: '12h',
  autoUpgrade: 'hold',
  rollout: {blueGreen: true},
};

const FIXED = cpu({
  nodes: 1,
  capacity: 'preemptible',
  localSsd: 2,
  placement: 'compact',
  reservationAffinity: 'none',
  podRange: 'more-pods',
  secureBoot: true,
  sandbox: 'gvisor',
  disk: {kmsKey: KMS_KEY},
});

test('creates pools with every key, plans nothing afterwards, and imports the same keys', async () => {
  const {cluster, plan, apply} = await onStandIn();
  const inMemory = new Cluster();
  for (const each of [cluster, inMemory]) each.compute.addPolicy('us-east5', {name: 'close'});
  const pools = {
    gpu: UPDATABLE,
    fixed: FIXED,
    shaped: {machineType: 'ct6e-standard-8t', topology: '4x4', zones: [A]},
    near: cpu({placement: {policy: 'close'}, rollout: {slices: 2}}),
  };
  const file = poolsFile(pools, {pathways: {scopes: ['gke-default']}});

  expect(await apply(file)).toMatchObject({failures: [], result: 'applied'});
  expect(cluster.pool('gpu')).toMatchObject({
    autoscaling: {totalMaxNodeCount: 4, locationPolicy: 'ANY'},
    maintenancePolicy: {exclusionUntilEndOfSupport: {enabled: true}},
    config: {
      maxRunDuration: '43200s',
      kubeletConfig: {cpuCfsQuota: false},
      accelerators: [{gpuPartitionSize: '1g.5gb'}],
    },
  });
  expect(cluster.pool('shaped')).toMatchObject({initialNodeCount: 2, placementPolicy: {tpuTopology: '4x4'}});
  expect(await plan(file)).toMatchObject({changes: [], skipped: [], warnings: []});

  runPlan(inMemory, diffOf(inMemory, file));
  for (const name of cluster.names) expect(cluster.pool(name)).toMatchObject(inMemory.pool(name));

  for (const {config} of cluster.state.nodePools) config.labels = {};
  const imported = importOf(cluster);
  const {machineType: _type, accelerator, ...gpuKeys} = UPDATABLE;
  expect(imported.pools).toMatchObject({
    gpu: {
      ...gpuKeys,
      device: 'a100-40gb-1',
      accelerator: {partition: accelerator.partition, sharing: accelerator.sharing},
    },
    fixed: FIXED,
    shaped: {machineType: 'ct6e-standard-8t', topology: '4x4'},
    near: {placement: {policy: 'close'}},
  });
  expect(imported.notes).toEqual([]);
});

test('changes those keys in place, and back again', async () => {
  const {cluster, plan, apply} = await onStandIn();
  const config = {machineType: GPU.machineType, accelerators: [{acceleratorType: A100.type, acceleratorCount: '1'}]};
  const autoscaling = {enabled: true, maxNodeCount: 2};
  seed(cluster, 'on', 'on', {initialNodeCount: 0, autoscaling, config});
  runPlan(cluster, diffOf(cluster, poolsFile({on: GPU, off: UPDATABLE})));
  const file = poolsFile({
    on: UPDATABLE,
    off: {
      ...GPU,
      accelerator: {...A100, partition: 'none', sharing: 'none'},
      locationPolicy: 'balanced',
      resourceLabels: {},
      privateNodes: false,
      kubelet: {cpuCFSQuota: true},
      sysctls: {},
      imageStreaming: false,
      queued: false,
      autoUpgrade: true,
      rollout: {blueGreen: false},
    },
  });

  const outcome = await apply(file);
  expect(outcome.failures).toEqual([]);
  expect(brief(outcome)).toEqual(['update off', 'resize off', 'update on', 'resize on']);
  expect(outcome.changes[2].values).toContainEqual({key: 'maxRunDuration', before: 'none', after: '12h'});
  expect(cluster.pool('off').config.kubeletConfig).toMatchObject({cpuManagerPolicy: 'static', cpuCfsQuota: true});
  expect(brief(await plan(file))).toEqual([]);
});

test('a replacement keeps the settings that have no key, through a stockout and its fallback', async () => {
  const {gke, cluster, plan, apply} = await onStandIn();
  const config = {
    minCpuPlatform: 'Intel Ice Lake',
    advancedMachineFeatures: {threadsPerCore: '1', enableNestedVirtualization: true},
    confidentialNodes: {enabled: true},
    enableConfidentialStorage: true,
    fastSocket: {enabled: true},
    nodeGroup: 'sole',
    loggingConfig: {variantConfig: {variant: 'MAX_THROUGHPUT'}},
    localNvmeSsdBlockConfig: {localSsdCount: 2},
    secondaryBootDisks: [{diskImage: 'global/images/cache', mode: 'CONTAINER_IMAGE_CACHE'}],
    shieldedInstanceConfig: {enableIntegrityMonitoring: false},
    linuxNodeConfig: {cgroupMode: 'CGROUP_MODE_V2', hugepages: {hugepageSize2m: 8}},
  };
  const blueGreenSettings = {
    nodePoolSoakDuration: '600s',
    standardRolloutPolicy: {batchNodeCount: 2, batchSoakDuration: '60s'},
  };
  const fields = {
    config,
    networkConfig: {subnetwork: 'other', networkPerformanceConfig: {totalEgressBandwidthTier: 'TIER_1'}},
    nodeDrainConfig: {graceTerminationDuration: '60s', pdbTimeoutDuration: '90s'},
    upgradeSettings: {maxSurge: 1, strategy: 'BLUE_GREEN', blueGreenSettings},
  };
  seed(cluster, 'web', 'web', structuredClone(fields));
  cluster.stock = pool => (pool.config.spot ? 0 : Infinity);
  const file = poolsFile({
    web: cpu({capacity: 'spot', fallback: [{capacity: 'preemptible'}], replace: 'delete-first'}),
  });

  const outcome = await apply(file);
  expect(outcome).toMatchObject({
    failures: [],
    changes: [{drops: undefined}],
    notes: [expect.stringContaining('step 1 of its fallback')],
  });
  expect(cluster.state.nodePools.slice(1)).toMatchObject([{...fields, config: {...config, preemptible: true}}]);
  // The old pool is drained with its own timings too.
  expect(gke.writes.flatMap(({body}) => body?.nodeDrainConfig ?? [])).toEqual([
    {...fields.nodeDrainConfig, respectPdbDuringNodePoolDeletion: true},
  ]);
  expect(brief(await plan(file))).toEqual([]);
});

test('refuses, before it deletes anything, what gcloud or Compute Engine would refuse afterwards', async () => {
  const {gke, cluster, plan} = await onStandIn();
  const guestAccelerators = [{acceleratorType: 'nvidia-tesla-v100', acceleratorCount: 1}];
  cluster.compute.reservations.push({name: 'r', zone: A, machineType: 'n1-standard-8', count: 4, guestAccelerators});
  seed(cluster, 'flag', 'flag');
  const file = poolsFile({
    machine: cpu({machineType: 'n2-standrad-4'}),
    zone: cpu({zones: ['us-east5-z']}),
    gpu: cpu({machineType: 'n1-standard-8', accelerator: {type: 'nvidia-tesla-t4'}, capacity: {reservation: 'r'}}),
    flag: cpu({replace: 'delete-first', extraArgs: ['--shielded-secure-boot']}),
  });

  const error = await plan(file, {policy: 'allow: {gcloudFlags: [shielded-secure-boot]}'}).catch(error => error);
  expect(error.message.split('\n')).toEqual([
    expect.stringContaining('us-east5-a has no machine type n2-standrad-4'),
    expect.stringContaining('there is no zone us-east5-z'),
    expect.stringContaining('holds n1-standard-8 with 1 nvidia-tesla-v100, not with 1 nvidia-tesla-t4'),
    expect.stringMatching(/gcloud rejects these "extraArgs": .*integrity-monitoring/),
  ]);
  expect(gke.requests.filter(({method}) => method !== 'GET')).toEqual([]);
});

test("waits for a job through the cluster's API, despite an unreachable zone in another region", async () => {
  const {gke, cluster, apply} = await onStandIn({kubernetes: true});
  const pools = (version: string) => ({
    v5p: tpu('v5p-16', {slices: 2, nodes: 2, version, rollout: {jobs: 'wait', jobsTimeout: 0}}),
  });
  runPlan(cluster, diffOf(cluster, poolsFile(pools('1.32'))));
  cluster.compute.unreachable.add('asia-east1-a');
  gke.workloads.startJob('train-0', 'v5p-1');

  const outcome = await apply(poolsFile(pools('1.33')));
  expect(statesOf(outcome)).toEqual(['upgrade v5p-0 done', 'upgrade v5p-1 deferred']);
  expect(outcome.plan.changes[1].jobs).toMatchObject([{namespace: 'ml', name: 'train-0', accelerators: '4 v5p chips'}]);
  expect([gke.workloads.cordoned(), gke.workloads.running.length]).toEqual([2, 1]);
});

import {expect, test} from 'vitest';
import {A, brief, cpu, marks, poolsFile, tpu} from './files.ts';
import {onStandIn} from './on-stand-in.ts';

test('creates each kind of pool with the settings that GKE requires, and then plans nothing', async () => {
  const {gke, cluster, plan, apply} = await onStandIn({
    fields: {currentMasterVersion: '1.34.1-gke.2037000', networkConfig: {datapathProvider: 'ADVANCED_DATAPATH'}},
  });
  cluster.compute.reservations.push(
    {name: 'research', zone: A, machineType: 'ct5p-hightpu-4t', count: 16, aggregate: true},
    {
      name: 'dense',
      project: 'acme-shared',
      zone: A,
      machineType: 'a3-highgpu-8g',
      count: 8,
      blocks: {b1: {s1: {count: 2}}},
    },
  );
  const subBlock = 'projects/acme-shared/reservations/dense/reservationBlocks/b1/reservationSubBlocks/s1';
  const file = poolsFile(
    {
      v5p: tpu('v5p-128', {slices: 1, capacity: {reservation: 'research'}}),
      single: tpu('v6e-4', {capacity: 'spot', nodes: 3}),
      seventh: tpu('tpu7x-16', {nodes: {max: 2}}),
      flex: tpu('v5litepod-16', {capacity: 'flex-start'}),
      h100: tpu('h100-80gb-8', {nodes: 2, capacity: {reservation: subBlock}}),
      t4: {
        machineType: 'n1-standard-8',
        accelerator: {type: 'nvidia-tesla-t4', count: 2, driver: 'default'},
        version: '1.32',
        labels: {team: 'research', empty: ''},
        taints: ['dedicated=training:NoSchedule', 'bare:NoExecute'],
        tags: ['web'],
        disk: {size: '200GB', type: 'pd-ssd'},
        imageType: 'ubuntu_containerd',
        serviceAccount: 'nodes@acme-ml.iam.gserviceaccount.com',
        scopes: ['gke-default', 'storage-rw'],
        networks: [{network: 'data', subnetwork: 'data-east'}],
        maxPodsPerNode: 32,
        gvnic: true,
        autoRepair: false,
        rollout: {maxSurge: 0},
        extraArgs: ['--metadata=note=$(touch x); `y`'],
      },
    },
    {workloadIdentity: true, pathways: true},
  );
  const policy = 'allow: {gcloudFlags: [--metadata], serviceAccounts: [nodes@acme-ml.iam.gserviceaccount.com]}';

  expect(await apply(file, {policy})).toMatchObject({failures: [], result: 'applied'});

  const sent = Object.fromEntries(
    gke.writes.flatMap(({body: {nodePool}}) => (nodePool ? [[nodePool.name, nodePool]] : [])),
  );
  expect(sent['v5p-0']).toMatchObject({
    initialNodeCount: 16,
    locations: [A],
    version: '1.34.1-gke.2037000',
    placementPolicy: {type: 'COMPACT', tpuTopology: '4x4x4'},
    maxPodsConstraint: {maxPodsPerNode: '15'},
    upgradeSettings: {maxSurge: 0, maxUnavailable: 1},
    nodeDrainConfig: {respectPdbDuringNodePoolDeletion: true},
    config: {
      machineType: 'ct5p-hightpu-4t',
      labels: marks('v5p'),
      gvnic: {enabled: true},
      oauthScopes: expect.arrayContaining(['https://www.googleapis.com/auth/cloud-platform']),
      reservationAffinity: {consumeReservationType: 'SPECIFIC_RESERVATION', values: ['research']},
    },
  });
  // A single host takes no placement.
  expect(sent.single.placementPolicy).toBeUndefined();
  expect(sent.single).toMatchObject({
    initialNodeCount: 3,
    config: {spot: true},
    networkConfig: {acceleratorNetworkProfile: 'auto'},
  });
  // tpu7x takes a workload policy, made first; a multi-host pool's maximum is the one for each zone.
  const name = 'tpu7x-16-2x2x2-placement-policy';
  expect(gke.writes[0].body).toMatchObject({
    name,
    workloadPolicy: {type: 'HIGH_THROUGHPUT', acceleratorTopology: '2x2x2'},
  });
  expect(sent.seventh.placementPolicy).toEqual({policyName: name});
  expect(sent.seventh.autoscaling).toEqual({enabled: true, minNodeCount: 0, maxNodeCount: 2});
  expect(sent.flex).toMatchObject({
    initialNodeCount: 0,
    autoscaling: {maxNodeCount: 4, locationPolicy: 'ANY'},
    config: {flexStart: true},
  });
  expect(sent.h100.config).toMatchObject({
    accelerators: [
      {
        acceleratorType: 'nvidia-h100-80gb',
        acceleratorCount: '8',
        gpuDriverInstallationConfig: {gpuDriverVersion: 'LATEST'},
      },
    ],
    reservationAffinity: {values: [subBlock]},
  });
  expect(sent.t4).toMatchObject({
    version: '1.32.10-gke.100',
    locations: [A, 'us-east5-b'],
    config: {diskSizeGb: 200, metadata: {note: '$(touch x); `y`'}},
  });
  expect(sent['cpu-np']).toMatchObject({
    autoscaling: {minNodeCount: 1, maxNodeCount: 20},
    config: {workloadMetadataConfig: {mode: 'GKE_METADATA'}},
  });

  // GKE has added taints and labels of its own by now.
  expect(cluster.pool('h100').config.taints).toEqual([
    {key: 'nvidia.com/gpu', value: 'present', effect: 'NO_SCHEDULE'},
  ]);
  expect(await plan(file, {policy})).toMatchObject({changes: [], skipped: [], warnings: []});
});

test('makes every kind of change to existing pools in one apply, and then plans nothing', async () => {
  const {gke, cluster, plan, apply} = await onStandIn();
  const seed = (name: string, fields = {}, config = {}) =>
    cluster.seed({
      name,
      initialNodeCount: 2,
      locations: [A],
      ...fields,
      config: {machineType: 'n2-standard-4', labels: marks(name), ...config},
    });
  seed(
    'labels',
    {},
    {labels: {...marks('labels'), old: 'x'}, tags: ['old'], taints: [{key: 'old', effect: 'NO_SCHEDULE'}]},
  );
  seed('roll', {}, {workloadMetadataConfig: {mode: 'GCE_METADATA'}});
  seed('behind', {version: '1.32.9-gke.900'});
  seed('grow');
  seed('scale');
  seed('fix', {autoscaling: {enabled: true, maxNodeCount: 5}});
  seed('swap');
  seed('broken', {status: 'ERROR'});
  seed('before');
  seed('gone');
  seed('theirs', {}, {labels: {}, sandboxConfig: {type: 'GVISOR'}});
  const untouched = structuredClone([
    cluster.pool('default-pool'),
    seed('gone-1', {}, {labels: marks('gone', 'other')}),
  ]);
  const file = poolsFile({
    labels: cpu({labels: {team: 'a'}, tags: [], autoRepair: false}),
    roll: cpu({
      machineType: 'n2-standard-8',
      disk: {size: 50},
      imageType: 'UBUNTU_CONTAINERD',
      gvnic: true,
      workloadIdentity: true,
    }),
    behind: cpu({version: '1.32.10', rollout: {maxSurge: 3}}),
    grow: cpu({nodes: 3, zones: [A, 'us-east5-b']}),
    scale: cpu({nodes: {min: 1, max: 4}}),
    fix: cpu({nodes: 0}),
    swap: cpu({capacity: 'spot'}),
    broken: cpu(),
    after: cpu({renamedFrom: 'before'}),
    mine: cpu({adopt: ['theirs']}),
  });

  const outcome = await apply(file);

  expect(outcome).toMatchObject({failures: [], result: 'applied'});
  expect(outcome.changes.map(({action, resource, impact}) => `${action} ${resource} ${impact}`)).toEqual([
    'update before none',
    'upgrade behind disruptive',
    'repair broken destructive',
    'resize fix destructive',
    'delete gone destructive',
    'resize grow none',
    'update labels none',
    'adopt theirs none',
    'update roll disruptive',
    'resize scale none',
    'replace swap destructive',
  ]);
  const writesOn = (pool: string) => gke.writes.filter(({path}) => path.endsWith(`/nodePools/${pool}`));
  expect(writesOn('gone')).toMatchObject([
    {body: {nodeDrainConfig: {respectPdbDuringNodePoolDeletion: true}}},
    {method: 'DELETE'},
  ]);
  expect(writesOn('theirs').map(({body}) => body.labels)).toEqual([{labels: marks('mine')}]);
  expect(cluster.pool('behind').version).toBe('1.32.10-gke.100');
  expect(cluster.compute.sizes.get('grow')).toEqual({[A]: 3, 'us-east5-b': 3});
  expect(cluster.names).toContainEqual(expect.stringMatching(/^swap-[a-f][0-9a-f]{4}$/));
  expect([cluster.pool('default-pool'), cluster.pool('gone-1')]).toEqual(untouched);
  expect(brief(await plan(file))).toEqual([]);
});

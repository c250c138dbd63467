import {describe, expect, test} from 'vitest';
import {assemblePlan} from '../../src/plan/plan.ts';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {A, brief, cpu, marks, poolsFile, stepsOf, tpu} from './files.ts';
import {clusterWith, runPlan, diffOf, seed} from './in-memory.ts';

const kindsOf = plan => stepsOf(plan).map(({kind, pool}) => `${kind} ${pool}`);

describe('slices', () => {
  const slices = (amount: number, keys = {}) => ({v5p: tpu('v5p-16', {slices: amount, ...keys})});

  test('a gap in the numbering changes nothing, and is filled first', () => {
    const cluster = clusterWith(slices(3));
    runPlan(cluster, {changes: [{details: {stage: 'retire', steps: [{kind: 'delete', pool: 'v5p-1'}]}}]});
    expect(brief(diffOf(cluster, poolsFile(slices(2))))).toEqual([]);
    expect(brief(diffOf(cluster, poolsFile(slices(4))))).toEqual(['create v5p-1', 'create v5p-3']);
  });

  test('slices in ERROR are deleted first, then those with the highest index', () => {
    const cluster = clusterWith(slices(11));
    cluster.pool('v5p-2').status = 'ERROR';
    const plan = diffOf(cluster, poolsFile(slices(9)));
    expect(brief(plan).sort()).toEqual(['delete v5p-10', 'delete v5p-2']);
    expect(plan.pools).toMatchObject([
      {unit: 'slice', nodes: {before: 22, after: 18}, accelerators: [{kind: 'v5p chips', before: 88, after: 72}]},
    ]);
  });

  test('among adopted slices, the last in "adopt" is deleted', () => {
    const cluster = new Cluster();
    for (const name of ['x', 'y']) seed(cluster, name, undefined);
    expect(brief(diffOf(cluster, poolsFile({web: cpu({slices: 1, adopt: ['y', 'x']})})))).toEqual([
      'delete x',
      'adopt y',
    ]);
  });

  test('another topology with as many chips is another device', () => {
    const plan = diffOf(clusterWith({big: tpu('v5p-512')}), poolsFile({big: tpu('v5p-4x4x16')}));
    expect(plan.changes).toMatchObject([
      {action: 'replace', summary: expect.stringContaining('v5p-512 to v5p-4x4x16')},
    ]);
  });

  test('the old pool is deleted only after a failed replacement is repaired', () => {
    const cluster = clusterWith(slices(1));
    const file = poolsFile(slices(1, {capacity: 'spot'}));
    cluster.stockouts.add('ct5p-hightpu-4t');
    runPlan(cluster, diffOf(cluster, file), 1);
    expect(diffOf(cluster, file).changes).toMatchObject([
      {action: 'delete', resource: 'v5p-0', details: {stage: 'retire'}},
      {action: 'repair'},
    ]);
  });

  test('a pool that GKE is still creating is skipped', () => {
    const cluster = clusterWith(slices(2));
    cluster.pool('v5p-1').status = 'PROVISIONING';
    expect(diffOf(cluster, poolsFile(slices(1)))).toMatchObject({changes: [], skipped: [{resource: 'v5p-1'}]});
  });
});

test("a replacement inherits omitted keys, and its name is within GKE's limit", () => {
  const [cluster, name] = [new Cluster(), 'n'.repeat(40)];
  seed(cluster, name, name, {initialNodeCount: 7, config: {serviceAccount: 'sa@acme.example', tags: ['web']}});
  const [{pool, flags}] = stepsOf(
    diffOf(cluster, poolsFile({[name]: {machineType: 'n2-standard-4', capacity: 'spot'}})),
  );
  expect(pool).toMatch(/^n{34}-[0-9a-f]{5}$/);
  expect(flags).toEqual(
    expect.arrayContaining([
      '--num-nodes=7',
      '--service-account=sa@acme.example',
      '--tags=web',
      `--node-locations=${A}`,
    ]),
  );
});

test.each([
  [{scopes: ['cloud-platform']}, 'replace destructive'],
  [{maxPodsPerNode: 32}, 'replace destructive'],
  [{networks: 'auto'}, 'replace destructive'],
  [{machineType: 't2a-standard-4'}, 'replace destructive'],
  [{machineType: 'n4-standard-4'}, 'replace destructive'],
  [{accelerator: {type: 'nvidia-tesla-t4'}}, 'replace destructive'],
  [{hostMaintenanceInterval: 'PERIODIC'}, 'replace destructive'],
  [{extraArgs: ['--metadata=a=b']}, 'replace destructive'],
  [{machineType: 'n2-standard-8'}, 'update disruptive'],
  [{taints: ['a:NoExecute']}, 'update disruptive'],
  [{taints: ['a:NoSchedule']}, 'update none'],
  [{zones: ['us-east5-b']}, 'resize destructive'],
  [{nodes: 0}, 'resize destructive'],
  [{secureBoot: true}, 'replace destructive'],
  [{sandbox: 'gvisor'}, 'replace destructive'],
  [{localSsd: 2}, 'replace destructive'],
  [{placement: 'compact'}, 'replace destructive'],
  [{podRange: 'other'}, 'replace destructive'],
  [{capacity: 'preemptible'}, 'replace destructive'],
  [{reservationAffinity: 'none'}, 'replace destructive'],
  [{privateNodes: true}, 'update disruptive'],
  [{resourceLabels: {team: 'ml'}}, 'update disruptive'],
  [{sysctls: {'net.core.somaxconn': 4096}}, 'update disruptive'],
  [{autoUpgrade: 'hold'}, 'update none'],
  [{rollout: {blueGreen: true}}, 'update none'],
  [{rollout: {jobs: 'wait'}}, 'update none'],
])('%j is a %s', (keys, expected) => {
  const plan = diffOf(clusterWith({web: cpu()}), poolsFile({web: cpu(keys)}), {
    policy: 'allow: {gcloudFlags: [metadata]}',
  });
  expect(plan.changes.map(({action, impact}) => `${action} ${impact}`)).toEqual([expected]);
});

test("the id does not depend on the API's order or on an autoscaled size", () => {
  const cluster = clusterWith({web: cpu({slices: 3, nodes: {max: 5}})});
  const id = () => assemblePlan('acme', [diffOf(cluster, poolsFile({web: cpu({slices: 2, nodes: 2})}))]).id;
  const first = id();
  cluster.state.nodePools.reverse();
  for (const pool of cluster.state.nodePools) cluster.setSize(pool, 2);
  expect(id()).toBe(first);
});

test('scope, destroy and renaming a cluster affect only what they name', () => {
  const cluster = clusterWith({a: cpu(), b: cpu(), old: cpu()});
  const file = poolsFile({a: cpu({nodes: 2}), b: cpu({nodes: 2, adopt: ['default-pool'], slices: 1})});
  expect(brief(diffOf(cluster, file, {targets: ['train/a']}))).toEqual(['resize a']);
  expect(brief(diffOf(cluster, file, {except: ['train/b']}))).toEqual(['resize a', 'delete old']);
  expect(brief(diffOf(cluster, file, {destroy: true}))).toEqual(['delete a', 'delete b', 'delete old']);
  const renamed = poolsFile({a: cpu(), b: cpu(), old: cpu()}, {name: 'train', renamedFrom: 'train'}, 'learn');
  expect(brief(diffOf(cluster, renamed))).toEqual(['update a', 'update b', 'update old']);
});

test.each([
  ['1.32.9-gke.900', '1.32.9-gke.1000', '1.32.9-gke.1100'],
  ['1.31.9-gke.100', '1.32', '1.32.10-gke.100'],
  ['1.33.9-gke.900', '1.33.10', '1.33.10-gke.200'],
  ['1.33.10-gke.200', '1.33.9', undefined],
])('a pool at %s with the minimum version %s is upgraded to %s', (version, minVersion, expected) => {
  const cluster = new Cluster();
  seed(cluster, 'web', 'web', {version});
  const flags = stepsOf(diffOf(cluster, poolsFile({web: cpu()}, {version: minVersion}))).flatMap(step => step.flags);
  expect(flags).toEqual(expected ? [`--cluster-version=${expected}`] : []);
});

describe('reservations', () => {
  const capacityOf = (path: string, free: number, keys = {}) => ({path, zone: A, chipType: 'ct5p', free, ...keys});
  const onReservation = (reservation, keys = {}) => tpu('v5p-16', {capacity: {reservation}, ...keys});
  function reserved() {
    const cluster = new Cluster();
    cluster.compute.reservations.push({name: 'r', zone: A, machineType: 'ct5p-hightpu-4t', count: 4});
    runPlan(
      cluster,
      diffOf(cluster, poolsFile({v5p: onReservation('r', {slices: 2})}), {reservations: [capacityOf('r', 16)]}),
    );
    return cluster;
  }

  test('nodes of a full reservation are released before new ones are taken', () => {
    const [cluster, file] = [reserved(), poolsFile({v5p: onReservation('r', {device: 'v5p-32', slices: 1})})];
    const plan = diffOf(cluster, file, {reservations: [capacityOf('r', 0)]});
    expect(plan).toMatchObject({problems: [], changes: [{details: {stage: 'release'}}, {action: 'replace'}]});
    expect(kindsOf(plan)).toEqual(['delete v5p-1', 'delete v5p-0', 'create v5p-0']);
    runPlan(cluster, plan);
    expect(brief(diffOf(cluster, file))).toEqual([]);
  });

  test('a replacement that frees capacity runs before the changes that need it, whatever their order in the file', () => {
    const cluster = reserved();
    const file = poolsFile({
      first: onReservation('r', {device: 'v5p-8'}),
      v5p: onReservation('r', {device: 'v5p-8', slices: 3}),
    });
    const plan = diffOf(cluster, file, {reservations: [capacityOf('r', 0)]});
    expect(plan.problems).toEqual([]);
    expect(plan.changes.map(({resource, details}) => `${details.stage} ${resource}`)).toEqual([
      'release v5p-0',
      'release v5p-1',
      'change first',
      'change v5p-2',
    ]);
    runPlan(cluster, plan);
    expect(brief(diffOf(cluster, file))).toEqual([]);
  });

  test.each([
    [onReservation('r', {device: 'v5p-64'}), /room for 16 chips in us-east5-a, but the plan needs another 32 chips/],
    [onReservation('r', {device: 'v5p-32', replace: 'create-first'}), /Use "replace: delete-first"/],
    [onReservation('r', {device: 'v6e-16'}), /holds ct5p, not ct6e-standard-4t/],
    [onReservation('typo'), /there is no reservation typo in us-east5-a/],
    [onReservation('r/reservationBlocks/b/reservationSubBlocks/s'), /is DEGRADED/],
    [
      {device: 'v5p-16', zones: [A]},
      /must set its "capacity".* Reservations for ct5p-hightpu-4t: r \(us-east5-a, 0 chips free\)/,
    ],
  ])('%j is refused before anything is deleted', (pool, reason) => {
    const reservations = [
      capacityOf('r', 0),
      capacityOf('r/reservationBlocks/b/reservationSubBlocks/s', 9, {chipType: undefined, unusableState: 'DEGRADED'}),
    ];
    expect(diffOf(reserved(), poolsFile({v5p: pool}), {reservations}).problems).toEqual([
      expect.stringMatching(reason),
    ]);
  });

  test('several reservations are filled in order', () => {
    const plan = diffOf(new Cluster(), poolsFile({v5p: onReservation(['r', 's'], {slices: 3})}), {
      reservations: [capacityOf('r', 20), capacityOf('s', 8)],
    });
    expect(stepsOf(plan).map(({flags}) => flags.find(flag => flag.startsWith('--reservation=')).at(-1))).toEqual([
      'r',
      'r',
      's',
    ]);
  });
});

test.each([
  [
    {web: cpu({version: '1.34'})},
    /^nodepools.yaml:\d+:\d+: train\/web: nodes cannot run 1.34, which is newer than the control plane/,
  ],
  [{web: cpu({serviceAccount: 'owner@acme.example'})}, /does not allow the service account owner@acme.example/],
  [
    {web: cpu({extraArgs: ['--metadata=a=b']})},
    /does not allow --metadata\. Add it to "allow.gcloudFlags" in policy.yml/,
  ],
  [{'default-pool': cpu()}, /exists, and is not managed by nodepool. Adopt it with "adopt: \[default-pool\]"/],
  [{rival: cpu()}, /belongs to other\/train\/rival/],
  [{web: cpu({adopt: ['nap']})}, /created and deleted automatically by GKE/],
  [{web: cpu({adopt: ['kept']}), mine: cpu()}, /kept is part of train\/mine already/],
  [{web: cpu({workloadIdentity: true})}, /--workload-pool=acme-ml.svc.id.goog/],
  [{web: cpu({networks: 'auto'})}, /"networks: auto" needs gcloud 563 or newer, and this is 500/],
  [{web: cpu({capacity: 'flex-start'})}, /flex-start needs gcloud 516/],
])('%j is refused', (pools, reason) => {
  const cluster = new Cluster({fields: {workloadIdentityConfig: undefined}});
  seed(cluster, 'rival', 'rival', {config: {labels: marks('rival', 'other')}});
  seed(cluster, 'nap', undefined, {autoscaling: {enabled: true, autoprovisioned: true}});
  seed(cluster, 'kept', 'mine');
  expect(diffOf(cluster, poolsFile(pools), {release: 500}).problems).toEqual([expect.stringMatching(reason)]);
});

test("a device's defaults are adjusted to what the cluster and the image support", () => {
  const plan = diffOf(new Cluster(), poolsFile({gpu: tpu('h100-80gb-8', {imageType: 'UBUNTU_CONTAINERD'})}));
  expect(plan.warnings).toEqual([expect.stringContaining('"networks: auto" needs a cluster with Dataplane V2')]);
  expect(stepsOf(plan)[0].flags.filter(flag => flag.startsWith('--accelerator'))).toEqual([
    '--accelerator=type=nvidia-h100-80gb,count=8,gpu-driver-version=default',
  ]);
});

test('labels of a newer format are refused, and a missing instance group does not count as empty', () => {
  const [cluster, file] = [clusterWith({web: cpu()}), poolsFile({web: cpu({nodes: 3})})];
  expect(diffOf(cluster, file, {observed: {groupSizes: new Map()}})).toMatchObject({
    changes: [],
    skipped: [{resource: 'web'}],
  });
  cluster.pool('web').config.labels['nodepool-action/format-version'] = '2';
  expect(diffOf(cluster, file).problems).toEqual([expect.stringContaining('a newer release of nodepool labelled web')]);
});

test("a rolling update's surge nodes are not a reason to shrink the pool", () => {
  const file = poolsFile({web: cpu({nodes: 3})});
  const cluster = clusterWith({web: cpu({nodes: 3})});
  cluster.pool('web').status = 'RECONCILING';
  const warnings = [expect.stringContaining('GKE is still changing web')];
  expect(diffOf(cluster, file)).toMatchObject({changes: [], skipped: [], warnings});
  cluster.setSize(cluster.pool('web'), 4);
  expect(diffOf(cluster, file)).toMatchObject({changes: [], skipped: [{resource: 'web'}], warnings});
});

test("a new pool gets the old one's current size, and is refused if that is unknown", () => {
  const [cluster, file] = [clusterWith({web: cpu({autoRepair: false})}), poolsFile({web: cpu({capacity: 'spot'})})];
  cluster.setSize(cluster.pool('web'), 50);
  expect(diffOf(cluster, file, {observed: {groupSizes: new Map(), sizesError: 'Denied.'}}).problems).toEqual([
    expect.stringMatching(/would take the size of web, which cannot be read now.* Denied\.$/),
  ]);
  cluster.pool('web').status = 'ERROR';
  expect(stepsOf(diffOf(cluster, poolsFile({web: cpu()}))).find(({kind}) => kind === 'create').flags).toEqual(
    expect.arrayContaining(['--num-nodes=50', '--no-enable-autorepair']),
  );
});

describe("xpk's ConfigMap", () => {
  const file = poolsFile({v5p: tpu('v5p-4x4x4', {slices: 2}), gpu: tpu('l4-1', {nodes: {max: 5}})}, {xpk: true});

  test('counts VMs by short name, including unmanaged pools, and drops stale entries', () => {
    const cluster = new Cluster();
    seed(cluster, 'train-np-0', undefined, {config: {machineType: 'ct6e-standard-4t'}});
    const {data} = stepsOf(diffOf(cluster, file, {xpkResources: {'v4-8': '1', note: 'kept'}})).at(-1);
    expect(data).toEqual({'v5p-128': '32', 'l4-1': '5', 'v6e-4': '1', note: 'kept'});
  });

  test('records the limits of node auto-provisioning', () => {
    const resourceLimits = [
      {resourceType: 'cpu', maximum: '99'},
      {resourceType: 'tpu-v5p-slice', maximum: '256'},
    ];
    const cluster = new Cluster({fields: {autoscaling: {enableNodeAutoprovisioning: true, resourceLimits}}});
    expect(stepsOf(diffOf(cluster, file)).at(-1).data).toEqual({
      'tpu-v5p-slice': 'AUTOPROVISION',
      minimum_chips: '0',
      maximum_chips: '256',
      'l4-1': '5',
    });
  });
});

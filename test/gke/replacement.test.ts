// A replacement, a repair or a new slice keeps what the file does not change, and names what it cannot keep.
import {expect, test} from 'vitest';
import {assemblePlan} from '../../src/plan/plan.ts';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {ApiError} from '../stand-ins/gke/errors.ts';
import {A, brief, cpu, onReservation, poolsFile, statesOf, stepsOf, tpu} from './files.ts';
import {applyInMemory, clusterWith, diffOf, importOf, runPlan, seed} from './in-memory.ts';

const ACCOUNT = 'nodes@acme-ml.iam.gserviceaccount.com';
const HARDENED = {
  serviceAccount: ACCOUNT,
  diskSizeGb: 300,
  sandboxConfig: {type: 'GVISOR'},
  shieldedInstanceConfig: {enableSecureBoot: true, enableIntegrityMonitoring: true},
  bootDiskKmsKey: 'projects/acme-ml/locations/us-east5/keyRings/ring/cryptoKeys/disk',
};
const NETWORKS = {enablePrivateNodes: true, additionalNodeNetworkConfigs: [{network: 'data', subnetwork: 'east'}]};

const newest = (cluster: Cluster) => cluster.state.nodePools.at(-1);
const refuseCreating = (name: string) => ({
  onRequest(kind: string, pool: string) {
    if (kind === 'create' && pool === name) throw new ApiError(400, 'Refused.');
  },
});

test('an imported pool keeps its sandbox, Secure Boot, disk key, private nodes and GPU sharing on spot', async () => {
  const cluster = new Cluster();
  const gpuSharingConfig = {gpuSharingStrategy: 'TIME_SHARING', maxSharedClientsPerGpu: '4'};
  const accelerators = [{acceleratorType: 'nvidia-l4', acceleratorCount: '1', gpuSharingConfig}];
  const config = {...HARDENED, machineType: 'g2-standard-12', accelerators};
  seed(cluster, 'gpu', undefined, {config, networkConfig: NETWORKS});
  const {pools, withKeys} = importOf(cluster);
  expect(pools.gpu).toMatchObject({sandbox: 'gvisor', secureBoot: true, privateNodes: true, rollout: {jobs: 'wait'}});

  const {plan} = await applyInMemory(cluster, withKeys({gpu: {capacity: 'spot'}}));
  expect(plan.changes.at(-1)).toMatchObject({
    drops: undefined,
    values: [{key: 'capacity', before: 'on-demand', after: 'spot'}],
  });
  expect(newest(cluster)).toMatchObject({config: {...config, spot: true}, networkConfig: NETWORKS});
});

test('settings that only the old pool had survive a failed creation after its deletion', async () => {
  const cluster = new Cluster();
  const config = {...HARDENED, minCpuPlatform: 'Intel Ice Lake'};
  seed(cluster, 'legacy', 'web', {initialNodeCount: 7, config, networkConfig: NETWORKS});
  const file = poolsFile({web: cpu({capacity: 'spot', replace: 'delete-first'})});

  expect(statesOf(await applyInMemory(cluster, file, refuseCreating('legacy')))).toEqual(['replace legacy failed']);
  expect(cluster.names).toEqual(['default-pool', expect.stringMatching(/^legacy-saved-/)]);
  expect((await applyInMemory(cluster, file, refuseCreating('legacy'))).result).toBe('failed');

  expect((await applyInMemory(cluster, file)).result).toBe('applied');
  expect(cluster.names).toEqual(['default-pool', 'legacy']);
  expect(newest(cluster)).toMatchObject({
    initialNodeCount: 7,
    config: {...config, spot: true},
    networkConfig: NETWORKS,
  });
});

test('saved settings go with their pool, and damaged ones are refused', async () => {
  const cluster = new Cluster();
  seed(cluster, 'web', 'web', {config: HARDENED});
  const file = poolsFile({web: cpu({capacity: 'spot', replace: 'delete-first'})});
  await applyInMemory(cluster, file, refuseCreating('web'));
  newest(cluster).config.metadata['nodepool-action-settings'] = 'e30';
  expect(diffOf(cluster, file).problems).toEqual([expect.stringMatching(/saved in web-saved-\w+ cannot be read/)]);
  expect(diffOf(cluster, file, {destroy: true}).changes).toMatchObject([{action: 'delete', impact: 'none'}]);
});

test("a retry cannot get round the policy's service accounts", async () => {
  const cluster = new Cluster();
  seed(cluster, 'web', undefined, {config: HARDENED});
  const file = importOf(cluster).withKeys({web: {capacity: 'spot', replace: 'delete-first'}});
  const refusal = [expect.stringContaining(`does not allow the service account ${ACCOUNT}`)];
  expect(diffOf(cluster, file).problems).toEqual(refusal);

  const policy = `allow: {serviceAccounts: [${ACCOUNT}]}`;
  await applyInMemory(cluster, file, {policy, ...refuseCreating('web')});
  expect(diffOf(cluster, file).problems).toEqual(refusal);
  await applyInMemory(cluster, file, {policy});
  expect(newest(cluster)).toMatchObject({name: 'web', config: HARDENED});
});

test('names what it cannot keep, without showing text that may be secret', () => {
  const cluster = new Cluster();
  const config = {
    minCpuPlatform: 'Intel Ice Lake',
    metadata: {token: 'S3CRET'},
    futureFeature: {mode: 'FAST', note: 'a b'},
  };
  seed(cluster, 'web', 'web', {config: {...config, ...onReservation('r')}});
  const plan = diffOf(cluster, poolsFile({web: cpu({machineType: 't2a-standard-4'})}));
  expect(plan.changes[0].drops).toEqual([
    'capacity: reservation r',
    'minCpuPlatform: Intel Ice Lake',
    'config.futureFeature.mode: FAST',
    'config.futureFeature.note',
    'config.metadata.token',
  ]);
  expect(JSON.stringify(plan)).not.toContain('S3CRET');
});

test('a new slice names what it cannot inherit from its sibling', () => {
  const cluster = new Cluster();
  seed(cluster, 'web-0', 'web', {config: {metadata: {'startup-script': 'true'}}});
  expect(diffOf(cluster, poolsFile({web: cpu({slices: 2})})).changes).toMatchObject([
    {action: 'create', resource: 'web-1', drops: ['config.metadata.startup-script']},
  ]);
});

test.each([
  ['a replacement', '1.32.9-gke.900', {capacity: 'spot'}, '1.32.9-gke.900', undefined],
  ['a new slice', '1.32.9-gke.900', {slices: 2}, '1.32.9-gke.900', undefined],
  ['a minimum that it meets', '1.32.9-gke.900', {capacity: 'spot', version: '1.32'}, '1.32.9-gke.900', undefined],
  ['a higher minimum', '1.32.9-gke.900', {capacity: 'spot', version: '1.33'}, '1.33.10-gke.200', undefined],
  ['a withdrawn version', '1.32.8-gke.1', {capacity: 'spot'}, '1.32.9-gke.900', ['version: 1.32.8-gke.1']],
  [
    'another machine',
    '1.32.9-gke.900',
    {machineType: 't2a-standard-4'},
    '1.33.10-gke.200',
    ['version: 1.32.9-gke.900'],
  ],
])('nodes are never upgraded unasked and unnamed: %s', (_what, version, keys, expected, drops) => {
  const cluster = new Cluster();
  seed(cluster, 'web-0', 'web').version = version;
  const plan = diffOf(cluster, poolsFile({web: cpu({slices: 1, ...keys})}));
  expect(plan.changes.map(change => change.drops)).toEqual([drops]);
  runPlan(cluster, plan);
  expect(newest(cluster).version).toBe(expected);
});

test("another machine keeps the old device's scopes, or names them if its own device has others", () => {
  const cluster = clusterWith({gpu: tpu('l4-1'), web: cpu()});
  const {oauthScopes} = cluster.pool('gpu').config;
  const t4 = cpu({machineType: 'n1-standard-8', accelerator: {type: 'nvidia-tesla-t4'}});
  const plan = diffOf(cluster, poolsFile({gpu: t4, web: tpu('l4-1')}));
  expect(plan.changes.map(({drops}) => drops)).toEqual([undefined, [expect.stringMatching(/^scopes: .*gke-default/)]]);
  runPlan(cluster, plan);
  expect(cluster.state.nodePools.find(({name}) => name.startsWith('gpu-')).config.oauthScopes).toEqual(oauthScopes);
});

test("a replacement keeps what the old pool had switched off against the cluster's defaults", () => {
  const cluster = new Cluster();
  const logging = (variant: string) => ({loggingConfig: {variantConfig: {variant}}});
  seed(cluster, 'web', 'web', {config: logging('DEFAULT')});
  cluster.state.nodePoolDefaults = {
    nodeConfigDefaults: {...logging('MAX_THROUGHPUT'), nodeKubeletConfig: {insecureKubeletReadonlyPortEnabled: true}},
  };
  const [{flags}] = stepsOf(diffOf(cluster, poolsFile({web: cpu({capacity: 'spot'})})));
  expect(flags).toContain('--logging-variant=DEFAULT');
  expect(flags).toContainEqual(expect.stringContaining('"insecureKubeletReadonlyPortEnabled":false'));
});

test('an update of the system config keeps the rest of it, and names what it cannot', () => {
  const cluster = new Cluster();
  const linuxNodeConfig = {cgroupMode: 'CGROUP_MODE_V1', swapConfig: {enabled: true}};
  seed(cluster, 'web', 'web', {config: {kubeletConfig: {cpuManagerPolicy: 'static'}, linuxNodeConfig}});
  const plan = diffOf(cluster, poolsFile({web: cpu({sysctls: {'vm.max_map_count': 262_144}})}));
  expect(plan.changes[0].drops).toEqual(['config.linuxNodeConfig.swapConfig.enabled: true']);
  runPlan(cluster, plan);
  expect(newest(cluster).config).toMatchObject({
    kubeletConfig: {cpuManagerPolicy: 'static'},
    linuxNodeConfig: {cgroupMode: 'CGROUP_MODE_V1'},
  });
});

test('the other slices wait until the first replacement runs', async () => {
  const pools = (keys = {}) => ({
    v5p: tpu('v5p-16', {slices: 4, replace: 'delete-first', rollout: {slices: 3}, ...keys}),
  });
  const cluster = clusterWith(pools());
  const file = poolsFile(pools({secureBoot: true}));
  for (let attempt = 0; attempt < 2; attempt++) await applyInMemory(cluster, file, refuseCreating('v5p-0'));
  expect(cluster.names).toEqual(['default-pool', 'v5p-1', 'v5p-2', 'v5p-3']);
  expect((await applyInMemory(cluster, file)).result).toBe('applied');
});

test.each([
  [
    'total limits',
    {
      locations: [A, 'us-east5-b', 'us-east5-c'],
      autoscaling: {enabled: true, totalMinNodeCount: 2, totalMaxNodeCount: 4},
    },
    {},
  ],
  [
    'a flex-start maximum',
    {initialNodeCount: 0, autoscaling: {enabled: true, maxNodeCount: 8}, management: {autoUpgrade: true}},
    {flexStart: true, reservationAffinity: {consumeReservationType: 'NO_RESERVATION'}},
  ],
])('a replacement keeps %s', async (_what, fields, config) => {
  const cluster = new Cluster();
  seed(cluster, 'web', 'web', {...fields, config});
  const outcome = await applyInMemory(cluster, poolsFile({web: {machineType: 'n2-standard-4', secureBoot: true}}));
  expect(statesOf(outcome)).toEqual(['replace web done']);
  expect(newest(cluster)).toMatchObject({autoscaling: fields.autoscaling, config});
});

test("an autoscaled replacement starts at the old pool's size, which the id does not depend on", async () => {
  const cluster = clusterWith({web: cpu({nodes: {max: 20}})});
  const file = poolsFile({web: cpu({nodes: {max: 20}, capacity: 'spot'})});
  const {id} = assemblePlan('acme', [diffOf(cluster, file)]);
  cluster.setSize(cluster.pool('web'), 14);
  cluster.stock = () => 0;
  expect((await applyInMemory(cluster, file)).plan).toMatchObject({id, pools: [{nodes: {before: 14, after: 14}}]});
  cluster.stock = () => Infinity;
  await applyInMemory(cluster, file);
  expect(cluster.names.map(name => cluster.compute.runningNodes(name))).toEqual([2, 14]);
});

test('an autoscaled replacement that got only some of its nodes does not retire the old pool', async () => {
  const cluster = clusterWith({web: cpu({nodes: {max: 20}})});
  const file = poolsFile({web: cpu({nodes: {max: 20}, capacity: 'spot'})});
  cluster.setSize(cluster.pool('web'), 14);
  cluster.stock = () => 1;
  for (let attempt = 0; attempt < 2; attempt++) await applyInMemory(cluster, file);
  expect(cluster.compute.runningNodes('web')).toBe(14);
  cluster.stock = () => Infinity;
  await applyInMemory(cluster, file);
  expect(cluster.names.map(name => cluster.compute.runningNodes(name))).toEqual([2, 14]);
});

test.each([
  [['--shielded-integrity-monitoring', '--shielded-secure-boot'], {secureBoot: true}],
  [['--labels=team=ml,cost=a'], {resourceLabels: {team: 'ml', cost: 'a'}}],
  [['--sandbox=type=gvisor', '--enable-private-nodes'], {sandbox: 'gvisor', privateNodes: true, imageStreaming: false}],
  [['--max-run-duration=3600s'], {maxRunDuration: '1h'}],
])('moving %j to its key replaces nothing', (flags, keys) => {
  const names =
    'shielded-integrity-monitoring shielded-secure-boot labels sandbox enable-private-nodes max-run-duration other';
  const options = {policy: `allow: {gcloudFlags: [${names.split(' ').join(', ')}]}`};
  const cluster = clusterWith({web: cpu({extraArgs: [...flags, '--other=1']})}, options);
  const planWith = (extraArgs: string[]) => diffOf(cluster, poolsFile({web: cpu({...keys, extraArgs})}), options);
  expect(planWith([]).changes).toEqual([]);
  expect(planWith(['--other=1']).changes).toMatchObject([{action: 'update', impact: 'none'}]);
  expect(brief(planWith(['--other=2']))).toEqual(['replace web']);
});

test('a preemptible pool is imported as such, and still matches a file that calls it spot', () => {
  const cluster = new Cluster();
  seed(cluster, 'web', undefined, {config: {preemptible: true}});
  expect(importOf(cluster).pools.web.capacity).toBe('preemptible');
  expect(brief(diffOf(cluster, poolsFile({web: cpu({capacity: 'spot', adopt: ['web']})})))).toEqual(['adopt web']);
});

test("xpk's GPU pool keeps the name that its jobs select, even after a failure", async () => {
  const cluster = new Cluster();
  seed(cluster, 'train-np-0', undefined, {config: {machineType: 'g2-standard-12'}});
  const fileWith = (keys = {}) => poolsFile({l4: tpu('l4-1', {capacity: 'spot', adopt: ['train-np-0'], ...keys})});
  expect(diffOf(cluster, fileWith({replace: 'create-first'})).problems).toEqual([
    expect.stringContaining("xpk's GPU jobs select nodes by the name train-np-0"),
  ]);
  await applyInMemory(cluster, fileWith(), refuseCreating('train-np-0'));
  await applyInMemory(cluster, fileWith());
  expect(cluster.names).toEqual(['default-pool', 'train-np-0']);
});

test("placement policies have the names that xpk's jobs select", () => {
  const policiesOf = plan =>
    stepsOf(plan).flatMap(({flags = []}) => flags.filter(flag => flag.startsWith('--placement-policy')));
  const cluster = new Cluster();
  expect(policiesOf(diffOf(cluster, poolsFile({gpu: tpu('gb200-4-nolssd')})))).toEqual([
    '--placement-policy=gb200-4-1x72-placement-policy',
  ]);

  const policyName = 'tpu7x-128-4x4x4-ss-placement-policy';
  cluster.compute.addPolicy('us-east5', {name: policyName, workloadPolicy: {acceleratorTopology: '4x4x4'}});
  seed(cluster, 'big', 'big', {
    initialNodeCount: 16,
    placementPolicy: {policyName},
    config: {machineType: 'tpu7x-standard-4t'},
  });
  expect(policiesOf(diffOf(cluster, poolsFile({big: tpu('tpu7x-128', {capacity: 'spot'})})))).toEqual([
    `--placement-policy=${policyName}`,
  ]);
  expect(diffOf(cluster, poolsFile({big: tpu('tpu7x-256')})).problems).toEqual([
    expect.stringContaining('super-slicing jobs'),
  ]);
});

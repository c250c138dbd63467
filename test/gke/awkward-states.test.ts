// States that GKE leaves pools in, and what a plan makes of them.
import {expect, test} from 'vitest';
import {statusOf} from '../../src/providers/gke/status.ts';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {A, brief, cpu, onReservation, poolsFile, statesOf, stepsOf, tpu} from './files.ts';
import {applyInMemory, clusterWith, diffOf, importOf, planInputOf, runPlan, seed} from './in-memory.ts';

const OLD = '1.32.9-gke.900';

function resourcesOf(cluster: Cluster, file: string) {
  const input = planInputOf(cluster, file);
  return statusOf(input, input.cluster, input.observed).resources;
}

test('a pool in ERROR with 30 of 32 nodes is resized to 30, and status shows the running nodes', () => {
  const cluster = new Cluster();
  cluster.stock = () => 30;
  const fileWith = (nodes: number) => poolsFile({web: cpu({nodes})});
  runPlan(cluster, diffOf(cluster, fileWith(32)));
  expect(resourcesOf(cluster, fileWith(32))).toMatchObject([{state: 'ERROR', nodes: 30}]);
  expect(brief(diffOf(cluster, fileWith(32)))).toEqual(['repair web']);

  const plan = diffOf(cluster, fileWith(30));
  expect(brief(plan)).toEqual(['resize web']);
  runPlan(cluster, plan);
  expect(diffOf(cluster, fileWith(30))).toMatchObject({
    changes: [],
    warnings: [expect.stringContaining('is in ERROR')],
  });
});

test('a cancelled auto-upgrade and a failed label update are not resumed, but a failed upgrade is', () => {
  const cluster = new Cluster();
  for (const name of ['cancelled', 'labels', 'failed']) seed(cluster, name, name, {version: OLD});
  const upgrade = (pool: string) => cluster.updateCluster({desiredNodePoolId: pool, desiredNodeVersion: '-'});
  cluster.operations.cancel(upgrade('cancelled'));
  cluster.failingUpdates.add('labels');
  cluster.failingUpgrades.add('failed');
  upgrade('failed');
  cluster.operations.finish();
  // A later update does not hide the failed upgrade.
  for (const name of ['labels', 'failed']) cluster.update(name, {labels: {labels: cluster.pool(name).config.labels}});
  cluster.operations.finish();

  const plan = diffOf(cluster, poolsFile({cancelled: cpu(), labels: cpu(), failed: cpu()}, {version: '1.32'}));
  expect(brief(plan)).toEqual(['upgrade failed']);
  expect(plan.notes).toEqual([
    expect.stringContaining('rolling update of cancelled was cancelled'),
    expect.stringMatching(/^Costs are/),
  ]);
});

test('a pool on a full reservation is upgraded without surge, and refused if the file insists on it', async () => {
  const cluster = new Cluster();
  cluster.compute.reservations.push({name: 'r', zone: A, machineType: 'n2-standard-4', count: 2});
  seed(cluster, 'web', undefined, {version: OLD, initialNodeCount: 2, config: onReservation('r')});
  const fileWith = (rollout?: object) => poolsFile({web: cpu({adopt: ['web'], version: '1.33', rollout})});
  for (const rollout of [{maxSurge: 1}, {blueGreen: true}])
    expect(diffOf(cluster, fileWith(rollout)).problems).toEqual([
      expect.stringContaining('its reservation has no room'),
    ]);
  expect(importOf(cluster).pools.web.rollout).toEqual({jobs: 'wait'});
  expect(statesOf(await applyInMemory(cluster, fileWith()))).toEqual(['adopt web done', 'upgrade web done']);
  expect(cluster.pool('web').upgradeSettings).toMatchObject({maxSurge: 0, maxUnavailable: 1});
});

test("a new Pathways pool gets xpk's scopes and the TPUs' zone, and an existing one is left alone", () => {
  const file = poolsFile({v5p: tpu('v5p-16')}, {pathways: true});
  const cluster = new Cluster();
  expect(stepsOf(diffOf(cluster, file)).at(-1).flags).toEqual(
    expect.arrayContaining([`--node-locations=${A}`, '--scopes=storage-full,gke-default,cloud-platform']),
  );
  const autoscaling = {enabled: true, minNodeCount: 1, maxNodeCount: 20};
  seed(cluster, 'cpu-np', 'cpu-np', {
    locations: [A, 'us-east5-b'],
    autoscaling,
    config: {machineType: 'n2-standard-64'},
  });
  expect(brief(diffOf(cluster, file))).toEqual(['create v5p']);
});

test("two taints with one key are refused, and one's own gke- taint can be removed", () => {
  const cluster = clusterWith({web: cpu({taints: ['cloud.google.com/gke-spot=true:NoSchedule']})});
  expect(diffOf(cluster, poolsFile({web: cpu({taints: ['a=b:NoSchedule', 'a=b:NoExecute']})})).problems).toEqual([
    expect.stringContaining('two taints with the key a'),
  ]);
  runPlan(cluster, diffOf(cluster, poolsFile({web: cpu()})));
  expect(cluster.pool('web').config.taints).toEqual([]);
});

test('a slice without nodes is repaired, unless it is autoscaled', () => {
  const pools = {fixed: tpu('v5p-16'), scaled: tpu('v5p-16', {nodes: {max: 2}})};
  const cluster = clusterWith(pools);
  cluster.setSize(cluster.pool('fixed'), 0);
  expect(diffOf(cluster, poolsFile(pools)).changes).toMatchObject([
    {action: 'repair', resource: 'fixed', summary: expect.stringContaining('the slice has no nodes')},
  ]);
});

test.each([
  [
    [1, 1],
    [3, 3],
  ],
  [
    [4, 3],
    [4, 3],
  ],
  [
    [5, 1],
    [5, 1],
  ],
])('raising "min" to 3 takes zones of %j nodes to %j', async ([a, b], expected) => {
  const pools = (min: number) => ({web: {machineType: 'n2-standard-4', nodes: {min, max: 9}}});
  const cluster = clusterWith(pools(1));
  cluster.compute.sizes.set('web', {[A]: a, 'us-east5-b': b});
  const {result, notes} = await applyInMemory(cluster, poolsFile(pools(3)));
  expect([result, Object.values(cluster.compute.sizes.get('web'))]).toEqual(['applied', expected]);
  expect(notes).toHaveLength(Number(expected.includes(1)));
});

test.each([
  ['a2-ultragpu-8g', 'A100', 8],
  ['a2-megagpu-16g', 'A100', 16],
  ['a3-highgpu-2g', 'H100', 2],
  ['g2-standard-8', 'L4', 1],
])('shows the GPUs that come with %s', (machineType, kind, after) => {
  expect(diffOf(new Cluster(), poolsFile({gpu: cpu({machineType})})).pools).toMatchObject([
    {accelerators: [{kind, after}]},
  ]);
});

import {expect, test} from 'vitest';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {scopeOf} from '../../src/plan/scope.ts';
import {tool} from '../support/tools.ts';
import {A, cpu, poolsFile, tpu} from './files.ts';
import {seed} from './in-memory.ts';
import {onStandIn} from './on-stand-in.ts';

test('names a missing gcloud, login or permission, and how to fix it', async () => {
  const {gke, cluster, plan} = await onStandIn({warm: false});
  seed(cluster, 'web', 'web');
  const file = poolsFile({web: cpu({nodes: 1})});
  await expect(plan(file, {env: {PATH: '/nowhere'}})).rejects.toThrow(/^train: gcloud is not on the PATH[^\n]*$/);
  await expect(plan(file, {env: {CLOUDSDK_AUTH_ACCESS_TOKEN: undefined}})).rejects.toThrow('Run "gcloud auth login"');
  // gcloud answers this one with an empty list.
  gke.denied.add('compute.instanceGroupManagers.list');
  await expect(plan(file)).rejects.toThrow(
    'lacks the permission compute.instanceGroupManagers.list. Grant it roles/compute.viewer.',
  );
  cluster.state.autopilot = {enabled: true};
  await expect(plan(file)).rejects.toThrow('train is an Autopilot cluster');
  await expect(plan(poolsFile({}, {name: 'typo'}))).rejects.toThrow('There is no GKE cluster typo in us-east5');
  expect(gke.writes).toEqual([]);
});

test('an old gcloud drops unsupported defaults with a warning, and refuses unsupported keys', async () => {
  const {cluster, plan, apply} = await onStandIn({gcloud: tool('old-gcloud')});
  seed(cluster, 'old', 'old');
  cluster.compute.reservations.push({name: 'mine', zone: A, machineType: 'g2-standard-12', count: 2});
  expect(await apply(poolsFile({gpu: tpu('h100-80gb-8')}))).toMatchObject({
    result: 'applied',
    warnings: [
      expect.stringContaining('will ignore PodDisruptionBudgets'),
      expect.stringContaining('gets no extra networks'),
    ],
  });

  const file = poolsFile({a: cpu({networks: 'auto'}), b: cpu({extraArgs: ['--no-such-flag=1']}), c: {device: 'l4-1'}});
  const error = await plan(file, {policy: 'allow: {gcloudFlags: [no-such-flag]}'}).catch(error => error);
  expect(error.message.split('\n')).toEqual([
    expect.stringContaining('Reservations for g2-standard-12: mine (us-east5-a, 2 nodes free)'),
    expect.stringContaining('needs gcloud 563 or newer, and this is 525'),
    expect.stringContaining('unrecognized arguments: --no-such-flag=1'),
  ]);
  await expect(plan(poolsFile({a: cpu({hostMaintenanceInterval: 'PERIODIC'})}))).rejects.toThrow(
    "needs gcloud's beta component",
  );
});

test('a plan of 200 unchanged slices takes three gcloud calls; status and upgrades see the same pools', async () => {
  const {gke, cluster, plan, open} = await onStandIn();
  const slice = {
    initialNodeCount: 2,
    version: '1.32.9-gke.900',
    placementPolicy: {type: 'COMPACT', tpuTopology: '2x2x2'},
  };
  for (let index = 0; index < 200; index++)
    seed(cluster, `v5p-${index}`, 'v5p', {...slice, config: {machineType: 'ct5p-hightpu-4t'}});
  const pools = {v5p: tpu('v5p-16', {slices: 200, nodes: 2})};
  expect(await plan(poolsFile(pools))).toMatchObject({
    changes: [],
    skipped: [],
    pools: [{nodes: {before: 400, after: 400}}],
  });
  expect(gke.calls).toHaveLength(3);

  const workspace = open(poolsFile({...pools, web: cpu()}));
  const client = workspace.client('train');
  const {resources} = await client.status();
  expect([resources[0], resources[200]]).toMatchObject([
    {name: 'v5p-0', healthy: true, nodes: 2, accelerators: '8 v5p chips'},
    {name: 'web', state: 'not created'},
  ]);
  const bumps = (target: string) =>
    client.findUpgrades(scopeOf(workspace.cluster('train'), {targets: [target], operation: CONVERGE}));
  expect(await bumps('train')).toMatchObject([{pool: null, from: '1.32.9-gke.900', to: '1.33.10-gke.200'}]);
  expect(await bumps('train/v5p')).toMatchObject([{pool: 'v5p', to: '1.33.10-gke.200'}]);
});

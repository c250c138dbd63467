import {expect, test} from 'vitest';
import {A, brief, marks} from '../gke/files.ts';
import {onStandIn} from '../gke/on-stand-in.ts';
import {pools} from '../support/files.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';

const OLD = '1.32.9-gke.900';

test("imports xpk's slices as one pool, which is then adopted unchanged and upgraded", async () => {
  const {gke, cluster, apply, plan} = await onStandIn({kubernetes: true});
  const seed = (name: string, config: object, more = {}) =>
    cluster.seed({name, locations: [A], initialNodeCount: 2, config, ...more});
  for (const [index, reservation] of ['one', 'two'].entries()) {
    cluster.compute.reservations.push({name: reservation, zone: A, machineType: 'ct5p-hightpu-4t', count: 2});
    const reservationAffinity = {consumeReservationType: 'SPECIFIC_RESERVATION', values: [reservation]};
    const config = {machineType: 'ct5p-hightpu-4t', reservationAffinity, gvnic: {enabled: true}, labels: {team: 'ml'}};
    seed(`train-np-${index}`, config, {version: OLD, placementPolicy: {type: 'COMPACT', tpuTopology: '2x2x2'}});
  }
  seed('cpu-np', {machineType: 'n2-standard-64'}, {autoscaling: {enabled: true, minNodeCount: 1, maxNodeCount: 20}});
  seed('status', {
    machineType: 'n1-standard-8',
    spot: true,
    accelerators: [{acceleratorType: 'nvidia-tesla-t4', acceleratorCount: '2'}],
    taints: [{key: 'dedicated', value: 'eval', effect: 'NO_EXECUTE'}],
    serviceAccount: 'nodes@acme-ml.iam.gserviceaccount.com',
  });
  seed('nap-1', {}, {autoscaling: {enabled: true, autoprovisioned: true, maxNodeCount: 9}});
  seed('theirs', {labels: marks('web', 'other')});

  const args = ['import', 'gke', 'train', '--project', 'acme-ml', '--location', 'us-east5', '--name', 'acme'];
  const {stdout: file, stderr, exitCode} = await nodepool(args, {cwd: scratch(), env: gke.env});
  expect(exitCode, stderr).toBe(0);
  expect(gke.writes).toEqual([]);
  expect(pools(file).clusters[0].pools).toMatchObject([
    {name: 'cpu-np', nodes: {min: 1, max: 20}},
    {name: 'default-pool', nodes: 1},
    {name: 'status-2', capacity: 'spot', adopt: ['status']},
    {
      name: 'v5p',
      device: 'v5p-16',
      slices: 2,
      capacity: {reservations: ['one', 'two']},
      adopt: ['train-np-0', 'train-np-1'],
    },
  ]);
  for (const note of ['nap-1 is not imported', 'belongs to other/train/web', 'service account', 'xpk: true'])
    expect(stderr).toContain(note);

  const adoption = await apply(file);
  expect(adoption).toMatchObject({failures: [], result: 'applied'});
  expect(adoption.plan.changes.map(({action, impact}) => `${action} ${impact}`)).toEqual(Array(5).fill('adopt none'));

  const raised = file.replace('  pools:', '  version: "1.33"\n    pools:');
  const upgrade = await apply(raised);
  expect(upgrade.failures).toEqual([]);
  expect(brief(upgrade.plan)).toEqual(['upgrade train-np-0', 'upgrade train-np-1']);
  expect(brief(await plan(raised))).toEqual([]);
}, 900_000);

import {expect, test} from 'vitest';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {brief, cpu, poolsFile, tpu} from './files.ts';
import {seed} from './in-memory.ts';
import {onStandIn} from './on-stand-in.ts';

test('keeps the old pool when its replacement hits a stockout, and finishes the other changes', async () => {
  const {cluster, apply} = await onStandIn();
  seed(cluster, 'train', 'train');
  seed(cluster, 'web', 'web', {version: '1.32.9-gke.900'});
  cluster.stockouts.add('ct5p-hightpu-4t');
  cluster.failingUpgrades.add('web');
  const file = poolsFile({train: tpu('v5p-16'), web: cpu({version: '1.33'}), other: cpu()});

  const first = await apply(file);
  expect(first.failures).toEqual([
    expect.stringMatching(
      /^train\/train train: Google has no capacity for this machine type \(a stockout\): [^\n]*GCE_STOCKOUT[^\n]*with a reservation\.$/,
    ),
    expect.stringMatching(/^train\/web web: Not all instances running/),
  ]);
  expect(['train', 'other'].map(name => cluster.pool(name).status)).toEqual(['RUNNING', 'RUNNING']);

  // The failed upgrade has left the new version on the pool.
  cluster.stockouts.clear();
  const second = await apply(file);
  expect(second.result).toBe('applied');
  expect(brief(second)).toEqual(['delete train', expect.stringMatching(/^repair train-/), 'upgrade web']);
  expect(cluster.operations.all.at(-1)).toMatchObject({
    operationType: 'DELETE_NODE_POOL',
    targetLink: expect.stringMatching(/\/train$/),
  });
});

test('creates 12 slices within a quota of 5 operations, after waiting for another operation', async () => {
  const {gke, cluster, apply, lines} = await onStandIn();
  const {operations} = cluster;
  Object.assign(operations, {quota: 5, durationMs: Infinity});
  operations.start({type: 'UPGRADE_MASTER', end() {}});
  // Operations end only after they have made GKE reject a request, or once every slice has been requested.
  let refusals = 0;
  const timer = setInterval(() => {
    const refused = gke.requests.filter(({status}) => status !== 200).length;
    if (refused > refusals || cluster.names.length === 13) operations.finish();
    refusals = refused;
  }, 20);

  const outcome = await apply(poolsFile({v5p: tpu('v5p-16', {slices: 12})})).finally(() => clearInterval(timer));

  expect(outcome).toMatchObject({failures: [], result: 'applied'});
  expect([operations.peak, gke.writes.length]).toEqual([5, 12]);
  expect(gke.requests.map(({status}) => status)).toContain(429);
  expect(lines).toContainEqual(
    expect.stringContaining('waiting for GKE: code=400, message=Cluster is running incompatible operation'),
  );
});

test('follows an operation whose response was lost, and does not delete a pool whose owner has changed', async () => {
  const {gke, cluster, apply} = await onStandIn();
  const old = seed(cluster, 'old', 'old', {nodeDrainConfig: {respectPdbDuringNodePoolDeletion: true}});
  gke.fail({match: /^POST .*nodePools$/, code: 503, after: true});
  gke.when(/^GET .*operations$/, () =>
    gke.when(/^GET .*operations$/, () => (old.config.labels['nodepool-action/owner'] = 'rival')),
  );

  const {changes} = await apply(poolsFile({web: cpu()}));

  expect(changes).toMatchObject([
    {resource: 'old', error: {message: expect.stringContaining('ownership labels of old have changed')}},
    {resource: 'web', state: 'done'},
  ]);
  expect(gke.requests.filter(({method}) => method !== 'GET')).toHaveLength(1);
});

test('a stop starts no more operations, and a killed run is finished by the next', async () => {
  const {gke, cluster, apply} = await onStandIn();
  for (const name of ['a', 'b']) seed(cluster, name, name, {nodeDrainConfig: {respectPdbDuringNodePoolDeletion: true}});
  const stop = new AbortController();
  gke.when(/^POST/, () => stop.abort());
  const stopped = await apply(poolsFile({a: cpu({capacity: 'spot'}), b: cpu()}), {stop: stop.signal});
  expect([stopped.result, gke.writes.length]).toEqual(['incomplete', 1]);

  const file = poolsFile({a: cpu({capacity: 'spot'}), b: cpu({capacity: 'spot'})});
  cluster.operations.durationMs = Infinity;
  const run = nodepool(['apply', 'train/b', '--yes', '--allow-delete', 'train/b'], {
    cwd: scratch({'nodepools.yaml': file}),
    env: gke.env,
  });
  gke.when(/^POST/, () => run.kill('SIGKILL'));
  expect((await run).signal).toBe('SIGKILL');

  cluster.operations.durationMs = 0;
  gke.when(/^GET .*clusters\/train$/, () => cluster.operations.finish());
  expect(brief(await apply(file))).toEqual(['delete a', 'delete b']);
  expect(cluster.names).toEqual([expect.stringMatching(/^a-/), expect.stringMatching(/^b-/), 'default-pool']);
});

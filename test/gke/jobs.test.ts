import {expect, test} from 'vitest';
import {Workloads} from '../stand-ins/gke/kubernetes.ts';
import {brief, cpu, poolsFile, statesOf, tpu} from './files.ts';
import {applyInMemory, clusterWith, diffOf} from './in-memory.ts';

const [OLD, NEW] = ['1.32.10-gke.100', '1.33.10-gke.200'];
const WAIT = {jobs: 'wait', jobsTimeout: '1m'};

function slicesWith(rollout?: object, slices = 3) {
  const pools = (keys = {}) => ({v5p: tpu('v5p-16', {slices, version: '1.32', rollout, ...keys})});
  const cluster = clusterWith(pools());
  const workloads = new Workloads(cluster);
  return {
    cluster,
    workloads,
    file: poolsFile(pools()),
    apply: (keys: object | null, options = {}) =>
      applyInMemory(cluster, poolsFile(keys ? pools(keys) : {}), {workloads, ...options}),
  };
}

test('upgrades the idle slices, defers the busy one, and finishes it once its job has ended', async () => {
  const {cluster, workloads, apply} = slicesWith(WAIT);
  workloads.startJob('train-0', 'v5p-0');
  workloads.startJob('serve', 'v5p-1', {restartPolicy: 'Always'});

  const first = await apply({version: '1.33'});
  expect(first.result).toBe('deferred');
  expect(first.changes).toMatchObject([
    {
      state: 'deferred',
      step: 'waiting for the job ml/train-0',
      onJobs: 'wait',
      jobs: [{accelerators: '4 v5p chips', age: '2h'}],
    },
    {state: 'done', jobs: []},
    {state: 'done', jobs: []},
  ]);
  expect(['v5p-0', 'v5p-1'].map(name => cluster.pool(name).version)).toEqual([OLD, NEW]);
  expect([workloads.cordoned('v5p-0'), workloads.cordoned(), workloads.running.length]).toEqual([2, 2, 1]);

  const second = await apply({version: '1.33'}, {onSleep: (ms: number) => ms > 20_000 && workloads.endJob('train-0')});
  // What is left is the approved change, whatever the jobs and the cordon have done since.
  expect(second.plan.changes.map(({details}) => details)).toEqual([first.plan.changes[0].details]);
  expect([second.result, second.changes[0].evicted]).toEqual(['applied', undefined]);
  expect(await apply({version: '1.33'})).toMatchObject({result: 'no-changes'});
});

test('spares a job that starts just before the cordon', async () => {
  const {workloads, apply} = slicesWith(WAIT, 1);
  workloads.onPatch = () => workloads.pods.length === 0 && workloads.startJob('late', 'v5p-0');
  const {plan, changes} = await apply({version: '1.33'});
  expect([plan.changes[0].jobs, changes[0].state, workloads.running.length]).toEqual([[], 'deferred', 1]);
});

test('lifts only its own cordon when the change is dropped', async () => {
  const {cluster, workloads, apply, file} = slicesWith(WAIT, 1);
  workloads.nodesOf('v5p-0')[1].spec.unschedulable = true;
  workloads.startJob('train-0', 'v5p-0');
  await apply({version: '1.33'});
  expect(workloads.cordoned()).toBe(2);

  expect(statesOf(await apply({}))).toEqual(['repair v5p-0 done']);
  expect(workloads.nodesOf('v5p-0').map(({spec}) => spec.unschedulable)).toEqual([undefined, true]);
  expect(brief(diffOf(cluster, file))).toEqual([]);
});

test('a later run lifts the cordon of a shrink that was killed', async () => {
  const file = (nodes: number) => poolsFile({web: cpu({nodes, rollout: WAIT})});
  const cluster = clusterWith({web: cpu({nodes: 3, rollout: WAIT})});
  const workloads = new Workloads(cluster);
  await new Promise(onKill => void applyInMemory(cluster, file(2), {workloads, killAfter: {kind: 'resize', onKill}}));
  cluster.operations.finish();
  expect(workloads.cordoned()).toBe(2);
  expect(statesOf(await applyInMemory(cluster, file(2), {workloads}))).toEqual(['repair web done']);
  expect(workloads.cordoned()).toBe(0);
});

test('cordons the slices of one job together, and otherwise no more than "slices"', async () => {
  const {workloads, apply} = slicesWith({...WAIT, slices: 1});
  const labels = {'jobset.sigs.k8s.io/jobset-name': 'big'};
  for (const pool of ['v5p-0', 'v5p-1']) workloads.startJob(`big-${pool}`, pool, {labels});
  workloads.startJob('small', 'v5p-2');
  await apply({version: '1.33'});
  expect(['v5p-0', 'v5p-1', 'v5p-2'].map(pool => workloads.cordoned(pool))).toEqual([2, 2, 0]);
});

test('"rollout.slices" limits how many slices change at once, and a failure stops the rest', async () => {
  const {cluster, apply} = slicesWith({slices: 2}, 5);
  cluster.failingUpgrades.add('v5p-2').add('v5p-3');
  const {changes} = await apply({version: '1.33'});
  expect([cluster.operations.peak, ...changes.map(({state}) => state)]).toEqual([
    2,
    'done',
    'done',
    'failed',
    'failed',
    'waiting',
  ]);
});

test.each([
  ['by default', undefined, []],
  ['with --allow-evict', WAIT, ['train/v5p']],
])('lists the jobs that it evicts %s', async (_how, rollout, allowEvict) => {
  const {workloads, apply} = slicesWith(rollout, 1);
  workloads.startJob('train-0', 'v5p-0');
  const {changes} = await apply({capacity: 'spot'}, {allowEvict});
  expect(changes).toMatchObject([{state: 'done', evicted: [{namespace: 'ml', name: 'train-0'}]}]);
});

test('lists no job as evicted if the replacement never came', async () => {
  const {cluster, workloads, apply} = slicesWith(undefined, 1);
  workloads.startJob('train-0', 'v5p-0');
  cluster.stockouts.add('ct5p-hightpu-4t');
  expect((await apply({capacity: 'spot'})).changes).toMatchObject([{state: 'failed', evicted: undefined}]);
});

test('a pool that leaves the file is deleted under the rule that it had', async () => {
  const {cluster, workloads, apply} = slicesWith(WAIT, 2);
  workloads.startJob('train-0', 'v5p-1');
  expect(statesOf(await apply(null))).toEqual(['delete v5p-0 done', 'delete v5p-1 deferred']);
  expect(cluster.names).toEqual(['default-pool', 'v5p-1']);
});

test('defers the changes that follow a deferred one', async () => {
  const {workloads, apply} = slicesWith(WAIT, 1);
  workloads.startJob('train-0', 'v5p-0');
  const outcome = await apply({version: '1.33', tags: ['web']});
  expect(outcome).toMatchObject({
    result: 'deferred',
    changes: [{step: 'waiting for the upgrade of v5p-0'}, {action: 'upgrade'}],
  });
});

test('without access to pods, says that jobs are unknown; "wait" then defers, and "evict" goes on', async () => {
  const [waiting, evicting] = [slicesWith(WAIT, 1), slicesWith(undefined, 1)];
  for (const {workloads} of [waiting, evicting]) workloads.denied.add('GET');
  const deferred = await waiting.apply({version: '1.33'});
  expect(deferred.plan.warnings).toEqual([expect.stringMatching(/jobs are unknown.*roles\/container.developer/)]);
  expect(deferred.changes).toMatchObject([
    {jobs: null, state: 'deferred', step: expect.stringContaining('cannot be read')},
  ]);
  expect((await evicting.apply({version: '1.33'})).changes).toMatchObject([{jobs: null, state: 'done'}]);
});

test('changes nothing if it may not cordon', async () => {
  const {cluster, workloads, apply} = slicesWith(WAIT, 1);
  workloads.denied.add('PATCH');
  const {changes} = await apply({version: '1.33'});
  expect(changes[0].error.message).toMatch(/cannot change the cordon.*access is denied/);
  expect(cluster.pool('v5p-0').version).toBe(OLD);
});

test('a stop ends the wait and lifts the cordon', async () => {
  const {workloads, apply} = slicesWith(WAIT, 1);
  workloads.startJob('train-0', 'v5p-0');
  const stop = new AbortController();
  const outcome = await apply(
    {version: '1.33'},
    {stop: stop.signal, onSleep: () => workloads.cordoned() && stop.abort()},
  );
  expect([outcome.result, workloads.cordoned(), workloads.running.length]).toEqual(['incomplete', 0, 1]);
});

import {describe, expect, test} from 'vitest';
import {parsePolicy} from '../../src/config/policy.ts';
import {parseOperation} from '../../src/plan/operations/index.ts';
import {SLEEP} from '../../src/plan/operations/sleep.ts';
import {refuseAgainstPolicy} from '../../src/plan/safety.ts';
import {unknownSettings} from '../../src/providers/gke/fields/unknown.ts';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {ApiError} from '../stand-ins/gke/errors.ts';
import {HOUR} from '../support/windows.ts';
import {A, brief, cpu, poolsFile, statesOf, tpu} from './files.ts';
import {applyInMemory, clusterWith, diffOf, observedOf, runPlan} from './in-memory.ts';
import {awake, B, NIGHT, NOON, policy, sleeper} from './sleeper.ts';

const HOLDER = expect.stringMatching(/^nb.*-asleep-/);
const SETTINGS = 'nodepool-action-settings';
const slice = (keys = {}) => tpu('v5p-16', keys);
const copyOf = pools => JSON.parse(JSON.stringify(pools.toSorted((a, b) => a.name.localeCompare(b.name))));
const errorOf = ({changes}) => changes.map(({error}) => error?.message).join();

function editSaved({config: {metadata}}, edit: (record) => unknown): void {
  const record = JSON.parse(Buffer.from(metadata[SETTINGS], 'base64url').toString());
  edit(record);
  metadata[SETTINGS] = Buffer.from(JSON.stringify(record)).toString('base64url');
}

describe.each([
  ['fixed', slice({labels: {team: 'ml'}, taints: ['a=b:NoSchedule']})],
  ['autoscaled', slice({nodes: {min: 0, max: 2}, locationPolicy: 'any'})],
  ['in slices', slice({slices: 2, fallback: [{zones: [B]}]})],
  ['on a workload policy', tpu('tpu7x-16')],
])('a multi-host pool that is %s', (_kind, keys) => {
  test('sleeps and wakes twice, is never drift, and keeps the settings that the file omits', async () => {
    const {resume, plan, pools, nodes, status} = sleeper({...keys, disk: {size: 321}});
    const [before, size, omitted] = [copyOf(pools()), nodes(), {disk: undefined}];
    const summaries = plan().pools;
    for (let night = 0; night < 2; night++) {
      expect((await resume(NIGHT, omitted)).result).toBe('applied');
      expect(pools().map(({name}) => name)).toEqual(before.map(() => HOLDER));
      expect([nodes(), brief(plan()), plan().pools]).toEqual([0, [], summaries]);
      expect(status()).toMatchObject(before.map(({name}) => ({name, state: 'asleep', healthy: true, nodes: 0})));
      expect((await resume(NIGHT, omitted)).result).toBe('no-changes');

      expect((await resume(NOON, omitted)).result).toBe('applied');
      expect([copyOf(pools()), nodes(), brief(plan())]).toEqual([before, size, []]);
    }
  });

  test.each([1, 2, 3])('loses nothing if request %i of a sleep and of a wake fails', async failing => {
    for (const retries of [true, false]) {
      const {resume, pools, nodes} = sleeper({...keys, disk: {size: 321}});
      const before = copyOf(pools());
      for (const now of [NIGHT, NOON]) {
        let sent = 0;
        const onRequest = () => {
          if (++sent >= failing) throw new ApiError(400, 'Refused.');
        };
        await resume(now, {disk: undefined}, {onRequest});
        if (retries) await resume(now, {disk: undefined});
        if (retries && now === NIGHT) expect(nodes()).toBe(0);
      }
      await resume(NOON, {disk: undefined});
      expect(copyOf(pools())).toEqual(before);
    }
  });

  test('comes back when "awake" is removed', async () => {
    const {resume, apply, plan, nodes, cluster} = sleeper(keys);
    const [names, size] = [cluster.names, nodes()];
    await resume(NIGHT);
    expect((await apply({awake: undefined})).result).toBe('applied');
    expect([cluster.names, nodes(), brief(plan({awake: undefined}))]).toEqual([names, size, []]);
  });
});

describe('a slice stays awake', () => {
  test.each([
    ['differs from the file', {labels: {a: 'b'}}, {}, 'nb differs from the pools file'],
    ['has a setting that would be lost', {}, {metadata: {key: 'x'}}, 'would lose config.metadata.key'],
    ['has an account that the policy omits', {}, {serviceAccount: 'a@b.c'}, 'does not allow the service account a@b.c'],
    ['has no shape in the file', {device: undefined, machineType: 'ct5p-hightpu-4t'}, {}, 'does not state its shape'],
  ])('if it %s, and the failure says so', async (_what, change, config, reason) => {
    const {resume, plan, pools, cluster} = sleeper(slice());
    Object.assign(pools()[0].config, config);
    expect(errorOf(await resume(NIGHT, change))).toContain(reason);
    expect(cluster.names).toEqual(['default-pool', 'nb']);
    if (!('labels' in change)) expect(plan(change).warnings).toEqual([expect.stringContaining(reason)]);
  });

  test.each([
    ['--metadata=other-key=x', ['config.metadata.key']],
    ['--metadata=a=key=x', ['config.metadata.key']],
    ['--metadata=a=b,key=x', []],
    ['--metadata=^;^a=b,c;key=x', []],
  ])('unless "extraArgs" sets that very metadata key, as with %s', (argument, unknown) => {
    const {cluster, pools} = sleeper(slice());
    pools()[0].config.metadata = {key: 'x'};
    expect(unknownSettings(observedOf(cluster).cluster.nodePools[1], {extraArgs: [argument]})).toEqual(unknown);
  });

  test('if gcloud is too old to give it its networks again', () => {
    const {plan, pools} = sleeper(tpu('v6e-16'));
    pools()[0].networkConfig.acceleratorNetworkProfile = 'auto';
    expect(plan({}, {operation: SLEEP, now: NIGHT, release: 560}).changes).toMatchObject([
      {summary: 'cannot sleep: creating it again would lose networks: auto'},
    ]);
  });

  test('if its version can no longer be created', async () => {
    const {resume, pools, nodes} = sleeper(slice());
    pools()[0].version = '1.20.1-gke.1';
    expect([errorOf(await resume(NIGHT)), nodes()]).toEqual([expect.stringContaining('Upgrade it first'), 2]);
  });

  test('if gcloud would not create it again', async () => {
    const {resume, cluster} = sleeper(slice());
    expect(errorOf(await resume(NIGHT, {}, {flagError: 'unrecognized arguments'}))).toContain('unrecognized arguments');
    expect(cluster.names).toEqual(['default-pool', 'nb']);
  });

  test.each([{diskSizeGb: 500}, {metadata: {key: 'x'}}])('if it gets %j after the plan', async config => {
    const {resume, pools, nodes} = sleeper(slice());
    const onRequest = (kind: string) => kind === 'create' && Object.assign(pools()[0].config, config);
    expect(errorOf(await resume(NIGHT, {}, {onRequest}))).toContain('not the ones that were saved');
    expect(nodes()).toBe(2);
  });

  test('without holding up another pool', async () => {
    const cluster = clusterWith({nb: slice({awake}), other: cpu({awake})});
    const file = poolsFile({nb: slice({awake, capacity: 'spot'}), other: cpu({awake})});
    const outcome = await applyInMemory(cluster, file, {policy, operation: SLEEP, now: NIGHT});
    expect(statesOf(outcome)).toEqual(['resize nb failed', 'resize other done']);
  });

  test('while it runs a job, and the morning lifts its cordon', async () => {
    const {resume, plan, pools, nodes, workloads} = sleeper(slice({slices: 2}));
    const before = copyOf(pools());
    workloads.startJob('train-0', 'nb-0');
    expect([(await resume(NIGHT)).result, nodes(), brief(plan())]).toEqual(['deferred', 2, []]);
    expect(pools()[0].config.labels['nodepool-action/cordoned']).toBe('sleep');
    await resume(NOON);
    expect(copyOf(pools())).toEqual(before);
  });
});

describe.each([
  ['slice', slice({nodes: {min: 2, max: 2}})],
  ['node pool', cpu({nodes: {min: 1, max: 2}})],
])('a job that starts while an autoscaled %s is falling asleep', (_kind, keys) => {
  function fallAsleep() {
    const world = sleeper(keys);
    const onRequest = (kind: string) => {
      const isCordoned = world.pools()[0].config.labels['nodepool-action/cordoned'];
      if (isCordoned && kind !== 'delete' && world.workloads.pods.length === 0) world.workloads.startJob('late', 'nb');
    };
    return {...world, before: copyOf(world.pools()), size: world.nodes(), night: world.resume(NIGHT, {}, {onRequest})};
  }

  test('is spared, and the pool sleeps once it has ended', async () => {
    const {night, size, nodes, workloads, resume} = fallAsleep();
    expect((await night).changes).toMatchObject([{state: 'deferred', step: 'waiting for the job ml/late'}]);
    expect(nodes()).toBe(size);
    workloads.endJob('late');
    expect([(await resume(NIGHT)).result, nodes()]).toEqual(['applied', 0]);
  });

  test('leaves the pool as it was by the morning', async () => {
    const {night, before, pools, resume} = fallAsleep();
    await night;
    await resume(NOON);
    expect(copyOf(pools())).toEqual(before);
  });
});

describe('a sleeping slice', () => {
  test.each([{capacity: 'spot'}, {device: 'v5p-32'}])('that is protected cannot be replaced for %j', async change => {
    const {resume, plan} = sleeper(slice());
    await resume(NIGHT);
    const protecting = parsePolicy('policy.yml', 'protect: [train/nb]');
    expect(() => refuseAgainstPolicy(plan(change), [], protecting)).toThrow('train/nb is protected');
    expect(() => refuseAgainstPolicy(plan({labels: {a: 'b'}}), [], protecting)).not.toThrow();
  });

  test("keeps the network driver's label that it was given by hand", async () => {
    const {resume, pools} = sleeper(slice());
    pools()[0].config.labels['cloud.google.com/gke-networking-dra-driver'] = 'true';
    const before = copyOf(pools());
    for (const now of [NIGHT, NOON]) expect((await resume(now)).result).toBe('applied');
    expect(copyOf(pools())).toEqual(before);
  });

  test.each([
    [2, ['train/nb: nb is asleep, and this plan takes reserved nodes that it needs in order to wake.']],
    [4, []],
  ])('is remembered when another pool draws on its reservation of %i', async (count, warnings) => {
    const cluster = new Cluster();
    cluster.compute.reservations.push({name: 'r', zone: A, machineType: 'ct5p-hightpu-4t', count});
    const reserved = slice({capacity: {reservation: 'r'}});
    await sleeper(reserved, cluster).resume(NIGHT);
    const file = poolsFile({nb: {...reserved, awake}, other: reserved});
    expect(diffOf(cluster, file, {policy, targets: ['train/other']})).toMatchObject({problems: [], warnings});
  });

  test.each([{labels: {a: 'b'}}, {capacity: 'spot'}, {device: 'v5p-32'}, {slices: 2, labels: {a: 'b'}}])(
    'gets %j from an apply, and never from a wake',
    async change => {
      const {resume, apply, plan, pools, nodes} = sleeper(slice({disk: {size: 321}}));
      const more = {...change, disk: undefined};
      await resume(NIGHT);
      expect([errorOf(await resume(NOON, more)), nodes()]).toEqual([expect.stringContaining('Apply the file'), 0]);
      expect([(await apply(more)).result, brief(plan(more))]).toEqual(['applied', []]);
      expect(pools().map(({config}) => config.diskSizeGb)).toEqual(Array(change.slices ?? 1).fill(321));
    },
  );

  test.each([{destroy: true}, {}])('is deleted as destructively as one that is awake, with %j', async options => {
    const {resume, cluster} = sleeper(slice());
    await resume(NIGHT);
    const plan = diffOf(cluster, poolsFile(options.destroy ? {nb: slice({awake})} : {}), options);
    expect(plan.changes).toMatchObject([{action: 'delete', resource: 'nb', impact: 'destructive'}]);
    runPlan(cluster, plan);
    expect(cluster.names).toEqual(['default-pool']);
  });

  test.each([
    ['account', ({nodePool}) => (nodePool.config.serviceAccount = 'admin@b.c'), 'does not allow the service account'],
    ['shape', ({nodePool}) => (nodePool.placementPolicy.tpuTopology = '4x4x4'), 'differs from the pools file'],
    ['name', ({nodePool}) => (nodePool.name = 'other'), 'cannot be read'],
    ['owner', ({nodePool}) => (nodePool.config.labels['nodepool-action/pool'] = 'other'), 'cannot be read'],
    ['format', record => (record.formatVersion = 2), 'cannot be read'],
  ])('does not wake if its saved %s is another', async (_what, edit, reason) => {
    const {resume, plan, pools, cluster} = sleeper(slice());
    await resume(NIGHT);
    editSaved(pools()[0], edit);
    if (reason === 'cannot be read') expect(plan().problems).toEqual([expect.stringContaining(reason)]);
    expect(errorOf(await resume(NOON))).toContain(reason);
    expect(cluster.names).toEqual(['default-pool', HOLDER]);
  });

  test('does not pass a forbidden account on to an apply', async () => {
    const {resume, pools, plan} = sleeper(slice());
    await resume(NIGHT);
    editSaved(pools()[0], ({nodePool}) => (nodePool.config.serviceAccount = 'admin@b.c'));
    for (const change of [{awake: undefined}, {slices: 2}, {serviceAccount: 'admin@b.c', slices: 2}])
      expect(plan(change).problems).toEqual([expect.stringContaining('does not allow the service account')]);
  });

  test('wakes at a later version if GKE has withdrawn its own', async () => {
    const {resume, pools, nodes} = sleeper(slice());
    await resume(NIGHT);
    editSaved(pools()[0], ({nodePool}) => (nodePool.version = '1.20.1-gke.1'));
    expect([(await resume(NOON)).result, nodes()]).toEqual(['applied', 2]);
  });

  test('is woken by --wake for that long', async () => {
    const {resume, apply, plan, nodes} = sleeper(slice());
    await resume(NIGHT);
    const woken = await apply({}, {operation: parseOperation('wake 4h'), now: NIGHT});
    expect([woken.plan.pools[0].nodes, nodes(), brief(plan())]).toMatchObject([{before: 0, after: 2}, 2, []]);
    expect((await resume(NIGHT + 3 * HOUR)).result).toBe('no-changes');
    await resume(NIGHT + 4 * HOUR);
    expect(nodes()).toBe(0);
  });

  test('wakes into the reservation that it filled', async () => {
    const cluster = new Cluster();
    cluster.compute.reservations.push({name: 'r', zone: A, machineType: 'ct5p-hightpu-4t', count: 2});
    const {resume, pools} = sleeper(slice({capacity: {reservation: 'r'}}), cluster);
    const before = copyOf(pools());
    for (const now of [NIGHT, NOON]) expect((await resume(now)).result).toBe('applied');
    expect(copyOf(pools())).toEqual(before);
  });
});

describe('a stockout', () => {
  const fallback = [{capacity: 'spot'}, {zones: [B]}];

  test('moves all slices to one zone, under their names, and they wake there on the next day', async () => {
    const {cluster, resume, plan, pools} = sleeper(slice({slices: 2, fallback}));
    for (const inA of [0, Infinity]) {
      await resume(NIGHT);
      cluster.stock = (pool, zone) => (zone === A && pool.name === 'nb-0' ? inA : Infinity);
      expect([(await resume(NOON)).result, brief(plan())]).toEqual(['applied', []]);
      expect(pools()).toMatchObject(['nb-0', 'nb-1'].map(name => ({name, locations: [B]})));
    }
  });

  test('leaves a slice asleep rather than apart from the others', async () => {
    const {cluster, resume, status} = sleeper(slice({slices: 2, fallback}));
    await resume(NIGHT);
    cluster.stock = (pool, zone) => (zone === A && pool.name === 'nb-1' ? 0 : Infinity);
    for (let run = 0; run < 2; run++) expect((await resume(NOON)).result).toBe('failed');
    expect(status().map(({state}) => state)).toEqual(['RUNNING', 'asleep']);
  });

  test('without a fallback leaves the slice asleep', async () => {
    const {cluster, resume} = sleeper(slice());
    await resume(NIGHT);
    cluster.stock = () => 0;
    expect([(await resume(NOON)).result, cluster.names]).toEqual(['failed', ['default-pool', HOLDER]]);
  });

  test.each([
    [NOON, 'nb'],
    [NIGHT, HOLDER],
  ])('in a run that is killed is cleared away by the next', async (now, left) => {
    const {cluster, resume, status} = sleeper(slice());
    await resume(NIGHT);
    cluster.stock = () => 0;
    await new Promise(onKill => void resume(NOON, {}, {killAfter: {kind: 'create', onKill}}));
    cluster.operations.finish();
    expect(status()).toMatchObject([{name: 'nb', healthy: false}]);
    cluster.stock = () => Infinity;
    expect([(await resume(now)).result, cluster.names]).toEqual(['applied', ['default-pool', left]]);
  });
});

test('the plan warns that the TPUs are given up', () => {
  const {warnings} = diffOf(clusterWith({nb: slice()}), poolsFile({nb: slice({awake})}), {policy});
  expect(warnings).toEqual([expect.stringContaining('may not be available when it wakes')]);
});

import {describe, expect, test} from 'vitest';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {parseOperation} from '../../src/plan/operations/index.ts';
import {WAKE} from '../../src/plan/operations/wake.ts';
import {assemblePlan} from '../../src/plan/plan.ts';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {ApiError} from '../stand-ins/gke/errors.ts';
import {HOUR} from '../support/windows.ts';
import {A, brief, cpu, poolsFile, tpu} from './files.ts';
import {clusterWith, diffOf} from './in-memory.ts';
import {awake, B, NIGHT, NOON, policy, sleeper} from './sleeper.ts';

const KINDS = {
  fixed: cpu({nodes: 3, zones: [A, B], labels: {team: 'ml'}}),
  'sized by hand': cpu(),
  autoscaled: cpu({nodes: {min: 1, max: 4}, locationPolicy: 'any'}),
  'autoscaled in total': cpu({nodes: {totalMin: 2, totalMax: 8}, zones: [A, B]}),
  'in slices': tpu('v5p-8', {nodes: 2, slices: 2}),
  'autoscaled from 0': tpu('v5p-8', {nodes: {min: 0, max: 2}}),
};

describe.each(Object.entries(KINDS))('a pool that is %s', (_kind, keys) => {
  test('sleeps with no nodes, is never drift, and wakes as it was', async () => {
    const {resume, plan, pools, nodes, isAutoscaled, status} = sleeper(keys);
    const [before, size] = [JSON.stringify(pools()), nodes()];
    for (let night = 0; night < 2; night++) {
      expect(brief(plan({}, {now: NIGHT}))).toEqual([]);
      expect((await resume(NIGHT)).result).toBe('applied');
      expect([nodes(), isAutoscaled(), brief(plan({}, {now: NOON}))]).toEqual([0, false, []]);
      expect(status()[0]).toMatchObject({state: 'asleep', healthy: true, nodes: 0, cost: 0});
      expect((await resume(NIGHT)).result).toBe('no-changes');

      expect((await resume(NOON)).result).toBe('applied');
      expect(JSON.parse(JSON.stringify(pools()))).toEqual(JSON.parse(before));
      expect([nodes(), brief(plan())]).toEqual([size, []]);
    }
  });

  test.each([1, 2, 3, 4])('loses nothing if request %i of a sleep and of a wake fails', async failing => {
    const {resume, plan, pools, nodes} = sleeper(keys);
    const [before, size] = [JSON.stringify(pools()), nodes()];
    for (const now of [NIGHT, NOON]) {
      let sent = 0;
      const onRequest = () => {
        if (++sent >= failing) throw new ApiError(400, 'Refused.');
      };
      await resume(now, {}, {onRequest});
      expect(brief(plan())).toEqual([]);
      await resume(now);
      expect(nodes()).toBe(now === NIGHT ? 0 : size);
    }
    expect(JSON.parse(JSON.stringify(pools()))).toEqual(JSON.parse(before));
  });

  test('comes back when "awake" is removed', async () => {
    const {resume, apply, plan, nodes, pools} = sleeper(keys);
    const size = nodes();
    await resume(NIGHT);
    expect((await apply({awake: undefined})).result).toBe('applied');
    expect([nodes(), brief(plan({awake: undefined}))]).toEqual([size, []]);
    expect(Object.keys(pools()[0].config.labels).join()).not.toMatch(/awake|asleep/);
  });
});

test.each([
  ['labels', KINDS.fixed, {labels: {team: 'infra'}}, 6],
  ['size', KINDS.fixed, {nodes: 5}, 10],
  ['size to limits', KINDS.fixed, {nodes: {min: 1, max: 2}, locationPolicy: 'any'}, 2],
  ['limits to a size', KINDS.autoscaled, {nodes: 2, locationPolicy: undefined}, 2],
  ['kind of limits', KINDS['autoscaled in total'], {nodes: {min: 2, max: 3}}, 4],
  ['zones', KINDS.autoscaled, {zones: [A, B]}, 2],
  ['capacity', KINDS.autoscaled, {capacity: 'spot'}, 1],
  ['capacity, deleting first', KINDS.fixed, {capacity: 'spot', replace: 'delete-first'}, 6],
  ['slices and capacity', KINDS['in slices'], {slices: 3, capacity: 'spot'}, 6],
])('a change of %s has one id by day and night, and leaves the pool asleep', async (_what, keys, change, size) => {
  const {resume, apply, plan, nodes, isAutoscaled} = sleeper(keys);
  const idNow = () => assemblePlan('acme', [plan(change)]).id;
  const byDay = idNow();
  await resume(NIGHT);
  expect(idNow()).toBe(byDay);

  expect((await apply(change)).result).toBe('applied');
  expect([nodes(), isAutoscaled(), brief(plan(change))]).toEqual([0, false, []]);
  await resume(NOON, change);
  expect([nodes(), brief(plan(change))]).toEqual([size, []]);
});

test('sleeping and waking apply nothing else that the file asks for', async () => {
  const {resume, plan, nodes} = sleeper(cpu({nodes: 2}));
  const unapproved = {nodes: 9, labels: {a: 'b'}, capacity: 'spot'};
  await resume(NIGHT, unapproved);
  await resume(NOON, unapproved);
  expect([nodes(), brief(plan())]).toEqual([2, []]);
});

describe('jobs', () => {
  test('sleep waits by default, its cordon is not drift, and the morning lifts it', async () => {
    const {resume, plan, nodes, pools, workloads} = sleeper(KINDS['in slices']);
    workloads.startJob('train-0', 'nb-0');
    expect(await resume(NIGHT)).toMatchObject({result: 'deferred', elapsed: expect.toSatisfy(ms => ms < 60_000)});
    expect([nodes(), brief(plan())]).toEqual([2, []]);
    expect(pools()[0].config.labels['nodepool-action/cordoned']).toBe('sleep');

    expect(brief(await resume(NOON))).toEqual(['repair nb-0', 'resize nb-1']);
    expect(pools()[0].config.labels).not.toHaveProperty(['nodepool-action/cordoned']);
  });

  test('"jobs: evict" does not wait', async () => {
    const {resume, nodes, workloads} = sleeper(tpu('v5p-8', {nodes: 2, rollout: {jobs: 'evict'}}));
    workloads.startJob('train-0', 'nb');
    expect((await resume(NIGHT)).changes).toMatchObject([{state: 'done', evicted: [{name: 'train-0'}]}]);
    expect(nodes()).toBe(0);
  });
});

describe('a stockout', () => {
  const fallback = [{capacity: 'spot'}, {capacity: 'on-demand', zones: [B]}];

  test('wakes all slices in the zone of the step that works, with the settings that the file omits', async () => {
    const {cluster, resume, plan, pools, nodes} = sleeper(
      tpu('v5p-8', {nodes: 2, slices: 2, fallback, disk: {size: 321}}),
    );
    await resume(NIGHT);
    cluster.stock = (_pool, zone) => (zone === B ? Infinity : 0);
    expect((await resume(NOON, {disk: undefined})).result).toBe('applied');
    const moved = {locations: [B], config: {diskSizeGb: 321}};
    expect(pools()).toMatchObject([moved, moved]);
    expect([nodes(), brief(plan())]).toEqual([4, []]);
  });

  test('on every step leaves the pool asleep, and the next run wakes it', async () => {
    const {cluster, resume, plan, status, nodes} = sleeper(tpu('v5p-8', {nodes: 2, fallback}));
    await resume(NIGHT);
    cluster.stock = () => 0;
    expect((await resume(NOON)).changes[0].error.message).toContain('Every step of "fallback"');
    expect([status(), brief(plan())]).toMatchObject([[{name: 'nb', state: 'asleep'}], []]);
    cluster.stock = () => Infinity;
    await resume(NOON);
    expect([cluster.names, nodes()]).toEqual([['default-pool', 'nb'], 2]);
  });

  test('does not let the fallback bring in a change that was never applied', async () => {
    const {cluster, resume} = sleeper(cpu({nodes: 2, capacity: 'on-demand', fallback}));
    await resume(NIGHT);
    cluster.stock = pool => (pool.config.spot ? Infinity : 0);
    const {changes} = await resume(NOON, {nodes: 50});
    expect(changes[0].error.message).toContain('The fallback was not tried: nb differs from the pools file');
    expect(cluster.names).toEqual(['default-pool', 'nb']);
  });

  test('leaves a partly filled pool its nodes, and not healthy', async () => {
    const {cluster, resume, status} = sleeper(cpu({nodes: 4, capacity: 'on-demand', fallback}));
    await resume(NIGHT);
    cluster.stock = () => 3;
    expect((await resume(NOON)).changes[0].error.message).toContain('nb got 3 nodes, and keeps them');
    expect(status()).toMatchObject([{state: 'RUNNING, partly asleep', healthy: false, nodes: 3}]);
  });
});

describe('--wake', () => {
  const operation = parseOperation('wake 4h');

  test('keeps a pool awake for that long from the apply, through a replacement too', async () => {
    const {resume, apply, plan, nodes} = sleeper(cpu({nodes: 2}));
    await resume(NIGHT);
    const idAt = (now: number) => assemblePlan('acme', [plan({}, {operation, now})]).id;
    expect(idAt(NIGHT)).toBe(idAt(NIGHT + HOUR));

    const woken = await apply({}, {operation, now: NIGHT});
    expect(woken.plan.pools).toMatchObject([{nodes: {before: 0, after: 2}}]);
    expect(woken.notes[0]).toContain('stays awake until Wed 2027-01-06 01:00 UTC');
    expect([nodes(), brief(plan())]).toEqual([2, []]);

    await apply({capacity: 'spot'});
    const held = await resume(NIGHT + 3 * HOUR);
    expect([held.result, held.plan.pools[0].awakeUntil]).toEqual(['no-changes', '2027-01-06T01:00:00.000Z']);
    await resume(NIGHT + 4 * HOUR);
    expect(nodes()).toBe(0);
  });

  test.each(['4', '0h', '-1h', 'soon', '999d', ''])('refuses the duration "%s"', argument => {
    expect(parseOperation(`wake ${argument}`)).toBeUndefined();
    expect(() => sleeper(cpu()).plan({}, {operation: {...WAKE, argument}})).toThrow('--wake needs a duration');
  });

  test('refuses pools that never sleep', () => {
    const {problems} = sleeper(cpu()).plan({awake: undefined}, {operation});
    expect(problems).toEqual([expect.stringContaining('none of these pools has "awake"')]);
  });
});

describe('the plan', () => {
  const adding = (text: string) =>
    diffOf(clusterWith({nb: cpu({nodes: 2})}), poolsFile({nb: cpu({nodes: 2, awake})}), {
      policy: `${text}\nprices: {n2-standard-4: 8.4}`,
    });

  test('shows what "awake" saves', () => {
    const {changes, pools, notes, warnings} = adding(policy);
    expect(changes).toMatchObject([{summary: 'awake Mon-Fri 08:00-20:00 (UTC) (in place)', impact: 'none'}]);
    expect(pools).toMatchObject([{cost: {before: 16.8, after: 6}, costChange: {expected: -10.8}}]);
    expect(notes[0]).toContain("awake for 60 of the week's 168 hours, which saves about $7,884 a month");
    expect(warnings).toEqual([]);
  });

  test.each([
    ['', 'does not list the pool'],
    ['sleep: [train]\nprotect: [train/nb]', 'it is protected'],
  ])('counts no saving under the policy "%s"', (text, warning) => {
    expect(adding(text)).toMatchObject({pools: [{cost: {after: 16.8}}], warnings: [expect.stringContaining(warning)]});
  });

  test('warns that a reservation is billed anyway', () => {
    const cluster = new Cluster();
    cluster.compute.reservations.push({name: 'r', zone: A, machineType: 'n2-standard-4', count: 2});
    const {warnings} = diffOf(cluster, poolsFile({nb: cpu({capacity: {reservation: 'r'}, awake})}), {policy});
    expect(warnings).toEqual([expect.stringContaining('its reservation is billed while it sleeps too')]);
  });

  test('refuses a label of a newer format', () => {
    const {pools, plan} = sleeper(cpu());
    pools()[0].config.labels['nodepool-action/asleep'] = '2_fixed_1';
    expect(plan().problems).toEqual([expect.stringContaining('Use the release of nodepool that wrote it')]);
  });
});

test.each([
  [{capacity: 'flex-start'}, /nodepools.yaml:\d+:\d+: .*flex-start nodes cannot sleep/],
  [{queued: true}, 'queued nodes cannot sleep'],
  [{awake: {...awake, timeZone: 'EST'}}, /nodepools.yaml:\d+:\d+: .*time zone/],
])('the file may not have %j', (keys, message) => {
  expect(() => parsePoolsFile('nodepools.yaml', poolsFile({nb: cpu({awake, ...keys})}))).toThrow(message);
});

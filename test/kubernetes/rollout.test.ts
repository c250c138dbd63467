import fc from 'fast-check';
import {expect, test} from 'vitest';
import {rollOut} from '../../src/kubernetes/rollout.ts';
import {fakeClock} from '../base/fake-clock.ts';
import {GPUS, pod} from './pods.ts';

const MINUTE = 60_000;

/** A job runs on its `nodes` until `endsAt`. With `landsAtRead`, it starts just after that read, on those not cordoned. */
async function roll(
  nodes: string,
  jobs: any[],
  {cordoned = new Set<string>(), haltsAt = Infinity, ...overrides}: any = {},
) {
  const clock = fakeClock();
  const events: string[] = [];
  const interrupted: string[] = [];
  const changed = new Set<string>();
  let [reads, changing] = [0, 0];
  const running = jobs.filter(job => !job.landsAtRead);
  const jobsOn = (node: string) =>
    running.filter(({nodes, endsAt = Infinity}) => nodes.includes(node) && clock.now() < endsAt);
  const deferred = await rollOut(nodes.split(''), {
    clock,
    maxUnavailable: 1,
    firstAlone: true,
    deadline: () => 10 * MINUTE,
    isHalted: () => clock.now() >= haltsAt,
    waits: () => true,
    wasCordoned: node => cordoned.has(node),
    async readPods(units) {
      const podOf = ({name}) => pod(name, {spec: GPUS, metadata: {labels: {'batch.kubernetes.io/job-name': name}}});
      const pods = new Map(units.map(node => [node, jobsOn(node).map(podOf)]));
      reads++;
      for (const job of jobs.filter(each => each.landsAtRead === reads)) {
        running.push({...job, nodes: job.nodes.split('').filter(node => !cordoned.has(node) && !changed.has(node))});
      }
      return pods;
    },
    cordon: async node => void cordoned.add(node),
    uncordon: async node => void cordoned.delete(node),
    async change(node) {
      changed.add(node);
      interrupted.push(...jobsOn(node).map(job => job.name));
      events.push(`${node}${'+'.repeat(changing++)}`);
      await new Promise(setImmediate);
      changing--;
      cordoned.delete(node);
    },
    pause() {},
    ...overrides,
  });
  const waited = clock.now();
  return {
    order: events.join(' '),
    deferred: Object.fromEntries(deferred),
    cordoned: [...cordoned].sort().join(''),
    interrupted,
    waited,
  };
}

test('the first node goes alone, and then as many as maxUnavailable allows', async () => {
  expect(await roll('abcd', [], {maxUnavailable: 3})).toMatchObject({order: 'a b c+ d++', cordoned: '', waited: 0});
});

test('busy nodes do not hold up idle ones, and only maxUnavailable of them wait cordoned', async () => {
  const jobs = [
    {name: 'one', nodes: 'a'},
    {name: 'two', nodes: 'b'},
  ];
  expect(await roll('abcd', jobs)).toEqual({
    order: 'c d',
    deferred: {a: 'waiting for the job ml/one', b: 'waiting for the job ml/two'},
    cordoned: 'a',
    interrupted: [],
    waited: 10 * MINUTE,
  });
});

test('a node is changed as soon as its job ends, and the next busy one takes its cordon', async () => {
  const jobs = [
    {name: 'one', nodes: 'a', endsAt: MINUTE},
    {name: 'two', nodes: 'b'},
  ];
  expect(await roll('ab', jobs)).toMatchObject({order: 'a', cordoned: 'b'});
});

test('the nodes of one job wait cordoned together, and go one after the other', async () => {
  const other = {name: 'other', nodes: 'b'};
  expect(await roll('abc', [{name: 'wide', nodes: 'ac'}, other])).toMatchObject({order: '', cordoned: 'ac'});
  expect(await roll('abc', [{name: 'wide', nodes: 'ac', endsAt: MINUTE}, other])).toMatchObject({order: 'a c'});
});

test('the node that an earlier run cordoned keeps its place', async () => {
  const jobs = [
    {name: 'one', nodes: 'a'},
    {name: 'two', nodes: 'b'},
  ];
  expect(await roll('ab', jobs, {cordoned: new Set('b')})).toMatchObject({cordoned: 'b'});
  expect(await roll('ab', [], {cordoned: new Set('b')})).toMatchObject({order: 'b a'});
});

test("an earlier run's cordon that was lifted since is set again", async () => {
  const wasCordoned = () => true;
  expect(await roll('a', [{name: 'one', nodes: 'a'}], {wasCordoned})).toMatchObject({order: '', cordoned: 'a'});
  expect(await roll('a', [{name: 'next', nodes: 'a', landsAtRead: 2}], {wasCordoned})).toMatchObject({interrupted: []});
});

test('a node that someone uncordons while it waits is cordoned again before the last check', async () => {
  const cordoned = new Set<string>();
  const jobs = [
    {name: 'one', nodes: 'a', endsAt: 1},
    {name: 'next', nodes: 'a', landsAtRead: 3},
  ];
  const deadline = () => (cordoned.clear(), MINUTE);
  expect(await roll('a', jobs, {cordoned, deadline})).toMatchObject({order: 'a', interrupted: []});
});

test('a node that is not verified does not count as the first', async () => {
  const proves = node => node !== 'a';
  expect(await roll('abcd', [], {maxUnavailable: 3, proves})).toMatchObject({order: 'a b c d+'});
});

test('a job that lands between the check and the cordon is spared', async () => {
  const result = await roll('ab', [{name: 'late', nodes: 'a', landsAtRead: 1}]);
  expect(result).toMatchObject({order: 'b', cordoned: 'a', interrupted: []});
});

test('a node whose pods cannot be read waits, and is not cordoned', async () => {
  const readPods = () => Promise.reject(new Error('forbidden.'));
  expect(await roll('a', [], {readPods})).toMatchObject({
    order: '',
    cordoned: '',
    deferred: {a: 'waiting, as its jobs cannot be read: forbidden.'},
  });
});

test('a run that is stopped while it waits lifts its cordons, and defers nothing', async () => {
  const {deferred, cordoned, waited} = await roll('a', [{name: 'one', nodes: 'a'}], {haltsAt: MINUTE});
  expect({deferred, cordoned, waited}).toEqual({deferred: {}, cordoned: '', waited: MINUTE});
});

test('nodes whose jobs may be evicted do not wait', async () => {
  const result = await roll('ab', [{name: 'one', nodes: 'a'}], {waits: () => false});
  expect(result).toMatchObject({order: 'a b', interrupted: ['one'], waited: 0});
});

test('whenever jobs start and end, none is interrupted, and every node is changed once or deferred', async () => {
  const job = fc.record({
    name: fc.uuid(),
    nodes: fc.subarray('abcdef'.split(''), {minLength: 1, maxLength: 3}).map(nodes => nodes.join('')),
    endsAt: fc.integer({min: 0, max: 15}).map(minutes => minutes * MINUTE),
    landsAtRead: fc.integer({min: 0, max: 6}),
  });
  const holds = async (jobs, maxUnavailable) => {
    const {order, deferred, cordoned, interrupted} = await roll('abcdef', jobs, {maxUnavailable});
    expect(interrupted).toEqual([]);
    expect([...(order.match(/\w/g) ?? []), ...Object.keys(deferred)].sort().join('')).toBe('abcdef');
    expect(order).not.toContain('+'.repeat(maxUnavailable));
    expect(cordoned.split('').filter(node => !(node in deferred))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.array(job, {maxLength: 4}), fc.integer({min: 1, max: 3}), holds), {
    seed: 20261225,
    numRuns: 40,
  });
});

test('no node begins once the window has closed, and one that waits for a job keeps its cordon', async () => {
  const changed: string[] = [];
  const {cordoned, deferred, waited} = await roll('abcd', [{name: 'one', nodes: 'a'}], {
    postpone: () => changed.length >= 2,
    waits: node => node === 'a',
    change: async node => void changed.push(node),
  });
  expect([changed, cordoned, deferred, waited]).toEqual([['b', 'c'], 'a', {}, 0]);
});

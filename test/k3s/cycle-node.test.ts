// What is recorded on a Node before its restart, when the restart counts as done, and what is left if it fails.
import {expect, test} from 'vitest';
import {UserError} from '../../src/base/errors.ts';
import {UNVERIFIED} from '../../src/kubernetes/verification.ts';
import {NO_TASKS} from '../../src/providers/k3s/diff/tasks.ts';
import {cycleNode} from '../../src/providers/k3s/steps/cycle-node.ts';
import {Execution} from '../../src/providers/k3s/steps/execution.ts';
import {SshError} from '../../src/ssh/errors.ts';
import {fakeClock} from '../base/fake-clock.ts';
import {member} from './observed-states.ts';

const EIGHT = {'nvidia.com/gpu': 8};
const [BEFORE, STOPPED, AFTER] = ['2026-03-01T10:00:00Z', '2026-03-01T10:01:00Z', '2026-03-01T10:01:05Z'];

/** `statusAt` gives the fields of the Node that have changed after so many seconds. It renews its Lease from `heardAfter`. */
function agent(keys: object, statusAt = (_seconds: number) => ({}), heardAfter = 0) {
  const {node, facts} = member('a1', keys);
  const clock = fakeClock();
  const seconds = () => clock.now() / 1000;
  const readNode = async () => ({...Object.assign(node, statusAt(seconds()))});
  const heartbeat = () => (seconds() >= heardAfter ? Date.parse(AFTER) + clock.now() : Date.parse(BEFORE));
  const read = async () => ({node: await readNode(), pods: [], heartbeatAt: heartbeat()});
  const options: any = {
    taskPlan: {...NO_TASKS, peers: [], network: {}},
    context: {clock, cluster: {}},
    changes: new Map(),
    observedNodes: new Map(),
    observedAt: 0,
  };
  const execution = Object.assign(new Execution(options), {
    api: {patch: async (_object, {metadata}) => void Object.assign(node.annotations, metadata.annotations)},
    watch: {node: readNode, read},
    remoteOf: () => ({
      where: 'a1',
      service: async () => 'active',
      failure: async why => new UserError(why),
      runDetached: async () => '',
    }),
    log: () => {},
  });
  const task: any = {work: {machine: {name: 'a1'}}, facts};
  const cycle = (restart?: () => Promise<number>) =>
    cycleNode(execution, task, {drains: false, guardsQuorum: false, changesHost: true, restart});
  const recordAfter = async (error: Error) => {
    await expect(cycle(() => Promise.reject(error))).rejects.toBe(error);
    return JSON.parse(node.annotations[UNVERIFIED] ?? 'null');
  };
  return {cycle, recordAfter, seconds, clock};
}

test.each(['unreachable', 'timeout'] as const)(
  'a host that is lost during its restart (%s) is still to be verified',
  async kind => {
    const {recordAfter} = agent({node: {allocatable: EIGHT}});
    expect(await recordAfter(new SshError(kind, 'no answer.'))).toMatchObject({accelerators: EIGHT});
  },
);

test('a host that refuses the change returns to service', async () => {
  const {recordAfter} = agent({node: {allocatable: EIGHT}});
  expect(await recordAfter(new UserError('the staged k3s is damaged.'))).toBeNull();
});

test.each([
  ['after a boot', {hadGpus: true}, 10, 100, {seconds: 100, accelerators: EIGHT}],
  ['after a restart of k3s', {hadGpus: true, capacity: EIGHT}, 10, 20, {seconds: 20, accelerators: EIGHT}],
  ['if they never return', {hadGpus: true}, 10, Infinity, {seconds: 290}],
  ['but not on a node that has long been without', {hadGpus: true}, 999, Infinity, {seconds: 0}],
  ['but not on a node that never had any', {}, 10, Infinity, {seconds: 0}],
])('the baseline waits for GPUs that are on their way back, %s', async (_, node, age, backAfter, expected) => {
  const {recordAfter, seconds} = agent({node, k3s: {secondsSinceStart: age}}, now =>
    now >= backAfter ? {capacity: EIGHT, allocatable: EIGHT} : {},
  );
  const record = await recordAfter(new SshError('unreachable', 'no answer.'));
  expect({seconds: seconds(), accelerators: record?.accelerators}).toEqual(expected);
});

test('the time until a node has its turn counts toward the grace period of its device plugin', async () => {
  const {recordAfter, seconds, clock} = agent({node: {hadGpus: true}, k3s: {secondsSinceStart: 10}});
  await clock.sleep(200_000);
  await recordAfter(new SshError('unreachable', 'no answer.'));
  expect(seconds()).toBe(290);
});

const NEXT = 'v1.99.0+k3s1';
const restart = async () => Date.parse(STOPPED);

test.each([0, 4, Infinity])(
  'a restart is done with the status that follows it by %d seconds, or after 15',
  async delay => {
    const {cycle, seconds} = agent({}, now => ({reportedAt: now >= delay ? AFTER : BEFORE}));
    await cycle(restart);
    expect(Math.floor(seconds())).toBe(Math.min(delay, 15));
  },
);

test.each([
  ['another release in the second of the restart counts at once', {version: NEXT, reportedAt: STOPPED}, 1],
  ['the same release in that second may be from before the restart', {reportedAt: STOPPED}, 15],
  ['another release from an earlier restart does not count', {version: NEXT, reportedAt: BEFORE}, 15],
])('a status with %s', async (_, status, expected) => {
  const {cycle, seconds} = agent({}, now => (now >= 1 ? status : {reportedAt: BEFORE}));
  await cycle(async () => Date.parse(STOPPED) + 200);
  expect(Math.floor(seconds())).toBe(expected);
});

test('a node with no GPUs and no DaemonSets does not pass by having been Ready before its restart', async () => {
  const {cycle} = agent({}, now => (now >= 4 ? {reportedAt: AFTER, ready: false} : {reportedAt: BEFORE}));
  await expect(cycle(restart)).rejects.toThrow('its Node is not Ready');
});

test('those 15 seconds begin with its first new heartbeat, and without one it fails', async () => {
  const late = agent({node: {reportedAt: BEFORE}}, undefined, 20);
  await late.cycle(restart);
  expect(Math.floor(late.seconds())).toBe(35);
  const silent = agent({node: {reportedAt: AFTER}}, undefined, Infinity);
  await expect(silent.cycle(restart)).rejects.toThrow('its Node is not reporting');
});

function justRestarted(statusAt, heardAfter) {
  const annotations = {[UNVERIFIED]: JSON.stringify({formatVersion: 1, accelerators: EIGHT, daemonSets: []})};
  const node = {annotations, allocatable: EIGHT, reportedAt: BEFORE};
  return agent({node, k3s: {secondsSinceStart: 2}}, statusAt, heardAfter);
}

test.each([
  [0, 8],
  [20, 24],
])(
  'a node that an interrupted run has just restarted does not pass by its old GPUs: heartbeat at %d s, status at %d s',
  async (heardAfter, postedAfter) => {
    const {cycle} = justRestarted(now => (now < postedAfter ? {} : {allocatable: {}}), heardAfter);
    await expect(cycle()).rejects.toThrow('offers 0 of its 8 nvidia.com/gpu');
  },
);

test('such a node passes only once its kubelet reports', async () => {
  await expect(justRestarted(undefined, Infinity).cycle()).rejects.toThrow('its Node is not reporting');
  const late = justRestarted(undefined, 20);
  expect(await late.cycle()).toMatchObject({allocatable: EIGHT});
  expect(Math.floor(late.seconds())).toBe(35);
});

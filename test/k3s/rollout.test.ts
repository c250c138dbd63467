// What a plan says of jobs, verification and reboots.
import {expect, test} from 'vitest';
import {CORDONED} from '../../src/kubernetes/nodes.ts';
import {UNVERIFIED} from '../../src/kubernetes/verification.ts';
import {REBOOT} from '../../src/plan/operations/reboot.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {changesOf as planChangesOf} from '../../src/providers/k3s/changes.ts';
import {GPUS, pod} from '../kubernetes/pods.ts';
import {planOf} from '../support/plans.ts';
import {changesOf, member, taskPlanOf, unreachable} from './observed-states.ts';

const booted = (name: string, facts = {}, more = {}) =>
  member(name, {facts: {bootId: `boot-of-${name}`, ...facts}, ...more});
const [s1, s2, s3, a1] = ['s1', 's2', 's3', 'a1'].map(name => booted(name));
const work = (keys = {}) => ({pools: {work: {hosts: ['a1'], ...keys}}});
const SETTING = {config: {'kubelet-arg': ['max-pods=60']}};
const releases = {release: async () => ({})};
const running = (...pods) => ({pods: new Map([['a1', pods]]), budgets: [], volumes: []});
const TRAINING = running(pod('train-0', {spec: {...GPUS, nodeName: 'a1'}}), pod('web'));

async function plan(workloads, ...input: Parameters<typeof taskPlanOf>) {
  return planOf([...(await planChangesOf('lab', taskPlanOf(...input), releases as any, workloads, 0)).values()]);
}

test.each([
  ['a change of settings', work(SETTING), [s1, a1], {}],
  ['a restart', work(), [s1, a1], {operation: RESTART, targets: ['lab/work']}],
  ['a reboot with no drain', work({rollout: {drain: false}}), [s1, a1], {operation: REBOOT, targets: ['lab/work']}],
  ['a deletion', work({hosts: []}), [s1, a1], {}],
  ['a destroy', work(), [s1, a1], {destroy: true, targets: ['lab/work']}],
  ['a new NoExecute taint', work({taints: ['out=yes:NoExecute']}), [s1, a1], {}],
  ['a new minor with no drain', work({rollout: {drain: false}}), [s1, member('a1', {version: 'v1.32.3+k3s1'})], {}],
])('%s names the jobs that it would interrupt', async (_what, keys, hosts, options) => {
  const {changes} = await plan(TRAINING, keys, hosts, options);
  expect(changes).toMatchObject([{resource: 'a1', onJobs: 'evict', jobs: [{name: 'train-0', accelerators: '8 GPU'}]}]);
});

test.each([
  ['a new label', work({labels: {a: 'b'}}), a1],
  ['a change of settings with no drain', work({...SETTING, rollout: {drain: false}}), a1],
  ['a patch release with no drain', work({rollout: {drain: false}}), member('a1', {version: 'v1.33.1+k3s1'})],
])('%s leaves containers running, and names no job', async (_what, keys, agent) => {
  const {changes} = await plan(TRAINING, keys, [s1, agent]);
  expect(changes.map(({jobs, onJobs}) => [jobs, onJobs])).toEqual([[undefined, undefined]]);
});

test.each([
  ['a new minor', {}, 'v1.32.3+k3s1'],
  ['a new NoExecute taint', {taints: ['out=yes:NoExecute']}, undefined],
])('the repair of a node that is down, with %s, names its jobs and does not wait', async (_what, keys, version) => {
  const down = member('a1', {version, k3s: {active: false}});
  const {changes} = await plan(TRAINING, work({...keys, rollout: {jobs: 'wait'}}), [s1, down]);
  expect(changes).toMatchObject([{resource: 'a1', onJobs: undefined, jobs: [{name: 'train-0'}]}]);
});

test('a node keeps its cordon for as long as a deferred change needs it', () => {
  const node = {annotations: {...a1.node.annotations, [CORDONED]: 'true'}, unschedulable: true};
  const waiting = booted('a1', {rebootDue: 'a new kernel'}, {node});
  expect(changesOf(work({reboot: 'when-needed'}), [s1, waiting])).toEqual(['reboot a1']);
  expect(changesOf(work({taints: ['out=yes:NoExecute']}), [s1, waiting])).toEqual(['update a1']);
  expect(changesOf(work(), [s1, waiting])).toEqual(['repair a1']);
});

test('the plan id covers the rule for jobs, and not the jobs', async () => {
  const waits = work({...SETTING, rollout: {jobs: 'wait'}});
  const [busy, idle, unknown] = await Promise.all(
    [TRAINING, running(), undefined].map(pods => plan(pods, waits, [s1, a1])),
  );
  expect([busy, idle, unknown].map(({changes: [{jobs, onJobs}]}) => [onJobs, jobs?.length ?? jobs])).toEqual([
    ['wait', 1],
    ['wait', 0],
    ['wait', null],
  ]);
  expect(new Set([busy.id, idle.id, unknown.id]).size).toBe(1);
  expect((await plan(TRAINING, work(SETTING), [s1, a1])).id).not.toBe(busy.id);
});

test('a node that was restarted and never verified is verified, not just uncordoned', () => {
  const annotations = {...a1.node.annotations, [CORDONED]: 'true', [UNVERIFIED]: '{}'};
  const {updates} = taskPlanOf(work(), [s1, member('a1', {node: {annotations, unschedulable: true}})]);
  expect(updates).toMatchObject([{action: 'repair', work: {verifies: true, restart: false}}]);
});

test('a reboot is tied to the boot id, so an approval cannot reboot a host twice', async () => {
  const idOf = async agent => (await plan(undefined, work(), [s1, agent], {operation: REBOOT})).id;
  expect(await idOf(booted('a1', {}, {k3s: {invocationId: 'restarted'}}))).toBe(await idOf(a1));
  expect(await idOf(booted('a1', {bootId: 'another'}))).not.toBe(await idOf(a1));
});

test('refuses a reboot that would lose the quorum', () => {
  const reboot = hosts => changesOf({servers: ['s1', 's2', 's3']}, hosts, {operation: REBOOT});
  expect(reboot([s1, s2, s3])).toEqual(['reboot s1', 'reboot s2', 'reboot s3']);
  expect(() => reboot([s1, s2, unreachable(s3)])).toThrow('would lose the quorum');
});

test('only "reboot: when-needed" plans the reboot that a host needs', () => {
  const due = booted('a1', {rebootDue: 'linux-image was updated'});
  expect(changesOf(work(), [s1, due])).toEqual([]);
  expect(changesOf(work({reboot: 'when-needed'}), [s1, a1])).toEqual([]);
  expect(taskPlanOf(work({reboot: 'when-needed'}), [s1, due]).restarts).toMatchObject([
    {action: 'reboot', summary: 'drain, then reboot a1: linux-image was updated', work: {bootId: 'boot-of-a1'}},
  ]);
});

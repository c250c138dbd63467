// What is recorded on a Node before its restart, and left there when the restart fails.
import {expect, test} from 'vitest';
import {UserError} from '../../src/base/errors.ts';
import {UNVERIFIED} from '../../src/kubernetes/verification.ts';
import {cycleNode} from '../../src/providers/k3s/steps/cycle-node.ts';
import {SshError} from '../../src/ssh/errors.ts';
import {member} from './observed-states.ts';

async function isUnverifiedAfter(error: Error): Promise<boolean> {
  const {node} = member('a1', {node: {allocatable: {'nvidia.com/gpu': 8}}});
  const patch = async (_object, {metadata}) => void Object.assign(node.annotations, metadata.annotations);
  const watch = {read: async () => ({node, pods: []}), node: async () => node};
  const execution: any = {taskPlan: {}, api: {patch}, watch};
  const task: any = {work: {machine: {name: 'a1'}}};
  const cycle = {drains: false, guardsQuorum: false, changesHost: true, restart: () => Promise.reject(error)};
  await expect(cycleNode(execution, task, cycle)).rejects.toBe(error);
  return Boolean(node.annotations[UNVERIFIED]);
}

test.each(['unreachable', 'timeout'] as const)(
  'a host that is lost during its restart (%s) is still to be verified',
  async kind => expect(await isUnverifiedAfter(new SshError(kind, 'no answer.'))).toBe(true),
);

test('a host that refuses the change returns to service', async () => {
  expect(await isUnverifiedAfter(new UserError('the staged k3s is damaged.'))).toBe(false);
});

const EIGHT = {'nvidia.com/gpu': 8};

test.each([
  ['after a boot', {hadGpus: true}, 10, 100, {seconds: 100, accelerators: EIGHT}],
  ['after a restart of k3s', {hadGpus: true, capacity: EIGHT}, 10, 20, {seconds: 20, accelerators: EIGHT}],
  ['if they never return', {hadGpus: true}, 10, Infinity, {seconds: 290}],
  ['but not on a node that has long been without', {hadGpus: true}, 999, Infinity, {seconds: 0}],
  ['but not on a node that never had any', {}, 10, Infinity, {seconds: 0}],
])('the baseline waits for GPUs that are on their way back, %s', async (_, fields, age, backAfter, expected) => {
  const {node, facts} = member('a1', {node: fields, k3s: {secondsSinceStart: age}});
  let seconds = 0;
  const sleep = async (ms: number) => {
    seconds += ms / 1000;
    if (seconds >= backAfter) Object.assign(node, {capacity: EIGHT, allocatable: EIGHT});
  };
  const patch = async (_object, {metadata}) => void Object.assign(node.annotations, metadata.annotations);
  const watch = {read: async () => ({node, pods: []})};
  const execution: any = {taskPlan: {}, api: {patch}, watch, context: {clock: {sleep}}, log: () => {}};
  const task: any = {work: {machine: {name: 'a1'}}, facts};
  const lost = new SshError('unreachable', 'no answer.');
  const cycle = {drains: false, guardsQuorum: false, changesHost: true, restart: () => Promise.reject(lost)};
  await expect(cycleNode(execution, task, cycle)).rejects.toBe(lost);
  const {accelerators} = JSON.parse(node.annotations[UNVERIFIED] ?? '{}');
  expect({seconds, accelerators}).toEqual(expected);
});

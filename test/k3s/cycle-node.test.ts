// What is left on a Node when its restart fails.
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

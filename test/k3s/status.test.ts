import {expect, test} from 'vitest';
import {readAcceleratorPods} from '../../src/providers/k3s/observe/accelerator-pods.ts';
import {statusOf} from '../../src/providers/k3s/status.ts';
import {H100} from './gpu-host.ts';
import {member, planInputOf, unreachable} from './observed-states.ts';

const GPU = 'nvidia.com/gpu';
const withGpus = (node = {}, facts = {}) =>
  member('a1', {
    facts: {gpus: Array(8).fill(H100), ...facts},
    node: {capacity: {[GPU]: 8}, allocatable: {[GPU]: 8}, offersGpus: true, ...node},
  });
const pod = (gpus: number, nodeName = 'a1') => ({
  metadata: {name: 'train'},
  spec: {nodeName, containers: [{resources: {limits: {[GPU]: String(gpus)}}}]},
  status: {},
});

async function statusWith(agent: object, pods: object[] | Error = []) {
  const input = planInputOf({pools: {work: {hosts: ['a1']}}}, [member('s1'), agent]);
  const read = async (_path, schema) => (pods instanceof Error ? Promise.reject(pods) : schema.parse({items: pods}));
  return statusOf(input, await readAcceleratorPods(read, input.observed)).resources[1]!;
}

test('counts the GPUs in use and free, and none as free on a node that takes no pods', async () => {
  const pods = [pod(2), pod(3), pod(8, '')];
  expect((await statusWith(withGpus(), pods)).usage).toEqual({inUse: 5, free: 3});
  expect((await statusWith(withGpus({unschedulable: true}), pods)).usage).toEqual({inUse: 5, free: 0});
  expect((await statusWith(withGpus({allocatable: {[GPU]: 4}}), pods)).usage).toEqual({inUse: 5, free: 0});
});

test('leaves the usage unknown if the pods cannot be read', async () => {
  expect(await statusWith(withGpus(), new Error('forbidden'))).toMatchObject({healthy: true, usage: undefined});
});

test('a finding makes a Ready node unhealthy, and a pending reboot does not', async () => {
  expect(await statusWith(withGpus({}, {recordedGpus: 9}))).toMatchObject({
    state: 'Ready',
    healthy: false,
    findings: [expect.stringContaining('only 8 of 9 GPUs')],
  });
  const rebootDue = 'a new kernel';
  expect(await statusWith(withGpus({}, {rebootDue}))).toMatchObject({healthy: true, rebootDue});
});

test('says why a node is not Ready or unreachable', async () => {
  const notReady = withGpus({ready: false, notReadyReason: 'PLEG is not healthy'});
  expect(await statusWith(notReady)).toMatchObject({state: 'NotReady', reason: 'PLEG is not healthy'});
  expect(await statusWith(unreachable(notReady))).toMatchObject({state: 'unreachable', reason: 'no route.'});
});

import {expect, test} from 'vitest';
import {allDevices, chipsOfNode, deviceOf, findDevice} from '../../src/providers/gke/devices/catalogue.ts';

test.each([
  ['v4-768', 'ct4p-hightpu-4t', '4x4x24', 96, 'compact'],
  ['v5p-768', 'ct5p-hightpu-4t', '4x8x12', 96, 'compact'],
  ['v5p-16384', 'ct5p-hightpu-4t', '4x8x256', 2048, 'compact'],
  ['v5p-8', 'ct5p-hightpu-4t', '2x2x1', 1, 'none'],
  ['v5litepod-8', 'ct5lp-hightpu-4t', '2x4', 2, 'compact'],
  ['v6e-1', 'ct6e-standard-1t', '1x1', 1, 'none'],
  ['tpu7-2', 'tpu7-standard-1t', '1x1x1', 1, 'none'],
  ['tpu7x-16384', 'tpu7x-standard-4t', '16x16x32', 2048, 'workload-policy'],
  ['gb200-4', 'a4x-highgpu-4g', '1x72', 1, 'workload-policy'],
  ['n2-standard-32-8', 'n2-standard-32', undefined, 8, 'none'],
])('%s is %s in %s', (name, ...expected) => {
  const {machineType, topology, vmsPerSlice, placement} = findDevice(name);
  expect([machineType, topology, vmsPerSlice, placement]).toEqual(expected);
});

test("a topology is named by its short name only if it is that name's default", () => {
  expect(findDevice('v5p-4x4x4')).toEqual(findDevice('v5p-128'));
  expect(findDevice('v5p-4x4x16')).toMatchObject({name: 'v5p-4x4x16', shortName: 'v5p-512'});
});

test.each([
  'v5p-100',
  'v5p-3x4x4',
  'v5p-8x4x4',
  'v5p-4x4',
  'v6e-4x4x4',
  'tpu7-8x8x8',
  'v5p-0',
  'constructor-8',
  'l4-3',
])('there is no %s', name => {
  expect(findDevice(name)).toBeUndefined();
});

test('every TPU and GPU is found again from its machine type and topology', () => {
  expect(allDevices()).toHaveLength(386);
  for (const device of allDevices().filter(({kind}) => kind !== 'CPU'))
    expect(deviceOf(device.machineType, device.topology)).toEqual(device);
  expect(deviceOf('ct6e-standard-4t').name).toBe('v6e-4');
  expect(chipsOfNode('a3-highgpu-8g')).toEqual({kind: 'H100', perNode: 8});
});

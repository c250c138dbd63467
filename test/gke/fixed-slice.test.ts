// GKE refuses to resize a multi-host TPU slice, even to its own size.
import {expect, test} from 'vitest';
import {brief, poolsFile, tpu} from './files.ts';
import {applyInMemory, clusterWith, diffOf} from './in-memory.ts';

test.each([
  [2, 2, 'resize a'],
  [0, 2, 'repair a'],
  [2, {min: 2, max: 2}, 'resize a'],
  [0, {min: 2, max: 2}, 'repair a'],
])('an autoscaled slice with %i nodes gets the size %j by "%s"', async (running, nodes, change) => {
  const cluster = clusterWith({a: tpu('v5p-16', {nodes: {min: 0, max: 2}})});
  cluster.setSize(cluster.pool('a'), running);
  const file = poolsFile({a: tpu('v5p-16', {nodes})});
  const outcome = await applyInMemory(cluster, file);
  expect([outcome.result, brief(outcome), cluster.compute.runningNodes('a')]).toEqual(['applied', [change], 2]);
  expect(brief(diffOf(cluster, file))).toEqual([]);
});

test('an empty slice on a flex-start step of its fallback is not repaired', () => {
  const cluster = clusterWith({a: tpu('v5p-16', {capacity: 'flex-start'})});
  const file = poolsFile({a: tpu('v5p-16', {nodes: 2, fallback: [{capacity: 'flex-start'}]})});
  expect([cluster.compute.runningNodes('a'), brief(diffOf(cluster, file))]).toEqual([0, []]);
});

import {expect, test} from 'vitest';
import {assemblePlan} from '../../src/plan/plan.ts';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {A, brief, cpu, poolsFile, statesOf, stepsOf, tpu} from './files.ts';
import {applyInMemory, clusterWith, diffOf} from './in-memory.ts';

const B = 'us-east5-b';
const FALLBACK = [{capacity: 'spot'}, {capacity: 'on-demand', zones: [B]}];
const slices = (amount: number, keys = {}) => ({v5p: tpu('v5p-16', {slices: amount, fallback: FALLBACK, ...keys})});
const placesOf = (cluster: Cluster) =>
  cluster.state.nodePools
    .slice(1)
    .map(({name, status, locations, config}) => [name, status, locations, config.spot ? 'spot' : []].flat().join(' '));

test('tries each step in order, clears the failed pools away, and says which step it used', async () => {
  const [cluster, file] = [new Cluster(), poolsFile(slices(3))];
  cluster.stock = (_pool, zone) => (zone === B ? Infinity : 0);

  const {plan, result, notes} = await applyInMemory(cluster, file);
  expect(plan.changes[0].summary).toContain(`after a stockout: spot in ${A}, then on-demand in ${B}`);
  expect(result).toBe('applied');
  expect(notes).toEqual([`train/v5p: created v5p-0, v5p-1 and v5p-2 with step 2 of its fallback: on-demand in ${B}.`]);
  expect(placesOf(cluster)).toEqual([0, 1, 2].map(index => `v5p-${index} RUNNING ${B}`));
  // Only the first slice had to find the zone.
  expect(cluster.operations.all.filter(({error}) => error)).toHaveLength(2);

  expect(brief(diffOf(cluster, file))).toEqual([]);
  expect(stepsOf(diffOf(cluster, poolsFile(slices(4))))).toMatchObject([{source: {step: 2}, fallback: undefined}]);
  expect(brief(diffOf(cluster, poolsFile(slices(3, {fallback: [{capacity: 'spot'}]}))))).toHaveLength(3);
});

test('a slice fails rather than leave the zone of the others', async () => {
  const cluster = new Cluster();
  cluster.stock = (pool, zone) => (pool.name === 'v5p-1' && zone === A ? 0 : Infinity);
  const {changes} = await applyInMemory(cluster, poolsFile(slices(2)));
  expect(changes[1].error.message).toMatch(/a stockout.*Every step of "fallback" that it may use has been tried/);
  expect(placesOf(cluster)).toEqual([`v5p-0 RUNNING ${A}`]);
});

test('the id covers the list', () => {
  const idOf = (fallback: object[]) =>
    assemblePlan('acme', [diffOf(new Cluster(), poolsFile(slices(1, {fallback})))]).id;
  expect(new Set([FALLBACK, FALLBACK.toReversed(), FALLBACK.slice(1)].map(idOf)).size).toBe(3);
});

test('a full reservation is skipped, but a misspelt one is refused', async () => {
  const cluster = new Cluster();
  cluster.compute.reservations.push({name: 'r', zone: A, machineType: 'ct5p-hightpu-4t', count: 2});
  const fileOn = (reservation: string) =>
    poolsFile(slices(2, {capacity: {reservation}, fallback: [{capacity: 'spot'}]}));
  expect(diffOf(cluster, fileOn('typo')).problems).toEqual([expect.stringContaining('there is no reservation typo')]);
  await applyInMemory(cluster, fileOn('r'));
  expect(placesOf(cluster)).toEqual([`v5p-0 RUNNING ${A}`, `v5p-1 RUNNING ${A} spot`]);
  expect(brief(diffOf(cluster, fileOn('r')))).toEqual([]);
});

test('a partly filled pool is not deleted without approval', async () => {
  const cluster = new Cluster();
  cluster.stock = () => 30;
  const {changes} = await applyInMemory(cluster, poolsFile({web: cpu({nodes: 32, fallback: FALLBACK})}));
  expect(changes[0].error.message).toContain('web has 30 nodes, so it stays and the fallback was not tried');
  expect(cluster.compute.runningNodes('web')).toBe(30);
});

test('a replacement keeps the old pool until a step works, and flex-start may be that step', async () => {
  const cluster = clusterWith({gpu: tpu('l4-1', {nodes: 3})});
  cluster.stockouts.add('g2-standard-24');
  const file = poolsFile({gpu: tpu('l4-2', {nodes: 3, fallback: [{capacity: 'spot'}, {capacity: 'flex-start'}]})});
  expect(statesOf(await applyInMemory(cluster, file))).toEqual(['replace gpu done']);
  expect(cluster.state.nodePools.slice(1)).toMatchObject([{autoscaling: {maxNodeCount: 3}, config: {flexStart: true}}]);
  expect(brief(diffOf(cluster, file))).toEqual([]);
});

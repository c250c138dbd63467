// A standing approval ends if what is left of its plan is planned differently.
import {expect, test} from 'vitest';
import {approvedChangesOf, unapprovedChanges} from '../../src/engine/remainder.ts';
import {Cluster, VERSIONS} from '../stand-ins/gke/cluster.ts';
import {A, cpu, poolsFile, tpu} from './files.ts';
import {applyInMemory, clusterWith, diffOf} from './in-memory.ts';

const slices = (count: number, keys = {}) => tpu('v5p-16', {slices: count, ...keys});
const oneByOne = {rollout: {slices: 1}};
const reserved = {capacity: {reservation: 'ours'}};

const EDITS = {
  'a shrink with new labels': [{a: cpu({nodes: 3})}, {a: cpu({nodes: 1, labels: {team: 'ml'}})}],
  'a new machine, taint and size': [
    {a: cpu({nodes: 1})},
    {a: cpu({nodes: 3, machineType: 'n2-standard-8', taints: ['team=ml:NoExecute']})},
  ],
  'an upgrade with new labels': [
    {a: slices(3, {version: VERSIONS[2]})},
    {a: slices(3, {version: VERSIONS[1], labels: {team: 'ml'}, ...oneByOne})},
  ],
  'a replacement': [{a: cpu({nodes: 2})}, {a: cpu({nodes: 2, capacity: 'spot'})}],
  'a replacement of slices': [{a: slices(3)}, {a: slices(3, {capacity: 'spot', ...oneByOne})}],
  'a replacement with more slices': [{a: slices(2)}, {a: slices(3, {capacity: 'spot', ...oneByOne})}],
  'a replacement with fewer slices': [{a: slices(3)}, {a: slices(2, {capacity: 'spot', ...oneByOne})}],
  'a replacement with a fallback': [
    {a: slices(2)},
    {a: slices(2, {capacity: 'spot', fallback: [{capacity: 'flex-start'}], ...oneByOne})},
  ],
  'a replacement in a full reservation': [{a: slices(3, reserved)}, {a: slices(3, {...reserved, maxPodsPerNode: 32})}],
  'a move of a reservation to a new pool': [{a: slices(3, reserved)}, {a: slices(1, reserved), b: slices(2, reserved)}],
  'a replacement that deletes first': [{a: slices(2)}, {a: slices(3, {capacity: 'spot', replace: 'delete-first'})}],
  'a move into a reservation': [{a: slices(3)}, {a: slices(3, {...reserved, ...oneByOne})}],
  'a move out of a reservation': [{a: slices(3, reserved)}, {a: slices(3, oneByOne)}],
  'smaller slices in a reservation': [{a: tpu('v5p-32', reserved)}, {a: slices(3, reserved)}],
  'a fixed size for an autoscaled pool': [{a: cpu({nodes: {min: 3, max: 5}})}, {a: cpu({nodes: 1})}],
  'a renamed pool with a new machine': [{a: cpu()}, {b: cpu({renamedFrom: 'a', machineType: 'n2-standard-8'})}],
  'new labels for fewer slices': [{a: slices(3)}, {a: slices(2, {labels: {team: 'ml'}})}],
  'fewer slices': [{a: slices(3)}, {a: slices(1, oneByOne)}],
  'a deletion': [{a: slices(2), b: cpu()}, {b: cpu()}],
};

test.each(Object.entries(EDITS))('what is left of %s is as approved, window after window', async (_, [from, to]) => {
  const cluster = new Cluster();
  cluster.compute.reservations.push({name: 'ours', zone: A, machineType: 'ct5p-hightpu-4t', count: 6});
  clusterWith(from, {}, cluster);
  const file = poolsFile(to);
  const first = diffOf(cluster, file);
  const workspace = {cluster: () => ({provider: 'gke'})};
  const approved = approvedChangesOf(workspace, first);
  expect(first.changes.some(({impact}) => impact !== 'none')).toBe(true);

  // The first run is outside the window. In each later one, it closes once a disruptive change has been let in.
  for (let run = 0; run <= first.changes.length; run++) {
    let admitted;
    const reasonToWait = change =>
      change.impact === 'none' || (run > 0 && (admitted ??= change) === change) ? undefined : 'waiting for its window';
    const {result, plan} = await applyInMemory(cluster, file, {reasonToWait});
    expect(result).toMatch(/deferred|applied|no-changes/);
    expect(unapprovedChanges(workspace, plan, approved)).toEqual([]);
  }
  expect(diffOf(cluster, file).changes).toEqual([]);
});

import {expect, test} from 'vitest';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {cpu, poolsFile, statesOf, tpu} from './files.ts';
import {applyInMemory, diffOf, runPlan} from './in-memory.ts';

test('keeps the old pool until its replacement exists, however many applies that takes', async () => {
  const cluster = new Cluster();
  runPlan(cluster, diffOf(cluster, poolsFile({train: cpu(), unused: cpu()})));
  const file = poolsFile({train: tpu('v5p-16')});
  cluster.stockouts.add('ct5p-hightpu-4t');

  // A deletion in another pool does not wait for the replacement.
  expect(statesOf(await applyInMemory(cluster, file))).toEqual(['delete unused done', 'replace train failed']);
  const replacement = cluster.names.find(name => name.startsWith('train-'));

  // The failed replacement is now a pool in ERROR, so its repair and the old pool's deletion are separate changes.
  const retried = await applyInMemory(cluster, file);
  expect(statesOf(retried)).toEqual(['delete train waiting', `repair ${replacement} failed`]);
  expect(retried.warnings).toEqual([`train/train train: skipped, because the repair of ${replacement} is not done`]);
  expect(cluster.pool('train').status).toBe('RUNNING');

  cluster.stockouts.clear();
  expect(statesOf(await applyInMemory(cluster, file))).toEqual(['delete train done', `repair ${replacement} done`]);
  expect(cluster.names).toEqual(['default-pool', replacement]);
});

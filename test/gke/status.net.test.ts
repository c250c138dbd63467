import {expect, test} from 'vitest';
import {statusText} from '../../src/report/status.ts';
import {painter} from '../../src/report/terminal.ts';
import {cpu, poolsFile, tpu} from './files.ts';
import {clusterWith} from './in-memory.ts';
import {onStandIn} from './on-stand-in.ts';

test('status counts the accelerators in use and free, and says when it cannot', async () => {
  const {gke, cluster, open} = await onStandIn({kubernetes: true});
  const pools = {v5p: tpu('v5p-32', {slices: 2}), web: cpu()};
  clusterWith(pools, {}, cluster);
  gke.workloads.startJob('train-0', 'v5p-0');
  gke.workloads.startJob('serve-0', 'v5p-0', {node: 1, restartPolicy: 'Always'});
  const [cordoned, down] = gke.workloads.nodesOf('v5p-1');
  cordoned.spec.unschedulable = true;
  down.status.conditions[0].status = 'Unknown';
  const client = open(poolsFile(pools)).client('train');

  const status = await client.status();
  expect(status.resources.map(({usage}) => usage)).toEqual([{inUse: 8, free: 8}, {inUse: 0, free: 8}, undefined]);
  expect(statusText({clusters: [status], errors: []}, painter(false))).toContain('v5p chips: 8 in use, 16 free.');

  gke.workloads.denied.add('GET');
  const {resources, warnings} = await client.status();
  expect(resources.filter(({usage, healthy}) => usage ?? !healthy)).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/accelerators in use are unknown.*roles\/container.developer/)]);
});

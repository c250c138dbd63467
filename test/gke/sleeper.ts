// A pool `nb` with waking hours, on an in-memory cluster.
import {SLEEP} from '../../src/plan/operations/sleep.ts';
import {statusOf} from '../../src/providers/gke/status.ts';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {Workloads} from '../stand-ins/gke/kubernetes.ts';
import {poolsFile} from './files.ts';
import {applyInMemory, clusterWith, diffOf, planInputOf} from './in-memory.ts';

export const B = 'us-east5-b';
export const awake = {open: ['Mon-Fri 08:00-20:00'], timeZone: 'UTC'};
export const [NOON, NIGHT] = [Date.parse('2027-01-05T12:00Z'), Date.parse('2027-01-05T21:00Z')];
export const policy = 'sleep: [train]';

export function sleeper(keys: object, cluster = new Cluster()) {
  const fileWith = (more = {}) => poolsFile({nb: {...keys, awake, ...more}});
  clusterWith({nb: {...keys, awake}}, {}, cluster);
  const workloads = new Workloads(cluster);
  const apply = (more = {}, options = {}) => applyInMemory(cluster, fileWith(more), {policy, workloads, ...options});
  const pools = () => cluster.state.nodePools.slice(1);
  return {
    cluster,
    workloads,
    apply,
    pools,
    resume: (now: number, more = {}, options = {}) => apply(more, {operation: SLEEP, now, ...options}),
    plan: (more = {}, options = {}) => diffOf(cluster, fileWith(more), {policy, ...options}),
    nodes: () => pools().reduce((sum, {name}) => sum + cluster.compute.runningNodes(name), 0),
    isAutoscaled: () => pools().some(({autoscaling}) => autoscaling?.enabled),
    status: () => {
      const input = planInputOf(cluster, fileWith());
      return statusOf(input, input.cluster, input.observed).resources;
    },
  };
}

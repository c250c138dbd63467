// The Nodes of GKE node pools and the jobs on them, read through the cluster's API.
import {z} from 'zod';
import {groupBy} from '../../../base/group-by.ts';
import {isJob, jobsAmong} from '../../../kubernetes/jobs.ts';
import {kubeNode, NODES} from '../../../kubernetes/nodes.ts';
import {readPods, type Pod} from '../../../kubernetes/pods.ts';
import type {Job} from '../../../plan/plan.ts';
import type {ClusterApi} from './cluster-api.ts';
import {chipsOfPool} from './pool-facts.ts';
import type {LiveCluster} from './replies.ts';

const POOL_OF_NODE = 'cloud.google.com/gke-nodepool';
const PAGE_SIZE = 500;
/** With more names, the selector would make the URL too long. */
const MAX_SELECTED = 50;

const node = kubeNode.transform(each => ({...each, pool: each.labels[POOL_OF_NODE] ?? ''}));
const nodeList = z.object({metadata: z.object({continue: z.string().optional()}), items: z.array(node)});

export type PoolNode = z.output<typeof node>;

export async function readNodes(api: ClusterApi, pools: readonly string[]): Promise<PoolNode[]> {
  const labelSelector = pools.length > MAX_SELECTED ? POOL_OF_NODE : `${POOL_OF_NODE} in (${pools.join(',')})`;
  const nodes: PoolNode[] = [];
  let next: string | undefined;
  do {
    const query = new URLSearchParams({labelSelector, limit: String(PAGE_SIZE), ...(next && {continue: next})});
    const page = await api.read(`${NODES}?${query.toString()}`, nodeList);
    nodes.push(...page.items.filter(({pool}) => pools.includes(pool)));
    next = page.metadata.continue;
  } while (next);
  return nodes;
}

/** The pods that are jobs, by the name of their node pool. */
export async function readJobPods(api: ClusterApi, pools: readonly string[], now: number): Promise<Map<string, Pod[]>> {
  await api.probe();
  // The pods go first: each one's Node then exists by the time that the Nodes are read.
  const pods = await readPods(api.read, pod => isJob(pod, now));
  const nodes = pods.length > 0 ? await readNodes(api, pools) : [];
  const poolOf = new Map(nodes.map(({name, pool}) => [name, pool]));
  return groupBy(
    pods.filter(pod => poolOf.has(pod.node)),
    pod => poolOf.get(pod.node) ?? '',
  );
}

/** One node pool's jobs, as a plan shows them. */
export function describeJobs(cluster: LiveCluster, pool: string, pods: readonly Pod[] = [], now: number): Job[] {
  const live = cluster.nodePools.find(({name}) => name === pool);
  return jobsAmong(pods, now, () => live && chipsOfPool(live)?.kind);
}

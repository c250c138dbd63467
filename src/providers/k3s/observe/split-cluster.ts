// Detects split brain: servers that share a CA but not a datastore, as after a failed restore on one of them.
import {z} from 'zod';
import {isAlive, listOf} from '../../../kubernetes/nodes.ts';
import {KubeApi, ApiUnavailable} from '../api/kubectl.ts';
import {SERVERS} from '../config/cluster.ts';
import type {ClusterContext} from './observe.ts';
import type {ApiState, ObservedHost} from './state.ts';

const KUBE_SYSTEM = '/api/v1/namespaces?fieldSelector=metadata.name%3Dkube-system';
/** A server that has left the others still looks Ready to them for about this long. */
const NODE_GRACE_SECONDS = 60;

const datastore = z
  .object({metadata: z.object({resourceVersion: z.coerce.bigint()})})
  .transform(({metadata}) => ({revision: metadata.resourceVersion}))
  .and(listOf(z.object({metadata: z.object({uid: z.string()})})).transform(([only]) => ({id: only?.metadata.uid})));

/** The addresses of two servers with different datastores. Makes no request if every running server is a live member. */
export async function findSplit(
  context: ClusterContext,
  running: readonly ObservedHost[],
  apiState: ApiState,
): Promise<[string, string] | undefined> {
  const servers = running.filter(({facts}) => facts?.mark?.stage !== 'removing');
  const isAccountedFor = ({facts}: ObservedHost) => {
    const node = apiState.nodes.get(facts?.mark?.name ?? '');
    return isAlive(node) && node?.isEtcdMember && (facts?.k3s?.secondsSinceStart ?? 0) > NODE_GRACE_SECONDS;
  };
  if (servers.length < 2 || servers.every(isAccountedFor)) return undefined;

  // Datastores restored from one snapshot share an id. But a single datastore's revision never decreases, so querying
  // each server and then the first again must show a decrease if there are two datastores.
  const responses: (z.output<typeof datastore> & {server: ObservedHost})[] = [];
  const query = async (server: ObservedHost) => {
    const response = await readDatastore(context, server);
    if (response) responses.push({...response, server});
  };
  for (const server of servers) await query(server);
  if (responses[0] && responses.length > 1) await query(responses[0].server);

  for (const [index, next] of responses.entries()) {
    const previous = responses[index - 1];
    if (previous && (previous.id !== next.id || previous.revision > next.revision)) {
      return [previous.server.host.address, next.server.host.address];
    }
  }
  return undefined;
}

async function readDatastore(context: ClusterContext, {host}: ObservedHost) {
  const api = new KubeApi(context.cluster.name, [context.connect(host, SERVERS)], context.clock, 0);
  try {
    // A server that is cut off from etcd's quorum never answers.
    return datastore.parse(JSON.parse(await api.kubectl(['--request-timeout', '5s', 'get', '--raw', KUBE_SYSTEM])));
  } catch (error) {
    if (error instanceof ApiUnavailable) return undefined;
    throw error;
  }
}

import {z} from 'zod';
import {SharedPoll} from '../../../base/shared-poll.ts';
import {listOf, NODES} from '../../../kubernetes/nodes.ts';
import {nodesByName, type K3sNode} from '../api/nodes.ts';
import type {KubeApi} from '../api/kubectl.ts';

const LEASES = '/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases';

const lease = z.object({metadata: z.object({name: z.string()}), spec: z.object({renewTime: z.string().default('')})});
const heartbeats = listOf(lease).transform(
  all => new Map(all.map(each => [each.metadata.name, Date.parse(each.spec.renewTime)])),
);

interface NodeSnapshot {
  nodes: ReadonlyMap<string, K3sNode>;
  /** When each kubelet last renewed its Lease, by its own clock. Empty unless someone asked for them. */
  heartbeats: ReadonlyMap<string, number>;
}

/** The pause between two polls by a waiting step. */
export const WATCH_INTERVAL_MS = 400;

/** Lets any number of steps wait for their nodes on one stream of reads. */
export class NodeWatch {
  readonly #poll: SharedPoll<NodeSnapshot>;
  #wantsHeartbeats = false;

  constructor(api: KubeApi) {
    this.#poll = new SharedPoll(async () => {
      const paths = this.#wantsHeartbeats ? [NODES, LEASES] : [NODES];
      this.#wantsHeartbeats = false;
      const [nodes, renewed] = await api.read(paths, z.tuple([nodesByName, heartbeats.optional()]));
      return {nodes, heartbeats: renewed ?? new Map<string, number>()};
    });
  }

  /** From a read that begins after this call. */
  next({withHeartbeats = false} = {}): Promise<NodeSnapshot> {
    this.#wantsHeartbeats ||= withHeartbeats;
    return this.#poll.next();
  }

  async node(name: string): Promise<K3sNode | undefined> {
    return (await this.next()).nodes.get(name);
  }
}

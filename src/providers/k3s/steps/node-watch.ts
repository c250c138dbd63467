import {z} from 'zod';
import {SharedPoll} from '../../../base/shared-poll.ts';
import {listOf, NODES} from '../../../kubernetes/nodes.ts';
import {podList, podsOn, type Pod} from '../../../kubernetes/pods.ts';
import {ETCD_LABEL, nodesByName, type K3sNode} from '../api/nodes.ts';
import type {KubeApi} from '../api/kubectl.ts';

const LEASES = '/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases';

/** Each path costs a kubectl process on the server. For more objects than this, one list is cheaper. */
const MAX_SINGLE_READS = 16;

const lease = z.object({metadata: z.object({name: z.string()}), spec: z.object({renewTime: z.string().default('')})});
const heartbeats = listOf(lease).transform(
  all => new Map(all.map(each => [each.metadata.name, Date.parse(each.spec.renewTime)])),
);

export interface NodeState {
  node: K3sNode | undefined;
  /** When its kubelet last renewed its Lease, by its own clock. 0 unless asked for. */
  heartbeatAt: number;
  /** Empty unless asked for. */
  pods: Pod[];
}

type Part = 'node' | 'heartbeat' | 'pods';

/** The pause between two polls by a waiting step. */
export const WATCH_INTERVAL_MS = 400;

/** Lets any number of steps wait for their nodes on one stream of reads, which cover only those nodes. */
export class NodeWatch {
  readonly #api: KubeApi;
  readonly #nodeCount: number;
  readonly #poll = new SharedPoll(() => this.#readWanted());
  readonly #wanted: Record<Part, Set<string>> = {node: new Set(), heartbeat: new Set(), pods: new Set()};

  /** `nodeCount` is about how many Nodes the cluster has. */
  constructor(api: KubeApi, nodeCount: number) {
    this.#api = api;
    this.#nodeCount = nodeCount;
  }

  /** From a read that begins after this call. */
  async read(name: string, parts: Partial<Record<Part, boolean>> = {}): Promise<NodeState> {
    const wants = {node: true, ...parts};
    for (const part of ['node', 'heartbeat', 'pods'] as const) if (wants[part]) this.#wanted[part].add(name);
    return (await this.#poll.next())(name);
  }

  async node(name: string): Promise<K3sNode | undefined> {
    return (await this.read(name)).node;
  }

  async nodes(names: readonly string[]): Promise<K3sNode[]> {
    return (await Promise.all(names.map(name => this.node(name)))).flatMap(node => node ?? []);
  }

  async etcdMembers(): Promise<K3sNode[]> {
    const servers = await this.#api.readOne(`${NODES}?labelSelector=${ETCD_LABEL}`, nodesByName);
    return [...servers.values()].filter(node => node.isEtcdMember);
  }

  async #readWanted(): Promise<(name: string) => NodeState> {
    const paths = {
      node: this.#pathsFor(NODES, this.#wanted.node),
      heartbeat: this.#pathsFor(LEASES, this.#wanted.heartbeat),
      pods: [...this.#wanted.pods].map(podsOn),
    };
    for (const names of Object.values(this.#wanted)) names.clear();
    const responses = z.array(z.unknown()).transform(all => {
      const take = <T>(part: Part, schema: z.ZodType<T>) => z.array(schema).parse(all.splice(0, paths[part].length));
      return {
        nodes: new Map(take('node', nodesByName).flatMap(some => [...some])),
        renewed: new Map(take('heartbeat', heartbeats).flatMap(some => [...some])),
        pods: take('pods', podList).flatMap(page => page.pods),
      };
    });
    const {nodes, renewed, pods} = await this.#api.read([...paths.node, ...paths.heartbeat, ...paths.pods], responses);
    return name => ({
      node: nodes.get(name),
      heartbeatAt: renewed.get(name) ?? 0,
      pods: pods.filter(pod => pod.node === name),
    });
  }

  #pathsFor(collection: string, names: ReadonlySet<string>): string[] {
    if (names.size > MAX_SINGLE_READS || (names.size > 1 && names.size * 4 > this.#nodeCount)) return [collection];
    return [...names].map(name => `${collection}?fieldSelector=metadata.name%3D${encodeURIComponent(name)}`);
  }
}

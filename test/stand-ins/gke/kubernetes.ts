// The part of a GKE cluster's Kubernetes API that lists pods and Nodes, and cordons Nodes. It follows the node pools.
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {createServer} from 'node:https';
import {join} from 'node:path';
import {text} from 'node:stream/consumers';
import {execa} from 'execa';
import type {Cluster} from './cluster.ts';

const POOL_LABEL = 'cloud.google.com/gke-nodepool';

export class Workloads {
  /** The API's Pods. */
  pods = [];
  /** The API may return fewer items than a request's limit. */
  pageSize = 2;
  /** Verbs that the caller may not use: `GET`, `PATCH`. */
  readonly denied = new Set<string>();
  /** Called with each Node that is patched. */
  onPatch: (node) => void = () => {};
  readonly #nodes = new Map<string, {metadata; spec; status}>();
  readonly #cluster: Cluster;

  constructor(cluster: Cluster) {
    this.#cluster = cluster;
  }

  /** A Node that GKE recreates gets a new name, so its pods and its cordon go. */
  nodesOf(pool?: string) {
    const {compute, generations, names} = this.#cluster;
    return (pool ? [pool] : names).flatMap(name =>
      Array.from({length: compute.runningNodes(name)}, (_, index) => {
        const node = `gke-${name}-${generations.get(name)}-${index}`;
        if (!this.#nodes.has(node)) this.#nodes.set(node, newNode(node, this.#cluster.pool(name)));
        return this.#nodes.get(node);
      }),
    );
  }

  get running() {
    const nodes = new Set(this.nodesOf().map(({metadata}) => metadata.name));
    return this.pods.filter(({spec}) => nodes.has(spec.nodeName));
  }

  cordoned(pool?: string): number {
    return this.nodesOf(pool).filter(({spec}) => spec.unschedulable).length;
  }

  /** Starts a training pod in the namespace `ml`. */
  startJob(name: string, pool: string, {node = 0, labels = {}, restartPolicy = 'Never'} = {}): void {
    const containers = [{name: 'train', resources: {limits: {'google.com/tpu': '4'}}}];
    this.pods.push({
      metadata: {name, namespace: 'ml', labels},
      spec: {nodeName: this.nodesOf(pool)[node].metadata.name, restartPolicy, containers},
      status: {phase: 'Running', startTime: new Date(Date.now() - 7_200_000).toISOString()},
    });
  }

  endJob(name: string): void {
    this.pods = this.pods.filter(({metadata}) => metadata.name !== name);
  }

  handle(method: string, {pathname, searchParams}: URL, body): [number, object] {
    if (this.denied.has(method)) return [403, {kind: 'Status', reason: 'Forbidden'}];
    const page = (items: object[]): [number, object] => {
      const from = Number(searchParams.get('continue') ?? 0);
      const to = searchParams.has('limit')
        ? from + Math.min(this.pageSize, Number(searchParams.get('limit')))
        : Infinity;
      return [200, {metadata: to < items.length ? {continue: String(to)} : {}, items: items.slice(from, to)}];
    };
    if (method === 'GET' && pathname === '/api/v1/pods') return page(this.running);
    if (method === 'GET' && pathname === '/api/v1/nodes') {
      const pools = / in \((.*)\)$/.exec(searchParams.get('labelSelector') ?? '')?.[1].split(',');
      return page(this.nodesOf().filter(({metadata}) => pools?.includes(metadata.labels[POOL_LABEL]) ?? true));
    }
    const node = this.nodesOf().find(({metadata}) => pathname === `/api/v1/nodes/${metadata.name}`);
    if (method !== 'PATCH' || !node) return [404, {kind: 'Status', reason: 'NotFound'}];
    mergePatch(node, body);
    this.onPatch(node);
    return [200, node];
  }
}

function newNode(name: string, {name: pool, version, config}) {
  const [tpus, gpus] = [/-(\d)t$/.exec(config.machineType)?.[1], config.accelerators?.[0]?.acceleratorCount];
  const capacity = {pods: '110', ...(tpus && {'google.com/tpu': tpus}), ...(gpus && {'nvidia.com/gpu': String(gpus)})};
  return {
    metadata: {name, resourceVersion: '1', labels: {[POOL_LABEL]: pool}},
    spec: {},
    status: {
      capacity,
      allocatable: {...capacity},
      conditions: [{type: 'Ready', status: 'True'}],
      nodeInfo: {kubeletVersion: `v${version}`},
    },
  };
}

function mergePatch(target: object, patch: object): void {
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete target[key];
    else if (typeof value === 'object') mergePatch((target[key] ??= {}), value);
    else target[key] = value;
  }
}

/** Serves the workloads on loopback, and points the cluster's endpoint at them. `folder` is scratch space. */
export async function serveWorkloads(cluster: Cluster, workloads: Workloads, token: string, folder: string) {
  const subject = '-subj /CN=control-plane -addext subjectAltName=IP:127.0.0.1';
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert ${subject}`;
  await execa('openssl', request.split(' '), {cwd: folder});
  const [key, cert] = ['key', 'cert'].map(name => readFileSync(join(folder, name), 'utf8'));
  const server = createServer({key, cert}, async (incoming, response) => {
    const body = JSON.parse((await text(incoming)) || 'null');
    const [status, reply] =
      incoming.headers.authorization === `Bearer ${token}`
        ? workloads.handle(incoming.method, new URL(incoming.url, 'https://localhost'), body)
        : [401, {kind: 'Status', reason: 'Unauthorized'}];
    response.writeHead(status, {'content-type': 'application/json'}).end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `127.0.0.1:${(server.address() as {port: number}).port}`;
  Object.assign(cluster.state, {endpoint, masterAuth: {clusterCaCertificate: btoa(cert)}});
  return server;
}

// A pools file on the lab's hosts, driven through the command line.
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {POD_IMAGE, startHosts, VERSION, withLabConfig} from '../lab/index.ts';
import {nodepool} from '../support/product.ts';

export {VERSION};

export type LabCluster = Awaited<ReturnType<typeof labCluster>>;

/** Blank hosts, and a folder for a pools file whose one cluster is `lab`. */
export async function labCluster(count: number, kind = {}) {
  const lab = await startHosts(count, kind);
  const cwd = mkdtempSync(join(tmpdir(), 'nodepool-'));
  const run = (args: string[], env = {}) => nodepool(args, {cwd, env: {...lab.env, ...env}, all: true});
  const json = async (args: string[], env = {}) => {
    const result = await run([...args, '--json'], env);
    if (result.exitCode !== 0) throw new Error(`nodepool ${args.join(' ')} failed:\n${String(result.all)}`);
    return JSON.parse(String(result.stdout));
  };
  return {
    lab,
    hosts: lab.hosts,
    cwd,
    run,
    /** Writes the pools file. A lab host in `keys` stands for its address. */
    write(keys: object, {name = 'lab', owner = 'acme'} = {}) {
      const cluster = withLabConfig({provider: 'k3s', version: VERSION, ssh: {user: 'ops'}, ...keys});
      const file = {name: owner, clusters: {[name]: cluster}};
      const text = JSON.stringify(file, (_key, value) => (lab.hosts.includes(value) ? value.address : value), 2);
      writeFileSync(join(cwd, 'nodepools.yaml'), text);
    },
    plan: (...args: string[]) => json(['plan', ...args]),
    /** Each change as `action pool node`. */
    async changes(...args: string[]): Promise<string[]> {
      const {changes} = await json(['plan', ...args]);
      return changes.map(({action, pool, resource}) => [action, pool, resource].filter(Boolean).join(' '));
    },
    /** Throws unless all is applied. */
    apply: (...args: string[]) => json(['apply', '--yes', ...args]),
    status: async () => (await json(['status'])).clusters[0],
    async stop() {
      rmSync(cwd, {recursive: true, force: true});
      await lab.stop();
    },
  };
}

/** The cluster `lab`, installed: the first host is its server, and the rest are the pool `work`. */
export async function readyCluster(count: number, keys = {}): Promise<LabCluster> {
  const cluster = await labCluster(count);
  const [server, ...agents] = cluster.hosts;
  cluster.write({servers: [server], pools: agents.length > 0 ? {work: {hosts: agents}} : {}, ...keys});
  await cluster.apply().catch(async error => {
    await cluster.stop();
    throw error;
  });
  return cluster;
}

/** By name. */
export async function nodesOn(server) {
  const {items} = JSON.parse(await server.kubectl('get', 'nodes', '--output', 'json'));
  return Object.fromEntries(
    items.map(({metadata, spec, status}) => [
      metadata.name,
      {
        uid: metadata.uid,
        labels: metadata.labels,
        taints: (spec.taints ?? []).map(({key, value, effect}) => `${key}=${value}:${effect}`),
        cordoned: spec.unschedulable === true,
        ready: status.conditions.some(({type, status}) => type === 'Ready' && status === 'True'),
        version: status.nodeInfo.kubeletVersion,
        gpus: status.allocatable['nvidia.com/gpu'],
      },
    ]),
  );
}

/** Changes whenever a host's k3s restarts. */
export function startOf(host): Promise<string> {
  return host.run('systemctl show k3s k3s-agent k3s-node k3s-main kubernetes --property InvocationID --value');
}

/** Until `isSo` neither throws nor gives false. */
export async function until(isSo: () => Promise<unknown>): Promise<void> {
  while ((await isSo().catch(() => false)) === false) await setTimeout(500);
}

export function create(server, ...items: object[]): Promise<string> {
  return server.run('k3s kubectl apply --filename -', {input: JSON.stringify({apiVersion: 'v1', kind: 'List', items})});
}

/** The Deployment `web` with its disruption budget, once it is ready. */
export async function deployWeb(server, {replicas, minAvailable, nodeSelector = {}}): Promise<void> {
  const [metadata, labels] = [{name: 'web'}, {app: 'web'}];
  const pod = {nodeSelector, terminationGracePeriodSeconds: 0, containers: [{name: 'web', image: POD_IMAGE}]};
  const selector = {matchLabels: labels};
  await create(
    server,
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      spec: {replicas, selector, template: {metadata: {labels}, spec: pod}},
    },
    {apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata, spec: {minAvailable, selector}},
  );
  const healthy = () => server.kubectl('get', 'pdb', 'web', '--output', 'jsonpath={.status.currentHealthy}');
  await until(async () => Number(await healthy()) === replicas);
}

// A lab cluster's lifecycle as a list of operations, and the checks that must pass after each.
import {expect} from 'vitest';
import {create, labCluster, nodesOn, VERSION, type LabCluster} from '../k3s/lab-cluster.ts';
import {POD_IMAGE, PREVIOUS_VERSION as OLD} from '../lab/index.ts';
import {installBreakpoints} from './breakpoints.ts';

export interface Operation {
  name: string;
  version: string;
  servers: string[];
  agents: string[];
  flags?: string[];
  /** Nodes that go through the same steps as another node, so their fault points are skipped. */
  equivalentNodes?: string[];
}

const one = {servers: ['h1'], version: VERSION};
const three = {servers: ['h1', 'h2', 'h3'], agents: [], version: VERSION};

/** Each operation starts from the state that the previous one left. */
export const LIFECYCLES: Record<string, Operation[]> = {
  'one server': [
    {name: 'install', ...one, agents: ['h2', 'h3'], version: OLD, equivalentNodes: ['h3']},
    {name: 'upgrade', ...one, agents: ['h2', 'h3'], equivalentNodes: ['h3']},
    {name: 'removal', ...one, agents: ['h2'], flags: ['--allow-delete', 'lab/work']},
    {name: 'destroy', ...one, agents: ['h2'], flags: ['--destroy', '--allow-delete', 'lab']},
  ],
  'three servers': [
    {name: 'install', ...three, version: OLD, equivalentNodes: ['h3']},
    {name: 'upgrade', ...three, equivalentNodes: ['h2', 'h3']},
    {name: 'removal', ...three, servers: ['h1'], flags: ['--allow-delete', 'lab/servers'], equivalentNodes: ['h2']},
  ],
};

const PRINT_CAS = 'cat /var/lib/rancher/k3s/server/tls/server-ca.crt /var/lib/rancher/k3s/agent/server-ca.crt';
const LIST_LEFTOVERS =
  'ls -d /etc/nodepool /usr/local/bin/k3s* /etc/rancher/k3s /var/lib/rancher/k3s/*/* /etc/systemd/system/k3s*';

export async function startLifecycle() {
  const cluster = await labCluster(3);
  const breakpoints = await installBreakpoints(cluster.lab);
  const named = (names: string[]) => cluster.hosts.filter(host => names.includes(host.name));
  const [first] = cluster.hosts;
  let before: Awaited<ReturnType<typeof fetchObjectUids>> | undefined;

  return {
    cluster,
    breakpoints,
    write({version, servers, agents}: Operation) {
      cluster.write({version, servers: named(servers), pools: agents.length > 0 ? {work: {hosts: named(agents)}} : {}});
    },

    async expectDone({version, servers, agents, flags = []}: Operation) {
      const destroyed = flags.includes('--destroy');
      const members = destroyed ? [] : [...servers, ...agents];
      expect(await cluster.changes(...(destroyed ? ['--destroy'] : [])), 'remaining changes').toEqual([]);
      for (const host of cluster.hosts.filter(({name}) => !members.includes(name))) {
        expect((await host.attempt(LIST_LEFTOVERS)).stdout, `leftover files on ${host.name}`).toBe('');
      }
      if (destroyed) return;

      const nodes = await nodesOn(first);
      expect(Object.keys(nodes)).toEqual(members);
      expect(Object.values(nodes)).toMatchObject(members.map(() => ({version, ready: true, cordoned: false})));
      const record = await first.kubectl('get', 'cm', 'nodepool-members', '-n', 'kube-system', '-o=jsonpath={.data}');
      expect(Object.keys(JSON.parse(record)), 'the members ConfigMap').toEqual(members);
      const authorities = await Promise.all(named(members).map(async host => (await host.attempt(PRINT_CAS)).stdout));
      expect(
        new Set(authorities.join('\n').match(/-----BEGIN[^]*?-----END/g)).size,
        'distinct CAs across the hosts',
      ).toBe(1);

      if (!before) await deployWorkload(first);
      const now = await fetchObjectUids(cluster);
      expect(before ?? now, 'the same nodes and workload as before').toMatchObject(now);
      before = now;
    },

    async end() {
      breakpoints.close();
      await cluster.stop();
    },
  };
}

/** Gives drains some pods to evict, and makes a loss of the datastore visible. */
function deployWorkload(server) {
  const labels = {app: 'web'};
  const pod = {terminationGracePeriodSeconds: 0, containers: [{name: 'web', image: POD_IMAGE}]};
  const spec = {replicas: 2, selector: {matchLabels: labels}, template: {metadata: {labels}, spec: pod}};
  return create(server, {apiVersion: 'apps/v1', kind: 'Deployment', metadata: {name: 'web'}, spec});
}

async function fetchObjectUids({hosts: [server]}: LabCluster) {
  const {items} = JSON.parse(await server.kubectl('get', 'nodes,deployments', '--output', 'json'));
  const uids = Object.fromEntries(items.map(({metadata}) => [metadata.name, metadata.uid]));
  return {web: 'missing', ...uids};
}

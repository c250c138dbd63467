// Three dual-stack servers behind a real proxy, with a load balancer on a port of its own. Each test continues from the
// previous one.
import {once} from 'node:events';
import {connect, createServer} from 'node:net';
import {pipeline} from 'node:stream';
import {execa} from 'execa';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {startProxy} from '../lab/hosts/proxy.ts';
import {Mirror} from '../lab/mirror/server.ts';
import {create, labCluster, nodesOn, startOf, type LabCluster} from './lab-cluster.ts';

/** An address of the lab itself, outside every exempt range. The hosts have no route to it, and the proxy does. */
const OUTSIDE = '198.51.100.80';
const serverConfig = {'cluster-cidr': '10.42.0.0/16,fd00:42::/56', 'service-cidr': '10.43.0.0/16,fd00:43::/112'};

let cluster: LabCluster;
let h1, h2, h3, h4, mirror, proxy, otherProxy;
const balancer = createServer(client => pipeline(client, connect(6443, h1.address), client, () => {}));
const ipv6Of = host => `fd00:9::${host.name.slice(1)}`;
const listed = (host, keys = {}) => ({address: host.address, nodeIp: [host.address, ipv6Of(host)], ...keys});
const through = ({url}) => ({proxy: {http: url, https: url}});
const run = (...args: string[]) => cluster.run(args, {NODEPOOL_K3S_MIRROR: mirror.url});
const proxyOfContainerd = host =>
  host.run('tr "\\0" "\\n" </proc/$(pgrep -xo containerd)/environ | grep ^HTTPS_PROXY=');

function write(keys: object) {
  const own = {labels: {rack: 'r2'}, taints: ['slow:PreferNoSchedule'], config: {'kubelet-arg': 'max-pods=42'}};
  const servers = {hosts: [listed(h1), listed(h2, own), listed(h3)], labels: {rack: 'r1'}, rollout: {drain: false}};
  cluster.write({servers, serverConfig, apiAddress: `${cluster.lab.gateway}:8443`, ...keys});
}

const agents = (keys = {}) => ({
  pools: {work: {hosts: [listed(h4, keys)], rollout: {drain: false, onFailure: 'revert'}}},
});

beforeAll(async () => {
  cluster = await labCluster(4);
  [h1, h2, h3, h4] = cluster.hosts;
  const {gateway} = cluster.lab;
  await execa('ip', ['address', 'add', `${OUTSIDE}/32`, 'dev', 'lo']);
  mirror = await Mirror.start(OUTSIDE);
  [proxy, otherProxy] = await Promise.all([3128, 3129].map(port => startProxy(cluster.cwd, gateway, port)));
  await once(balancer.listen(8443, gateway), 'listening');
  const prepare = 'ip route add unreachable "$1" && ip address add "$2/64" dev eth0 nodad';
  await Promise.all(cluster.hosts.map(host => host.run(prepare, {args: [OUTSIDE, ipv6Of(host)]})));
});

afterAll(async () => {
  balancer.close();
  await Promise.all([proxy.stop(), otherProxy.stop(), mirror.close()]);
  await execa('ip', ['address', 'delete', `${OUTSIDE}/32`, 'dev', 'lo']);
  await cluster.stop();
});

test('servers with a proxy in /etc/environment reach each other directly', async () => {
  const environment = `http_proxy="${proxy.url}"\nhttps_proxy="${proxy.url}"\nno_proxy="localhost,.corp"\n`;
  await Promise.all([h1, h2, h3].map(host => host.run('cat >/etc/environment', {input: environment})));
  write({});
  await cluster.apply();
  expect(await h3.run('tr "\\0" "\\n" </proc/$(pgrep -xo containerd)/environ')).toMatch(
    new RegExp(`^(?=[^]*https_proxy=${proxy.url}\n)(?=[^]*NO_PROXY=localhost,.corp,)`),
  );
  expect(proxy.requests().filter(request => request.startsWith('CONNECT'))).toEqual([]);
});

test('a server has its own settings, and both of its addresses', async () => {
  expect(await nodesOn(h1)).toMatchObject({
    h1: {ready: true, labels: {rack: 'r1'}, taints: []},
    h2: {ready: true, labels: {rack: 'r2'}, taints: ['slow=undefined:PreferNoSchedule']},
    h3: {ready: true},
  });
  const fields = '{range .items[*]}{.status.capacity.pods} {.status.addresses[?(@.type=="InternalIP")].address}|{end}';
  expect(await h1.kubectl('get', 'nodes', '--output', `jsonpath=${fields}`)).toBe(
    `110 ${h1.address} fd00:9::1|42 ${h2.address} fd00:9::2|110 ${h3.address} fd00:9::3|`,
  );
});

test("a kubeconfig has apiAddress's port, and doctor tries it", async () => {
  const url = `https://${cluster.lab.gateway}:8443`;
  const {stdout} = await run('kubeconfig', 'lab');
  expect(stdout).toContain(url);
  const asHolder = 'cat >/tmp/kubeconfig && k3s kubectl --kubeconfig /tmp/kubeconfig get nodes --output name';
  expect(await h3.run(asHolder, {input: stdout})).toContain('node/h1');
  expect((await run('doctor')).all).toContain(`${url} leads to the cluster's API`);
});

test('a proxy that a host cannot connect to stops the apply before any change', async () => {
  write({...through({url: `http://${cluster.lab.gateway}:3130`}), ...agents()});
  expect(await run('apply', '--yes')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('cannot connect to the proxy'),
  });
  expect((await h4.attempt('ls /etc/nodepool /etc/rancher')).stdout).toBe('');
});

test("the cluster's proxy replaces the hosts' own, and a new host downloads through it and restarts no node", async () => {
  write(through(otherProxy));
  await cluster.apply();
  expect(await proxyOfContainerd(h2)).toBe(`HTTPS_PROXY=${otherProxy.url}`);

  // The lab's containerd takes this for Docker Hub.
  await h4.run('echo "$1" >/etc/lab-mirror', {args: [mirror.url]});
  const starts = await Promise.all([h1, h2, h3].map(startOf));
  write({...through(otherProxy), ...agents()});
  expect(await run('apply', '--yes')).toMatchObject({exitCode: 0, all: expect.not.stringContaining('download failed')});
  expect(await Promise.all([h1, h2, h3].map(startOf))).toEqual(starts);
  expect(await proxyOfContainerd(h4)).toBe(`HTTPS_PROXY=${otherProxy.url}`);
  expect(otherProxy.requests()).toEqual([expect.stringMatching(`^GET ${mirror.url}/.*/k3s$`)]);
});

test('containerd pulls an image through the proxy', async () => {
  const image = await h1.kubectl(
    'get',
    'deploy/coredns',
    '-n',
    'kube-system',
    '-o',
    'jsonpath={..containers[0].image}',
  );
  const spec = {
    nodeName: 'h4',
    terminationGracePeriodSeconds: 0,
    containers: [{name: 'pull', image, imagePullPolicy: 'Always'}],
  };
  await create(h1, {apiVersion: 'v1', kind: 'Pod', metadata: {name: 'pull'}, spec});
  await h1.kubectl('wait', 'pod/pull', '--for', 'condition=Ready', '--timeout', '60s');
  expect(otherProxy.requests()).toContainEqual(expect.stringContaining(`${mirror.url}/v2/`));
  await h1.kubectl('delete', 'pod/pull');
});

test('a revert brings the previous proxy back', async () => {
  write({...through(proxy), ...agents({config: {'kubelet-arg': 'no-such-flag=1'}})});
  expect((await run('apply', '--yes', 'lab/work')).all).toContain('It was reverted to its previous settings');
  expect(await proxyOfContainerd(h4)).toBe(`HTTPS_PROXY=${otherProxy.url}`);
  write({...through(otherProxy), ...agents()});
  expect(await cluster.changes()).toEqual([]);
});

test('destroy leaves nothing of the proxy', async () => {
  await cluster.apply('lab', '--destroy', '--allow-delete', 'lab');
  for (const host of cluster.hosts) expect(await host.run('find /etc -name "*nodepool*" -o -name "k3s*"')).toBe('');
});

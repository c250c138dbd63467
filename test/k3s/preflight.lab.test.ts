// What stops a run before its first change.
import {afterEach, beforeEach, expect, test} from 'vitest';
import {SUDO_PASSWORD} from '../lab/index.ts';
import {labCluster, nodesOn, startOf, VERSION, type LabCluster} from './lab-cluster.ts';

let cluster: LabCluster;
let server, agent;
const write = (keys = {}) => cluster.write({servers: [server], pools: {work: {hosts: [agent]}}, ...keys});

async function expectRefusal(message: string | RegExp, env = {}) {
  const {exitCode, stderr} = await cluster.run(['apply', '--yes'], env);
  expect(stderr).toMatch(message);
  expect(exitCode).toBe(1);
  for (const host of [server, agent]) await host.run('test ! -e /etc/nodepool');
}

beforeEach(async () => {
  cluster = await labCluster(2);
  [server, agent] = cluster.hosts;
  write();
});
afterEach(() => cluster.stop());

test('two hosts with the same hostname are refused, with "name" as the fix', async () => {
  await agent.setHostname('H1');
  await expectRefusal('would both be the node "h1". Give one a "name".');
  write({pools: {work: {hosts: [{address: agent, name: 'other'}]}}});
  expect(await cluster.changes()).toEqual(['create servers h1', 'create work other']);
});

test('a cluster is not created while a host is unreachable, nor from a pool target', async () => {
  expect((await cluster.run(['plan', 'lab/work'])).stderr).toContain('its servers are not installed yet');
  await agent.powerOff();
  expect((await cluster.run(['plan'])).stderr).toContain('cannot create the cluster while a host is unreachable');
});

test("a firewall, a taken port, and somebody else's k3s or its data each stop the run", async () => {
  await server.blockPort(6443);
  await expectRefusal(`${agent.address}: cannot reach port 6443 of the server h1 at ${server.address}`);
  await server.unblockPorts();

  await server.run('systemd-run --unit squatter systemd-socket-activate --accept --listen 6443 true');
  await agent.run('mkdir -p /var/lib/rancher/k3s/server');
  await expectRefusal(/another program listens on port 6443[^]*holds an earlier k3s's data/);

  await server.run('mkdir -p /etc/rancher/k3s; echo "data-dir: /big" >/etc/rancher/k3s/config.yaml');
  await expectRefusal('/etc/rancher/k3s/config.yaml sets "data-dir"');

  await agent.run('touch /usr/local/bin/k3s');
  await expectRefusal('it has a k3s with an unsupported layout (/usr/local/bin/k3s)');
});

test("a setting that k3s does not know stops an install, with the error from that release's binary", async () => {
  write({serverConfig: {'clutser-cidr': '10.1.0.0/16'}});
  await expectRefusal(
    /nodepools\.yaml:\d+:\d+: k3s \S+ has no server setting "clutser-cidr"\. Did you mean "cluster-cidr"\?/,
  );
});

test('warns of an nvidia-smi that hangs and cannot be killed, and still plans its host', async () => {
  const stuck = '#!/bin/sh\nsetsid sleep 600 &\nwait\n';
  await agent.run('cat >/usr/bin/nvidia-smi; chmod 755 /usr/bin/nvidia-smi', {input: stuck});
  write({gpu: false});
  expect(await cluster.plan()).toMatchObject({
    changes: [{resource: 'h1'}, {resource: 'h2'}],
    warnings: [expect.stringContaining(`${agent.address}: nvidia-smi hangs`)],
  });
});

test("warns of Ubuntu 26.04's AppArmor", async () => {
  const pretend = `printf '%s\\n' 'VERSION_ID="26.04"' ID=ubuntu ID_LIKE=debian >/etc/os-release; mount -t tmpfs tmpfs /sys/module
    mkdir -p /sys/module/apparmor/parameters; echo $1 >/sys/module/apparmor/parameters/enabled`;
  await Promise.all([server.run(pretend, {args: ['N']}), agent.run(pretend, {args: ['Y']})]);
  expect((await cluster.plan()).warnings).toEqual([
    expect.stringContaining(`(${agent.address}), containerd's AppArmor profile can block signals`),
  ]);
});

test('a full disk is a warning in the plan, and stops the apply', async () => {
  await agent.run('mkdir /var/lib/rancher && mount -t tmpfs -o size=50m tmpfs /var/lib/rancher');
  await expectRefusal(/50 MiB are free in \/var\/lib.*An apply will fail until this is fixed[^]*Nothing was changed/);
});

test('a download that is wrong, cut short or missing never reaches a host', async () => {
  for (const [fault, message] of [
    ['wrong', 'does not have the checksum'],
    ['truncated', /Cannot fetch|does not have the checksum/],
    ['missing', 'There is no http'],
  ] as const) {
    cluster.lab.mirror.injectFault(`/${VERSION}/k3s`, fault);
    await expectRefusal(message);
    cluster.lab.mirror.clearFaults();
  }
  write({version: '1.33.99'});
  await expectRefusal('Check "version"');
});

test('the plan of blank hosts is the same without root, and the run then stops because sudo needs a password', async () => {
  write({ssh: {user: 'pw'}});
  const idWith = async env => JSON.parse(String((await cluster.run(['plan', '--json'], env)).stdout)).id;
  expect(await idWith({NODEPOOL_SUDO_PASSWORD: ''})).toBe(await idWith({NODEPOOL_SUDO_PASSWORD: SUDO_PASSWORD}));
  await expectRefusal(/sudo asks for a password/, {NODEPOOL_SUDO_PASSWORD: ''});
});

test("joins at the default route's address when a host's first address is a VPN's", async () => {
  await server.run('ip address add 100.64.0.1/32 dev lo scope global');
  write({ssh: {user: 'pw'}, servers: [{address: server, nodeIp: '100.64.0.1'}]});
  await expectRefusal('cannot reach port 6443 of the server h1 at 100.64.0.1');
  write({ssh: {user: 'pw'}});
  await cluster.apply();
  expect((await nodesOn(server)).h2.ready).toBe(true);
});

test('a read-only /etc stops an install, and a change of settings before its drain', async () => {
  const makeReadOnly = () => agent.run('mount --bind -o ro /etc /etc');
  await makeReadOnly();
  await expectRefusal(`${agent.address}: /etc is read-only`);
  await agent.run('umount --lazy /etc');
  await cluster.apply();

  await makeReadOnly();
  const before = await startOf(agent);
  write({pools: {work: {hosts: [agent], config: {'kubelet-arg': ['max-pods=60']}}}});
  const {exitCode, all} = await cluster.run(['apply', '--yes']);
  expect(all).toContain("/etc/rancher/k3s is read-only, and this apply writes k3s's settings there");
  expect([exitCode, await startOf(agent)]).toEqual([1, before]);
  expect(await server.kubectl('get', 'events', '--output', 'jsonpath={.items[*].reason}')).not.toContain(
    'NodeNotSchedulable',
  );
});

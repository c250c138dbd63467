// "Applied" means that the cluster can run a pod, or says what the team must add first.
import {join} from 'node:path';
import {execa} from 'execa';
import {expect, onTestFinished, test} from 'vitest';
import {deployWeb, labCluster, nodesOn, until} from './lab-cluster.ts';

/** What a CNI's DaemonSet leaves on each node. */
const INSTALL_CNI = `mkdir -p /opt/cni /etc/cni/net.d; cp -r /opt/lab/debian/lib/cni /opt/cni/bin; cat >/etc/cni/net.d/10-own.conflist`;
const CNI = {
  cniVersion: '1.0.0',
  name: 'own',
  plugins: [{type: 'bridge', isGateway: true, ipam: {type: 'host-local', subnet: '10.42.0.0/24'}}],
};

async function blankHosts(count: number) {
  const cluster = await labCluster(count);
  onTestFinished(() => cluster.stop());
  return cluster;
}

test('a cluster with its own CNI is installed, hands over its kubeconfig, and is not repaired while it waits', async () => {
  const cluster = await blankHosts(2);
  const [server, agent] = cluster.hosts;
  const serverConfig = {'flannel-backend': 'none', 'disable-network-policy': true};
  const write = (config = {}) =>
    cluster.write({servers: [server], serverConfig, pools: {work: {hosts: [agent], config}}});
  const waiting = [expect.stringContaining('run no pods until you install a CNI')];
  write();
  expect(await cluster.apply()).toMatchObject({result: 'applied', warnings: waiting});
  expect(await cluster.plan()).toMatchObject({changes: [], warnings: waiting});
  expect((await cluster.status()).resources).toMatchObject(Array(2).fill({state: 'NotReady, no CNI', healthy: false}));

  const file = join(cluster.cwd, 'kubeconfig');
  expect(await cluster.run(['kubeconfig', 'lab', '--output', file])).toMatchObject({exitCode: 0});
  expect((await execa('kubectl', ['--kubeconfig', file, 'get', 'nodes'])).stdout).toMatch(
    /h1 +NotReady[^]*h2 +NotReady/,
  );

  write({'kubelet-arg': ['max-pods=60']});
  expect(await cluster.apply()).toMatchObject({result: 'applied'});

  await server.run(INSTALL_CNI, {input: JSON.stringify(CNI)});
  await until(async () => (await nodesOn(server)).h1.ready);
  expect(await cluster.plan()).toMatchObject({
    changes: [],
    warnings: [expect.stringContaining('its CNI is missing on 1 NotReady node: h2')],
  });
  await deployWeb(server, {replicas: 1, minAvailable: 0});

  await agent.run('ip link add cilium_host type veth peer name cilium_net; iptables -N CILIUM_INPUT');
  await cluster.apply('lab/work', '--destroy', '--allow-delete', 'lab/work');
  expect(await agent.run('ip link; iptables-save')).not.toMatch(/cilium/i);
});

test('an install whose nodes reach no registry fails, and is not done until a later apply has seen CoreDNS run', async () => {
  const cluster = await blankHosts(1);
  const [server] = cluster.hosts;
  cluster.write({servers: [server]});
  cluster.lab.mirror.servesImages = false;
  const {exitCode, stderr} = await cluster.run(['apply', '--yes']);
  expect(stderr).toMatch(/k3s is installed, but has not run a pod: its nodes cannot pull images[^]*failed to pull/i);
  expect(exitCode).toBe(1);
  expect(await cluster.changes()).toEqual(['repair coredns']);

  cluster.lab.mirror.servesImages = true;
  await cluster.apply();
  expect(await server.kubectl('get', 'pods', '-n', 'kube-system', '-l', 'k8s-app=kube-dns')).toMatch(/1\/1 +Running/);
  expect(await cluster.changes()).toEqual([]);
});

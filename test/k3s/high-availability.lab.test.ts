// Servers come and go, and there is always one cluster with its quorum. Each test continues from the previous one.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {SCRIPTS} from '../../src/providers/k3s/shell/scripts.ts';
import {installBreakpoints} from '../faults/breakpoints.ts';
import {IS_REAL_K3S} from '../lab/index.ts';
import {shortenConnectTimeout} from '../ssh/short-timeout.ts';
import {labCluster, nodesOn, until, type LabCluster} from './lab-cluster.ts';

let cluster: LabCluster;
let h1, h2, h3, h4;
const serverConfig = {'service-cidr': '10.99.0.0/16'};
const write = (servers, keys = {}) => cluster.write({servers, serverConfig, ...keys});

/** As etcd lists them to k3s. */
async function etcdMembers(server): Promise<string[]> {
  const login = '--cacert tls/server-ca.crt --user "$(sed s/.*::// token)"';
  const list = `cd /var/lib/rancher/k3s/server; curl -fsS ${login} https://127.0.0.1:6443/db/info`;
  return JSON.parse(await server.run(list))
    .members.map(({name}) => name.split('-')[0])
    .sort();
}
const ETCD_LABEL = 'node-role.kubernetes.io/etcd';
const keepsake = server => server.kubectl('get', 'configmap', 'keepsake', '--output', 'jsonpath={.data.from}');

beforeAll(async () => {
  cluster = await labCluster(4);
  [h1, h2, h3, h4] = cluster.hosts;
});
afterAll(() => cluster.stop());

test('grows from one server to three in place, keeping its data', async () => {
  write([h1]);
  await cluster.apply();
  await h1.kubectl('create', 'configmap', 'keepsake', '--from-literal', 'from=sqlite');
  write([h1, h2, h3]);

  await h1.blockPort(2380);
  expect((await cluster.run(['apply', '--yes'])).stderr).toContain(
    `cannot reach port 2380 of the server h1 at ${h1.address}`,
  );
  await h1.unblockPorts();

  const {changes, notes} = await cluster.apply();
  expect(changes.map(({action, resource}) => `${action} ${resource}`)).toEqual(['update h1', 'create h2', 'create h3']);
  expect(notes).toEqual([expect.stringContaining('before-etcd')]);
  expect(await etcdMembers(h3)).toEqual(['h1', 'h2', 'h3']);
  expect(await keepsake(h3)).toBe('sqlite');
});

test('starts all servers together when the quorum is down', async () => {
  await Promise.all([h1, h2, h3].map(server => server.run('systemctl stop k3s')));
  expect(await cluster.changes()).toEqual(['repair servers h1', 'repair servers h2', 'repair servers h3']);
  expect(await cluster.apply()).toMatchObject({result: 'applied'});
});

test('a re-imaged first server rejoins, and does not create a second cluster', async () => {
  await h1.reimage();
  expect(await cluster.changes()).toEqual(['repair servers h1']);
  await cluster.apply();
  expect((await nodesOn(h2)).h1.labels).toHaveProperty([ETCD_LABEL]);
  expect(await etcdMembers(h1)).toEqual(['h1', 'h2', 'h3']);
  expect(await keepsake(h1)).toBe('sqlite');
});

test.each([
  ['has no label', `k3s kubectl label node h1 ${ETCD_LABEL}-`, 'ready'],
  ['does not exist', `k3s kubectl label node h1 ${ETCD_LABEL}-; k3s kubectl delete node h1`, 'pending'],
  [
    'names an earlier member',
    'k3s kubectl annotate --overwrite node h1 etcd.k3s.cattle.io/node-name=h1-0123abcd',
    'ready',
  ],
])(
  'a server that lost its data as it joined leaves etcd and joins again, though its Node %s',
  async (_, edit, stage) => {
    await h1.run(`k3s-uninstall.sh; sed -i 's/"stage":"ready"/"stage":"${stage}"/' /etc/nodepool/mark.json`);
    await until(() => h2.kubectl('get', '--raw', '/readyz'));
    await h2.run(`set -e; ${edit}`);
    expect(await etcdMembers(h2)).toEqual(['h1', 'h2', 'h3']);
    const {exitCode, all} = await cluster.run(['apply', '--yes']);
    expect(exitCode, String(all)).toBe(0);
    expect(all).toMatch(/h1:? +removing its etcd member[^]*h1:? +deleting its Node[^]*h1:? +Ready/);
    expect(await etcdMembers(h1)).toEqual(['h1', 'h2', 'h3']);
  },
);

test('a k3s that does not listen on loopback has no list of members, unlike one whose API is down', async () => {
  const kubeconfig = '/etc/rancher/k3s/k3s.yaml';
  const [port, unused] = [16443, 26443];
  const pointAt = (to: string) => h1.run(`sed -i 's|server: .*|server: https://${to}|' ${kubeconfig}`);
  await h1.run(`nft 'add table ip bind; add chain ip bind out {type nat hook output priority -100;}
    add rule ip bind out ip daddr ${h1.address} tcp dport ${port} dnat to ${h1.address}:6443'`);
  await pointAt(`${h1.address}:${port}`);
  expect(await h1.run(SCRIPTS.etcdMembers)).toBe('null');
  await pointAt(`${h1.address}:${unused}`);
  expect(await h1.attempt(SCRIPTS.etcdMembers)).toMatchObject({exitCode: 1, stdout: ''});
  await pointAt(`${h1.address}:6443`);
  expect(JSON.parse(await h1.run(SCRIPTS.etcdMembers)).members).toHaveLength(3);
  await pointAt('127.0.0.1:6443');
  await h1.run('nft delete table ip bind');
});

test('refuses a cluster that a server without its token has split, until that server is uninstalled', async () => {
  await h1.run(`systemctl stop k3s; rm -r /var/lib/rancher/k3s/server/db
    sed -i /^token-file/d /etc/rancher/k3s/config.yaml.d/*-node.yaml; systemctl start k3s`);
  expect(await h1.kubectl('get', 'configmaps', '--output', 'name')).not.toContain('keepsake');
  expect((await cluster.run(['plan'])).stderr).toContain(
    `the cluster is split: the servers ${h1.address} and ${h2.address} have the same CA but different datastores`,
  );
  await h1.run('k3s-uninstall.sh');
  expect(await cluster.changes()).toEqual(['repair servers h1']);
  await cluster.apply();
  expect(await keepsake(h1)).toBe('sqlite');
});

test.skipIf(IS_REAL_K3S)('lets the GPU operator restart one server at a time, and says that it will', async () => {
  const servers = [h1, h2, h3];
  await Promise.all(servers.map(server => server.addGpus(['NVIDIA L4'])));
  expect(await cluster.plan()).toMatchObject({
    changes: [
      {action: 'create', impact: 'disruptive', summary: expect.stringContaining('restarts k3s on h1, h2 and h3')},
    ],
    pools: [{impact: 'k3s restarts on its GPU nodes'}],
  });
  await cluster.apply();

  const moments =
    'systemctl show k3s --property ActiveExitTimestampMonotonic,ActiveEnterTimestampMonotonic --value | sort -n';
  const outages = await Promise.all(servers.map(async server => (await server.run(moments)).split('\n').map(Number)));
  const inOrder = outages.sort(([a], [b]) => a - b).flat();
  expect(inOrder[0]).toBeGreaterThan(0);
  expect(inOrder).toEqual(inOrder.toSorted((a, b) => a - b));
  expect(Object.values(await nodesOn(h1))).toMatchObject(Array(3).fill({gpus: '1'}));
  await Promise.all(servers.map(server => server.run('rm /usr/bin/nvidia-smi /etc/lab-gpus')));
});

test('replaces a server: the new one joins, and the old one is drained before its etcd member goes', async () => {
  write([h1, h3, h4]);
  const {exitCode, all} = await cluster.run(['apply', '--yes', '--allow-delete', 'lab/servers']);
  expect(exitCode, String(all)).toBe(0);
  expect(all).toMatch(
    /h4:? +Ready[^]*h2:? +draining[^]*h2:? +removing its etcd member[^]*h2:? +deleting its Node[^]*h2:? +uninstalling/,
  );
  expect(await etcdMembers(h4)).toEqual(['h1', 'h3', 'h4']);
  for (const server of [h1, h3, h4])
    expect(await server.run('cat /etc/rancher/k3s/config.yaml.d/*')).not.toContain(h2.address);
});

test('with a server down it restarts no other, and "gone" lets another take its place', async () => {
  await h4.powerOff();
  shortenConnectTimeout(h4);
  await until(() => h1.kubectl('get', '--raw', '/readyz'));
  write([h1, h3, h4], {serverConfig: {...serverConfig, 'kubelet-arg': ['max-pods=50']}});
  expect((await cluster.run(['plan'])).stderr).toContain(
    'h4 cannot be reached. Restarting a server would lose the quorum',
  );
  write([h1, h3, h2]);
  expect((await cluster.run(['plan'])).stderr).toContain('etcd accepts no new member while one is down');

  write([h1, h3, h2], {gone: ['h4']});
  await cluster.apply('--allow-delete', 'lab/servers');
  expect(await etcdMembers(h2)).toEqual(['h1', 'h2', 'h3']);
});

test('a server with a new address is not waited for, and leaves etcd to join it again', async () => {
  await h3.changeAddress();
  await until(() => h3.run("journalctl --unit k3s | grep 'not a member of the etcd cluster'"));
  const spy = '#!/bin/sh\n: >/tmp/slept\nexec /usr/bin/sleep "$@"\n';
  await h3.run('cat >/usr/local/bin/sleep; chmod 755 /usr/local/bin/sleep', {input: spy});
  write([h1, h3, h2]);
  expect(await cluster.changes()).toContain('replace servers h3');
  expect(await h3.run('rm /usr/local/bin/sleep; ls /tmp')).not.toContain('slept');
  await cluster.apply('--allow-delete', 'lab/servers');
  expect(await etcdMembers(h3)).toEqual(['h1', 'h2', 'h3']);
});

test('shrinks to one server, though the other of the last two reboots just before its member is removed', async () => {
  const breakpoints = await installBreakpoints({gateway: cluster.lab.gateway, hosts: [h1, h2, h3]});
  const retired: unknown[] = [];
  let reboots = 0;
  breakpoints.watch(async ({label, node}) => {
    if (/: mv \S+k3s\.service\.d/.test(label)) retired.push(node);
    else if (label.includes('patch node') && node === retired[1] && reboots++ === 0) await node.reboot();
  });
  write([h2]);
  await cluster.apply('--allow-delete', 'lab/servers').finally(breakpoints.close);
  expect(reboots).toBeGreaterThan(0);
  expect(await etcdMembers(h2)).toEqual(['h2']);
  expect(Object.keys(await nodesOn(h2))).toEqual(['h2']);
  expect(await keepsake(h2)).toBe('sqlite');
  expect(await cluster.changes()).toEqual([]);
});

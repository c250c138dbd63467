// Clusters as other tools lay them out. SkyPilot's is in test/cli/import.lab.test.ts.
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {load} from 'js-yaml';
import {expect, onTestFinished, test} from 'vitest';
import {adoptAndUpgrade, NEWER, OLDER, untilReady} from './adopting.ts';
import {deployWeb, labCluster, nodesOn, startOf, type LabCluster} from './lab-cluster.ts';
import {restoreFlags} from './restoring.ts';

const urlOf = server => `https://${server.address}:6443`;
const write = (host, path: string, input: string) => host.run('mkdir -p "${1%/*}"; cat >"$1"', {args: [path], input});
const version = OLDER;
// In the lab, containerd can keep its layers only below /var/lib.
const DATA = '/var/lib/big/k3s';

async function blankHosts(count = 2) {
  const cluster = await labCluster(count);
  onTestFinished(() => cluster.stop());
  return cluster;
}

const destroy = (cluster: LabCluster) => cluster.apply('lab', '--destroy', '--allow-delete', 'lab');

/** No host has a unit, a binary, a pod or a key. */
async function expectNoLeftovers(hosts) {
  const leftovers = `ls -d /etc/systemd/system/k3s* /etc/systemd/system/kubernetes* /usr/local/bin/k3s* /etc/nodepool /var/lib/kubelet 2>/dev/null
    find /srv /var/lib/big /var/lib/rancher -name '*.key' -o -name '*token' -o -name '*nodepool*' 2>/dev/null; pgrep -a containerd || :`;
  for (const host of hosts) expect(await host.run(`set +e; ${leftovers}`)).toBe('');
}

/** k3s's own uninstall script stops early beside any other k3s*.service, even a masked one. */
async function destroyBesideOtherUnits(cluster: LabCluster, hosts) {
  const units = '/etc/systemd/system';
  await hosts[0].run(`ln -s /dev/null ${units}/k3s-agent.service`);
  await write(
    hosts.at(-1),
    `${units}/k3s-snapshot.service`,
    '[Service]\nExecStart=/usr/local/bin/k3s etcd-snapshot save\n',
  );
  await destroy(cluster);
  await hosts[0].run(`rm ${units}/k3s-agent.service`);
  await hosts.at(-1).run(`rm ${units}/k3s-snapshot.service`);
}

test("adopts k3sup's cluster with no restart, and keeps its names, flags and tokens through an upgrade", async () => {
  const cluster = await blankHosts();
  const [server, agent] = cluster.hosts;
  await write(server, '/srv/k3s.yaml', `tls-san: ${server.address}\n`);
  const flags = ['--config', '/srv/k3s.yaml', '--disable', 'traefik', '--data-dir', DATA];
  await server.installK3s({version, role: 'server', args: flags, env: {INSTALL_K3S_NAME: 'main'}});
  const token = (await server.run(`cat ${DATA}/server/token`)).trim();
  await agent.installK3s({
    version,
    role: 'agent',
    args: ['--server', urlOf(server), '--token', token, '--node-name', 'worker'],
    env: {INSTALL_K3S_SKIP_ENABLE: 'true'},
  });
  // Its administrator has renamed the unit, so k3s's own scripts cannot stop it.
  await agent.run(`mv /etc/systemd/system/k3s-agent.service /etc/systemd/system/kubernetes.service
    systemctl daemon-reload; systemctl enable --now kubernetes`);
  await untilReady(server, 2);
  const keys = {version, servers: {hosts: [server], dataDir: DATA}, pools: {work: {hosts: [agent]}}};

  cluster.write(keys);
  expect((await cluster.run(['plan'])).stderr).toContain(
    'it runs a k3s that nodepool did not install. Set "adopt: true"',
  );
  cluster.write({...keys, adopt: true, serverConfig: {disable: ['traefik']}});
  const serverConfig = {'kubelet-arg': ['max-pods=77']};
  const warnings = await adoptAndUpgrade(cluster, () => cluster.write({...keys, serverConfig, version: NEWER}));
  expect(warnings).toEqual([]);
  expect(await server.kubectl('get', 'node/h1', '--output=jsonpath={.status.capacity.pods}')).toBe('77');

  // A rollback keeps the other tool's units, and with them the agent's name and token.
  const [{name}] = JSON.parse(String((await cluster.run(['backup', 'lab', '--list', '--json'])).stdout)).backups;
  cluster.write(keys);
  await cluster.apply(...restoreFlags(name));
  expect(await nodesOn(server)).toMatchObject({h1: {version, ready: true}, worker: {version, ready: true}});
  expect(await cluster.changes()).toEqual([]);
  await destroyBesideOtherUnits(cluster, cluster.hosts);
  await expectNoLeftovers(cluster.hosts);
});

test('adopts a server with a custom unit name, prints the kubeconfig command, and destroys it with its own script', async () => {
  const cluster = await blankHosts(1);
  const [server] = cluster.hosts;
  await server.installK3s({version, role: 'server', args: ['--data-dir', DATA], env: {INSTALL_K3S_NAME: 'main'}});
  await untilReady(server, 1);
  cluster.write({version, adopt: true, servers: {hosts: [server], dataDir: DATA}});

  const {stderr} = await cluster.run(['apply', '--yes']);
  expect(stderr).toMatch(/To use it with kubectl: nodepool kubeconfig lab --merge --use$/);

  await destroy(cluster);
  await expectNoLeftovers([server]);
});

const TOKEN = 'a+long/token=';
const SCHEDULE = '0 */6 * * *';

/** As k3s-ansible's older releases leave it: a unit of their own, and none of the installer's scripts. */
async function installNodeService(agent, server) {
  await agent.installK3s({version, role: 'agent', env: {INSTALL_K3S_SKIP_ENABLE: 'true'}});
  await agent.run('rm /etc/systemd/system/k3s-agent.* /usr/local/bin/k3s-*.sh');
  await write(agent, '/etc/systemd/system/k3s-node.service.env', `K3S_TOKEN=${TOKEN}\n`);
  const unit = `[Service]
Type=notify
EnvironmentFile=/etc/systemd/system/%n.env
ExecStart=/usr/local/bin/k3s agent --server ${urlOf(server)} --data-dir ${DATA}
KillMode=process
Delegate=yes
Restart=always
TimeoutStartSec=0
[Install]
WantedBy=multi-user.target
`;
  await write(agent, '/etc/systemd/system/k3s-node.service', unit);
  await agent.run('systemctl daemon-reload; systemctl enable --now k3s-node');
}

test("imports k3s-ansible's cluster with its own units and data folder, then grows, upgrades and destroys it", async () => {
  const cluster = await blankHosts();
  const [server, agent] = cluster.hosts;
  await write(server, `${DATA}/notes.txt`, 'not k3s');
  const config = `service-cidr: 10.99.0.0/16\ndisable: traefik\ntoken: >-\n  ${TOKEN}\ndisable: servicelb\ndata-dir: ${DATA}\n`;
  await write(server, '/etc/rancher/k3s/config.yaml', config);
  await server.installK3s({version, role: 'server', args: ['--etcd-snapshot-schedule-cron', SCHEDULE]});
  await installNodeService(agent, server);
  await untilReady(server, 2);

  const inventory = `[master]\n${server.address}\n[node]\n${agent.address}\n[all:vars]\nansible_user=ops\n`;
  writeFileSync(join(cluster.cwd, 'hosts'), inventory);
  const {stdout, all, exitCode} = await cluster.run(['import', 'ansible', 'hosts', '--cluster', 'lab']);
  expect(exitCode, all).toBe(0);
  expect(all).not.toContain(TOKEN);
  const imported = (load(String(stdout)) as any).clusters.lab;
  const {'service-cidr': range, ...serverConfig} = imported.serverConfig;
  expect([imported.dataDir, range, serverConfig['etcd-snapshot-schedule-cron']]).toEqual([
    DATA,
    '10.99.0.0/16',
    SCHEDULE,
  ]);

  // New servers must take on the range even if only the adopted one's own file states it.
  const keys = {...imported, serverConfig};
  cluster.write(keys);
  const starts = () => Promise.all([server, agent].map(startOf));
  const before = await starts();
  expect((await cluster.apply()).changes).toMatchObject(Array(2).fill({action: 'adopt', impact: 'none'}));
  expect(await starts()).toEqual(before);

  const more = await cluster.lab.add(2);
  const hosts = [server, agent, ...more];
  keys.servers = [server, ...more].map(host => host.address);
  cluster.write(keys);
  await cluster.apply();
  expect(await more[0].run('cat /etc/rancher/k3s/config.yaml.d/*')).toContain('10.99.0.0/16');
  expect(await more[0].run(`ls ${DATA}/server/db`)).toContain('etcd');

  cluster.write({...keys, version: NEWER});
  await cluster.apply();
  expect(Object.values(await nodesOn(server))).toMatchObject(Array(4).fill({ready: true, version: NEWER}));
  const upgraded = await startOf(agent);
  await cluster.apply('lab/workers', '--restart');
  expect(await startOf(agent)).not.toBe(upgraded);

  await deployWeb(server, {replicas: 1, minAvailable: 0, nodeSelector: {'kubernetes.io/hostname': agent.name}});
  await destroyBesideOtherUnits(cluster, hosts);
  await expectNoLeftovers(hosts);
  expect(await server.run(`cat ${DATA}/notes.txt`)).toBe('not k3s');
}, 900_000);

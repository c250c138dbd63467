// A cluster with three servers fails half way through an upgrade, loses its quorum, and then loses all of them. Each
// test continues from the previous one.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {fillDisk} from '../faults/full-disk.ts';
import {PREVIOUS_VERSION as version, VERSION} from '../lab/index.ts';
import {deployWeb, labCluster, nodesOn, type LabCluster} from './lab-cluster.ts';
import {
  backUpToFile,
  expectRestored,
  expectWebRuns,
  FROM_FILE,
  restoreFlags,
  SERVER_DATA,
  uidOfWeb,
} from './restoring.ts';

let cluster: LabCluster;
let servers, agents, web;
const write = (keys = {}) => cluster.write({version, ...keys, servers, pools: {work: {hosts: agents}}});

beforeAll(async () => {
  cluster = await labCluster(5);
  [servers, agents] = [cluster.hosts.slice(0, 3), [cluster.hosts[3]]];
  write();
  await cluster.apply();
  await deployWeb(servers[0], {replicas: 3, minAvailable: 1});
  web = await uidOfWeb(servers[0]);
  await backUpToFile(cluster);
});
afterAll(() => cluster.stop());

test('an upgrade that stopped half way is rolled back with the line that it printed', async () => {
  write({version: VERSION});
  const freeDisk = await fillDisk(servers[1], '/usr/local/bin');
  const {stdout} = await cluster.run(['apply', '--yes', '--json']).finally(freeDisk);
  const {result, notes} = JSON.parse(String(stdout));
  const versions = Object.values(await nodesOn(servers[0])).map(node => node.version);
  expect([result, versions]).toEqual(['failed', [VERSION, version, version, version]]);

  write();
  const line = notes[0].split('\n')[1];
  expect((await cluster.run(['plan'])).stderr).toContain(line);
  await cluster.apply(...line.split(' ').slice(2));
  await expectRestored(cluster, {servers, agents, web, version});
}, 1_200_000);

test('after lost quorum, the last server, which had joined, is backed up and restored with its newest data', async () => {
  const survivor = servers[2];
  await survivor.kubectl('create', 'configmap', 'newest');
  await Promise.all(servers.slice(0, 2).map(host => host.reimage({keepHostKey: true})));
  const {stdout: name, all} = await cluster.run(['backup', 'lab']);
  expect(all).toContain('etcd has no quorum');
  await survivor.run('systemctl stop k3s');
  expect((await cluster.run(['plan'])).all).toContain(`nodepool apply ${restoreFlags(String(name)).join(' ')}`);

  await cluster.apply(...restoreFlags(String(name)));
  await expectRestored(cluster, {servers, agents, web, version});
  expect(await servers[0].kubectl('get', 'configmap', 'newest', '--output', 'name')).toBe('configmap/newest');
}, 1_200_000);

test('all three are lost, and the file is restored onto blank hosts at other addresses', async () => {
  await Promise.all(
    servers.map(async host => {
      await host.reimage();
      await host.changeAddress();
    }),
  );
  write();
  await cluster.apply(...FROM_FILE);
  await expectRestored(cluster, {servers, agents, web, version});
  await expectWebRuns(servers[0], 3);

  agents = cluster.hosts.slice(3);
  write();
  await cluster.apply();
  const agentToken = await servers[0].run(`cat ${SERVER_DATA}/agent-token`);
  expect(agentToken).toContain('::node:');
  for (const agent of agents) expect(await agent.run('cat /etc/rancher/k3s/nodepool-token')).toBe(agentToken);
  await expectRestored(cluster, {servers, agents, web, version});
}, 1_200_000);

// Three servers and two agents through several minors, under load. Each test continues from the previous one.
import {setTimeout} from 'node:timers/promises';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {IS_REAL_K3S, OLDEST_VERSION, PREVIOUS_VERSION, VERSION} from '../lab/index.ts';
import {deployWeb, labCluster, nodesOn, until, type LabCluster} from './lab-cluster.ts';

let cluster: LabCluster;
let servers, agents;
const write = (version: string, pool = {}) =>
  cluster.write({version, servers, pools: {work: {hosts: agents, ...pool}}});
const listBackups = async () =>
  JSON.parse(String((await cluster.run(['backup', 'lab', '--list', '--json'])).stdout)).backups;
const versions = async () => Object.values(await nodesOn(servers[0])).map(node => node.version);

beforeAll(async () => {
  cluster = await labCluster(5);
  [servers, agents] = [cluster.hosts.slice(0, 3), cluster.hosts.slice(3)];
  write(OLDEST_VERSION);
  await cluster.apply();
});
afterAll(() => cluster.stop());

test.skipIf(IS_REAL_K3S)(
  'plans a jump of three minors: servers through each and the release that etcd needs, agents at once',
  async () => {
    write('1.34.3');
    const {changes} = await cluster.plan();
    expect(changes.map(change => change.details.versions)).toEqual([
      ...Array(3).fill(['v1.32.3+k3s1', 'v1.33.7+k3s3', 'v1.34.3+k3s1']),
      ...Array(2).fill(['v1.34.3+k3s1']),
    ]);
    expect((await cluster.run(['plan', 'lab/work'])).stderr).toContain(
      'while a server stays on v1.31.4+k3s1. Plan lab/servers too',
    );
  },
);

test(`upgrades from ${OLDEST_VERSION} to ${VERSION} within a disruption budget, while some API server always answers`, async () => {
  await deployWeb(servers[0], {replicas: 3, minAvailable: 2});
  write(VERSION);
  const samples: (number | 'no answer')[] = [];
  const isUp = ({metadata, status}) => !metadata.deletionTimestamp && status.containerStatuses?.[0].ready;
  const sample = async () => {
    for (const server of [...servers, ...servers]) {
      const {exitCode, stdout} = await server.attempt('k3s kubectl get --raw /api/v1/namespaces/default/pods');
      if (exitCode === 0) return JSON.parse(stdout).items.filter(isUp).length;
    }
    return 'no answer';
  };
  let ended = false;
  const applying = cluster.apply().finally(() => (ended = true));
  applying.catch(() => {});
  for (; !ended; await setTimeout(1000)) samples.push(await sample());

  const {notes} = await applying;
  expect(samples.length).toBeGreaterThan(10);
  expect(samples.filter(ready => ready === 'no answer' || ready < 2)).toEqual([]);
  expect(Object.values(await nodesOn(servers[0]))).toMatchObject(
    Array(5).fill({version: VERSION, ready: true, cordoned: false}),
  );
  const [, backup] = /--restore (\S+-before-upgrade) --allow-delete lab$/.exec(notes[0])!;
  expect(notes[0]).toContain(`set "version" to ${OLDEST_VERSION}`);
  expect(await listBackups()).toMatchObject([{name: backup, version: OLDEST_VERSION, datastore: 'etcd'}]);
}, 1_200_000);

test('an upgraded agent has only its own unit, and returns after a reboot', async () => {
  const [agent] = agents;
  await agent.reboot();
  expect((await agent.run('cd /etc/systemd/system; ls -d k3s*.service')).trim()).toBe('k3s-agent.service');
  await until(() => agent.run('systemctl is-active k3s-agent'));
  await until(async () => (await cluster.changes()).length === 0);
});

test('refuses a downgrade', async () => {
  write(PREVIOUS_VERSION);
  expect((await cluster.run(['plan'])).stderr).toMatch(
    new RegExp(`nodepools\\.yaml:\\d+:\\d+: h1 has ${VERSION.replace('+', '\\+')}, and k3s cannot be downgraded`),
  );
});

test.skipIf(IS_REAL_K3S)('holds a pool back, and prunes only its own old backups of that kind', async () => {
  const [server] = servers;
  await server.kubectl('delete', 'deployment', 'web');
  await server.run('k3s etcd-snapshot save --name theirs');
  const old = [...[1, 2, 3, 4, 5].map(day => `2020010${day}000000-0000-before-upgrade`), '20190101000000-0000-manual'];
  await server.run('cd /var/lib/nodepool/backups && mkdir "$@"', {args: old});
  write('v1.33.7+k3s3', {version: '1.33.4'});
  await cluster.apply();
  expect(await versions()).toEqual([...Array(3).fill('v1.33.7+k3s3'), ...Array(2).fill('v1.33.4+k3s1')]);
  const kept = await server.run('ls /var/lib/nodepool/backups');
  expect(kept.match(/-before-upgrade$/gm)).toHaveLength(5);
  expect(kept).toContain('-manual');
  expect(kept).not.toMatch(/2020010[12]/);
  expect(await server.run('ls /var/lib/rancher/k3s/server/db/snapshots')).toMatch(/^theirs-\S+$/);
});

test('destroys three servers and their agents', async () => {
  await cluster.apply('--destroy', '--allow-delete', 'lab');
  expect((await cluster.status()).resources.map(resource => resource.state)).toEqual(Array(5).fill('not installed'));
});

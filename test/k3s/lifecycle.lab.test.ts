// One cluster's lifecycle, from install to destroy. Each test continues from the previous one.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {create, deployWeb, labCluster, nodesOn, startOf, until, VERSION, type LabCluster} from './lab-cluster.ts';

let cluster: LabCluster;
let server, first, second;
let pools;
const write = (keys = {}, names = {}) => cluster.write({servers: [server], pools, ...keys}, names);
const starts = () => Promise.all([server, first, second].map(startOf));

beforeAll(async () => {
  cluster = await labCluster(3);
  [server, first, second] = cluster.hosts;
});
afterAll(() => cluster.stop());

test('installs a server and its agents, with their labels and taints', async () => {
  await second.pretendArm64();
  pools = {
    work: {hosts: [first, second], labels: {team: 'research', tier: 'a'}, taints: ['dedicated=work:PreferNoSchedule']},
  };
  write();
  const plan = await cluster.plan();
  expect(
    plan.changes.map(({action, resource, details}) => [action, resource, details.releases[0].binary.path]),
  ).toEqual([
    ['create', 'h1', `${VERSION}/k3s`],
    ['create', 'h2', `${VERSION}/k3s`],
    ['create', 'h3', `${VERSION}/k3s-arm64`],
  ]);

  cluster.lab.mirror.requests.length = 0;
  const applied = await cluster.run(['apply', '--plan-id', plan.id]);
  expect(applied.exitCode, String(applied.all)).toBe(0);
  expect(/lab\/work h2:? +Ready at (\S+)/.exec(String(applied.stderr))?.[1]).toBe(VERSION);
  expect(applied.stderr).toMatch(/To use it with kubectl: nodepool kubeconfig lab --merge --use$/);
  expect(cluster.lab.mirror.requests.filter(({path}) => path === '/install.sh')).toHaveLength(1);
  const ready = {ready: true, version: VERSION, cordoned: false};
  const labels = {'nodepool-action/owner': 'acme', 'nodepool-action/cluster': 'lab', 'nodepool-action/pool': 'work'};
  // Kubernetes takes its own not-ready taint off a moment after a node is Ready.
  await until(async () => !JSON.stringify((await nodesOn(server)).h2.taints).includes('node.kubernetes.io/not-ready'));
  expect(await nodesOn(server)).toMatchObject({
    h1: {...ready, labels: {'nodepool-action/pool': 'servers'}},
    h2: {...ready, labels: {...labels, team: 'research'}, taints: ['dedicated=work:PreferNoSchedule']},
    h3: ready,
  });
});

test("keeps tokens in files that only root reads, and gives agents none of a server's rights", async () => {
  const [token, agentToken] = (await server.run('cd /var/lib/rancher/k3s/server; cat token agent-token'))
    .trim()
    .split('\n');
  expect(agentToken).toMatch(/::node:/);
  const holders = (secret: string) =>
    `grep -rlF ${secret.split(':').at(-1)} /etc /run/nodepool /run/systemd /run/log | xargs -r stat -c '%a %n'`;
  expect((await first.run(holders(agentToken))).trim()).toBe('600 /etc/rancher/k3s/nodepool-token');
  expect((await first.run(holders(token))).trim()).toBe('');
  const mark = JSON.parse(await first.run('setpriv --reuid 1001 cat /etc/nodepool/mark.json'));
  expect(mark).toMatchObject({owner: 'acme', cluster: 'lab', stage: 'ready', ca: token.slice(3, 67)});
});

test('a second apply downloads, changes and restarts nothing', async () => {
  const before = await starts();
  cluster.lab.mirror.requests.length = 0;
  expect(await cluster.apply()).toMatchObject({result: 'no-changes', warnings: []});
  expect(cluster.lab.mirror.requests).toEqual([]);
  expect(await starts()).toEqual(before);
  expect((await cluster.status()).resources.map(({name, state, version}) => [name, state, version])).toEqual(
    ['h1', 'h2', 'h3'].map(name => [name, 'Ready', VERSION]),
  );
});

test("removes the labels and taints that left the file, and keeps other people's and their cordon", async () => {
  await server.kubectl('label', 'node', 'h2', 'theirs=yes');
  await server.kubectl('taint', 'node', 'h2', 'theirs=yes:PreferNoSchedule');
  await server.kubectl('cordon', 'h2');
  pools = {work: {hosts: [first, second], labels: {team: 'ops'}}};
  write();
  await cluster.apply();
  const {h2} = await nodesOn(server);
  expect(h2).toMatchObject({labels: {team: 'ops', theirs: 'yes'}, cordoned: true});
  expect(h2.labels).not.toHaveProperty('tier');
  expect(h2.taints.filter(taint => !taint.startsWith('node.'))).toEqual(['theirs=yes:PreferNoSchedule']);
  await server.kubectl('uncordon', 'h2');
});

test('renames the cluster and a pool, and moves a host between pools, without a restart', async () => {
  const before = await starts();
  pools = {main: {hosts: [first], renamedFrom: 'work'}, spare: {hosts: [second]}};
  write({}, {name: 'prod'});
  expect((await cluster.run(['plan'])).stderr).toContain('add "renamedFrom: lab"');
  write({renamedFrom: 'lab'}, {name: 'prod'});
  expect((await cluster.run(['plan', 'prod/spare'])).stderr).toContain('To move it, plan both: prod/work prod/spare');
  expect(await cluster.changes()).toEqual(['update main h2', 'update servers h1', 'update spare h3']);
  await cluster.apply();
  expect((await nodesOn(server)).h3.labels).toMatchObject({
    'nodepool-action/cluster': 'prod',
    'nodepool-action/pool': 'spare',
  });

  write({renamedFrom: 'prod'});
  await cluster.apply();
  expect(await starts()).toEqual(before);
});

test('warns of a disruption budget that blocks a drain, leaves no cordon, and retries the node later', async () => {
  await deployWeb(server, {replicas: 1, minAvailable: 1, nodeSelector: {'nodepool-action/pool': 'spare'}});
  pools.spare = {hosts: [], rollout: {drain: {timeout: '2s'}}};
  write();
  const nodeAffinity = {
    required: {
      nodeSelectorTerms: [{matchExpressions: [{key: 'kubernetes.io/hostname', operator: 'In', values: ['h3']}]}],
    },
  };
  const spec = {capacity: {storage: '1Gi'}, accessModes: ['ReadWriteOnce'], local: {path: '/data'}, nodeAffinity};
  await create(server, {apiVersion: 'v1', kind: 'PersistentVolume', metadata: {name: 'data'}, spec});
  const plan = await cluster.plan();
  expect(plan.changes).toMatchObject([{action: 'delete', resource: 'h3', loses: 'the local volume on it'}]);
  expect(plan.warnings).toEqual([
    expect.stringMatching(/budget default\/web allows no eviction.*default\/web-\S+ on h3/),
  ]);

  expect((await cluster.run(['apply', '--yes'])).stderr).toContain('--allow-delete lab/spare');
  const blocked = await cluster.run(['apply', '--yes', '--allow-delete', 'lab/spare']);
  expect(blocked).toMatchObject({exitCode: 1, stderr: expect.stringMatching(/h3: cannot be drained.*default\/web-/)});
  expect((await nodesOn(server)).h3).toMatchObject({ready: true, cordoned: false});

  await server.kubectl('delete', 'pdb', 'web');
  pools.spare = {hosts: []};
  write();
  await cluster.apply('--allow-delete', 'lab/spare');
  expect(Object.keys(await nodesOn(server))).toEqual(['h1', 'h2']);
  expect(await second.run('ls -d /etc/nodepool /etc/rancher/* /usr/local/bin/k3s* 2>/dev/null || :')).toBe('');
});

test('a host that was removed joins again, and a pool target leaves the other pools alone', async () => {
  pools = {main: {hosts: [first], labels: {later: 'yes'}}, spare: {hosts: [second]}};
  write();
  await cluster.apply('lab/spare');
  expect((await nodesOn(server)).h3.ready).toBe(true);
  expect(await cluster.changes()).toEqual(['update main h2']);
});

test('a host with a new name leaves, and joins as that node', async () => {
  pools.spare = {hosts: [{address: second, name: 'big-box'}]};
  write();
  expect(await cluster.changes('lab/spare')).toEqual(['replace spare big-box']);
  await cluster.apply('--allow-delete', 'lab/spare');
  expect(Object.keys(await nodesOn(server))).toEqual(['big-box', 'h1', 'h2']);
});

test('destroys the cluster, and leaves the hosts blank', async () => {
  expect((await cluster.run(['plan', 'lab/servers', '--destroy'])).stderr).toContain(
    'its servers cannot be destroyed while',
  );
  await cluster.apply('--destroy', '--allow-delete', 'lab');
  expect(await cluster.changes('--destroy')).toEqual([]);
  expect(await cluster.changes()).toEqual(['create main h2', 'create servers h1', 'create spare big-box']);
});

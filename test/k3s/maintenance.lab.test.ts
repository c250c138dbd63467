// Maintenance and quarantine, with one server and two agents. Each test continues from the previous one.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {POD_IMAGE} from '../lab/index.ts';
import {H100} from './gpu-host.ts';
import {create, labCluster, nodesOn, until, type LabCluster} from './lab-cluster.ts';

const POLL = {timeout: 120_000, interval: 500};
const config = {'kubelet-arg': ['max-pods=60']};

let cluster: LabCluster;
let server, away, gpus;

function write(host: unknown, pool = {}) {
  const work = {hosts: [host, gpus], rollout: {jobs: 'wait', jobsTimeout: 0, drain: {unmanaged: 'delete'}}, ...pool};
  cluster.write({servers: [server], gpu: {health: 'quarantine'}, pools: {work}});
}

const inMaintenance = () => ({address: away.address, maintenance: 'RMA 4411'});
const nodeOf = async host => JSON.parse(await server.kubectl('get', 'node', host.name, '--output', 'json'));
const offers = (amount: string) => expect.poll(async () => (await nodesOn(server)).h3.gpus, POLL).toBe(amount);

beforeAll(async () => {
  cluster = await labCluster(3);
  [server, away, gpus] = cluster.hosts;
  await gpus.addGpus(Array(8).fill(H100));
  await gpus.startDevicePlugin();
  cluster.write({servers: [server], gpu: false, pools: {work: {hosts: [away, gpus]}}});
  await cluster.apply();
  // Until its GPUs are offered, a plan would install the operator.
  await until(async () => (await nodesOn(server)).h3.gpus === '8');
});
afterAll(() => cluster.stop());

test('a maintenance waits for the job on its node, then drains it', async () => {
  const annotations = {'karpenter.sh/do-not-disrupt': 'true'};
  const spec = {nodeName: 'h2', terminationGracePeriodSeconds: 0, containers: [{name: 'main', image: POD_IMAGE}]};
  await create(
    server,
    {apiVersion: 'v1', kind: 'Pod', metadata: {name: 'train', annotations}, spec},
    {apiVersion: 'v1', kind: 'Pod', metadata: {name: 'web'}, spec},
  );
  write(inMaintenance());
  expect((await cluster.plan()).changes).toMatchObject([{resource: 'h2', jobs: [{name: 'train'}]}]);
  const deferred = await cluster.run(['apply', '--yes']);
  expect(deferred.all).toContain('default/train');
  expect(await server.kubectl('get', 'pods', '--output', 'name')).toContain('pod/train');
  expect((await nodeOf(away)).spec.unschedulable).toBe(true);

  await server.kubectl('delete', 'pod/train');
  await cluster.apply();
  expect(await server.kubectl('get', 'pods', '--output', 'name')).toBe('');
  expect(await nodeOf(away)).toMatchObject({
    metadata: {annotations: {'nodepool-action/maintenance': 'RMA 4411'}},
    spec: {unschedulable: true},
  });
});

test('with that host off, the pool is changed, and a node in quarantine stays cordoned through its restart', async () => {
  await offers('8');
  await away.powerOff();
  expect(await cluster.plan()).toMatchObject({changes: [], skipped: [], warnings: []});
  expect(await cluster.run(['status', '--check'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('2 of 2 healthy, 1 in maintenance'),
  });

  // Without the key, it holds up its pool.
  write(away, {config});
  expect(await cluster.run(['plan', '--detailed-exitcode'])).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('Nothing can be applied now'),
  });

  await gpus.failGpu('lost', 3);
  await offers('7');
  write(inMaintenance(), {config});
  await cluster.apply();
  expect(await nodeOf(gpus)).toMatchObject({
    metadata: {annotations: {'nodepool-action/quarantine': 'only 7 of 8 GPUs found'}},
    spec: {unschedulable: true},
    status: {capacity: {pods: '60'}},
  });
  expect(await cluster.plan()).toMatchObject({changes: [], skipped: []});
});

test('the host returns with the setting that it missed, and the repaired node leaves its quarantine', async () => {
  await gpus.repairGpus();
  await gpus.run('systemctl restart lab-device-plugin');
  await away.boot();
  await offers('8');
  await until(() => away.run('systemctl is-active k3s-agent'));
  write(away, {config});
  const {all, exitCode} = await cluster.run(['apply', '--yes']);
  expect(exitCode, String(all)).toBe(0);
  expect(all).toMatch(/h2:? +Ready[^]*h2:? +out of maintenance/);
  for (const host of [away, gpus]) {
    const {metadata, spec, status} = await nodeOf(host);
    expect([spec.unschedulable, status.capacity.pods]).toEqual([undefined, '60']);
    expect(Object.keys(metadata.annotations).filter(key => key.startsWith('nodepool'))).toEqual([
      'nodepool-action/managed',
    ]);
  }
  expect(await cluster.changes()).toEqual([]);
});

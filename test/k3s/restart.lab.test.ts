// Rolling restarts of one server and two agents. Each test continues from the previous one.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {nodesOn, readyCluster, startOf, type LabCluster} from './lab-cluster.ts';

let cluster: LabCluster;

/** The names of the hosts whose k3s restarted during `action`. */
async function restartedBy(action: () => Promise<unknown>): Promise<string[]> {
  const before = await Promise.all(cluster.hosts.map(startOf));
  await action();
  const after = await Promise.all(cluster.hosts.map(startOf));
  return cluster.hosts.filter((_host, index) => before[index] !== after[index]).map(host => host.name);
}

/** Restarts `target`, and sends `signal` as soon as the progress has a line like `cue`. */
function interruptRestart(target: string, cue: RegExp, signal: NodeJS.Signals) {
  const running = cluster.run(['apply', '--yes', '--restart', target]);
  running.stderr.on('data', chunk => cue.test(String(chunk)) && running.kill(signal));
  return running;
}

async function expectAllInService() {
  expect(Object.values(await nodesOn(cluster.hosts[0]))).toMatchObject(Array(3).fill({ready: true, cordoned: false}));
}

beforeAll(async () => {
  cluster = await readyCluster(3);
  const [server, ...hosts] = cluster.hosts;
  const work = {hosts, labels: {pending: 'yes'}, config: {'kubelet-arg': ['max-pods=60']}};
  cluster.write({servers: [server], pools: {work}});
});
afterAll(() => cluster.stop());

test('restarts a cluster one node at a time, the server first, and applies no pending change', async () => {
  let log = '';
  const restart = async () => {
    const {exitCode, all} = await cluster.run(['apply', '--yes', '--restart', 'lab']);
    log = String(all);
    expect(exitCode, log).toBe(0);
  };
  expect(await restartedBy(restart)).toEqual(['h1', 'h2', 'h3']);
  // The heartbeat repeats a slow step, with its duration.
  const events = [...log.matchAll(/(h\d):? +(draining|restarting|Ready)(?!.* \([\dms ]+\)$)/gm)].map(
    ([, node, event]) => `${node} ${event}`,
  );
  expect(events).toEqual(
    ['h1', 'h2', 'h3'].flatMap(node => [`${node} draining`, `${node} restarting`, `${node} Ready`]),
  );
  expect(log).toContain('pending changes, which a restart does not apply');
  expect(await cluster.changes()).toEqual(['update work h2', 'update work h3']);
  expect((await nodesOn(cluster.hosts[0])).h2.labels).not.toHaveProperty('pending');
  await expectAllInService();
});

test('restarts one node by its address, and does not accept the same plan id again', async () => {
  const target = `lab/work/${cluster.hosts[2].address}`;
  const {id} = await cluster.plan('--restart', target);
  const apply = () => cluster.run(['apply', '--restart', target, '--plan-id', id]);
  expect(await restartedBy(apply)).toEqual(['h3']);
  expect(await apply()).toMatchObject({exitCode: 1, stderr: expect.stringContaining(`not ${id}`)});
});

test('a run that is stopped prints the request for the nodes that are left', async () => {
  const {exitCode, stderr} = await interruptRestart('lab/work', /h2:? +draining/, 'SIGINT');
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/nodepool apply lab\/work\/h3 .*--restart/);
});

test('a pool restart that is killed in the middle of a node is finished by running it again', async () => {
  await interruptRestart('lab/work', /h2:? +restarting/, 'SIGKILL');
  expect((await nodesOn(cluster.hosts[0])).h2.cordoned).toBe(true);
  expect(await restartedBy(() => cluster.apply('--restart', 'lab/work'))).toEqual(['h2', 'h3']);
  await expectAllInService();
});

test('starts a server whose API is down', async () => {
  await cluster.hosts[0].run('systemctl stop k3s');
  await cluster.apply('--restart', 'lab/servers/h1');
  await expectAllInService();
});

// Runs that are killed, stopped or concurrent. Each test continues from the previous one.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {PREVIOUS_VERSION, VERSION} from '../lab/index.ts';
import {labCluster, nodesOn, until, type LabCluster} from './lab-cluster.ts';

let cluster: LabCluster;
let server, first, second;
const write = (keys = {}, pool = {}) =>
  cluster.write({servers: [server], pools: {work: {hosts: [first, second], ...pool}}, ...keys});

/** Applies, and calls `act` once, as soon as the progress has a line like `cue`. */
async function applyUntil(cue: RegExp, act: (running) => unknown, ...args: string[]) {
  const running = cluster.run(['apply', '--yes', ...args]);
  let acting: unknown;
  running.stderr!.on('data', chunk => {
    if (!acting && cue.test(String(chunk))) acting = Promise.resolve(act(running));
  });
  const result = await running;
  expect(acting, String(result.all)).toBeDefined();
  await acting;
  return result;
}

async function expectSettled(version: string, count = 3) {
  expect(Object.values(await nodesOn(server))).toMatchObject(
    Array(count).fill({version, ready: true, cordoned: false}),
  );
  expect(await cluster.changes()).toEqual([]);
}

beforeAll(async () => {
  cluster = await labCluster(3);
  [server, first, second] = cluster.hosts;
});
afterAll(() => cluster.stop());

test('an install that is killed as the first server starts, and again as agents join, is finished by the next', async () => {
  write({version: PREVIOUS_VERSION});
  const killAfter = (host, unit: string) => async running => {
    await until(() => host.run(`test -e /etc/systemd/system/${unit}.service`));
    running.kill('SIGKILL');
  };
  await applyUntil(/h1:? +installing/, killAfter(server, 'k3s'));
  await applyUntil(/h2:? +installing/, killAfter(first, 'k3s-agent'));
  await cluster.apply();
  await expectSettled(PREVIOUS_VERSION);
});

test('an upgrade survives dropped connections, and a second apply is told who holds the lock', async () => {
  write({version: VERSION});
  let rival;
  const {exitCode, all} = await applyUntil(/h1:? +restarting/, async running => {
    const takenAt = () => server.run('stat --format %y /run/nodepool/lock');
    const before = await takenAt();
    await Promise.all([server, first].map(host => host.cutSsh()));
    await until(async () => (await takenAt()) !== before);
    running.kill('SIGSTOP');
    rival = await cluster.run(['apply', '--yes']);
    running.kill('SIGCONT');
  });
  expect(exitCode, String(all)).toBe(0);
  expect(rival).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/lab is being changed by root on \S+, since 2/),
  });
  await expectSettled(VERSION);
});

test('SIGINT and the time limit finish the node in progress, and start no other', async () => {
  write({}, {config: {'kubelet-arg': ['max-pods=60']}});
  expect(await cluster.run(['apply', '--yes', '--time-limit', '1s'])).toMatchObject({exitCode: 1});
  expect(await cluster.changes()).toContain('update work h3');

  write({}, {config: {'kubelet-arg': ['max-pods=70']}});
  const {stdout} = await applyUntil(/h2:? +draining/, running => running.kill('SIGINT'), '--json');
  const {result, changes} = JSON.parse(String(stdout));
  expect([result, changes.map(({state}) => state)]).toEqual(['incomplete', ['done', 'waiting']]);
  expect((await nodesOn(server)).h2).toMatchObject({ready: true, cordoned: false});
});

test('the cordon of a run that was killed is removed by the next', async () => {
  await applyUntil(/h3:? +restarting/, running => running.kill('SIGKILL'));
  expect((await nodesOn(server)).h3.cordoned).toBe(true);
  await cluster.apply();
  await expectSettled(VERSION);
});

test('a stopped server is started again', async () => {
  await server.run('systemctl stop k3s');
  expect((await cluster.status()).resources.map(({state}) => state)).toEqual(['stopped', 'unknown', 'unknown']);
  expect(await cluster.changes()).toEqual(['repair servers h1']);
  await cluster.apply();
});

test('a removal and a destroy that are killed half way are finished by the next', async () => {
  write({}, {hosts: [first], config: {'kubelet-arg': ['max-pods=70']}});
  await applyUntil(/h3:? +deleting its Node/, running => running.kill('SIGKILL'), '--allow-delete', 'lab/work');
  await cluster.apply('--allow-delete', 'lab/work');
  await expectSettled(VERSION, 2);

  const destroy = ['--destroy', '--allow-delete', 'lab'];
  await applyUntil(/h1:? +uninstalling/, running => running.kill('SIGKILL'), ...destroy);
  await cluster.apply(...destroy);
  for (const host of cluster.hosts) await host.run('test ! -e /etc/nodepool && test ! -e /usr/local/bin/k3s');
});

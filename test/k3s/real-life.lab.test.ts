// Settings change, and hosts break, move and die. Each test continues from the previous one.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {parseHostFacts} from '../../src/providers/k3s/observe/host-facts.ts';
import {SCRIPTS} from '../../src/providers/k3s/shell/scripts.ts';
import {shortenConnectTimeout} from '../ssh/short-timeout.ts';
import {labCluster, nodesOn, startOf, until, type LabCluster} from './lab-cluster.ts';

let cluster: LabCluster;
let server, first, second;
const write = (pool = {}, keys = {}) =>
  cluster.write({servers: [server], pools: {work: {hosts: [first, second], ...pool}}, ...keys});
const maxPods = (node: string) => server.kubectl('get', 'node', node, '--output', 'jsonpath={.status.capacity.pods}');
const config = {'kubelet-arg': ['max-pods=60']};

beforeAll(async () => {
  cluster = await labCluster(3);
  [server, first, second] = cluster.hosts;
  await server.run('echo CATTLE_NEW_SIGNED_CERT_EXPIRATION_DAYS=20 >/etc/default/k3s');
  write();
  await cluster.apply();
});
afterAll(() => cluster.stop());

test('warns of certificates that expire soon', async () => {
  expect((await cluster.plan()).warnings).toContainEqual(
    expect.stringMatching(/lab\/servers .*certificates expire in 19 days/),
  );
});

test("the age of k3s is right in a container, where lxcfs makes /proc/uptime count from the container's start", async () => {
  const ageAfter = async (setup: string) => {
    const output = await first.run('unshare --mount sh', {input: `${setup}\n${SCRIPTS.gatherFacts}`});
    return parseHostFacts(output, first.name).k3s.secondsSinceStart;
  };
  await expect.poll(() => ageAfter(''), {timeout: 60_000, interval: 1000}).toBeGreaterThan(3);
  const before = await ageAfter('');
  const withUptime = (seconds: string) =>
    ageAfter(`echo "${seconds}.00 0.00" >/run/uptime; mount --bind /run/uptime /proc/uptime`);
  const startedLongAfterBoot = await withUptime('$(ps -o etimes= -p 1)');
  const startedSoonAfterBoot = await withUptime('$(($(cut -d . -f 1 /proc/uptime) - 2))');
  const ages = [before, startedLongAfterBoot, startedSoonAfterBoot, await ageAfter('')];
  expect(ages).toEqual(ages.toSorted((a, b) => a - b));
  const processAge = Number(
    await first.run('ps -o etimes= -p "$(systemctl show k3s-agent --property MainPID --value)"'),
  );
  expect(before).toBeLessThanOrEqual(processAge + 1);
});

test('refuses a setting that cannot change on a live cluster', async () => {
  write({}, {serverConfig: {'cluster-cidr': '10.1.0.0/16'}});
  expect((await cluster.run(['plan'])).stderr).toContain(
    '"cluster-cidr" cannot change on a live cluster. Put it back to 10.42.0.0/16',
  );
});

test.each([
  [
    {disable: ['traefik']},
    '"disable" is a setting of k3s servers, and an agent does not start with it. Move it to "serverConfig".',
  ],
  [{'kubelet-args+': ['v=1']}, 'has no agent setting "kubelet-args". Did you mean "kubelet-arg"?'],
  [{debug: 'maybe'}, 'refuses the value of "debug": invalid boolean value "maybe"'],
])('the plan refuses a setting that would crash an agent: %j', async (config, message) => {
  write({config});
  expect(await cluster.run(['plan'])).toMatchObject({exitCode: 1, stderr: expect.stringContaining(message)});
});

test("a blank host with a copy of a running node's mark does not take its place", async () => {
  const [copy] = await cluster.lab.add(1);
  await copy.run('mkdir /etc/nodepool; cat >/etc/nodepool/mark.json', {
    input: await second.run('cat /etc/nodepool/mark.json'),
  });
  write({hosts: [first, copy]});
  for (const flags of [[], ['--destroy']]) {
    expect((await cluster.run(['plan', ...flags])).stderr).toContain(
      `${copy.address}: its /etc/nodepool/mark.json is that of the node h3, which is running on another machine`,
    );
  }
});

test('the first failure stops a rollout and shows the log, and fixing the file repairs the node', async () => {
  const untouched = await startOf(second);
  write({config: {'kubelet-arg': ['no-such-flag=1']}});
  const failed = await cluster.run(['apply', '--yes']);
  expect(failed).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/h2 \(.*k3s keeps failing to start[^]*kubelet/i),
  });
  const log = String(failed.stderr).split('k3s keeps failing to start')[1];
  expect(log).toContain('unknown flag: --no-such-flag');
  expect(log).not.toMatch(/level=info msg="(Starting|Running)|Scheduled restart/);
  expect(await startOf(second)).toBe(untouched);

  write({config}, {registries: {mirrors: {'docker.io': {endpoint: ['https://cache.invalid']}}}});
  expect(await cluster.changes()).toEqual(['update servers h1', 'repair work h2', 'update work h3']);
  await cluster.apply();
  expect(await Promise.all(['h1', 'h2', 'h3'].map(maxPods))).toEqual(['110', '60', '60']);
  expect(await second.run('cat /etc/rancher/k3s/registries.yaml')).toContain('https://cache.invalid');
  expect(Object.values(await nodesOn(server))).toMatchObject(Array(3).fill({ready: true, cordoned: false}));
});

test('removes the settings again, and repairs a stopped service on the way', async () => {
  await second.run('systemctl stop k3s-agent');
  write();
  expect(await cluster.changes()).toEqual(['update servers h1', 'update work h2', 'repair work h3']);
  await cluster.apply();
  expect(await maxPods('h3')).toBe('110');
  expect(await first.run('ls /etc/rancher/k3s')).not.toContain('registries.yaml');
});

test('a k3s that crashes just after each start is not taken for a running one', async () => {
  const dropIn = '/etc/systemd/system/k3s-agent.service.d/crash.conf';
  // The pause makes the plan arrive during a start, which it waits for.
  const input = "[Service]\nExecStartPre=/bin/sleep 4\nExecStartPost=/bin/sh -c '(sleep 1; kill $MAINPID) &'\n";
  await second.run(`mkdir -p "$(dirname ${dropIn})"; cat >${dropIn}; systemctl daemon-reload`, {input});
  await second.run('systemctl kill --kill-who main k3s-agent');
  await until(async () => (await second.run('systemctl show k3s-agent --property SubState')).includes('start-pre'));
  const {changes} = await cluster.plan();
  await second.run(`rm ${dropIn}; systemctl daemon-reload; systemctl restart k3s-agent`);
  expect(changes).toMatchObject([{resource: 'h3', action: 'repair', summary: 'restart it: its k3s is not running'}]);
  expect(await cluster.changes()).toEqual([]);
});

test('a re-imaged agent joins again under its name', async () => {
  const {uid} = (await nodesOn(server)).h2;
  await first.reimage();
  expect(await cluster.changes()).toEqual(['repair work h2']);
  await cluster.apply();
  const {h2} = await nodesOn(server);
  expect(h2.ready).toBe(true);
  expect(h2.uid).not.toBe(uid);
});

test('an agent and then the only server get new addresses, and stay the nodes that they were', async () => {
  const uids = async () => Object.values(await nodesOn(server)).map(node => node.uid);
  const before = await uids();
  await second.changeAddress();
  write();
  expect(await cluster.changes()).toEqual(['update work h3']);
  await cluster.apply();

  await server.changeAddress();
  write();
  await cluster.apply();
  expect(await uids()).toEqual(before);
  expect(await cluster.changes()).toEqual([]);
});

test('an unreachable agent is skipped, uses up maxUnavailable, and leaves the run incomplete', async () => {
  await second.powerOff();
  shortenConnectTimeout(second);
  write({config, labels: {a: 'b'}});
  expect((await cluster.plan()).skipped).toMatchObject([
    {resource: 'h3', reason: expect.stringContaining('add h3 to "gone"')},
    {resource: 'h2', reason: expect.stringContaining('"maxUnavailable" allows no further node to restart')},
  ]);
  write({config, rollout: {maxUnavailable: 2}});
  const {exitCode, stdout} = await cluster.run(['apply', '--yes', '--json']);
  expect([exitCode, JSON.parse(String(stdout)).result]).toEqual([1, 'incomplete']);
  await until(async () => (await maxPods('h2')) === '60');
  expect((await cluster.status()).resources.at(-1)).toMatchObject({name: 'h3', state: 'unreachable', healthy: false});
});

test('a node in "gone" is removed without contact', async () => {
  write({hosts: [first], config}, {gone: ['h3']});
  await cluster.apply('--allow-delete', 'lab/work');
  expect(Object.keys(await nodesOn(server))).toEqual(['h1', 'h2']);
  expect(await cluster.changes()).toEqual([]);
});

test('a record that points at a machine with another mark never gets it wiped', async () => {
  await second.boot();
  const record = {formatVersion: 1, id: 'f'.repeat(32), pool: 'work', address: second.address, ssh: {user: 'ops'}};
  const patch = JSON.stringify({data: {ghost: JSON.stringify(record)}});
  await server.kubectl('patch', 'configmap', 'nodepool-members', '--namespace', 'kube-system', '--patch', patch);
  write({hosts: [first], config});
  const {changes} = await cluster.apply('--allow-delete', 'lab/work');
  expect(changes).toMatchObject([{resource: 'ghost', summary: expect.stringContaining('without contact')}]);
  await second.run('test -x /usr/local/bin/k3s && test -s /etc/nodepool/mark.json');
});

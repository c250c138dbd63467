// The product's tests are only valid if the stand-in rejects what k3s rejects. With LAB_K3S_DIR, these tests check the
// real binary against the same expectations.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {IS_REAL_K3S, startHosts, type Fleet, type Host} from './index.ts';

const POLL_OPTIONS = {timeout: 120_000, interval: 250};
const SERVER_FOLDER = '/var/lib/rancher/k3s/server';

let lab: Fleet;
let server: Host;
let other: Host;
let url: string;

beforeAll(async () => {
  lab = await startHosts(2);
  [server, other] = lab.hosts as [Host, Host];
  url = `https://${server.address}:6443`;
  await server.installK3s({role: 'server', args: ['--cluster-init', '--agent-token', 'for-agents']});
  await server.kubectl('wait', '--for=create', 'node/h1', '--timeout=120s');
});
afterAll(() => lab.stop());

const readJournal = () => other.run('journalctl --output cat --unit "k3s*"');
const readServerFile = (file: string) => server.run(`cat ${SERVER_FOLDER}/${file}`);

async function installOnBlankHost(role: 'server' | 'agent', args: string[] = [], env = {}): Promise<void> {
  await other.reimage({keepHostKey: true});
  await other.installK3s({role, args, env: {...env, INSTALL_K3S_SKIP_START: 'true'}});
}

/** Starts k3s on a blank host, and does not wait for it. */
async function startOnBlankHost(role: 'server' | 'agent', token: string, args: string[] = []): Promise<void> {
  await installOnBlankHost(role, args, {K3S_URL: url, K3S_TOKEN: token});
  await other.run(`systemctl start --no-block ${role === 'server' ? 'k3s' : 'k3s-agent'}`);
}

test("lists etcd's members without a token only on loopback", async () => {
  expect(await server.kubectl('--request-timeout=9s', 'get', '--raw', '/db/info')).toMatch(/"name":"h1-[0-9a-f]{8}"/);
  expect((await server.attempt(`k3s kubectl --server ${url} get --raw /db/info`)).stderr).toContain('forbidden');
});

test('serves only /ping and /cacerts to an unauthenticated client', async () => {
  const get = (path: string) => other.run('curl -sk --write-out " %{http_code}" "$1"', {args: [url + path]});
  expect(await get('/ping')).toBe('pong 200');
  expect(await get('/cacerts')).toBe(`${await readServerFile('tls/server-ca.crt')}\n 200`);
  for (const path of ['/readyz', '/api/v1/nodes']) expect(await get(path)).toMatch(/ 401$/);
  expect(await get('/v1-k3s/config')).toMatch(/ 403$/);
});

test('rejects an unknown flag; an unknown config key is fatal on an agent and a warning on a server', async () => {
  expect(await server.attempt('k3s agent --node-lable a=b')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('flag provided but not defined: -node-lable'),
  });
  const {stderr} = await server.attempt('echo "node-lable: a=b" >/tmp/typo.yaml; k3s agent -c /tmp/typo.yaml -t x');
  expect(stderr).toMatch(/fatal.*flag provided but not defined: -node-lable/);
  const asServer = await server.attempt('k3s server -c /tmp/typo.yaml --cluster-reset-restore-path /none');
  expect(asServer.stderr).toMatch(
    /warning.*Unknown flag --node-lable found in config.yaml[^]*--cluster-reset required/,
  );
});

test.each([
  ['a wrong token', 'wrong', /Waiting to retrieve agent configuration.*not authorized/],
  ["another cluster's token", `K10${'0'.repeat(64)}::node:for-agents`, /token CA hash does not match/],
  [
    'a bootstrap token that was never created',
    'abcdef.0123456789abcdef',
    /Waiting to retrieve agent configuration.*not authorized/,
  ],
])('keeps an agent with %s waiting', async (_, token, expectedLog) => {
  await startOnBlankHost('agent', token);
  await expect.poll(readJournal, POLL_OPTIONS).toMatch(expectedLog);
  expect((await other.attempt('systemctl is-active k3s-agent')).stdout).toBe('activating');
});

test('refuses a server that has only the agent token', async () => {
  await startOnBlankHost('server', await readServerFile('agent-token'));
  await expect.poll(readJournal, POLL_OPTIONS).toMatch(/fatal.*not authorized/);
});

test('refuses a server that disagrees on a critical setting', async () => {
  await startOnBlankHost('server', await readServerFile('token'), [
    '--agent-token',
    'for-agents',
    '--cluster-domain',
    'example.test',
  ]);
  await expect.poll(readJournal, POLL_OPTIONS).toMatch(/fatal.*critical configuration value mismatch between servers/);
});

test('refuses a server with the name of an existing etcd member', async () => {
  await startOnBlankHost('server', await readServerFile('token'), ['--node-name', 'h1']);
  await expect.poll(readJournal, POLL_OPTIONS).toMatch(/Shutdown request received.*duplicate node name found/);
});

test('exits when given a reserved label', async () => {
  await startOnBlankHost('agent', 'for-agents', ['--node-name=worker', '--node-label=node-role.kubernetes.io/worker=']);
  await expect
    .poll(readJournal, POLL_OPTIONS)
    .toMatch(/Shutdown request received.*kubelet exited.*node-role.kubernetes.io\/worker/);
});

test('refuses a re-imaged host until its Node is deleted', async () => {
  const state = async () => (await other.attempt('systemctl is-active k3s-agent')).stdout;
  await startOnBlankHost('agent', 'for-agents');
  await expect.poll(state, POLL_OPTIONS).toBe('active');

  await startOnBlankHost('agent', 'for-agents');
  await expect.poll(readJournal, POLL_OPTIONS).toMatch(/Node password rejected/);
  await server.kubectl('delete', 'node', 'h2');
  await expect.poll(state, POLL_OPTIONS).toBe('active');
});

test('starts again after it was killed while it created its SQLite datastore', async () => {
  await installOnBlankHost('server');
  // The moment lasts a few milliseconds, so only shell builtins run between seeing it and the kill.
  await other.run(`systemctl start --no-block k3s
until [ -e ${SERVER_FOLDER}/db/state.db ]; do sleep 0.01; done
pid=$(systemctl show k3s --property MainPID --value)
until [ -e ${SERVER_FOLDER}/db/kine/member/wal ] || [ -e ${SERVER_FOLDER}/db/state.db-wal ]; do :; done
read -r children </proc/$pid/task/$pid/children || :
kill -KILL $children $pid`);
  await expect.poll(async () => (await other.attempt('systemctl is-active k3s')).stdout, POLL_OPTIONS).toBe('active');
});

test.skipIf(IS_REAL_K3S)("refuses to run another architecture's binary", async () => {
  await installOnBlankHost('server');
  await other.pretendArm64();
  expect(await other.attempt('k3s --version')).toMatchObject({exitCode: 126, stdout: ''});
});

test('refuses to start with a token that does not match its datastore', async () => {
  const {exitCode, stderr} = await server.attempt('systemctl stop k3s; k3s server --token different');
  expect(exitCode).toBe(1);
  expect(stderr).toContain('bootstrap data already found and encrypted with different token');
});

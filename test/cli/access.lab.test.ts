// One cluster, with only SSH open to us, from its first kubeconfig to its removal. The tests run in order.
import {once} from 'node:events';
import {mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {connect} from 'node:net';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {execa} from 'execa';
import {afterAll, beforeAll, expect, onTestFinished, test, vi} from 'vitest';
import {readKubeconfig} from '../../src/access/files.ts';
import {stopTunnels} from '../../src/access/tunnel/configure.ts';
import {NEWEST_VERSION, POD_IMAGE, startHosts, withLabConfig, type Fleet} from '../lab/index.ts';
import {nodepool} from '../support/product.ts';
import {tool} from '../support/tools.ts';
import {atTerminal} from './terminal.ts';

const POD = 'lab/pod/default/web';
const LONG_POLL = {timeout: 180_000, interval: 500};
const cwd = mkdtempSync(join(tmpdir(), 'nodepool-'));
const KUBECONFIG = join(cwd, 'kubeconfig');
let lab: Fleet;

const options = () => ({cwd, env: {...lab.env, KUBECONFIG, PATH: `${dirname(tool('kubectl'))}:${process.env.PATH}`}});
const run = (...args: string[]) => nodepool(args, options());
const kubectl = (...args: string[]) => execa('kubectl', args, {...options(), reject: false});

async function output(...args: string[]) {
  const {stdout, stderr, exitCode} = await run(...args);
  expect(exitCode, stderr).toBe(0);
  return stdout;
}

beforeAll(async () => {
  lab = await startHosts(1);
  const [server] = lab.hosts;
  const cluster = {
    provider: 'k3s',
    version: NEWEST_VERSION,
    access: 'tunnel',
    ssh: {user: 'pw'},
    servers: [server.address],
  };
  writeFileSync(join(cwd, 'nodepools.yaml'), JSON.stringify({clusters: {lab: withLabConfig(cluster)}}));
  await server.blockPort(6443);
  await output('apply', '--yes');
  const serve = ['sh', '-c', 'mkdir /www; echo served >/www/index.html; exec httpd -f -p 80 -h /www'];
  const pod = ['run', 'web', `--image=${POD_IMAGE}`, '--overrides={"spec":{"terminationGracePeriodSeconds":0}}'];
  // The pod's ServiceAccount appears a little after the node is Ready.
  await vi.waitFor(() => server.kubectl(...pod, '--command', '--', ...serve), LONG_POLL);
  await server.kubectl('wait', '--for=condition=Ready', 'pod/web', '--timeout=180s');
});

afterAll(async () => {
  await stopTunnels((await readKubeconfig(KUBECONFIG)).users);
  await lab?.stop();
  rmSync(cwd, {recursive: true});
});

test('kubectl reaches a firewalled API through the tunnel, also after its connection is cut', async () => {
  const [server] = lab.hosts;
  await expect(once(connect(6443, server.address), 'connect')).rejects.toThrow();
  await output('kubeconfig', 'lab', '--merge', '--skypilot');
  expect((await kubectl('get', 'nodes', '-o', 'name')).stdout).toBe('node/h1');
  await server.cutSsh();
  expect((await kubectl('--context', 'ssh-lab', 'get', 'pods', '-o', 'name')).stdout).toBe('pod/web');
});

test('exec finds a node by its hostname, and runs there as root', async () => {
  expect(await output('exec', 'lab', '--sudo', '--', 'id', '-un')).toBe('h1: root');
  expect(await output('exec', 'lab/servers/h1', '--', 'id', '-un')).toBe('pw');
});

test('exec in a pod passes input and the exit code, with or without a terminal', async () => {
  const piped = await nodepool(['exec', POD, '--', 'hostname; cat; exit 4'], {...options(), input: 'input'});
  expect(piped).toMatchObject({stdout: 'web\ninput', stderr: 'command terminated with exit code 4', exitCode: 4});
  const typed = await atTerminal(['exec', POD, '--', 'printf Name:; read name; tty; exit $name'], options(), {
    'Name:': '5\r',
  });
  expect(typed).toMatchObject({stdout: expect.stringContaining('/dev/pts/'), exitCode: 5});
  expect((await run('exec', 'lab/pod/default/absent', '--', 'true')).stderr).toContain('pods "absent" not found');
});

test.each([
  ['a host, as root', ['--sudo'], 'lab/servers/h1:/root/my data/'],
  ['a pod', [], `${POD}:~/my data/`],
])('the real rsync copies to %s and back', async (name, flags, remote) => {
  const [from, back] = [join(cwd, name, 'from/'), join(cwd, name, 'back/')];
  mkdirSync(from, {recursive: true});
  writeFileSync(join(from, 'a file'), name);
  await output('sync', ...flags, from, remote);
  await output('sync', ...flags, remote, back);
  expect(readFileSync(join(back, 'a file'), 'utf8')).toBe(name);
});

test("forward reaches a pod's port, and leaves no token behind when it is interrupted", async () => {
  const accounts = () => lab.hosts[0].kubectl('get', 'serviceaccounts,secrets', '-A', '-o', 'name');
  const before = await accounts();
  const running = run('forward', POD, ':80');
  onTestFinished(() => void running.kill());
  const address = String(await once(running.stdout, 'data')).split(' ')[0];
  expect(await (await fetch(`http://${address}/`)).text()).toBe('served\n');
  expect(await accounts()).not.toBe(before);
  running.kill('SIGINT');
  expect((await running).exitCode).toBe(130);
  expect(await accounts()).toBe(before);
});

test('--revoke ends the tokens of every kubeconfig', async () => {
  const file = join(cwd, 'colleague');
  await output('kubeconfig', 'lab', '--output', file);
  onTestFinished(async () => stopTunnels((await readKubeconfig(file)).users));
  const errorFrom = async () => (await kubectl('--kubeconfig', file, 'get', '--raw', '/api')).stderr;
  expect(await errorFrom()).toBe('');
  await output('kubeconfig', 'lab', '--revoke');
  // The API server remembers a good token for some seconds.
  await expect.poll(errorFrom, LONG_POLL).toContain('Unauthorized');
});

test('a destroy removes the context and stops its tunnel', async () => {
  await output('kubeconfig', 'lab', '--merge');
  expect((await kubectl('get', '--raw', '/readyz')).stdout).toBe('ok');
  const port = Number(/server: .*:(\d+)/.exec(readFileSync(KUBECONFIG, 'utf8'))[1]);
  await output('apply', '--destroy', '--yes', '--allow-delete', 'lab');
  expect(await readKubeconfig(KUBECONFIG)).toMatchObject({contexts: [], clusters: [], users: []});
  await expect(once(connect(port, '127.0.0.1'), 'connect')).rejects.toThrow('ECONNREFUSED');
});

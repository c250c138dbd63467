// The real kubectl, through real OpenSSH servers, to a TLS server that checks its token.
import {once} from 'node:events';
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:https';
import {connect, createServer as createTcpServer} from 'node:net';
import {dirname, join} from 'node:path';
import {execa} from 'execa';
import {expect, onTestFinished, test} from 'vitest';
import {readKubeconfig} from '../../src/access/files.ts';
import {removeJobKubeconfig, writeJobKubeconfig} from '../../src/access/job.ts';
import {kubeconfigText} from '../../src/access/kubeconfig.ts';
import {stopTunnels} from '../../src/access/tunnel/configure.ts';
import {quote} from '../../src/ssh/quote.ts';
import {connectTo, freePort, LONG_POLL, makeKey, startAgent, startCertifiedSshd, startSshd} from '../ssh/sshd.ts';
import {entryPoint} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {k3sAccess} from './accesses.ts';

async function certificate() {
  const cwd = scratch();
  const request =
    'req -x509 -nodes -newkey ed25519 -keyout key -out cert -subj /CN=api -addext subjectAltName=IP:127.0.0.1';
  await execa('openssl', request.split(' '), {cwd});
  return {key: readFileSync(join(cwd, 'key'), 'utf8'), cert: readFileSync(join(cwd, 'cert'), 'utf8')};
}

async function startCluster(serverCount = 1) {
  const [tls, port, key] = [await certificate(), await freePort(), makeKey()];
  const api = createServer(tls, (request, response) => response.end(`hello ${request.headers.authorization}`));
  onTestFinished(() => api.close().closeAllConnections());
  api.listen(port, '127.0.0.1');
  const servers = await Promise.all(Array.from({length: serverCount}, () => startSshd({key})));
  const tunnel = {
    servers: servers.map(({target}) => target),
    port,
    knownHosts: servers.map(each => each.knownHosts).join(''),
  };
  return {servers, key, access: {...k3sAccess(), certificateAuthority: tls.cert, tunnel}};
}

async function jobKubeconfig({access, key}, sshCertificate?: string) {
  const credentials = {sshKey: key.text, sshCertificate, sudoPassword: 'for sudo', sudoPasswords: {}};
  const file = await writeJobKubeconfig([access], {
    owner: 'acme',
    folder: scratch(),
    credentials,
    cli: entryPoint('cli'),
  });
  onTestFinished(() => removeJobKubeconfig(file));
  return file;
}

/** With nothing in its environment, as in a later step of a job. */
const kubectl = (file: string, env = {}) =>
  execa(tool('kubectl'), ['--kubeconfig', file, 'get', '--raw', '/'], {
    extendEnv: false,
    env: {HOME: scratch(), ...env},
    reject: false,
  });
const WORKS = {stdout: 'hello Bearer the-token', stderr: '', exitCode: 0};

const portOf = (file: string) => Number(/server: https:..127.0.0.1:(\d+)/.exec(readFileSync(file, 'utf8'))[1]);
const isListening = (port: number) =>
  once(connect(port, '127.0.0.1').end().resume(), 'connect').then(
    () => true,
    () => false,
  );

test("parallel calls in a later step share one tunnel, which goes with the job's files", async () => {
  const cluster = await startCluster();
  const file = await jobKubeconfig(cluster);
  expect(await Promise.all([1, 2, 3].map(() => kubectl(file)))).toMatchObject([WORKS, WORKS, WORKS]);
  expect(cluster.servers[0].count('Accepted publickey')).toBe(1);
  expect((await execa('grep', ['-r', 'for sudo', dirname(file)], {reject: false})).exitCode).toBe(1);

  const port = portOf(file);
  await removeJobKubeconfig(file);
  expect([await isListening(port), existsSync(dirname(file))]).toEqual([false, false]);
});

test('a later step reaches a server that has and takes only certificates', async () => {
  const {access, key} = await startCluster(0);
  const sshd = await startCertifiedSshd({key});
  access.tunnel = {...access.tunnel, servers: [sshd.target], knownHosts: await connectTo(sshd).knownHosts()};
  const file = await jobKubeconfig({access, key}, sshd.certificate.text);
  expect(await kubectl(file)).toMatchObject(WORKS);
  sshd.cut();
  expect(await kubectl(file)).toMatchObject(WORKS);
  await removeJobKubeconfig(file);
  await expect.poll(() => sshd.count('Disconnected from user'), LONG_POLL).toBe(1);
});

test("a later step has the certificate input for a key in the job's ssh-agent", async () => {
  const {access, key} = await startCluster(0);
  const sshd = await startCertifiedSshd({key});
  access.tunnel = {...access.tunnel, servers: [sshd.target], knownHosts: sshd.knownHosts};
  const file = await jobKubeconfig({access, key: {}}, sshd.certificate.text);
  expect(await kubectl(file, await startAgent(key.file))).toMatchObject(WORKS);
});

test('survives a dropped connection, moves to another server, and says when none is left', async () => {
  const cluster = await startCluster(2);
  const [first, second] = cluster.servers;
  const file = await jobKubeconfig(cluster);
  expect(await kubectl(file)).toMatchObject(WORKS);
  first.cut();
  expect(await kubectl(file)).toMatchObject(WORKS);
  await first.stop();
  expect(await kubectl(file)).toMatchObject(WORKS);
  await second.stop();
  expect((await kubectl(file)).stderr).toMatch(/cannot reach any server.*(\n.*lab 127.0.0.1: cannot connect.*){2}/);
});

test('does not wait for a server that never answers', async () => {
  const cluster = await startCluster();
  const port = await freePort();
  let isStillWaiting = false;
  const unresponsive = createTcpServer(socket => {
    isStillWaiting = true;
    socket
      .on('error', () => {})
      .on('close', () => (isStillWaiting = false))
      .resume();
  });
  onTestFinished(() => void unresponsive.close());
  unresponsive.listen(port, '127.0.0.1');
  cluster.access.tunnel.servers.unshift({address: '127.0.0.1', port});
  const home = scratch({'.ssh/config': 'ConnectTimeout 600'});
  expect(await kubectl(await jobKubeconfig(cluster), {HOME: home, PATH: process.env.PATH})).toMatchObject(WORKS);
  expect(isStillWaiting).toBe(true);
});

test('sends no token to another listener on its port, and moves to a free port', async () => {
  const file = await jobKubeconfig(await startCluster());
  let heard = '';
  const otherListener = createTcpServer(socket =>
    socket.on('error', () => {}).on('data', data => ((heard += data), socket.end('400'))),
  );
  onTestFinished(() => void otherListener.close());
  otherListener.listen(portOf(file), '127.0.0.1');
  const [copy, other] = ['copy', 'other'].map(name => join(dirname(file), name));
  writeFileSync(copy, readFileSync(file));
  writeFileSync(other, readFileSync(file, 'utf8').replace('the-token', 'another-token'));
  const taken = portOf(file);
  expect((await kubectl(copy, {KUBECONFIG: `${other}:${copy}`})).stderr).toContain(
    `It was moved to a free port in ${file} and ${copy}: run the command again.`,
  );
  expect([file, copy, other].map(each => portOf(each) === taken)).toEqual([false, false, true]);
  expect(heard).toMatch(/^([0-9a-f]{64}\n\n)+$/);
  expect(await kubectl(file)).toMatchObject(WORKS);
});

test("an artifact's kubeconfig uses its reader's key and nodepool, and its tunnel ends when idle", async () => {
  const {access, key} = await startCluster();
  const home = scratch({config: kubeconfigText([access], 'acme'), '.ssh/id_ed25519': key.text});
  writeFileSync(join(home, 'nodepool'), `#!/bin/sh\nexec ${quote(...entryPoint('cli'))} "$@"`, {mode: 0o755});
  const file = join(home, 'config');
  const {users} = await readKubeconfig(file);
  onTestFinished(() => stopTunnels(users));
  expect((await kubectl(file)).stderr).toContain('Install nodepool');
  expect(await kubectl(file, {HOME: home, PATH: home, NODEPOOL_TUNNEL_IDLE: '3s'})).toMatchObject(WORKS);
  // Connecting would keep it awake.
  const listeners = async () => (await execa('ss', ['-Hltn', `sport = :${portOf(file)}`])).stdout;
  await expect.poll(listeners, LONG_POLL).toBe('');
});

test("checks the cluster's CA, the host's key and the token's expiry", async () => {
  const {access, key} = await startCluster();
  const errorFrom = async (change: object) =>
    (await kubectl(await jobKubeconfig({access: {...access, ...change}, key}))).stderr;
  expect(await errorFrom({certificateAuthority: (await certificate()).cert})).toContain('signed by unknown authority');
  expect(await errorFrom({tunnel: {...access.tunnel, knownHosts: `* ${makeKey().public}`}})).toContain(
    'host key has changed',
  );
  expect(await errorFrom({user: {...access.user, expiresAt: '2020-01-01T00:00:00Z'}})).toContain(
    'expired at 2020-01-01',
  );
});

test("a cluster with a plugin of its own, as on GKE, gets its token from the reader's program", async () => {
  const {tunnel, certificateAuthority} = (await startCluster(0)).access;
  const credential = {
    apiVersion: 'client.authentication.k8s.io/v1beta1',
    kind: 'ExecCredential',
    status: {token: 'the-token'},
  };
  const user = {kind: 'exec', command: '/bin/echo', args: [JSON.stringify(credential)], installHint: ''};
  const config = kubeconfigText(
    [{cluster: 'train', server: `https://127.0.0.1:${tunnel.port}`, certificateAuthority, user}],
    'acme',
  );
  expect(await kubectl(join(scratch({config}), 'config'))).toMatchObject(WORKS);
});

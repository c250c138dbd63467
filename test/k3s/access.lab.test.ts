// Grants on one cluster. The tests run in order.
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {get} from 'node:https';
import {dirname, join} from 'node:path';
import {execa} from 'execa';
import {afterAll, beforeAll, expect, onTestFinished, test} from 'vitest';
import {systemClock} from '../../src/base/clock.ts';
import {Redactor} from '../../src/base/redactor.ts';
import {readCredentials, variableOf} from '../../src/config/credentials.ts';
import {parsePolicy} from '../../src/config/policy.ts';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {Workspace} from '../../src/engine/workspace.ts';
import {POD_IMAGE} from '../lab/index.ts';
import {silentLog} from '../support/log.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {readyCluster, until, type LabCluster} from './lab-cluster.ts';

const HOUR = 3_600_000;
let cluster: LabCluster;

beforeAll(async () => void (cluster = await readyCluster(1)));
afterAll(() => cluster?.stop());

function statusWith({server, certificateAuthority, user}): Promise<number | undefined> {
  const options = {ca: certificateAuthority, headers: {authorization: `Bearer ${user.token}`}};
  return new Promise((resolve, reject) => {
    get(`${server}/api/v1/secrets`, options, response => resolve(response.resume().statusCode)).on('error', reject);
  });
}

const grantObjects = () =>
  cluster.hosts[0].kubectl(
    'get',
    'secrets,sa,rolebindings,clusterrolebindings',
    '-A',
    '-l',
    'nodepool-action/grant',
    '-o',
    'name',
  );

test('each person has only their role, needs only their kubeconfig, and is revoked alone', async () => {
  // This folder has no pools file, and this environment no SSH key.
  const home = scratch({'from/a file': 'copied'});
  const asHolder = {cwd: home, env: {HOME: home, PATH: `${dirname(tool('kubectl'))}:${process.env.PATH}`}};
  const run = (user: string, ...args: string[]) =>
    nodepool(args, {...asHolder, env: {...asHolder.env, KUBECONFIG: join(home, user)}});
  const kubectl = (user: string, ...args: string[]) =>
    execa('kubectl', ['--kubeconfig', user, ...args], {...asHolder, reject: false, all: true});
  async function kubeconfig(...args: string[]) {
    const {exitCode, all} = await cluster.run(['kubeconfig', 'lab', ...args]);
    expect(exitCode, String(all)).toBe(0);
    return String(all);
  }
  const grant = (user: string, ...args: string[]) => kubeconfig('--user', user, ...args, '-o', join(home, user));
  const listed = async () => JSON.parse(await kubeconfig('--list', '--json')).grants;

  expect(await grant('ada', '--role', 'edit', '-n', 'research', '--expires', '2h')).toMatch(
    /created the namespace research.*grants ada edit in research/s,
  );
  await Promise.all([
    grant('vic', '--role', 'view'),
    grant('root', '--role', 'admin'),
    kubeconfig('-o', join(home, 'shared')),
  ]);
  const grants = await listed();
  expect(grants).toMatchObject([
    {user: null, role: 'admin', namespaces: []},
    {user: 'ada', role: 'edit', namespaces: ['research']},
    {user: 'root', role: 'admin', namespaces: []},
    {user: 'vic', role: 'view', namespaces: []},
  ]);
  expect((Date.parse(grants[1].expiresAt) - Date.now()) / HOUR).toBeCloseTo(2, 1);

  const serve = ['sh', '-c', 'mkdir /www; echo served >/www/index.html; exec httpd -f -p 80 -h /www'];
  const web = ['run', 'web', `--image=${POD_IMAGE}`, '--command', '--', ...serve];
  expect((await kubectl('ada', ...web)).all).toBe('pod/web created');
  expect((await kubectl('ada', '-n', 'default', ...web)).all).toContain('cannot create resource "pods"');
  expect((await kubectl('vic', '-n', 'research', ...web)).all).toMatch(/nodepool-vic-.*cannot create resource "pods"/);
  expect((await kubectl('vic', 'get', 'secrets', '-n', 'kube-system')).all).toContain('Forbidden');
  expect((await kubectl('vic', 'get', 'pods', '-n', 'research', '-o', 'name')).all).toBe('pod/web');
  expect((await kubectl('root', 'get', 'nodes', '-o', 'name')).all).toBe('node/h1');

  await kubectl('ada', 'wait', '--for=condition=Ready', 'pod/web', '--timeout=180s');
  const pod = 'lab/pod/research/web';
  expect(await run('ada', 'sync', 'from/', `${pod}:/data/`)).toMatchObject({exitCode: 0});
  const read = await run('vic', 'exec', pod, '--kubeconfig', 'ada', '--', 'cat', '/data/a file');
  expect(read).toMatchObject({exitCode: 0, stdout: 'copied'});
  const forwarding = run('ada', 'forward', pod, ':80');
  onTestFinished(() => void forwarding.kill());
  const address = String(await once(forwarding.stdout, 'data')).split(' ')[0];
  expect(await (await fetch(`http://${address}/`)).text()).toBe('served\n');
  expect((await run('vic', 'forward', pod, ':80')).stderr).toContain('does not allow pods/portforward');
  expect((await run('ada', 'exec', 'lab/pod/default/web', 'true')).stderr).toContain('does not cover its namespace');

  expect(await kubeconfig('--revoke', '--user', 'Ada')).toBe('Revoked 1 grant of ada on lab.');
  expect(await grantObjects()).not.toContain(grants[1].id);
  // The API server remembers a good token for some seconds.
  await until(async () => /Unauthorized/.test((await kubectl('ada', 'get', '--raw', '/api')).all));
  expect((await run('ada', 'exec', pod, 'true')).stderr).toContain('has expired or was revoked');
  for (const user of ['vic', 'root', 'shared']) {
    expect((await kubectl(user, 'get', 'pods', '-n', 'research', '-o', 'name')).all).toBe('pod/web');
  }

  await kubeconfig('--revoke');
  expect(await grantObjects()).toBe('');
  expect((await kubectl('vic', 'get', 'pods', '-A')).exitCode).toBe(1);
});

// Through the provider itself, as the Action revokes one token at a time.
test('each shared grant is an admin token that verifies the CA, expires, is revoked by itself, and is pruned', async () => {
  const [server] = cluster.hosts;
  const redactor = new Redactor();
  const providerOf = () => {
    const file = parsePoolsFile('nodepools.yaml', readFileSync(join(cluster.cwd, 'nodepools.yaml'), 'utf8'));
    const credentials = readCredentials(input => cluster.lab.env[variableOf(input)], redactor);
    const runtime = {credentials, env: {HOME: cluster.cwd}, log: silentLog, clock: systemClock, redactor};
    const workspace = new Workspace({file, policy: parsePolicy('policy.yml'), knownHosts: ''}, runtime);
    onTestFinished(() => workspace.close());
    return workspace.client('lab');
  };
  const provider = providerOf();

  const [one, other]: any[] = [await provider.grantAccess(HOUR), await provider.grantAccess(HOUR)];
  expect(one.server).toBe(`https://${server.address}:6443`);
  expect((Date.parse(one.user.expiresAt) - Date.now()) / HOUR).toBeCloseTo(1, 0);
  expect(redactor.redact(one.user.token)).toBe('***');
  expect(await statusWith(one)).toBe(200);

  await provider.revokeAccess(one.user.grant);
  await until(async () => (await statusWith(one)) === 401);
  expect(await statusWith(other)).toBe(200);

  await provider.grants.issue({user: 'ada', role: 'view', namespaces: ['default']}, HOUR);
  const all = ['secrets,sa,rolebindings', '-A', '-l', 'nodepool-action/grant'];
  await server.kubectl('label', '--overwrite', ...all, 'nodepool-action/expires=1');
  const third: any = await provider.grantAccess(HOUR);
  expect(await grantObjects()).toBe(`secret/nodepool-grant-${third.user.grant}`);
  await provider.revokeAccess();
  expect(await grantObjects()).toBe('');

  cluster.write({servers: [server], apiAddress: 'api.lab.invalid'});
  await expect(providerOf().grantAccess(HOUR)).rejects.toThrow(
    'the certificate of its API does not name api.lab.invalid',
  );
  expect(await grantObjects()).toBe('');
  await cluster.apply();
  expect((await providerOf().grantAccess(HOUR)).server).toBe('https://api.lab.invalid:6443');
});

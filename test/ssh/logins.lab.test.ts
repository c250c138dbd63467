// The ways of logging in that other tools have got wrong, through the command line on whole hosts.
import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {afterAll, beforeAll, expect, onTestFinished, test} from 'vitest';
import {startHosts, VERSION, withLabConfig, type Fleet, type Host} from '../lab/index.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {makeKey, LONG_POLL} from './sshd.ts';

let lab: Fleet;
let [gate, a, b]: Host[] = [];

beforeAll(async () => {
  lab = await startHosts(3);
  [gate, a, b] = lab.hosts;
});
afterAll(() => lab?.stop());

/** Plans a cluster on the hosts, and gives its nodes' names or the error. */
async function plan(env = {}, {hosts = [`ops@${a.address}`], ssh = {}} = {}) {
  const [server, ...agents] = hosts;
  const cluster = {provider: 'k3s', version: VERSION, ssh, servers: [server], pools: {work: {hosts: agents}}};
  const cwd = scratch({'nodepools.yaml': JSON.stringify({clusters: {lab: withLabConfig(cluster)}})});
  const {exitCode, stdout, stderr} = await nodepool(['plan', '--json'], {cwd, env: {...lab.env, HOME: cwd, ...env}});
  return exitCode === 0 ? JSON.parse(stdout).changes.map(change => change.resource) : stderr;
}

test('with no key given the agent is used, and with no agent either the error says so', async () => {
  const env = {NODEPOOL_SSH_KEY: '', SSH_AUTH_SOCK: join(scratch(), 'agent')};
  expect(await plan(env)).toContain(`lab/servers ${a.address}: there is no SSH key`);

  const agent = execa('ssh-agent', ['-D', '-a', env.SSH_AUTH_SOCK], {reject: false});
  onTestFinished(() => void agent.kill());
  await expect.poll(() => existsSync(env.SSH_AUTH_SOCK), LONG_POLL).toBe(true);
  await execa('ssh-add', [lab.keyFile], {env});
  expect(await plan(env)).toEqual([a.name]);
});

test('a key with CRLF, a passphrase and no final newline works, and a PuTTY key is named as the cause', async () => {
  const key = makeKey('ed25519', {passphrase: 'open up'});
  await a.run('cat >>~ops/.ssh/authorized_keys', {input: `\n${key.public}\n`});
  const env = {NODEPOOL_SSH_KEY: key.text.trim().replaceAll('\n', '\r\n')};
  expect(await plan(env)).toContain('is protected by a passphrase');
  expect(await plan({...env, NODEPOOL_SSH_KEY_PASSPHRASE: 'open up'})).toEqual([a.name]);

  const putty = 'PuTTY-User-Key-File-3: ssh-ed25519\nEncryption: none\nPrivate-Lines: 1\nAAAA\nPrivate-MAC: 00\n';
  expect(await plan({NODEPOOL_SSH_KEY: putty})).toContain("is in PuTTY's format");
});

test('the login details may be only in ~/.ssh/config', async () => {
  const config = `Host box\n  HostName ${a.address}\n  User ops\n  IdentityFile ${lab.keyFile}\n`;
  const HOME = scratch({'.ssh/config': config, '.ssh/known_hosts': lab.knownHosts});
  expect(await plan({HOME, NODEPOOL_SSH_KEY: '', NODEPOOL_KNOWN_HOSTS: ''}, {hosts: ['box']})).toEqual([a.name]);
});

test('of the three types of host key, whichever is pinned is negotiated', async () => {
  const lines = a.knownHosts.trim().split('\n');
  expect(lines).toHaveLength(3);
  for (const line of lines) expect(await plan({NODEPOOL_KNOWN_HOSTS: line})).toEqual([a.name]);
});

test('two hosts behind one jump host are each checked under their own name', async () => {
  for (const host of [a, b]) await host.blockPort(22, {from: lab.gateway});
  onTestFinished(() => Promise.all([a, b].map(host => host.unblockPorts())));
  const behind = {hosts: [a.address, b.address], ssh: {user: 'ops', jump: `ops@${gate.address}`}};
  expect(await plan({}, behind)).toEqual([a.name, b.name]);

  const swapped = [gate.knownHosts, a.knownHosts, a.knownHosts.replaceAll(a.address, b.address)].join('\n');
  expect(await plan({NODEPOOL_KNOWN_HOSTS: swapped}, behind)).toContain(`${b.address}: its host key has changed`);
});

import {readFileSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {execa} from 'execa';
import {zipSync} from 'fflate';
import {expect, test} from 'vitest';
import {encrypt, openCommand, readRecipients} from '../../src/access/encrypt.ts';
import {kubeconfigText} from '../../src/access/kubeconfig.ts';
import {atTerminal} from '../cli/terminal.ts';
import {makeKey} from '../ssh/sshd.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {k3sAccess} from './accesses.ts';

const TEXT = kubeconfigText([k3sAccess()], 'acme');
const sealFor = (...keys: string[]) => encrypt(TEXT, readRecipients(keys, {}).recipients);

async function keysOfEachKind() {
  const file = join(scratch(), 'age.txt');
  await execa(tool('age-keygen'), ['-o', file]);
  const age = {file, public: (await execa(tool('age-keygen'), ['-y', file])).stdout};
  return [age, makeKey(), makeKey('rsa', {flags: ['-b', '2048']})];
}

test('the real age opens it with each kind of key, and with no other', async () => {
  const [age, ed25519, rsa] = await keysOfEachKind();
  const {recipients, problems} = readRecipients([age.public, `${ed25519.public} me@laptop`, '@reviewer'], {
    reviewer: [makeKey('ecdsa').public, rsa.public],
  });
  expect(problems).toEqual([]);
  const open = execa({input: await encrypt(TEXT, recipients), stripFinalNewline: false});
  for (const {file} of [age, ed25519, rsa]) expect((await open(tool('age'), ['-d', '-i', file])).stdout).toBe(TEXT);
  await expect(open(tool('age'), ['-d', '-i', makeKey().file])).rejects.toThrow('no identity matched');
});

test('says who cannot open it, and why', () => {
  const entries = [
    '@author',
    '@reviewer',
    '@constructor',
    makeKey('rsa', {flags: ['-b', '1024']}).public,
    makeKey().public.slice(0, -8),
    'age1x',
  ];
  const keys = {author: [makeKey('ecdsa').public], reviewer: ['sk-ssh-ed25519@openssh.com AAAA']};
  const {recipients, problems} = readRecipients(entries, keys);
  expect(recipients).toEqual([]);
  expect(problems.map(problem => problem.split('. ')[0])).toEqual([
    'author cannot open the kubeconfig: their key is an ECDSA key, which age cannot encrypt to',
    'reviewer cannot open the kubeconfig: their key is on a security key, which can only sign',
    'constructor cannot open the kubeconfig: they have no SSH key on GitHub',
    'Kubeconfig recipient 4 is an RSA key of 1024 bits, and age needs 2048',
    'Kubeconfig recipient 5 is damaged or truncated',
    'Kubeconfig recipient 6 is damaged or truncated',
  ]);
});

test('the one command leaves a kubeconfig that only its owner can read', async () => {
  const key = makeKey();
  const cwd = scratch({'.ssh/id_ed25519': key.text, artifact: await sealFor(key.public)});
  const gh = 'gh() { echo "$@"; cp artifact kubeconfig-lab.age; }';
  const env = {HOME: cwd, PATH: `${dirname(tool('age'))}:${process.env.PATH}`};
  const command = openCommand({repository: 'org/infra', runId: 42, cluster: 'lab'});
  const {stdout} = await execa('sh', ['-c', `${gh}; ${command}`], {cwd, env});
  expect(stdout).toBe('run download 42 -R org/infra -n kubeconfig-lab');
  expect(readFileSync(join(cwd, 'lab.kubeconfig'), 'utf8')).toBe(TEXT);
  expect(statSync(join(cwd, 'lab.kubeconfig')).mode & 0o777).toBe(0o600);
});

test('--decrypt opens what the real age wrote, with each kind of key', async () => {
  const keys = await keysOfEachKind();
  const {stdout: input} = await execa(tool('age'), ['-a', ...keys.flatMap(key => ['-r', key.public])], {input: TEXT});
  for (const {file} of keys) {
    const {stdout, stderr} = await nodepool(['kubeconfig', '--decrypt', '-', '-i', file], {input});
    expect({stdout, stderr}).toEqual({stdout: TEXT.trim(), stderr: ''});
  }
});

test("--decrypt finds the user's key, asks for its passphrase, and merges from a browser's zip file", async () => {
  const key = makeKey('ed25519', {passphrase: 'open up'});
  const zip = zipSync({'kubeconfig-lab.age': await sealFor(key.public)});
  const cwd = scratch({'.ssh/id_ed25519': key.text, 'artifact.zip': zip});
  const options = {cwd, env: {HOME: cwd, KUBECONFIG: ''}};
  const args = ['kubeconfig', '--decrypt', 'artifact.zip', '--merge', '--skypilot'];
  expect((await nodepool(args, options)).stderr).toMatch(
    /cannot be decrypted with .*\n.*id_ed25519 is protected by a passphrase/,
  );

  const {stdout, exitCode} = await atTerminal(args, options, {'Passphrase for': 'open up\r'});
  expect({exitCode, shown: stdout.includes('open up')}).toEqual({exitCode: 0, shown: false});
  expect((await execa(tool('kubectl'), ['config', 'get-contexts', '-o', 'name'], options)).stdout).toBe('lab\nssh-lab');
});

test('--merge selects the context only with --use', async () => {
  const key = makeKey();
  const config = 'contexts: [{name: other, context: {cluster: other}}]\ncurrent-context: other\n';
  const cwd = scratch({sealed: await sealFor(key.public), '.kube/config': config});
  const options = {cwd, env: {HOME: cwd, KUBECONFIG: ''}};
  const contextAfter = async (...flags: string[]) => {
    const {exitCode, stderr} = await nodepool(['kubeconfig', '--decrypt', 'sealed', '-i', key.file, ...flags], options);
    expect(exitCode, stderr).toBe(0);
    return (await execa(tool('kubectl'), ['config', 'current-context'], options)).stdout;
  };
  expect(await contextAfter('--merge')).toBe('other');
  expect(await contextAfter('--merge', '--use')).toBe('lab');
});

test('--decrypt refuses a damaged or foreign file, and --output a file that holds other clusters', async () => {
  const key = makeKey();
  const sealed = await sealFor(key.public);
  const theirs = 'clusters: [{name: other}]';
  const cwd = scratch({good: sealed, cut: sealed.subarray(0, -9), plain: TEXT, theirs});
  writeFileSync(join(cwd, 'foreign'), await encrypt(theirs, readRecipients([key.public], {}).recipients));
  const errorFrom = async (...args: string[]) =>
    (await nodepool(['kubeconfig', '-i', key.file, '--decrypt', ...args], {cwd})).stderr;
  expect(await errorFrom('cut')).toContain('cut is damaged');
  expect(await errorFrom('plain')).toContain('plain is not encrypted with age');
  expect(await errorFrom('foreign')).toContain('foreign holds no kubeconfig that nodepool wrote');
  expect(await errorFrom('good', '--output', 'theirs')).toContain('theirs holds other clusters');
  expect(readFileSync(join(cwd, 'theirs'), 'utf8')).toBe(theirs);
});

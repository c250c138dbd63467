import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {load} from 'js-yaml';
import {expect, test} from 'vitest';
import {parsePolicy} from '../../src/config/policy.ts';
import {startSshd} from '../ssh/sshd.ts';
import {labYaml, pools} from '../support/files.ts';
import {nodepool, ROOT} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {atTerminal} from './terminal.ts';

const [POLICY, WORKFLOW] = ['.github/nodepool.yml', '.github/workflows/nodepool.yml'];
const example = (name: string) => readFileSync(join(ROOT, 'examples/workflows', name), 'utf8');

function folderWith(files: Record<string, string> = {}) {
  const cwd = scratch(files);
  const options = {cwd, env: {HOME: cwd, NODEPOOL_K3S_MIRROR: scratch({'channels/stable': 'v1.35.1+k3s2\n'})}};
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return {cwd, options, read, run: (...args: string[]) => nodepool(args, options)};
}

test('with no terminal and no flags, writes files that are valid and ask for nothing', async () => {
  const {run, read} = folderWith();
  const {stdout, exitCode} = await run('init');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/Describe your machines.*recipients.*Environments.*NODEPOOL_SSH_KEY --env nodepool.*reviews/s);
  expect(read(WORKFLOW)).toBe(example('nodepool.yml'));
  expect(read('nodepools.yaml')).toMatch(
    /^# yaml-language-server: \S+\/v1\/schemas\/nodepools\.schema\.json\nname: nodepool-/,
  );
  expect(read(POLICY)).toMatch(/^# yaml-language-server: \S+\/policy\.schema\.json\n/);
  expect(await run('plan', '--detailed-exitcode')).toMatchObject({exitCode: 0});
  const uncommented = read('nodepools.yaml')
    .match(/(?<=^#) {3}.*\n/gm)
    .join('');
  expect(pools(`clusters:\n${uncommented}`).clusters).toHaveLength(1);
});

test('asks at a terminal, again after a bad answer, and pins the keys that are trusted', async () => {
  const [server, agent] = [await startSshd(), await startSshd()];
  const {options, read} = folderWith();
  const {exitCode, stdout} = await atTerminal(['init'], options, {
    'Working alone?': 'octocat\n',
    'or GKE': '\n',
    'Servers, as': 'a b\n',
    'must be 1, 3, 5 or 7': `${server.endpoint}\n`,
    'Agents, as': `${agent.endpoint}\n`,
    'Trust them?': 'y\n',
    'an hourly workflow': 'y\n',
  });
  expect(exitCode, stdout).toBe(0);
  expect(read('.github/workflows/nodepool-resume.yml')).toBe(example('resume.yml'));
  expect(pools(read('nodepools.yaml')).clusters).toMatchObject([
    {name: 'lab', version: 'v1.35.1+k3s2', pools: [{hosts: [server.target]}, {hosts: [agent.target]}]},
  ]);
  expect(read('nodepools.known_hosts').match(/^\S+/gm)).toEqual(
    [server, agent].map(({target}) => `[127.0.0.1]:${target.port}`),
  );
  expect(parsePolicy(POLICY, read(POLICY))).toMatchObject({
    approvals: {self: true, users: ['octocat']},
    kubeconfig: {recipients: ['@octocat']},
  });
});

test('leaves untrusted keys to "pin"', async () => {
  const {cwd, run} = folderWith();
  const {stdout} = await run('init', '--server', (await startSshd()).endpoint);
  expect(stdout).toContain('nodepool pin');
  expect(existsSync(join(cwd, 'nodepools.known_hosts'))).toBe(false);
});

test('gives a GKE cluster the workflow with the keyless login', async () => {
  const {run, read} = folderWith();
  const {stdout} = await run('init', '--cluster', 'train', '--project', 'acme-ml', '--location', 'us-east5');
  expect(stdout).toContain('GOOGLE_SERVICE_ACCOUNT');
  expect(read(WORKFLOW)).toBe(example('gke.yml'));
  expect(pools(read('nodepools.yaml')).clusters).toMatchObject([{gkeName: 'train', pools: [{name: 'cpu'}]}]);
});

test('keeps what exists, and fits the workflow to it', async () => {
  const files = {
    'infra/prod.yaml': `${labYaml()}  train: {provider: gke, project: acme-ml, location: us-east5}\n`,
    '.github/nodepool.yaml': 'protect: [lab]\n',
  };
  const {cwd, run, read} = folderWith(files);
  await execa('git', ['init', '--initial-branch', 'trunk'], {cwd});
  const {stdout} = await run('init', '--file', 'infra/prod.yaml', '--solo', 'octocat', '--runs-on', 'self-hosted');
  for (const [name, text] of Object.entries(files)) {
    expect(read(name)).toBe(text);
    expect(stdout).toContain(`Kept ${name}`);
  }
  const {on, jobs} = load(read(WORKFLOW));
  expect(on.push).toEqual({branches: ['trunk'], paths: ['infra/prod.yaml', 'infra/prod.known_hosts']});
  expect(jobs.check).toMatchObject({'runs-on': 'ubuntu-latest', steps: [{with: {file: 'infra/prod.yaml'}}]});
  expect(jobs.deploy['runs-on']).toBe('self-hosted');
  expect(Object.keys(jobs.deploy.steps.at(-1).with)).toEqual([
    'file',
    'pull-request',
    'review-id',
    'ssh-key',
    'sudo-password',
    'time-limit',
  ]);
  await execa(tool('actionlint'), [WORKFLOW], {cwd});
});

test.each([
  [['--solo', 'two words'], '--solo must be a GitHub login'],
  [['--agent', 'ops@a'], 'Add --server'],
  [['--server', 'a', '--agent', 'a', '--offline'], 'A host can be in only one pool'],
  [['--project', 'acme-ml'], '--location is missing'],
])('refuses %j, and writes nothing', async (args, message) => {
  const {cwd, run} = folderWith();
  expect(await run('init', ...args)).toMatchObject({exitCode: 1, stderr: expect.stringContaining(message)});
  expect(readdirSync(cwd)).toEqual([]);
});

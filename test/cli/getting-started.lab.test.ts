// Follows docs/getting-started.md. Its nodepool and git commands run as they are written; GitHub is the stand-in.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {afterAll, beforeAll, expect, onTestFinished, test} from 'vitest';
import {NEEDS_CGROUP_V1_SETTING, startHosts, VERSION, withLabConfig, type Fleet} from '../lab/index.ts';
import {startGitHub} from '../stand-ins/github/index.ts';
import {ROOT} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {doctor} from './findings.ts';
import {atTerminal} from './terminal.ts';

const PAGE = readFileSync(join(ROOT, 'docs/getting-started.md'), 'utf8');
const ANSWERS = {'Trust them?': 'y\n', 'an hourly workflow': 'y\n'};
let lab: Fleet;

beforeAll(async () => void (lab = await startHosts(2)));
afterAll(() => lab.stop());

function commandsUnder(heading: string): string[] {
  const block = /```sh\n(.*?)\n```/s.exec(PAGE.slice(PAGE.indexOf(`## ${heading}`)))[1];
  const [server, agent] = lab.hosts.map(host => host.address);
  return block.replace('203.0.113.11', server).replace('203.0.113.21', agent).split('\n');
}

test.skipIf(NEEDS_CGROUP_V1_SETTING).each([
  ['On your own', 'octocat', false],
  ['As a team', 'author', true],
])('%s, five commands and one secret lead to a posted plan', async (heading, pusher, needsColleague) => {
  const commands = commandsUnder(heading);
  expect(commands.length).toBeLessThanOrEqual(5);
  const [cwd, origin] = [scratch(), scratch()];
  const person = {GIT_AUTHOR_NAME: pusher, GIT_COMMITTER_NAME: pusher, EMAIL: `${pusher}@lab.invalid`};
  const options = {cwd, env: {HOME: scratch(), NODEPOOL_K3S_MIRROR: lab.mirror.url, ...person}};
  await execa('git', ['init', '--bare', '--initial-branch', 'main', origin]);
  await execa('git', ['clone', '--config', 'init.defaultBranch=main', origin, cwd]);

  const secrets = {};
  for (const command of commands) {
    const [program, ...args] = command.split(' ');
    if (program === 'gh') secrets[args[2]] = lab.env.NODEPOOL_SSH_KEY;
    else if (program === 'git') await execa('sh', ['-c', command], options);
    else expect(await atTerminal(args.slice(1), options, ANSWERS)).toMatchObject({exitCode: 0});
  }
  expect(Object.keys(secrets)).toEqual(['NODEPOOL_SSH_KEY']);

  const github = await startGitHub({files: {'README.md': ''}});
  onTestFinished(() => github.close());
  github.user('octocat', {role: 'admin'});
  const pushed = async (...args: string[]) =>
    (await execa('git', args, {cwd: origin, stripFinalNewline: false})).stdout;
  const names = (await pushed('ls-tree', '-r', '--name-only', 'main')).trim().split('\n');
  const files = await Promise.all(names.map(async name => [name, await pushed('show', `main:${name}`)]));
  github.commit(Object.fromEntries(files), {as: pusher});

  // The lab has no way out to k3s's own sites.
  const workflow = github
    .file('.github/workflows/nodepool.yml')
    .replace(/^( +)time-limit/m, `$1k3s-mirror: ${lab.mirror.url}\n$&`);
  const {exitCode, log} = await github.runWorkflow(workflow, github.events.push(), {secrets});
  expect(exitCode, log).toBe(0);
  const [issue] = github.issues;
  const plan = issue.comments.at(-1).body;
  expect(plan).toContain('Node pool plan: 2 to create');
  expect(plan).toMatch(/^\/deploy pool approve [0-9a-f]{32}$/m);
  expect(plan.includes('other than')).toBe(needsColleague);
});

test('doctor passes hosts that are ready, finds a firewall and a sudo that wants a password, and changes nothing', async () => {
  const [server, agent] = lab.hosts;
  const doctorAs = (user: string) => {
    const pools = {workers: {hosts: [`${user}@${agent.address}`]}};
    const cluster = {provider: 'k3s', version: VERSION, access: 'tunnel', servers: [`ops@${server.address}`], pools};
    const cwd = scratch({'nodepools.yaml': JSON.stringify({clusters: {lab: withLabConfig(cluster)}})});
    return doctor({cwd, env: {...lab.env, NODEPOOL_SUDO_PASSWORD: ''}});
  };
  const traces = () =>
    server.run('ls -R /etc /usr/local /var/lib/rancher /run/nodepool 2>&1; cat /proc/net/tcp6 | grep -c " 0A " || :');
  const before = await traces();
  const ready = await doctorAs('ops');
  expect(ready.exitCode).toBe(0);
  for (const check of ['host keys', 'login keys', 'sudo', 'system', 'ports', 'TCP forwarding', 'mirror']) {
    expect(ready.findings[check]).toMatch(/^ok: .*\n$/);
  }
  expect(await traces()).toBe(before);

  await server.run('mkdir -p /var/lib/rancher/k3s/server');
  expect((await doctorAs('ops')).findings.system).toMatch(/^failed: .*holds an earlier k3s's data/);
  await server.run('rm -r /var/lib/rancher');

  await server.blockPort(6443);
  onTestFinished(() => server.unblockPorts());
  const {exitCode, findings} = await doctorAs('pw');
  expect(exitCode).toBe(1);
  expect(findings.sudo).toMatch(/^failed: .*sudo asks for a password.*NODEPOOL_SUDO_PASSWORD/);
  expect(findings.ports).toContain(
    `failed: lab/workers ${agent.address}: cannot reach port 6443 of ${server.address}. Open`,
  );
});

// Installs and upgrades a cluster through the Action with every kind of secret, then searches all output for them.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {expect, onTestFinished, test} from 'vitest';
import {PREVIOUS_VERSION, recordArguments, startHosts, SUDO_PASSWORD, VERSION, withLabConfig} from '../lab/index.ts';
import {CLUSTER_CREDENTIAL, findLeaks, secretsIn} from '../support/canaries.ts';
import {scratch} from '../support/scratch.ts';
import {POLICY, startTeam} from './team.ts';

const PASSPHRASE = 'canaryPassphrase5Rt8';
const MIRROR_PASSWORD = 'canaryMirror3Kd9Xv';
const TOKENS =
  'cd /var/lib/rancher/k3s/server; for file in token agent-token; do sed "s/.*://" $file | head -n 1; done';

test('no secret reaches GitHub, a log or a command line, even from a host that prints them all', async () => {
  const lab = await startHosts(2);
  onTestFinished(() => lab.stop());
  const [server, agent] = lab.hosts;
  const keyFile = join(scratch({key: lab.env.NODEPOOL_SSH_KEY}), 'key');
  await execa('chmod', ['600', keyFile]);
  await execa('ssh-keygen', ['-q', '-p', '-N', PASSPHRASE, '-f', keyFile]);
  const argumentsOnHosts = await recordArguments(lab.hosts, scratch());

  const inputs = {
    'ssh-key': readFileSync(keyFile, 'utf8'),
    'ssh-key-passphrase': PASSPHRASE,
    'sudo-passwords': JSON.stringify({lab: SUDO_PASSWORD}),
    'k3s-mirror': lab.mirror.url.replace('//', `//mirror:${MIRROR_PASSWORD}@`),
  };
  const files = {[POLICY]: `kubeconfig: {recipients: ["${readFileSync(`${lab.keyFile}.pub`, 'utf8').trim()}"]}`};
  const {github, say, plan} = await startTeam({...files, 'nodepools.known_hosts': lab.knownHosts}, {inputs});
  const fileWith = (keys: object) => {
    const hosts = {ssh: {user: 'pw'}, servers: [server.address], pools: {work: {hosts: [agent.address]}}};
    return {'nodepools.yaml': JSON.stringify({clusters: {lab: withLabConfig({provider: 'k3s', ...hosts, ...keys})}})};
  };
  const pull = github.openPull(fileWith({version: PREVIOUS_VERSION}));
  const approve = async () => say(pull, 'reviewer', await plan(pull));

  const installed = await approve();
  expect([installed.result, github.artifacts.length], installed.log).toEqual(['applied', 1]);
  const tokens = (await server.run(TOKENS)).split('\n');
  expect(tokens).toEqual([expect.stringMatching(/^\w{20,}$/), expect.stringMatching(/^\w{20,}$/)]);
  github.canaries.push(...tokens, SUDO_PASSWORD, MIRROR_PASSWORD, lab.env.NODEPOOL_SSH_KEY);

  // Its k3s fails to restart, and prints every secret that it was given.
  await agent.run('cat >/etc/leaked', {input: `the password was ${SUDO_PASSWORD}\n`});
  const printSecrets =
    'cat /etc/leaked /etc/rancher/k3s/nodepool-token; echo; sed s/.*:// /etc/rancher/k3s/nodepool-token';
  const override = `[Service]\nRestartSec=100ms\nExecStartPre=/bin/sh -c '${printSecrets}; echo; exit 1'\n`;
  const dropIn = '/etc/systemd/system/k3s-agent.service.d';
  await agent.run(`mkdir ${dropIn}; cat >${dropIn}/leak.conf; systemctl daemon-reload`, {input: override});
  pull.push(fileWith({version: VERSION}));
  const failed = await approve();
  expect([failed.result, failed.reply], failed.log).toEqual(['failed', expect.stringContaining('password was ***')]);

  const commandLines = await argumentsOnHosts();
  expect(commandLines).toMatch(/^sudo -S .*^systemd-run .*^sh \.\/install\.sh agent$/ms);
  const places = {'a command line on a host': commandLines};
  expect(findLeaks([...secretsIn(inputs), ...github.canaries], places, [CLUSTER_CREDENTIAL])).toEqual([]);
});

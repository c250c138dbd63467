// Installs and upgrades a cluster through the Action with every kind of secret, then searches all output for them.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {load} from 'js-yaml';
import {expect, onTestFinished, test} from 'vitest';
import {PREVIOUS_VERSION, recordArguments, startHosts, SUDO_PASSWORD, VERSION, withLabConfig} from '../lab/index.ts';
import {CLUSTER_CREDENTIAL, findLeaks, secretsIn} from '../support/canaries.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {POLICY, startTeam} from './team.ts';

const PASSPHRASE = 'canaryPassphrase5Rt8';
const MIRROR_PASSWORD = 'canaryMirror3Kd9Xv';
const REGISTRY_PASSWORD = `canaryRegistry7Wq2Zc '"$(x)`;
const S3_KEY = 'canaryBucketKey4Hm6Jp';
const NEW_S3_KEY = 'canaryBucketKey9Tn1Bs';
const SECRET_KEYS = {
  registries: {configs: {'registry.example.com': {auth: {username: 'robot', password: {secret: 'PULL'}}}}},
  serverConfig: {'etcd-s3-secret-key': {secret: 'S3_KEY'}},
};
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
    secrets: JSON.stringify({PULL: REGISTRY_PASSWORD, S3_KEY}),
    'k3s-mirror': lab.mirror.url.replace('//', `//mirror:${MIRROR_PASSWORD}@`),
  };
  const files = {[POLICY]: `kubeconfig: {recipients: ["${readFileSync(`${lab.keyFile}.pub`, 'utf8').trim()}"]}`};
  const {github, say, plan} = await startTeam({...files, 'nodepools.known_hosts': lab.knownHosts}, {inputs});
  const fileWith = (keys: object) => {
    const hosts = {ssh: {user: 'pw'}, servers: [server.address], pools: {work: {hosts: [agent.address]}}};
    const cluster = withLabConfig({provider: 'k3s', ...hosts, ...SECRET_KEYS, ...keys});
    return {'nodepools.yaml': JSON.stringify({clusters: {lab: cluster}})};
  };
  const pull = github.openPull(fileWith({version: PREVIOUS_VERSION}));
  const approve = async () => say(pull, 'reviewer', await plan(pull));

  const filesWith = (host, secret: string) =>
    host.run('grep -rlFf - /etc /run/nodepool /tmp /var/lib/nodepool | xargs -r stat -c "%a %n"', {
      input: `${secret.split(' ')[0]}\n`,
    });

  const installed = await approve();
  expect([installed.result, github.artifacts.length], installed.log).toEqual(['applied', 1]);
  const tokens = (await server.run(TOKENS)).split('\n');
  expect(tokens).toEqual([expect.stringMatching(/^\w{20,}$/), expect.stringMatching(/^\w{20,}$/)]);
  github.canaries.push(...tokens, SUDO_PASSWORD, MIRROR_PASSWORD, lab.env.NODEPOOL_SSH_KEY);

  const registries = '600 /etc/rancher/k3s/registries.yaml';
  expect([await filesWith(server, REGISTRY_PASSWORD), await filesWith(agent, REGISTRY_PASSWORD)]).toEqual([
    registries,
    registries,
  ]);
  expect([await filesWith(server, S3_KEY), await filesWith(agent, S3_KEY)]).toEqual([
    '600 /etc/rancher/k3s/config.yaml.d/60-nodepool-secrets.yaml',
    '',
  ]);
  expect(load(await agent.run('cat /etc/rancher/k3s/registries.yaml')).configs).toEqual({
    'registry.example.com': {auth: {username: 'robot', password: REGISTRY_PASSWORD}},
  });

  // A new value is a change, and a plan sends it nowhere.
  const cwd = scratch(fileWith({version: PREVIOUS_VERSION}));
  const withKey = (key: string, ...args: string[]) =>
    nodepool(args, {cwd, env: {...lab.env, NODEPOOL_SECRETS: JSON.stringify({PULL: REGISTRY_PASSWORD, S3_KEY: key})}});
  expect((await withKey(S3_KEY, 'plan', '--detailed-exitcode')).exitCode).toBe(0);
  expect((await withKey(NEW_S3_KEY, 'plan')).stdout).toMatch(/serverConfig.etcd-s3-secret-key.*the secret S3_KEY/);
  expect(await filesWith(server, NEW_S3_KEY)).toBe('');
  github.canaries.push(NEW_S3_KEY);

  // Its k3s fails to restart, and prints every secret that it was given.
  await agent.run('cat >/etc/leaked', {input: `the password was ${SUDO_PASSWORD}\n`});
  const printSecrets =
    'cat /etc/leaked /etc/rancher/k3s/registries.yaml /etc/rancher/k3s/nodepool-token; echo; sed s/.*:// /etc/rancher/k3s/nodepool-token';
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

import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {describe, expect, onTestFinished, test} from 'vitest';
import {poolsFile} from '../gke/files.ts';
import {makeKey, startCertifiedSshd, startSshd} from '../ssh/sshd.ts';
import {startGitHub} from '../stand-ins/github/index.ts';
import {startGke} from '../stand-ins/gke/index.ts';
import {startResourceManager} from '../stand-ins/resource-manager.ts';
import {startProxy, tunnelTo} from '../support/http.ts';
import {nodepool, ROOT} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {doctor, NO_GITHUB} from './findings.ts';
import {projectOn} from './ssh-project.ts';

test('names each host with its fault, and passes no check that it could not make', async () => {
  const hosts = await Promise.all([
    startSshd({config: ['AllowTcpForwarding no']}),
    startSshd(),
    startSshd(),
    startSshd(),
  ]);
  const [server, unknown, locked, down] = hosts;
  const {options} = projectOn(hosts, {
    files: {'nodepools.known_hosts': locked.knownHosts, '.ssh/known_hosts': server.knownHosts},
  });
  await down.stop();
  const env = {...options.env, NODEPOOL_SSH_KEY: server.key.text + unknown.key.text, NODEPOOL_K3S_MIRROR: scratch()};
  const {exitCode, findings} = await doctor({...options, env});
  expect(exitCode).toBe(1);
  expect(findings.connection).toMatch(/^failed: lab\/gpu .*\nok: 3 hosts/);
  expect(findings['host keys']).toMatch(
    /^failed: .*nodepool pin.*\nunchecked: 1 host .*\nok: 2 hosts.*\nwarning: Only this machine/,
  );
  expect(findings['login keys']).toMatch(/^failed: .*\nunchecked: 2 hosts .*\nok: 1 host/);
  expect(findings.ports).toMatch(/^unchecked: 4 hosts[^\n]*\n$/);
  expect(findings['TCP forwarding']).toMatch(/^warning: .*AllowTcpForwarding/);
  expect(findings.mirror).toMatch(/^failed: .*add install.sh to the mirror/);
  expect(findings.recipients).toMatch(/^warning: There are no recipients/);
});

test('takes a certified host for pinned, but not another host that its authority covers', async () => {
  const certified = await startCertifiedSshd();
  const plain = await startSshd({key: certified.key});
  const {options} = projectOn([certified, plain], {
    files: {
      'nodepools.known_hosts': `@cert-authority * ${certified.authority.public}`,
      '.ssh/known_hosts': plain.knownHosts,
    },
  });
  const env = {
    ...options.env,
    NODEPOOL_SSH_KEY: certified.key.text,
    NODEPOOL_SSH_CERTIFICATE: certified.certificate.text,
    NODEPOOL_K3S_MIRROR: scratch(),
  };
  const {findings} = await doctor({...options, env});
  expect(findings['login keys']).toMatch(/^ok: 2 hosts/);
  expect(findings['host keys']).toMatch(/^ok: 2 hosts/);
  expect(findings['host keys']).toContain(`Only this machine knows the key of [127.0.0.1]:${plain.target.port}. `);
});

describe("the repository's settings", () => {
  async function repository(policy = 'kubeconfig: {recipients: ["@admin"]}') {
    const github = await startGitHub({files: {'README.md': ''}});
    onTestFinished(() => github.close());
    github.user('admin', {role: 'admin', sshKeys: [makeKey().public]});
    const cwd = scratch({
      'nodepools.yaml': 'clusters: {}',
      '.github/nodepool.yml': policy,
      '.github/workflows/nodepool.yml': readFileSync(join(ROOT, 'examples/workflows/nodepool.yml')),
    });
    const as = (login: string) => {
      const token = github.token(undefined, {as: login});
      return {cwd, env: {HOME: cwd, GITHUB_REPOSITORY: 'acme/infra', GITHUB_API_URL: github.url, GH_TOKEN: token}};
    };
    return {github, cwd, as};
  }

  test('fail while a writer can read the key, and pass once none can', async () => {
    const {github, as} = await repository();
    Object.assign(github.settings, {
      secrets: ['NODEPOOL_SSH_KEY'],
      environments: {nodepool: {branches: ['main', 'feature/*']}},
    });
    const open = await doctor(as('admin'));
    expect(open.exitCode).toBe(1);
    expect(open.findings.environment).toMatch(
      /^failed: .*also allows the branch feature\/\*.*limit it to the branch main/,
    );
    expect(open.findings.secrets).toMatch(/^failed: .*gh secret set NODEPOOL_SSH_KEY --env nodepool/);
    expect(open.findings.reviews).toMatch(/^failed: .*Require a pull request/);

    const environments = {nodepool: {branches: ['main'], secrets: ['NODEPOOL_SSH_KEY']}};
    Object.assign(github.settings, {secrets: [], environments, rules: {main: {reviews: 1}}});
    const {stdout, exitCode} = await nodepool(['doctor'], as('admin'));
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(
      /ok +reviews +A change to main needs a review\.\n\n0 failures, 0 warnings and 0 not checked\.$/,
    );
    expect(github.calls.filter(({method}) => method !== 'GET')).toEqual([]);
  });

  test('show which grants cannot be opened, and which limit less than they seem to', async () => {
    const grants = '[{to: "@admin", role: view}, {to: "@reviewer", role: edit}]';
    const {as} = await repository(`kubeconfig: {recipients: ["@admin"], grants: ${grants}}`);
    expect((await doctor(as('admin'))).findings.grants.trim().split('\n')).toEqual([
      expect.stringMatching(/^warning: .*nodepool.yml:1:47: admin can also open the shared admin kubeconfig/),
      expect.stringMatching(/^warning: .*with edit in kube-system, reviewer can become a cluster admin/),
      expect.stringMatching(/^failed: reviewer cannot open the kubeconfig/),
      'ok: 1 recipient can open their own kubeconfig.',
    ]);
  });

  test('are checked for what a team needs: issues, approvers with access, and a workflow whose parts fit', async () => {
    const {github, cwd, as} = await repository('approvals: {targets: {lab: {users: [reviewer, typo]}}}');
    github.settings.hasIssues = false;
    const path = join(cwd, '.github/workflows/nodepool.yml');
    const broken = readFileSync(path, 'utf8')
      .replace('actions: write, ', '')
      .replace(/^.*inputs.review-id.*\n/m, '')
      .replace(/ {2}stop:.*?(?= {2}deploy:)/s, '')
      .replace('ubuntu-latest # must', 'self-hosted # must');
    writeFileSync(path, broken);
    const {findings} = await doctor(as('admin'));
    expect(findings.issues).toMatch(/^failed: Issues are turned off.*Settings/);
    expect(findings.approvers).toMatch(/^warning: The policy lists typo, [^\n]*\n$/);
    expect(findings.workflow).toMatch(
      /^failed: .*input review-id.*\nfailed: .*"actions: write".*\nwarning: .*stop job/,
    );
  });

  test('are checked for an older workflow that has the new triggers, but its old conditions', async () => {
    const {cwd, as} = await repository();
    const path = join(cwd, '.github/workflows/nodepool.yml');
    const broken = readFileSync(path, 'utf8')
      .replace(/ \|\|\s+contains\(github.event.review.*/, '')
      .replace("github.event_name == 'workflow_dispatch' ||", '');
    writeFileSync(path, broken);
    expect((await doctor(as('admin'))).findings.workflow).toMatch(
      /^failed: .*lets it run for a review.*\nfailed: .*skips workflow_dispatch.*\n$/,
    );
  });

  test('are read through the proxy that the environment names', async () => {
    const {github, as} = await repository();
    const proxy = await startProxy(tunnelTo(Number(new URL(github.url).port)));
    const {cwd, env} = as('admin');
    const GITHUB_API_URL = github.url.replace('127.0.0.1', 'github.invalid');
    const {stdout} = await nodepool(['doctor'], {cwd, env: {...env, GITHUB_API_URL, HTTP_PROXY: proxy.url}});
    expect(stdout).toMatch(/failed +reviews +.*Require a pull request/);
    expect(proxy.targets).toContain(new URL(GITHUB_API_URL).host);
  });

  test('are reported as unchecked if the token cannot read them', async () => {
    const {github, as} = await repository();
    Object.assign(github.settings, {
      environments: {nodepool: {branches: 'protected'}},
      protection: {main: {reviews: 1}},
    });
    const {cwd, env} = as('admin');
    const {findings} = await doctor({cwd, env: {...env, GH_TOKEN: '', GITHUB_TOKEN: github.token()}});
    expect(findings.environment).toMatch(/^failed: .*any protected branch/);
    for (const check of ['secrets', 'reviews']) expect(findings[check]).toMatch(/^unchecked: .*administrator's token/);
    expect((await doctor(as('admin'))).findings).toMatchObject({
      reviews: expect.stringMatching(/^ok/),
      secrets: expect.stringMatching(/^failed: NODEPOOL_SSH_KEY is not set/),
    });
  });

  test("only warn someone who works alone, and are found by the remote and gh's token", async () => {
    const {github, cwd, as} = await repository('approvals: {self: true}\nkubeconfig: {recipients: ["@reviewer"]}');
    github.settings.secrets = ['NODEPOOL_SSH_KEY'];
    await execa('sh', ['-c', 'git init && git remote add origin git@git.example:acme/infra.git'], {cwd});
    const {GH_TOKEN} = as('admin').env;
    expect((await doctor({cwd, env: {GH_TOKEN}})).findings.settings).toMatch(
      /^unchecked: The remote is at git.example/,
    );

    const bin = scratch();
    writeFileSync(join(bin, 'gh'), `#!/bin/sh\n[ "$1 $2" = 'auth token' ] && echo ${GH_TOKEN}\n`, {mode: 0o755});
    const {findings} = await doctor({
      cwd,
      env: {...NO_GITHUB, GITHUB_API_URL: github.url, PATH: `${bin}:${process.env.PATH}`},
    });
    for (const check of ['environment', 'secrets', 'reviews']) expect(findings[check]).toMatch(/^warning: /);
    expect(findings.recipients).toMatch(/^failed: reviewer cannot open the kubeconfig/);
  });
});

describe('gcloud', () => {
  async function project(options = {}) {
    const gke = await startGke(options);
    onTestFinished(() => gke.close());
    const cwd = scratch({'nodepools.yaml': poolsFile({})});
    return {gke, runDoctor: (env = {}) => doctor({cwd, env: {...gke.env, HOME: cwd, ...env}})};
  }

  test('is asked for its permissions, with nothing changed', async () => {
    const {gke, runDoctor} = await project({warm: true});
    const env = await startResourceManager(gke);
    expect((await runDoctor(env)).findings['write access']).toMatch(/^ok: /);
    gke.denied.add('container.clusters.update');
    const {exitCode, findings} = await runDoctor(env);
    expect(exitCode).toBe(1);
    expect(findings.gcloud + findings.login + findings['read access']).toMatch(/^(ok: .*\n){3}$/);
    expect(findings['write access']).toMatch(/^failed: The account lacks container.clusters.update.*clusterAdmin/);
    expect(gke.writes).toEqual([]);
  });

  test('may be old, or not logged in', async () => {
    const {runDoctor} = await project({gcloud: tool('old-gcloud')});
    const {findings} = await runDoctor({CLOUDSDK_AUTH_ACCESS_TOKEN: 'expired'});
    expect(findings.gcloud).toMatch(/^warning: .*this is 525. Update gcloud/);
    expect(findings.login).toMatch(/^failed: .*gcloud auth login/);
    expect(findings['write access']).toMatch(/^unchecked: /);
  });
});

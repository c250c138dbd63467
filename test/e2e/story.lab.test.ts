// The main workflow on real hosts, where sudo requires a password.
import {copyFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {expect, onTestFinished, test} from 'vitest';
import {labConfig, NEWEST_VERSION, startHosts, SUDO_PASSWORD} from '../lab/index.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {approvalIn, idIn, lastComment, plain, POLICY, startTeam} from './team.ts';

/** A login shell that records everything that it is sent. */
const RECORDING_SHELL = `#!/bin/bash
printf '%s\\n' "$*" >>/var/tmp/received
exec /bin/sh "$@" < <(exec tee -a /var/tmp/received 2>/dev/null)
`;

const poolsFile = (server, agent) => `name: acme
clusters:
  lab:
    provider: k3s
    version: ${NEWEST_VERSION}
    serverConfig: ${JSON.stringify(labConfig())}
    ssh: {user: pw}
    servers: [${server.address}]
    pools:
      work: {hosts: [${agent.address}], config: ${JSON.stringify(labConfig())}}
`;

const kubectl = (kubeconfig: string, ...args: string[]) =>
  execa(tool('kubectl'), ['--kubeconfig', kubeconfig, ...args], {reject: false});

test('a comment becomes a cluster and a kubeconfig, and only approved hosts are sent the sudo password', async () => {
  const lab = await startHosts(3);
  onTestFinished(() => lab.stop());
  const [server, agent, elsewhere] = lab.hosts;
  const install = 'cat >/usr/local/bin/listen; chmod 755 /usr/local/bin/listen; usermod -s /usr/local/bin/listen pw';
  for (const host of [agent, elsewhere]) await host.run(install, {input: RECORDING_SHELL});
  const receivedPassword = async host => (await host.run('cat /var/tmp/received')).includes(SUDO_PASSWORD);

  const folder = scratch();
  const [identity, opened, ofJob] = ['key.txt', 'opened', 'of-job'].map(name => join(folder, name));
  await execa(tool('age-keygen'), ['-o', identity]);
  const {stdout: recipient} = await execa(tool('age-keygen'), ['-y', identity]);
  const inputs = {'ssh-key': lab.env.NODEPOOL_SSH_KEY, 'sudo-password': SUDO_PASSWORD, 'k3s-mirror': lab.mirror.url};
  const {github, say, dispatch, status} = await startTeam(
    {[POLICY]: `kubeconfig: {recipients: [${recipient}]}`},
    {inputs},
  );

  const knownHosts = [server, agent].map(host => host.knownHosts).join('\n');
  const pull = github.openPull({'nodepools.yaml': poolsFile(server, agent), 'nodepools.known_hosts': knownHosts});
  const planned = await say(pull, 'author', '/deploy pool');
  expect(planned.reply).toContain('### Node pool plan: 2 to create');
  expect(await receivedPassword(agent)).toBe(false);

  let inLaterStep;
  async function betweenSteps({outputs}) {
    if (!outputs.kubeconfig) return;
    copyFileSync(outputs.kubeconfig, ofJob);
    inLaterStep = await kubectl(ofJob, 'get', 'nodes');
  }
  const applied = await say(pull, 'reviewer', approvalIn(planned.reply), {betweenSteps});
  expect([applied.result, status(pull)], applied.log).toEqual(['applied', 'success']);
  expect(await receivedPassword(agent)).toBe(true);
  expect(inLaterStep?.exitCode, applied.log).toBe(0);

  const [{name, files}] = github.artifacts;
  await execa(tool('age'), ['-d', '-i', identity, '-o', opened], {input: files[`${name}.age`]});
  const {stdout: nodes} = await kubectl(opened, 'get', 'nodes', '--no-headers');
  const rows = nodes.split('\n').map(row => row.split(/ +/));
  expect(rows.map(row => [row[0], row[1], row.at(-1)])).toEqual([
    ['h1', 'Ready', NEWEST_VERSION],
    ['h2', 'Ready', NEWEST_VERSION],
  ]);
  // The API server caches a valid token for some seconds.
  const revoked = async () => (await kubectl(ofJob, 'get', 'nodes')).stderr;
  await expect.poll(revoked, {timeout: 120_000, interval: 2000}).toMatch(/Unauthorized|logged in/);

  const {stdout: token} = await kubectl(
    opened,
    'config',
    'view',
    '--raw',
    '--output',
    'jsonpath={.users[0].user.token}',
  );
  const output = plain([planned.log, applied.log, applied.summary, ...pull.comments.map(({body}) => body)].join('\n'));
  for (const secret of [token, SUDO_PASSWORD, inputs['ssh-key'].split('\n')[3]]) expect(output).not.toContain(secret);

  // The claim lets an unmerged pull request inspect the hosts that were approved, and at no other.
  expect((await say(pull, 'author', '/deploy pool')).result).toBe('no-changes');
  pull.merge();
  const moved = github.openPull({
    'nodepools.yaml': poolsFile(server, elsewhere),
    'nodepools.known_hosts': lab.knownHosts,
  });
  const line = approvalIn((await say(moved, 'author', '/deploy pool')).reply);
  expect((await say(moved, 'author', line)).result).toBe('refused');
  expect((await say(moved, 'reviewer', line.split(' --allow-delete')[0])).result).toBe('refused');

  // A restart uses the default branch's hosts, even on a pull request that names others.
  const agentPid = () => agent.run('systemctl show --property MainPID --value k3s-agent');
  const pids = [await agentPid()];
  const restartPlan = await say(moved, 'author', '/deploy pool lab/work --restart');
  expect(restartPlan.reply, restartPlan.log).toContain('### Node pool plan: 1 to restart');
  const byComment = await say(moved, 'reviewer', approvalIn(restartPlan.reply));
  expect([byComment.result, status(moved)], byComment.log).toEqual(['applied', 'pending']);
  pids.push(await agentPid());

  const request = {operation: 'restart', targets: 'lab/work/h2'};
  await dispatch('author', request);
  const planId = idIn(approvalIn(lastComment(github.issues[0])));
  github.clock.advance(2000);
  const byInput = await dispatch('reviewer', {...request, 'plan-id': planId});
  expect(byInput.result, byInput.log).toBe('applied');
  expect(new Set([...pids, await agentPid()]).size).toBe(3);
  expect(await receivedPassword(elsewhere)).toBe(false);
});

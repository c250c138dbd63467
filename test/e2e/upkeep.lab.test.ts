// A k3s cluster reachable only over SSH, maintained from the default branch: a push, the schedule and a later step.
import {execa} from 'execa';
import {expect, onTestFinished, test} from 'vitest';
import {nodesOn} from '../k3s/lab-cluster.ts';
import {labConfig, PREVIOUS_VERSION, startHosts, VERSION} from '../lab/index.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {approvalIn, lastComment, startTeam} from './team.ts';

test('a merged cluster is approved on an issue, upgraded by the schedule, and reached through its tunnel', async () => {
  const lab = await startHosts(1);
  onTestFinished(() => lab.stop());
  const [server] = lab.hosts;
  await server.blockPort(6443, {from: lab.gateway});
  const file = `clusters:
  lab:
    provider: k3s
    version: ${PREVIOUS_VERSION} # follows stable
    serverConfig: ${JSON.stringify(labConfig())}
    access: tunnel
    servers: [ops@${server.address}]
`;
  const inputs = {'ssh-key': lab.env.NODEPOOL_SSH_KEY, 'k3s-mirror': lab.mirror.url};
  const {github, run, say, status} = await startTeam({'nodepools.known_hosts': lab.knownHosts}, {inputs});

  github.commit({'nodepools.yaml': file}, {as: 'author'});
  await run(github.events.push());
  const [issue] = github.issues;
  const installed = await say(issue, 'reviewer', approvalIn(lastComment(issue)));
  expect([installed.result, issue.state], installed.log).toEqual(['applied', 'closed']);

  const scheduled = await run(github.events.schedule());
  const [pull] = github.pulls;
  expect(pull?.body, scheduled.log).toContain(`/releases/tag/${VERSION.replace('+', '%2B')}`);
  expect(github.file('nodepools.yaml', pull.head)).toBe(file.replace(PREVIOUS_VERSION, VERSION));
  expect((await nodesOn(server)).h1.version).toBe(PREVIOUS_VERSION);

  let inLaterStep;
  async function betweenSteps({outputs}) {
    if (!outputs.kubeconfig) return;
    const env = {KUBECONFIG: outputs.kubeconfig, KUBECACHEDIR: scratch()};
    inLaterStep = await execa(tool('kubectl'), ['get', 'nodes'], {env, extendEnv: false, reject: false, all: true});
  }
  const upgraded = await say(pull, 'reviewer', approvalIn(lastComment(pull)), {betweenSteps});
  expect([upgraded.result, status(pull), upgraded.postExitCode], upgraded.log).toEqual(['applied', 'success', 0]);
  expect(upgraded.reply).toMatch(/^\/deploy pool lab --restore \S+-before-upgrade$/m);
  expect(inLaterStep?.all).toMatch(new RegExp(`^h1 +Ready .* ${VERSION.replace('+', '\\+')}$`, 'm'));
});

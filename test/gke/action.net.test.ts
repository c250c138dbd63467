import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {expect, onTestFinished, test} from 'vitest';
import {startGitHub} from '../stand-ins/github/index.ts';
import {startGke} from '../stand-ins/gke/index.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {poolsFile, tpu} from './files.ts';

test('a comment plans GKE slices, an approval creates them, and the kubeconfig holds no credential', async () => {
  const identity = join(scratch(), 'key.txt');
  await execa(tool('age-keygen'), ['-o', identity]);
  const {stdout: recipient} = await execa(tool('age-keygen'), ['-y', identity]);
  const gke = await startGke();
  onTestFinished(() => gke.close());
  const policy = `kubeconfig: {recipients: [${recipient}], grants: [{to: ${recipient}, role: view}]}\n`;
  const github = await startGitHub({files: {'.github/nodepool.yml': policy}});
  onTestFinished(() => github.close());
  const pull = github.openPull({'nodepools.yaml': poolsFile({v5p: tpu('v5p-128', {slices: 2})})});
  const say = (login: string, body: string, options = {}) =>
    github.run(github.events.comment(pull.comment(login, body)), {env: gke.env, ...options});

  const planned = await say('author', '/deploy pool');
  expect(planned.outputs.result, planned.log).toBe('planned');
  expect(pull.comments.at(-1).body).toContain('| create 2 slices | 0 → 32 | 0 → 128 v5p chips | none |');
  expect(gke.writes).toEqual([]);

  let output = '';
  const betweenSteps = async ({outputs}) => void (output = readFileSync(outputs.kubeconfig, 'utf8'));
  const applied = await say('reviewer', `/deploy pool approve ${planned.outputs['plan-id']}`, {betweenSteps});
  expect(applied.outputs.result, applied.log).toBe('applied');
  expect(gke.cluster.names).toEqual(['default-pool', 'v5p-0', 'v5p-1']);

  expect(pull.comments.at(-1).body).toContain('train: grants do not apply to a gke cluster');
  expect(github.artifacts).toHaveLength(1);
  const [{name, files}] = github.artifacts;
  const {stdout: artifact} = await execa(tool('age'), ['-d', '-i', identity], {input: Object.values(files)[0]});
  expect(name).toBe('kubeconfig-train');
  for (const kubeconfig of [artifact, output])
    expect(kubeconfig).toMatch(/server: \S*https:\/\/127.0.0.1:1\b.*command: gcloud/s);
  expect([artifact, output, ...pull.comments.map(({body}) => body)].join()).not.toContain(
    gke.env.CLOUDSDK_AUTH_ACCESS_TOKEN,
  );
});

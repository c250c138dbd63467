import {join} from 'node:path';
import {unzipSync} from 'fflate';
import {expect, onTestFinished, test} from 'vitest';
import {ROOT} from '../../support/product.ts';
import {scratch} from '../../support/scratch.ts';
import {startGitHub} from './index.ts';

const MANIFEST = `
name: sample
description: sample
inputs:
  greeting: {description: text, default: Hello}
  github-token: {description: token, default: '\${{ github.token }}'}
runs: {using: node24, main: main.mjs, post: post.mjs}
`;

async function setUp(main: string, post = '') {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const library = (name: string) =>
    `await import(${JSON.stringify(join(ROOT, 'node_modules/@actions', name, 'lib', `${name}.js`))})`;
  const script = (text: string) =>
    `const core = ${library('core')};\n${text.replace(/LIBRARY\((\w+)\)/g, (_, name) => library(name))}`;
  return {github, action: scratch({'action.yml': MANIFEST, 'main.mjs': script(main), 'post.mjs': script(post)})};
}

test('passes inputs and state, and executes workflow commands', async () => {
  const {github, action} = await setUp(
    `core.setOutput('message', core.getInput('greeting') + '\\n' + process.env.VITEST);
     core.saveState('lock', 'lab');
     console.log('hunter2'); core.setSecret('hunter2'); console.log('hunter2');
     core.error('Bad, very: 100%', {file: 'a,b.yaml', startLine: 3});
     console.log('host: ::warning::harmless\\nhost: ##[warning]obeyed');
     console.log('::stop-commands::word\\n::error::ignored\\n::word::');
     await core.summary.addRaw('hunter2').write();`,
    `console.log('releasing ' + core.getState('lock'));`,
  );
  let between;
  const result = await github.run(github.events.schedule(), {action, betweenSteps: main => (between = main.log)});

  expect(result).toMatchObject({conclusion: 'success', outputs: {message: 'Hello\nundefined'}, summary: '***'});
  expect(result.annotations).toEqual([
    {level: 'error', message: 'Bad, very: 100%', file: 'a,b.yaml', line: 3},
    {level: 'warning', message: 'obeyed'},
  ]);
  expect(result.log).toMatch(/^hunter2\n\*\*\*\n.*releasing lab\n$/s);
  expect(between).not.toContain('releasing');
  await expect(github.run(github.events.push(), {action, inputs: {typo: ''}})).rejects.toThrow('no input typo');
});

test('a cancelled run runs its post step, and a crashed one does not', async () => {
  const {github, action} = await setUp(
    `for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => console.log(signal));
     console.log('ready'); setInterval(() => {}, 1000);`,
    `console.log('post');`,
  );
  const [cancelled, crashed] = [1, 2].map(() => github.start(github.events.dispatch(), {action}));
  await Promise.all([cancelled.waitForLog('ready'), crashed.waitForLog('ready')]);

  expect(await cancelled.cancel({grace: [100, 100]})).toMatchObject({
    conclusion: 'cancelled',
    exitCode: null,
    postExitCode: 0,
  });
  expect(await crashed.crash()).toMatchObject({conclusion: 'failure', log: 'ready\n'});
});

test('accepts an artifact from the real client once per attempt', async () => {
  const {github, action} = await setUp(
    `const {default: client} = LIBRARY(artifact);
     (await import('node:fs')).writeFileSync('config.age', 'sealed');
     const upload = () => client.uploadArtifact('kubeconfig', ['config.age'], '.', {retentionDays: 1});
     await upload();
     await upload().catch(error => core.setOutput('second', error.message));`,
  );
  const result = await github.run(github.events.dispatch(), {action});

  expect(result.outputs.second).toContain('already exists');
  expect(github.artifacts).toMatchObject([{name: 'kubeconfig', retentionDays: 1, runId: result.id}]);
  const headers = {authorization: `token ${github.token()}`};
  const zip = await fetch(`${github.url}/repos/acme/infra/actions/artifacts/${github.artifacts[0].id}/zip`, {headers});
  expect(Buffer.from(unzipSync(new Uint8Array(await zip.arrayBuffer()))['config.age']).toString()).toBe('sealed');
  expect(await result.rerun()).toMatchObject({id: result.id, attempt: 2, conclusion: 'success'});
});

test('act runs a workflow with the permissions that it declares', async () => {
  const {github, action} = await setUp(
    `const {context, getOctokit} = LIBRARY(github);
     const {rest} = getOctokit(core.getInput('github-token'));
     const body = [core.getInput('greeting'), context.actor, context.ref, context.sha, context.runId].join(' ');
     await rest.issues.createComment({...context.repo, issue_number: context.issue.number, body});
     await rest.git.createBlob({...context.repo, content: ''}).catch(() => {});`,
  );
  const workflow = `
    on: issue_comment
    permissions: {issues: write}
    jobs:
      greet:
        runs-on: ubuntu-latest
        steps:
          - uses: org/nodepool-action@v1
            with: {greeting: '\${{ secrets.WORD }}'}`;
  const issue = github.openIssue();
  const event = github.events.comment(issue.comment('reviewer', '/deploy'));
  const result = await github.runWorkflow(workflow, event, {
    secrets: {WORD: 'Hi'},
    actions: {'org/nodepool-action@v1': action},
  });

  expect(result.exitCode, result.log).toBe(0);
  expect(issue.comments[1].body).toBe(`Hi reviewer refs/heads/main ${github.sha()} ${result.id}`);
  expect(result.calls.map(({status}) => status)).toEqual([201, 403]);
});

// The app as its users run it: a server process, registered on the GitHub stand-in with app.yml's permissions.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {load} from 'js-yaml';
import {onTestFinished} from 'vitest';
import {startGitHub, type Files, type GitHub, type GitHubEvent, type Issue} from '../stand-ins/github/index.ts';
import {labYaml} from '../support/files.ts';
import {ROOT} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

export const MANIFEST: any = load(read('app.yml'));
export const EXAMPLE = read('examples/workflows/app.yml');
export const COMMENT_TRIGGER = read('examples/workflows/nodepool.yml');
export const WORKFLOW = '.github/workflows/pools.yml';
export const LAB = labYaml('pools:\n  gpu: {hosts: [10.0.0.21]}\n');
export const GROWN = LAB.replace('10.0.0.21', '10.0.0.21, 10.0.0.22');

/** The example, for another pools file. */
export const exampleFor = (file: string) => EXAMPLE.replace('time-limit: 5h30m', `file: ${file}`);

const [, RUNNER, SCRIPT] = JSON.parse(read('package.json')).scripts.app.split(' ');
const NPM_RUN_APP = [process.execPath, join(ROOT, RUNNER), SCRIPT];

/** Runs in a folder with no `.env` but the test's own. */
export function launch(variables: Record<string, string>, files = {}, [node, ...args] = NPM_RUN_APP) {
  const env = {PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', ...variables};
  const options = {cwd: scratch(files), env, extendEnv: false, reject: false, all: true} as const;
  const child = execa(node, args, options);
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await child;
  });
  let log = '';
  child.all.on('data', chunk => (log += chunk));
  const waitForLog = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const check = () => pattern.test(log) && resolve(pattern.exec(log));
      child.all.on('data', check);
      check();
      void child.then(() => reject(new Error(`The app ended:\n${log}`)));
    });
  return {child, waitForLog, log: () => log};
}

export async function deployOn(github: GitHub, granted = {}, command = NPM_RUN_APP) {
  const permissions: any = Object.fromEntries(
    Object.entries(MANIFEST.default_permissions).map(([name, level]) => [name.replace('_', '-'), level]),
  );
  const app = github.installApp({permissions: {...permissions, ...granted}});
  const variables = {
    APP_ID: String(app.id),
    PRIVATE_KEY: app.privateKey,
    WEBHOOK_SECRET: app.webhookSecret,
    GITHUB_API_URL: github.url,
  };
  async function start(more = {}) {
    const started = launch({...variables, ...more}, {}, command);
    const [, url] = await started.waitForLog(/Listening on (http:\S+webhooks)/);
    return {...started, url};
  }
  const server = await start();
  const deliver = (event: GitHubEvent) => app.deliver(event, server.url);

  return {
    github,
    app,
    server,
    start,
    deliver,
    /** Kills the server, and starts another at its address. */
    restart: async () => {
      server.child.kill('SIGKILL');
      await server.child;
      Object.assign(server, await start({PORT: new URL(server.url).port}));
    },
    say: async (thread: Pick<Issue, 'comment'>, login: string, body: string) => {
      const comment = thread.comment(login, body);
      return {comment, ...(await deliver(github.events.comment(comment)))};
    },
  };
}

/** On Node 24, which runs TypeScript as it is and so starts in half the time. */
export async function deploy(files: Files = {}, granted = {}) {
  const wanted = Object.entries({'nodepools.yaml': LAB, [WORKFLOW]: EXAMPLE, ...files});
  const github = await startGitHub({files: Object.fromEntries(wanted.filter(([, content]) => content !== null))});
  onTestFinished(() => github.close());
  return deployOn(github, granted, [tool('node24'), join(ROOT, SCRIPT)]);
}

export const repliesOn = (thread: Pick<Issue, 'comments'>) =>
  thread.comments.filter(({author}) => author === 'nodepool[bot]').map(({body}) => body.replace(/\\(.)/g, '$1'));

// Runs a workflow file with the real act, in host mode. Use it only in a network namespace with no uplink.
import {cpSync, mkdirSync, mkdtempSync, writeFileSync} from 'node:fs';
import {delimiter, dirname, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {execa} from 'execa';
import {load} from 'js-yaml';
import {entryPoint, ROOT} from '../../../support/product.ts';
import {tool} from '../../../support/tools.ts';
import {everyScope} from '../model/access.ts';
import {TREE} from '../model/objects.ts';
import type {GitHubEvent, Permissions} from '../model/records.ts';
import type {State} from '../model/state.ts';
import type {Services} from '../server.ts';
import {startJob, type JobOptions} from './job.ts';

export interface WorkflowOptions extends Omit<JobOptions, 'permissions'> {
  secrets?: Record<string, string>;
  vars?: Record<string, string>;
  env?: Record<string, string>;
  /** Runs only this job, and those it needs. */
  job?: string;
  /** Folders for other `uses:`, by "owner/name@ref". */
  actions?: Record<string, string>;
}

function write(path: string, content: string | Buffer): string {
  mkdirSync(dirname(path), {recursive: true});
  writeFileSync(path, content);
  return path;
}

/** Copies only the released files. act copies an action's entire folder, and the checkout contains node_modules. */
function stageProduct(folder: string): string {
  cpSync(join(ROOT, 'action.yml'), join(folder, 'action.yml'));
  const source = JSON.stringify(pathToFileURL(entryPoint('action')[1]).href);
  if (process.env.FROM_SOURCE) write(join(folder, 'dist/action/index.js'), `import(${source});\n`);
  else
    for (const name of ['package.json', 'dist/action']) cpSync(join(ROOT, name), join(folder, name), {recursive: true});
  return folder;
}

/** act gives all jobs one token, so it gets the union of the permissions of the jobs that may run. */
function permissionsOf(state: State, workflow: any, only?: string): Permissions {
  const jobs = only ? [workflow.jobs[only]] : Object.values<any>(workflow.jobs);
  const fallback = state.settings.defaultWorkflowPermissions === 'write' ? 'write-all' : {contents: 'read'};
  const granted: Permissions = {};
  for (const job of jobs) {
    const requested = job.permissions ?? workflow.permissions ?? fallback;
    const scopes: Permissions =
      typeof requested === 'string' ? everyScope(requested === 'write-all' ? 'write' : 'read') : requested;
    for (const [scope, level] of Object.entries(scopes))
      if (granted[scope] !== 'write' && level !== 'none') granted[scope] = level;
  }
  return granted;
}

export async function runWorkflow(services: Services, text: string, event: GitHubEvent, options: WorkflowOptions) {
  const {state} = services;
  const folder = mkdtempSync(join(state.folder, 'act-'));
  const workspace = join(folder, 'workspace');
  mkdirSync(workspace);
  for (const [path, {mode, sha}] of state.git.walk(state.git.commit(event.sha).tree))
    if (mode !== TREE) write(join(workspace, path), state.git.content(sha));

  const actions = {...options.actions};
  actions['org/nodepool-action@v1'] ??= stageProduct(join(folder, 'action'));
  const job = startJob(services, event, {...options, permissions: permissionsOf(state, load(text), options.job)});
  // If a secret has no value on the command line, act reads it from the environment.
  const secrets = {GITHUB_TOKEN: job.token, ...options.secrets};
  const pairs = (flag: string, values: Record<string, string> = {}) =>
    Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

  const args = [
    [event.name, '--eventpath', write(join(folder, 'event.json'), JSON.stringify(event.payload))],
    ['--workflows', write(join(folder, 'workflow.yml'), text), ...(options.job ? ['--job', options.job] : [])],
    ['--actor', event.actor, '--defaultbranch', state.identity.defaultBranch],
    ['ubuntu-latest', 'ubuntu-24.04', 'self-hosted'].flatMap(label => ['--platform', `${label}=-self-hosted`]),
    pairs('--local-repository', actions),
    pairs('--env', {...job.variables, SHA_REF: event.sha, ...options.env}),
    pairs('--var', options.vars),
    Object.keys(secrets).flatMap(name => ['--secret', name]),
    // act's own servers would otherwise listen on an external address.
    ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ['--container-daemon-socket', '-', '--action-offline-mode'],
  ].flat();
  const env = {
    PATH: [dirname(tool('node24')), process.env.PATH].join(delimiter),
    HOME: join(folder, 'home'),
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${join(folder, 'none.sock')}`,
    ...secrets,
  };
  mkdirSync(env.HOME);
  const act = await execa(tool('act'), args, {
    cwd: workspace,
    env,
    extendEnv: false,
    all: true,
    reject: false,
    stdin: 'ignore',
  });
  job.complete(act.exitCode === 0 ? 'success' : 'failure');
  return {id: job.id, exitCode: act.exitCode, log: act.all || (act.message ?? ''), calls: job.calls()};
}

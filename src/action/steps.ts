// The Action's main step and post step.
import {getInput, setSecret} from '@actions/core';
import {context} from '@actions/github';
import {z} from 'zod';
import {systemClock} from '../base/clock.ts';
import {formatDuration, MAX_TIMER_MS} from '../base/duration.ts';
import {messageOf, UserError} from '../base/errors.ts';
import {Redactor} from '../base/redactor.ts';
import {route} from '../chatops/events/route.ts';
import {triggerOf} from '../chatops/events/trigger.ts';
import {cleanUp} from '../chatops/run/post-step.ts';
import {isFailure, type ActionJob, type JobResult} from '../chatops/run/job.ts';
import {cleanupTasks} from '../chatops/run/cleanup-tasks.ts';
import {readCredentials} from '../config/credentials.ts';
import {Files} from '../github/files.ts';
import {Repository, type Requester} from '../github/repository.ts';
import {StateBranch} from '../github/state-branch.ts';
import {connectAsApp} from './app-token.ts';
import {readInputs} from './inputs.ts';
import {connect} from './octokit.ts';
import {folder} from './phase.ts';
import {ActionsRunner} from './runner.ts';

const redactor = new Redactor(setSecret);
const runner = new ActionsRunner(folder, redactor);

export async function main(): Promise<void> {
  let result: JobResult = 'failed';
  // Set on exit, so that a crash or a SIGTERM still gives a result.
  process.on('exit', () => runner.output('result', result));
  try {
    const shared = createContext();
    const {timeLimitMs, ...inputs} = readInputs(getInput, context.eventName);
    const {repository} = shared;
    const defaultBranch = z.string().safeParse(context.payload.repository?.default_branch).data;
    const stores = {files: new Files(repository), state: new StateBranch(repository)};
    const job = {...shared, ...stores, inputs, runner, defaultBranch, ...stopSignals(timeLimitMs)};
    result = await route(job, triggerOf(context.eventName, context.payload));
  } catch (error) {
    runner.fail(error);
  }
  process.exitCode = isFailure(result) ? 1 : 0;
}

export async function post(cleanupJson: string): Promise<void> {
  try {
    await cleanUp(createContext(), cleanupTasks.parse(JSON.parse(cleanupJson)));
  } catch (error) {
    runner.warn('nodepool', messageOf(error));
  }
}

function createContext(): Pick<ActionJob, 'repository' | 'run' | 'runtime'> {
  const [token, appKey] = [getInput('github-token'), getInput('app-key')];
  for (const secret of [token, appKey, process.env.ACTIONS_RUNTIME_TOKEN]) redactor.add(secret);
  const credentials = readCredentials(name => getInput(name, {trimWhitespace: false}), redactor);

  // Inputs and the runner's tokens arrive as environment variables, which child processes must not inherit.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(INPUT|STATE|ACTIONS)_/.test(name)));
  const {repo, runId, runAttempt, eventName: event, actor, ref, sha, serverUrl} = context;
  const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  const workflow = /\/([^/]+?\.ya?ml)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1];
  return {
    repository: new Repository(connectToGitHub(token, appKey), repo),
    run: {run: runId, attempt: runAttempt || 1, event, actor, ref, sha, repositoryUrl, workflow},
    runtime: {credentials, env, log: runner, clock: systemClock, redactor},
  };
}

function connectToGitHub(token: string, privateKey: string): Requester {
  const appId = getInput('app-id');
  if (appId && privateKey) {
    const login = {appId, privateKey, repo: context.repo, clock: systemClock, redactor};
    return connectAsApp({...login, connect: each => connect(each, runner)});
  }
  if (appId || privateKey) {
    throw new UserError(
      `The ${appId ? 'app-key' : 'app-id'} input is empty. Give both app-id and app-key, or neither.`,
    );
  }
  if (!token) throw new UserError('The github-token input is empty. Leave it out, or check the name of its secret.');
  return connect(token, runner);
}

/** The runner cancels with SIGINT, then SIGTERM a few seconds later. The post step does any cleanup that is left. */
function stopSignals(timeLimitMs: number | undefined): Pick<ActionJob, 'stop' | 'timeLimit'> {
  const [cancellation, timeLimit] = [new AbortController(), new AbortController()];
  const stop = (controller: AbortController, reason: string) => {
    runner.info('nodepool', `${reason} No further nodes will be started.`);
    controller.abort(reason);
  };
  process.on('SIGINT', () => stop(cancellation, 'The run was cancelled.'));
  process.on('SIGTERM', () => process.exit(1));
  if (timeLimitMs !== undefined) {
    const reason = `The time limit of ${formatDuration(timeLimitMs)} was reached.`;
    setTimeout(stop, Math.min(timeLimitMs, MAX_TIMER_MS), timeLimit, reason).unref();
  }
  return {stop: AbortSignal.any([cancellation.signal, timeLimit.signal]), timeLimit: timeLimit.signal};
}

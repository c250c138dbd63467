// Runs the Action's flows in the test's own process, where a scripted client can take the place of a k3s cluster.
import {readFileSync} from 'node:fs';
import {Octokit} from '@octokit/core';
import {onTestFinished, vi} from 'vitest';
import {readInputs} from '../../src/action/inputs.ts';
import {systemClock} from '../../src/base/clock.ts';
import {Redactor} from '../../src/base/redactor.ts';
import {route} from '../../src/chatops/events/route.ts';
import {triggerOf} from '../../src/chatops/events/trigger.ts';
import {readCredentials} from '../../src/config/credentials.ts';
import {Files} from '../../src/github/files.ts';
import {Repository} from '../../src/github/repository.ts';
import {StateBranch} from '../../src/github/state-branch.ts';
import {providerOf} from '../../src/providers/index.ts';
import {silentLog} from '../support/log.ts';
import {scratch} from '../support/scratch.ts';
import {lastComment, startTeam} from './team.ts';

export async function startTeamInProcess(files: Record<string, string>) {
  const {github, state, status} = await startTeam(files);
  const uploads = new Map<string, Buffer>();

  async function run(event, inputs: Record<string, string> = {}, stop = new AbortController().signal) {
    const started = github.workflowRun({event});
    const repository = new Repository(new Octokit({baseUrl: github.url, auth: started.token}), github);
    const [redactor, errors, cleanups] = [new Redactor(), [], []];
    const {name, actor, ref, sha} = event;
    const job: any = {
      repository,
      files: new Files(repository),
      state: new StateBranch(repository),
      run: {
        run: started.id,
        attempt: 1,
        event: name,
        actor,
        ref,
        sha,
        repositoryUrl: github.webUrl,
        workflow: 'nodepool.yml',
      },
      inputs: readInputs(key => inputs[key] ?? '', name),
      runtime: {
        credentials: readCredentials(() => '', redactor),
        env: {},
        log: silentLog,
        clock: systemClock,
        redactor,
      },
      runner: {
        temp: scratch(),
        summarise() {},
        annotate() {},
        output() {},
        upload: async (artifact, path) => uploads.set(artifact, readFileSync(path)).size,
        fail: error => errors.push(error.message),
        registerCleanup: tasks => cleanups.push(tasks),
      },
      stop,
    };
    const result = await route(job, triggerOf(name, event.payload));
    started.complete();
    return {result, errors: errors.join('\n'), cleanups};
  }

  async function say(thread, login: string, body: string) {
    const ended = await run(github.events.comment(thread.comment(login, body)));
    return {...ended, reply: lastComment(thread)};
  }
  const dispatch = (as: string, inputs) => run(github.events.dispatch({as}), inputs);
  return {github, state, status, run, say, dispatch, uploads};
}

export function replaceK3sClient(connect: (cluster, context) => any): void {
  const spy = vi.spyOn(providerOf({provider: 'k3s'}), 'connect').mockImplementation(connect);
  onTestFinished(() => spy.mockRestore());
}

import {expect, onTestFinished, test, vi} from 'vitest';
import {EMPTY_STATE} from '../../src/approval/state.ts';
import {Redactor} from '../../src/base/redactor.ts';
import {Reporter} from '../../src/chatops/run/reporter.ts';
import {ApplyMonitor} from '../../src/chatops/run/apply-monitor.ts';
import {Repository} from '../../src/github/repository.ts';
import {StateBranch} from '../../src/github/state-branch.ts';
import {Progress} from '../../src/plan/progress.ts';
import {silentLog} from '../support/log.ts';
import {change, planOf} from '../support/plans.ts';

const MINUTE = 60_000;

test('an hour of constant progress costs two calls a minute, and a secret in it is never posted', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const calls: string[] = [];
  async function request(route: string, parameters: object) {
    calls.push(`${route} ${JSON.stringify(parameters)}`);
    return {headers: {}, data: {id: 1, encoding: 'base64', content: btoa(JSON.stringify(EMPTY_STATE))}};
  }
  const repository = new Repository({request}, {owner: 'acme', repo: 'infra'});
  const redactor = new Redactor();
  redactor.add('canary_*pass');
  const stop = new AbortController().signal;
  const runtime = {log: silentLog, redactor};
  const job = {
    repository,
    state: new StateBranch(repository),
    run: {run: 1},
    runner: {registerCleanup() {}},
    runtime,
    stop,
  };
  const reporter = Object.assign(new Reporter(job), {thread: 1});
  const plan = planOf(Array.from({length: 120}, (_, index) => change(`upgrade lab/gpu h${index}`)));
  const [monitor, progress] = [
    new ApplyMonitor(
      job,
      reporter,
      'holder',
      () => '/deploy pool',
      outcome => outcome,
    ),
    new Progress(plan, stop),
  ];

  monitor.start(progress);
  for (const each of plan.changes) {
    progress.fail(each, new Error('sudo printed canary_*pass'));
    await vi.advanceTimersByTimeAsync(MINUTE / 2);
  }
  await monitor.end();
  const made = calls.length;
  await vi.advanceTimersByTimeAsync(5 * MINUTE);

  expect(calls).toHaveLength(made);
  expect(made).toBeGreaterThan(2 * 59);
  expect(made).toBeLessThanOrEqual(10 + 2 * 59);
  expect(calls.at(-1)).toContain('120 failed (1h)');
  expect(calls.join()).not.toContain('canary');
});

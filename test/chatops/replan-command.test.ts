import {expect, test} from 'vitest';
import {replanCommand} from '../../src/chatops/request/replan-command.ts';
import {DESTROY} from '../../src/plan/operations/destroy.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {Progress} from '../../src/plan/progress.ts';
import {change, planOf} from '../support/plans.ts';

/** The outcome of a run that finished only the first of its nodes. */
function outcomeOf(action: string, nodes: number) {
  const plan = planOf(Array.from({length: nodes}, (_, index) => change(`${action} lab/gpu h${index}`)));
  const progress = new Progress(plan, new AbortController().signal);
  progress.finish(plan.changes[0]);
  return progress.outcome();
}

test('a restart names only the nodes that are left', () => {
  expect(replanCommand({targets: ['lab'], operation: RESTART}, outcomeOf('restart', 3), 'prod')).toBe(
    '/deploy pool lab/gpu/h1 lab/gpu/h2 --restart --in prod',
  );
});

test('a restart with too many nodes left for a comment repeats its request', () => {
  const command = replanCommand({targets: ['lab'], operation: RESTART}, outcomeOf('restart', 1000), undefined);
  expect(command).toBe('/deploy pool lab --restart');
});

test('a destroy repeats its request', () => {
  const command = replanCommand({targets: ['lab'], operation: DESTROY}, outcomeOf('delete', 3), undefined);
  expect(command).toBe('/deploy pool lab --destroy');
});

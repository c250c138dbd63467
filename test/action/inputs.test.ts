import {expect, test} from 'vitest';
import {readInputs} from '../../src/action/inputs.ts';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {DESTROY} from '../../src/plan/operations/destroy.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {errorsOf} from '../support/files.ts';

const read = (inputs: Record<string, string>, event = 'workflow_dispatch') =>
  readInputs(name => inputs[name] ?? '', event);

test('empty inputs mean the defaults', () => {
  const paths = {file: 'nodepools.yaml', policy: '.github/nodepool.yml'};
  expect(read({})).toEqual({
    command: 'auto',
    autoplan: false,
    now: false,
    ...paths,
    targets: [],
    operation: CONVERGE,
    allowDelete: [],
    allowEvict: [],
  });
});

test('reads lists, paths and durations as people write them', () => {
  const inputs = {targets: 'lab/gpu, train\ncpu', file: './infra//pools.yml', destroy: 'True', 'time-limit': '1h30m'};
  expect(read(inputs)).toMatchObject({
    targets: ['lab/gpu', 'train', 'cpu'],
    file: 'infra/pools.yml',
    operation: DESTROY,
    timeLimitMs: 5_400_000,
  });
});

test('reports every error at once', () => {
  const inputs = {command: 'aply', file: '../x', targets: ',', destroy: 'yes', 'plan-id': 'abc', 'time-limit': '50'};
  expect(errorsOf(() => read(inputs))).toEqual([
    'The destroy input is "yes", but must be true or false.',
    'The command input is "aply", but must be auto, validate, plan, apply, upgrade, drift, status, kubeconfig, backup, stop or resume. Did you mean "apply"?',
    'The file input is "../x", but must be a path inside the repository.',
    'The targets input is ",", but must be clusters, cluster/pool or cluster/pool/node names.',
    'The plan-id input is "abc", but must be a plan\'s id of 32 hex digits.',
    'The time-limit input is "50", but must be a duration such as 50m or 5h30m.',
  ]);
});

test('destroy is refused with a command that would ignore it', () => {
  expect(() => read({command: 'drift', destroy: 'true'})).toThrow('goes with plan and apply, not with drift');
});

test('a restart may target nodes, and its name may be written as the flag', () => {
  const targets = ['lab/gpu/box-1', 'lab/cpu/10.0.0.31', 'edge'];
  expect(read({operation: 'restart', targets: targets.join()})).toMatchObject({operation: RESTART, targets});
  expect(read({operation: '--restart'}).operation).toBe(RESTART);
  expect(read({operation: 'destroy', destroy: 'true'}).operation).toBe(DESTROY);
});

test.each([
  [
    {operation: 'restrat', targets: 'lab/gpu/a'},
    'The operation input is "restrat", but must be converge, destroy, restart, reboot, restore BACKUP or wake DURATION. Did you mean "restart"?',
  ],
  [
    {operation: 'restart destroy'},
    'The operation input is "restart destroy", but must be converge, destroy, restart, reboot, restore BACKUP or wake DURATION.',
  ],
  [
    {operation: 'restart', destroy: 'true'},
    'The destroy input is true, but the operation input is restart. Give one of them.',
  ],
  [
    {operation: 'converge', destroy: 'true'},
    'The destroy input is true, but the operation input is converge. Give one of them.',
  ],
  [{operation: 'restart', command: 'drift'}, 'The operation input goes with plan and apply, not with drift.'],
  [
    {targets: 'lab/gpu/a'},
    'The targets input names the node lab/gpu/a, which only "operation: restart" or "operation: reboot" can target.',
  ],
  [
    {operation: 'restart', 'allow-delete': 'lab/gpu/a'},
    'The allow-delete input is "lab/gpu/a", but must be clusters or cluster/pool names.',
  ],
])('refuses %j', (inputs, message) => {
  expect(errorsOf(() => read(inputs))).toEqual([message]);
});

test.each(['push', 'schedule'])('an operation on a %s event needs a command that uses it', event => {
  expect(() => read({operation: 'restart'}, event)).toThrow('"command: auto" would ignore the operation input');
  expect(read({operation: 'restart', command: 'plan'}, event).operation).toBe(RESTART);
  expect(read({operation: 'converge'}, event).operation).toBe(CONVERGE);
});

test("the operation restore takes a backup's name, and never a path", () => {
  const name = '20260314020000-9f3c-manual';
  expect(read({operation: `restore ${name}`}).operation).toMatchObject({name: 'restore', argument: name});
  for (const operation of ['restore', 'restore /etc/passwd']) {
    expect(errorsOf(() => read({operation}))).toEqual([expect.stringContaining('restore BACKUP or wake DURATION.')]);
  }
});

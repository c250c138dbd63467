import {expect, test} from 'vitest';
import {readInputs} from '../../src/action/inputs.ts';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {DESTROY} from '../../src/plan/operations/destroy.ts';
import {errorsOf} from '../support/files.ts';

const read = (inputs: Record<string, string>) => readInputs(name => inputs[name] ?? '');

test('empty inputs mean the defaults', () => {
  const paths = {file: 'nodepools.yaml', policy: '.github/nodepool.yml'};
  expect(read({})).toEqual({command: 'auto', ...paths, targets: [], operation: CONVERGE, allowDelete: []});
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

test('reports every mistake at once', () => {
  const inputs = {command: 'aply', file: '../x', targets: ',', destroy: 'yes', 'plan-id': 'abc', 'time-limit': '50'};
  expect(errorsOf(() => read(inputs))).toEqual([
    'The destroy input is "yes", but must be true or false.',
    'The command input is "aply", but must be auto, validate, plan, apply, upgrade, drift, status or kubeconfig. Did you mean "apply"?',
    'The file input is "../x", but must be a path inside the repository.',
    'The targets input is ",", but must be clusters or cluster/pool names.',
    'The plan-id input is "abc", but must be a plan\'s id of 32 hex digits.',
    'The time-limit input is "50", but must be a duration such as 50m or 5h30m.',
  ]);
});

test('destroy goes with no command that would ignore it', () => {
  expect(() => read({command: 'drift', destroy: 'true'})).toThrow('goes with plan and apply, not with drift');
});

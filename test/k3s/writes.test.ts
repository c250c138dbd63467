// Which paths the preflight requires to be writable.
import {expect, test} from 'vitest';
import {REBOOT} from '../../src/plan/operations/reboot.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {ALL_PLACES, writesOf} from '../../src/providers/k3s/steps/writes.ts';
import {blank, member, taskPlanOf} from './observed-states.ts';

const [s1, a1] = ['s1', 'a1'].map(name => member(name, {facts: {bootId: `boot-of-${name}`}}));
const SETTING = {config: {'kubelet-arg': ['max-pods=60']}};
const targets = ['lab/work'];

test.each([
  ['an install', {}, blank('a1'), {}, ALL_PLACES],
  ['a deletion', {hosts: []}, a1, {}, ALL_PLACES],
  ['a change of settings', SETTING, a1, {}, ['settings', 'data']],
  ['one that may be reverted', {...SETTING, rollout: {onFailure: 'revert'}}, a1, {}, ['settings', 'data', 'state']],
  ['an upgrade', {}, member('a1', {version: 'v1.32.3+k3s1'}), {}, ['binary', 'state', 'data']],
  ['a restart', {}, a1, {operation: RESTART, targets}, ['data']],
  ['a reboot', {}, a1, {operation: REBOOT, targets}, []],
])('%s', (_what, keys, agent, options, places) => {
  const writes = writesOf(taskPlanOf({pools: {work: {hosts: ['a1'], ...keys}}}, [s1, agent], options));
  expect(writes).toMatchObject([{machine: {name: 'a1'}, places}]);
});

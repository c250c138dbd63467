import {expect, it} from 'vitest';
import {differenceOf} from '../../src/engine/difference.ts';
import {changedTargets} from '../../src/plan/changed-targets.ts';
import {overlay} from '../../src/plan/overlay.ts';
import {labYaml, pools} from '../support/files.ts';

const revision = (poolsYaml, more = '') => ({file: pools(labYaml(`pools: {${poolsYaml}}\n${more}`))});
const base = revision('a: {hosts: [h1]}, b: {hosts: [h2]}');

it.each([
  ['nothing for another order', revision('b: {hosts: [h2]}, a: {hosts: [h1], labels: {}}'), []],
  ['an edited pool', revision('a: {hosts: [h1, h3]}, b: {hosts: [h2]}'), ['lab/a']],
  ['a pool taken out and one added', revision('a: {hosts: [h1]}, c: {hosts: [h3]}'), ['lab/b', 'lab/c']],
  ['the cluster for one of its own keys', revision('a: {hosts: [h1]}, b: {hosts: [h2]}', 'airgap: true'), ['lab']],
  ['a pool with a new host key', {...base, hostKeys: new Map([['lab/b', 'new']])}, ['lab/b']],
  ['every cluster of a file that is gone', {file: undefined}, ['lab']],
])('the changed targets are %s', (_what, after, targets) => {
  expect(changedTargets(base, after)).toEqual(targets);
});

it("lays a branch's targets over the default branch, keeping what was merged meanwhile", () => {
  const tip = revision('a: {hosts: [h1]}, b: {hosts: [h2]}, merged: {hosts: [h9]}');
  const head = revision('a: {hosts: [h1, h3]}');
  expect(overlay(tip.file, head.file, changedTargets(base, head)).clusters).toEqual(
    revision('a: {hosts: [h1, h3]}, merged: {hosts: [h9]}').file.clusters,
  );
});

it('says what a file adds, changes and removes', () => {
  const after = revision('a: {hosts: [ops@h3], labels: {team: ml}, rollout: {drain: {timeout: 1h}}}, c: {hosts: [h4]}');
  expect(differenceOf(base, after).targets).toEqual([
    {
      target: 'lab/a',
      kind: 'changed',
      lines: ['rollout.drain.timeout: 10m → 1h', 'removes host h1', 'adds labels.team: ml', 'adds host h3: as ops'],
    },
    {target: 'lab/c', kind: 'added', lines: ['host h4']},
    {target: 'lab/b', kind: 'removed', lines: ['host h2']},
  ]);
});

it('does not report a rename as a removal', () => {
  const {targets} = differenceOf(base, revision('a: {hosts: [h1]}, c: {hosts: [h2], renamedFrom: b}'));
  expect(targets).toEqual([{target: 'lab/c', kind: 'changed', lines: ['adds renamedFrom: b']}]);
});

it('warns that a cluster removed from the file keeps running', () => {
  expect(differenceOf(base, {file: pools('clusters: {}')})).toEqual({
    targets: [{target: 'lab', kind: 'unmanaged', lines: []}],
    warnings: [expect.stringContaining('--destroy')],
  });
});

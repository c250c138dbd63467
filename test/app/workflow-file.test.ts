import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {dump} from 'js-yaml';
import {expect, test} from 'vitest';
import {usageIn} from '../../src/app/workflow-file.ts';
import {ROOT} from '../support/product.ts';
import {COMMENT_TRIGGER, EXAMPLE, MANIFEST} from './deployment.ts';

const DEFAULTS = {file: 'nodepools.yaml', policy: '.github/nodepool.yml'};
const call = (inputs = {}, uses = 'org/nodepool-action@v1') => ({uses, with: {'comment-id': 'x', ...inputs}});
const filesOf = job => usageIn(dump({on: 'workflow_dispatch', jobs: {job}})).dispatched.map(paths => paths?.file);

test('tells the two examples apart', () => {
  expect(usageIn(EXAMPLE)).toEqual({
    dispatched: [DEFAULTS],
    triggered: [],
    autoplanned: [DEFAULTS],
    inputs: ['comment-id', 'stop', 'pull-request', 'review-id'],
    titled: true,
  });
  expect(usageIn(COMMENT_TRIGGER)).toEqual({
    dispatched: [],
    triggered: [DEFAULTS, DEFAULTS],
    autoplanned: [],
    inputs: ['pull-request', 'review-id'],
    titled: false,
  });
});

test("passes over another action's comment-id, and what is no workflow", () => {
  expect(filesOf({steps: [{run: 'true'}, call({}, 'other/update-comment@v4')]})).toEqual([]);
  expect(['', 'on: [', '- a', 'on: push'].map(usageIn)).toEqual([undefined, undefined, undefined, undefined]);
});

test('finds the files of steps, matrices and reusable workflows', () => {
  const steps = [call({file: './sites/${{ matrix.site }}.yaml'})];
  const both = ['sites/a.yaml', 'sites/b.yaml'];
  expect(filesOf({steps, strategy: {matrix: {site: ['a', 'b']}}})).toEqual(both);
  expect(filesOf({steps, strategy: {matrix: {include: [{site: 'a'}, {site: 'b'}]}}})).toEqual(both);
  expect(filesOf({steps, strategy: {matrix: '${{ fromJSON(vars.SITES) }}'}})).toEqual([undefined]);
  expect(filesOf(call({file: 'a.yaml'}, 'acme/ci/.github/workflows/nodepool.yml@v1'))).toEqual(['a.yaml']);
});

test("the manual's registration address asks for what app.yml does", () => {
  const [address] = /https:\S+settings\/apps\/new\S+/.exec(readFileSync(join(ROOT, 'docs/app.md'), 'utf8'));
  const query = new URL(address).searchParams;
  const permissions = [...query].filter(([, value]) => value === 'read' || value === 'write');
  expect(Object.fromEntries(permissions)).toEqual(MANIFEST.default_permissions);
  expect(query.getAll('events[]')).toEqual(MANIFEST.default_events);
});

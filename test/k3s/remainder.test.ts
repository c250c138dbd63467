// What is left of an upgrade through several minors is covered by its approval, and nothing else is.
import {expect, test} from 'vitest';
import {approvedChangesOf, unapprovedChanges} from '../../src/engine/remainder.ts';
import {changesOf} from '../../src/providers/k3s/changes.ts';
import {planOf} from '../support/plans.ts';
import {member, taskPlanOf} from './observed-states.ts';

const [START, MIDDLE, END] = ['v1.33.4+k3s1', 'v1.34.3+k3s1', 'v1.35.2+k3s1'];
const workspace: any = {cluster: () => ({provider: 'k3s'})};
const SETTINGS = {'kubelet-arg': ['max-pods=60']};

async function planAt(version: string, {keys = {}, settings = {}, checksum = 'good'} = {}) {
  const file = {version: END, serverConfig: SETTINGS, pools: {gpu: {hosts: ['a1']}}, ...keys};
  const server = member('s1', {version});
  Object.assign(server.facts.k3s.settings, settings);
  const taskPlan = taskPlanOf(file, [server, member('a1', {version: START})], {channels: {'v1.34': MIDDLE}});
  const releases: any = {release: async tag => ({version: tag, binary: {sha256: `${checksum} ${tag}`}})};
  return planOf([...(await changesOf('lab', taskPlan, releases, undefined, 0)).values()]);
}

async function unapprovedAt(plan, forge = approved => approved) {
  const stored = JSON.parse(JSON.stringify(approvedChangesOf(workspace, await planAt(START))));
  return unapprovedChanges(workspace, await plan, forge(stored)).map(({resource}) => resource);
}

test('covers the plan itself, and what is left after the first minor has written the settings', async () => {
  const [whole, rest] = [await planAt(START), await planAt(MIDDLE, {settings: SETTINGS})];
  const serverIn = ({changes}) => changes.find(({resource}) => resource === 's1').details;
  expect([serverIn(whole).versions, serverIn(rest).versions]).toEqual([[MIDDLE, END], [END]]);
  expect([serverIn(whole).files.settings, serverIn(rest).files.settings]).toEqual([expect.anything(), undefined]);
  expect([await unapprovedAt(whole), await unapprovedAt(rest)]).toEqual([[], []]);
});

test('does not cover another release, checksum or setting', async () => {
  expect(await unapprovedAt(planAt(MIDDLE, {keys: {version: 'v1.35.3+k3s1'}}))).toContain('s1');
  expect(await unapprovedAt(planAt(MIDDLE, {checksum: 'other'}))).toContain('s1');
  expect(await unapprovedAt(planAt(MIDDLE, {keys: {serverConfig: {'kubelet-arg': ['max-pods=9']}}}))).toEqual(['s1']);
});

test('does not believe a stored change that is not among the fingerprints', async () => {
  const keys = {serverConfig: {'kubelet-arg': ['max-pods=9']}};
  const {kept} = approvedChangesOf(workspace, await planAt(START, {keys}));
  expect(await unapprovedAt(planAt(MIDDLE, {keys}), approved => ({...approved, kept}))).toEqual(['s1']);
});

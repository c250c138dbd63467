import {expect, test} from 'vitest';
import {checkPolicy} from '../../src/cli/doctor/policy.ts';
import {checkResume, readWorkflows} from '../../src/cli/doctor/workflows.ts';
import {parsePolicy} from '../../src/config/policy.ts';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {warning} from '../../src/providers/finding.ts';
import {NO_RESUME_WORKFLOW} from '../../src/report/standing-markdown.ts';
import {cpu, poolsFile} from '../gke/files.ts';
import {scratch} from '../support/scratch.ts';
import {RESUME_WORKFLOW} from '../support/windows.ts';

const windowOf = (range: string) => `windows: {train: {open: ['${range}'], timeZone: UTC}}`;
const workspaceOf = (policy: string, keys = {}) => ({
  file: parsePoolsFile('nodepools.yaml', poolsFile({a: cpu(keys)})),
  policy: parsePolicy('policy.yml', policy),
});

test.each([
  ['a window', workspaceOf(windowOf('Sat 22:00-06:00'))],
  ['a freeze', workspaceOf('freezes: [{from: 2027-05-10, to: 2027-05-22}]')],
  ['a pool that waits for jobs', workspaceOf('', {rollout: {jobs: 'wait'}})],
  ['sleep', workspaceOf('sleep: [train]\napprovals: {stands: 0}')],
])('doctor warns of %s unless a workflow resumes this pools file', async (_, workspace) => {
  const workflows = await readWorkflows(scratch(RESUME_WORKFLOW));
  expect(checkResume([], workspace, 'nodepools.yaml')).toEqual([warning(NO_RESUME_WORKFLOW)]);
  expect(checkResume(workflows, workspace, 'other.yaml')).toEqual([warning(NO_RESUME_WORKFLOW)]);
  expect(JSON.stringify(checkResume(workflows, workspace, 'nodepools.yaml'))).toContain('resume.yml resumes');
});

test.each(['', `${windowOf('Sat 22:00-06:00')}\napprovals: {stands: 0}`])(
  'doctor asks for no hourly workflow if no approval can stand: %j',
  policy => expect(checkResume([], workspaceOf(policy), 'nodepools.yaml')).toEqual([]),
);

test('doctor warns of a window that a late run could miss', async () => {
  const findings = async (range: string) =>
    JSON.stringify(await checkPolicy(workspaceOf(windowOf(range)), 'No token.'));
  expect(await findings('Sat 22:00-24:00')).toContain('policy.yml:1:11: the window of train is open for at most 2h');
  expect(await findings('Sat 22:00-01:00')).not.toContain('is open for at most');
});

// The commit status is green only when it should be, and can always become so.
import {expect, test} from 'vitest';
import {passwordWithheld} from '../../src/ssh/sudo.ts';
import {blank, foreign, taskPlanOf} from '../k3s/observed-states.ts';
import {labYaml} from '../support/files.ts';
import {change} from '../support/plans.ts';
import {MACHINE, pools, startGkeTeam} from './gke-team.ts';
import {replaceK3sClient, startTeamInProcess} from './in-process.ts';
import {approvalIn, POLICY, startTeam, STATUS} from './team.ts';

test('a revert that is pushed just before the claim is pending, and a README pushed during an apply ends green', async () => {
  const {github, gke, plan, say, run, status, sizes} = await startGkeTeam({a: 1, b: 1});
  const pull = github.openPull(pools({a: 1}));
  const seen = [];
  const push = files => async () => {
    pull.push(files);
    await run(github.events.pullRequest(pull, 'synchronize'));
    seen.push(status(pull));
  };
  const line = await plan(pull);
  github.faults.before('issues/create-comment', push(pools({a: 1, b: 1})));
  await say(pull, 'reviewer', line);
  expect([sizes(), status(pull)]).toEqual([{a: 1}, 'pending']);

  const back = await plan(pull);
  gke.when(/^POST \/v1/, push({'README.md': 'More'}));
  await say(pull, 'reviewer', back);
  expect([sizes(), seen, status(pull)]).toEqual([{a: 1, b: 1}, ['pending', 'pending'], 'success']);
});

test('a stacked pull request is judged against the default branch, so retargeting it cannot leave it green', async () => {
  const {github, run, status} = await startTeam(pools({a: 1}));
  const lower = github.openPull(pools({a: 2}));
  const upper = github.openPull({'README.md': 'More'}, {base: lower.branch});
  await run(github.events.pullRequest(upper));
  upper.retarget('main');
  expect(status(upper)).toBe('pending');
});

test('a pull request that had nothing to apply, or was closed, turns pending when its pool is changed', async () => {
  const {github, gke, plan, say, run, status} = await startGkeTeam({a: 1, b: 1, c: 1});
  gke.cluster.setSize(gke.cluster.pool('a'), 2);
  const [matching, closed] = [github.openPull(pools({a: 2, b: 1, c: 1})), github.openPull(pools({a: 1, b: 1, c: 2}))];
  await say(matching, 'author', '/deploy pool');
  matching.push({'README.md': 'More'});
  await run(github.events.pullRequest(matching, 'synchronize'));
  await say(closed, 'reviewer', await plan(closed));
  closed.close();
  expect([status(matching), status(closed)]).toEqual(['success', 'success']);
  // A new title does not repeat the warning about the close.
  expect((await run(github.events.pullRequest(closed, 'edited'))).result).toBe('ignored');

  // The rollback changes both pools, but fails elsewhere, so it does not take the claim over.
  github.commit(pools({a: 1, b: 1, c: 1, d: `machineType: n2-standard-8, nodes: 1`}));
  gke.cluster.stockouts.add('n2-standard-8');
  const issue = github.openIssue();
  expect((await say(issue, 'reviewer', await plan(issue))).result).toBe('failed');
  closed.reopen();
  expect([status(matching), status(closed)]).toEqual(['pending', 'pending']);
  await run(github.events.pullRequest(closed, 'reopened'));
  expect(status(closed)).toBe('pending');
});

test('an unattended target is left for the merge, unless it is deleted or has approvers of its own', async () => {
  const policy = 'unattended: [train]\napprovals: {targets: {train/b: {count: 1}}}';
  const {github, run, status} = await startTeam({...pools({a: 1, b: 1}), [POLICY]: policy});
  const pulls = [{a: 2, b: 1}, {b: 1}, {a: 1, b: 2}].map(sizes => github.openPull(pools(sizes)));
  await Promise.all(pulls.map(pull => run(github.events.pullRequest(pull))));
  expect(pulls.map(pull => status(pull))).toEqual(['success', 'pending', 'pending']);
  expect(github.status(pulls[0].head, STATUS).description).toBe('Unattended, so left for the merge: train/a');
});

test('dropping the renamedFrom that the policy relies on fails, and does not unprotect the pool', async () => {
  const renamed = pools({b: `machineType: ${MACHINE}, nodes: 1, renamedFrom: a`});
  const {github, run, say, status} = await startGkeTeam({b: 1}, 'protect: [train/a]');
  github.commit(renamed);
  const pull = github.openPull(pools({b: 1}));
  expect((await run(github.events.pullRequest(pull))).errors).toContain(
    '"protect" names train/a, which is now train/b',
  );
  pull.push({[POLICY]: 'protect: [train/b]'});
  await run(github.events.pullRequest(pull, 'synchronize'));
  expect(status(pull)).toBe('pending');

  github.commit(pools({b: 1}));
  const {result, reply} = await say(github.openIssue(), 'author', '/deploy pool b --destroy');
  expect([result, reply]).toEqual(['refused', expect.stringContaining('write its new name in "protect"')]);
});

const LAB = labYaml('pools:\n  gpu: {hosts: [10.0.0.21]}\n');
const GROWN = {'nodepools.yaml': LAB.replace('10.0.0.21', '10.0.0.21, 10.0.0.22')};

test.each([
  ['no change due', {upToDate: true}, 'success'],
  ['a change due', {heldBack: 'upgrade'}, 'failure'],
  ['an unknown state', {}, 'failure'],
])('an apply that skips a down host with %s ends as it should', async (_name, more, expected) => {
  const changes = [change('create lab/gpu b')];
  const skipped = [{cluster: 'lab', pool: 'gpu', resource: 'a', reason: 'it is down', ...more}];
  replaceK3sClient(() => ({
    lock: async () => async () => {},
    grantAccess: () => Promise.reject(new Error('This cluster has no API.')),
    plan: async () => ({plan: {changes, pools: [], skipped, warnings: []}, apply: async run => run.finish(changes[0])}),
  }));
  const {github, say, status} = await startTeamInProcess({'nodepools.yaml': LAB});
  const pull = github.openPull(GROWN);
  const {result} = await say(pull, 'reviewer', approvalIn((await say(pull, 'author', '/deploy pool')).reply));
  expect([result, status(pull)]).toEqual(['incomplete', expected]);
});

test('an adoption that needs a sudo password is cleared to merge, unless something else is wrong too', async () => {
  const withheld = (name: string) => {
    const host = foreign(name);
    return {...host, facts: {...host.facts, sudoError: passwordWithheld()}};
  };
  let agent = withheld('a1');
  const keys = {adopt: true, pools: {work: {hosts: ['a1']}}};
  replaceK3sClient(() => ({plan: async () => taskPlanOf(keys, [withheld('s1'), agent])}));
  const {github, say, status} = await startTeamInProcess({'nodepools.yaml': 'clusters: {}'});
  const pull = github.openPull({'nodepools.yaml': LAB});
  const {result, reply} = await say(pull, 'author', '/deploy pool');
  expect([result, reply]).toEqual(['waiting', expect.stringContaining('Merge the host first')]);
  expect(github.status(pull.head, STATUS)).toMatchObject({
    state: 'success',
    description: 'To be approved after the merge: lab',
  });

  pull.push(GROWN);
  agent = blank('a1', {unsupportedK3s: 'two units'});
  const mixed = await say(pull, 'author', '/deploy pool');
  expect([mixed.result, status(pull)]).toEqual(['failed', 'failure']);
  expect(mixed.reply).toMatch(/Merge the host first.*two units/s);
});

// Several pull requests at once: claims, branches that fall behind, and changes that are reverted.
import {generateIdentity, identityToRecipient} from 'age-encryption';
import {expect, test} from 'vitest';
import {MACHINE, pools, startGkeTeam, train} from './gke-team.ts';
import {approvalIn, lastComment, STATUS} from './team.ts';

test('an older pull request acts on its own pools alone, and is green once all of them are applied', async () => {
  const {github, plan, say, status, sizes} = await startGkeTeam({merged: 1, a: 1, b: 1});
  github.commit(pools({a: 1, b: 1}));
  const pull = github.openPull(pools({a: 2, b: 2}));
  github.commit(pools({merged: 1, a: 1, b: 1}));

  await say(pull, 'reviewer', await plan(pull, 'a'));
  expect([sizes(), status(pull)]).toEqual([{merged: 1, a: 2, b: 1}, 'pending']);
  await say(pull, 'reviewer', await plan(pull));
  expect([sizes(), status(pull)]).toEqual([{merged: 1, a: 2, b: 2}, 'success']);
});

test('a claim blocks others until it is unlocked or merged, and a revert must be applied too', async () => {
  const {github, run, plan, say, status, state, sizes} = await startGkeTeam({a: 1});
  const [first, second, issue] = [github.openPull(pools({a: 2})), github.openPull(pools({a: 3})), github.openIssue()];
  const competing = await plan(second);
  await say(first, 'reviewer', await plan(first));

  expect((await say(second, 'reviewer', competing)).reply).toContain(`train/a is claimed by #${first.number}`);
  const onIssue = await say(issue, 'author', '/deploy pool');
  expect([onIssue.result, onIssue.reply]).toEqual(['no-changes', expect.stringContaining('train/a is skipped')]);
  expect((await say(issue, 'author', '/deploy pool train --destroy')).reply).toContain('is claimed by');
  expect((await say(second, 'author', '/deploy pool status')).reply).toMatch(
    /1 of 1 healthy.*`train\/a` is claimed by #/s,
  );

  first.push(pools({a: 1}));
  await run(github.events.pullRequest(first, 'synchronize'));
  expect(status(first)).toBe('pending');
  expect((await say(first, 'author', '/deploy pool')).reply).toContain('1 to resize');

  expect((await say(second, 'author', '/deploy pool unlock train')).reply).toContain(`claim of #${first.number}`);
  expect(state().claims).toEqual([]);
  await say(second, 'reviewer', await plan(second));
  second.merge();
  expect((await run(github.events.push())).result).toBe('no-changes');
  expect([sizes(), state().claims, github.issues.length]).toEqual([{a: 3}, [], 1]);
});

test('closed unmerged, a pull request is flagged, nothing is rolled back, and an approved plan takes over', async () => {
  const {github, run, plan, say, state, sizes} = await startGkeTeam({a: 1}, 'unattended: [train]');
  const pull = github.openPull(pools({a: 2}));
  await say(pull, 'reviewer', await plan(pull));
  pull.close();
  await run(github.events.pullRequest(pull, 'closed'), {permissions: {contents: 'read', 'pull-requests': 'write'}});
  expect(lastComment(pull)).toContain('applied changes to train/a. Nothing was rolled back.');

  github.commit({'README.md': 'More'});
  expect([(await run(github.events.push())).result, sizes()]).toEqual(['planned', {a: 2}]);
  const [issue] = github.issues;
  expect(lastComment(issue)).toContain(`#${pull.number} applied changes to train/a and was closed unmerged`);
  await say(issue, 'reviewer', approvalIn(lastComment(issue)));
  expect([sizes(), state().claims, issue.state]).toEqual([{a: 1}, [], 'closed']);
});

test('a renamed pool is claimed under both names, whichever was typed, and stays protected', async () => {
  const {github, plan, say, state, status} = await startGkeTeam({a: 1}, 'protect: [train/a]');
  const pull = github.openPull(pools({b: `machineType: ${MACHINE}, nodes: 2, renamedFrom: a`}));
  await say(pull, 'reviewer', await plan(pull, 'b'));
  expect([state().claims.map(({target}) => target), status(pull)]).toEqual([['train/a', 'train/b'], 'success']);

  pull.merge();
  expect((await say(github.openPull(pools({c: 1})), 'author', '/deploy pool')).reply).toContain('train/b is protected');
  expect((await say(github.openPull(pools({b: 2})), 'author', '/deploy pool')).reply).toContain(
    '"protect" names train/a, which is now train/b',
  );
});

test('a cluster that a pull request created and then dropped gets a warning that it keeps running', async () => {
  const {github, plan, say} = await startGkeTeam();
  github.commit({'nodepools.yaml': 'clusters: {}'});
  const pull = github.openPull(pools({a: 1}));
  await say(pull, 'reviewer', await plan(pull));
  pull.push({'nodepools.yaml': 'clusters: {}'});
  expect((await say(pull, 'author', '/deploy pool')).reply).toContain('train and no longer lists it, but it keeps');
});

test('a cluster taken out of the file keeps running until --destroy is planned and approved', async () => {
  const {github, plan, say, status, sizes} = await startGkeTeam({a: 1});
  const pull = github.openPull({'nodepools.yaml': 'clusters: {}'});
  const {result, reply} = await say(pull, 'author', '/deploy pool');
  expect([result, reply]).toEqual(['no-changes', expect.stringContaining('plan "train --destroy"')]);

  const line = await plan(pull, 'train --destroy');
  expect(line).toMatch(/ train --destroy --allow-delete train\/a$/);
  await say(pull, 'reviewer', line);
  expect([sizes(), status(pull)]).toEqual([{}, 'success']);
});

test('a merge that lands between the plan and its lock stops the apply, and keeps the approval', async () => {
  const {github, gke, plan, say, state} = await startGkeTeam({a: 1});
  const pull = github.openPull(pools({a: 2}));
  const line = await plan(pull);
  github.faults.before('git/create-ref', () => void github.commit({'.github/nodepool.yml': 'approvals: {count: 2}'}));
  expect((await say(pull, 'reviewer', line)).reply).toContain(
    'The pools or the policy on main changed during this run',
  );
  expect([gke.writes, state()]).toMatchObject([[], {locks: [], spent: [], claims: []}]);
});

test('a second pools file has its own approval line, claims, status and artifact', async () => {
  const policy = `kubeconfig: {recipients: [${await identityToRecipient(await generateIdentity())}]}`;
  const {github, plan, say, answer, status, state, sizes} = await startGkeTeam({a: 1}, policy);
  const pull = github.openPull({'infra/prod.yaml': train({b: 1})});
  const prod = {inputs: {file: 'infra/prod.yaml'}};
  expect((await say(pull, 'author', '/deploy pool', prod)).reply).toContain('are both named default');
  pull.push({'infra/prod.yaml': train({b: 1}, 'name: prod\n')});
  const line = await plan(pull, '', prod);
  expect(line).toMatch(/ --in prod$/);

  // Even without --in, the other file's job knows that the plan is not its own.
  const byDefaultJob = await say(pull, 'reviewer', line.replace(' --in prod', ''));
  expect([byDefaultJob.result, byDefaultJob.reply]).toEqual(['ignored', '']);
  await answer(pull, byDefaultJob.comment, prod);
  expect([sizes(), status(pull), status(pull, `${STATUS}/prod`)]).toEqual([{a: 1, b: 1}, undefined, 'success']);
  expect([state().claims, github.artifacts]).toMatchObject([[{name: 'prod'}], [{name: 'kubeconfig-prod-train'}]]);
});

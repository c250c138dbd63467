// Who can approve, plans and approvals that need no comment, and repositories that are set up in awkward ways.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {load} from 'js-yaml';
import {expect, test} from 'vitest';
import {ROOT} from '../support/product.ts';
import {MACHINE, pools, startGkeTeam} from './gke-team.ts';
import {approvalIn, lastComment, POLICY, startTeam} from './team.ts';

const EXAMPLE = readFileSync(join(ROOT, 'examples/workflows/nodepool.yml'), 'utf8');
const WORKFLOW = {'.github/workflows/nodepool.yml': EXAMPLE};
const CHECK_JOB = {permissions: (load(EXAMPLE) as any).jobs.check.permissions, inputs: {autoplan: 'true'}};

test('whoever plans again after a failure can still approve, and the first requester cannot', async () => {
  const {github, gke, plan, say, sizes} = await startGkeTeam({a: 1});
  const issue = github.openIssue();
  const line = await plan(issue, 'a --destroy');
  gke.denied.add('container.clusters.update');
  expect((await say(issue, 'reviewer', line)).result).toBe('failed');
  gke.denied.clear();
  expect((await say(issue, 'reviewer', '/deploy pool a --destroy')).reply).toContain(
    'someone other than author comments',
  );
  expect((await say(issue, 'author', line)).errors).toContain('they asked for this plan');
  expect([(await say(issue, 'reviewer', line)).result, sizes()]).toEqual(['applied', {}]);
});

test('an unapplied change bars its author, however it was merged and whoever pushed last', async () => {
  const {github, run, say, plan, sizes} = await startGkeTeam({a: 1, b: 1, c: 1, d: 1});
  for (const login of ['ann', 'bob', 'cat']) github.user(login, {role: 'write'});
  await run(github.events.push());
  github.commit(pools({b: 1, c: 1, d: 1}), {as: 'author'});
  const ofBot = github.openPull(pools({b: 1, c: 1, d: 2}), {as: 'renovate[bot]'});
  ofBot.push(pools({b: 1, c: 1, d: 3}), {as: 'cat'});
  ofBot.merge({as: 'reviewer'});
  github.deleteBranch(ofBot.branch);
  github.mergeThroughQueue([
    github.openPull(pools({b: 2, c: 1, d: 3}), {as: 'ann'}),
    github.openPull(pools({b: 1, c: 2, d: 3}), {as: 'bob'}),
  ]);
  github.commit({'README.md': 'More'}, {as: 'reviewer'});

  const {outputs} = await run(github.events.push());
  const [issue] = github.issues;
  const shown = lastComment(issue);
  for (const [pool, login] of Object.entries({a: 'author', b: 'ann', c: 'bob', d: 'cat'})) {
    expect(shown).toContain(
      `train/${pool} needs 1 approval. Anyone with the write role can approve, other than ${login}.`,
    );
  }
  expect(outputs).toMatchObject({
    headline: '3 to resize, 1 to delete',
    'thread-url': `${github.webUrl}/issues/${issue.number}`,
  });
  const own = await say(issue, 'author', approvalIn(shown));
  expect([own.result, own.errors, sizes().a]).toEqual([
    'refused',
    expect.stringContaining('they changed train/a on main'),
    1,
  ]);

  // A colleague's pull request to the same pool does not launder the change either.
  const pull = github.openPull(pools({b: `machineType: ${MACHINE}, nodes: 2, labels: {team: ml}`, c: 2, d: 3}));
  expect((await say(pull, 'ann', await plan(pull))).errors).toContain('they changed train/b on main');
  expect([(await say(issue, 'reviewer', approvalIn(shown))).result, sizes()]).toEqual(['applied', {b: 2, c: 2, d: 3}]);
});

test("a pull request is planned with no comment and approved in a review, under its own rules and GitHub's", async () => {
  const policy = 'approvals: {role: maintain, reviews: true, checks: [ci], targets: {train/a: {users: [carol]}}}';
  const {github, gke, run, say, status, sizes} = await startGkeTeam({a: 1}, policy);
  github.user('carol', {role: {name: 'deployer', base: 'maintain'}});
  github.commit(WORKFLOW);
  github.settings.protection.main = {reviews: 1, codeOwners: ['admin']};
  const pull = github.openPull(pools({a: 2}));
  const act = async (event, job: string) => {
    const {exitCode, log} = await github.runWorkflow(EXAMPLE, event, {job, env: job === 'deploy' ? gke.env : {}});
    expect(exitCode, log).toBe(0);
  };
  const next = () => github.dispatches.splice(0)[0];

  await act(github.events.pullRequest(pull), 'check');
  const dispatched = next();
  expect(dispatched).toMatchObject({ref: 'main', inputs: {'pull-request': String(pull.number)}});
  await act(dispatched.event, 'deploy');
  expect(lastComment(pull)).toMatch(
    /train\/a needs 1 approval. It can be approved by carol.*a required review is missing/s,
  );
  const line = approvalIn(lastComment(pull));
  await run(github.events.dispatch({as: 'github-actions[bot]'}), {inputs: dispatched.inputs});
  expect(pull.comments).toHaveLength(1);
  expect((await say(pull, 'admin', line)).reply).toContain('admin is not one of the approvers');

  github.setCheck(pull.head, 'ci', 'cancelled');
  await run(github.events.review(pull, pull.review('carol', `${line}\nLooks right.`)), CHECK_JOB);
  const {event, inputs} = next();
  const waiting = await run(event, {inputs});
  expect([waiting.result, gke.writes]).toEqual(['waiting', []]);
  expect(lastComment(pull)).toMatch(/requires ci \(cancelled: https:\S+\) to pass.*a required review is missing/s);

  github.setCheck(pull.head, 'ci', 'skipped');
  pull.review('admin');
  expect([(await waiting.rerun()).outputs.result, sizes(), status(pull)]).toEqual(['applied', {a: 2}, 'success']);
  expect((await waiting.rerun()).outputs.result).toBe('refused');
  pull.push({'README.md': 'More'});
  await run(github.events.pullRequest(pull, 'synchronize'), CHECK_JOB);
  expect(github.dispatches).toEqual([]);
});

test("an automatic plan that a push has overtaken is not posted over the later push's", async () => {
  const {github, gke, dispatch} = await startGkeTeam({a: 1});
  const pull = github.openPull(pools({a: 2}));
  const autoplan = () => dispatch('github-actions[bot]', {'pull-request': String(pull.number)});
  gke.when(/^GET \/v1/, () => void pull.push(pools({a: 3})));
  expect([(await autoplan()).result, pull.comments]).toEqual(['ignored', []]);
  expect([(await autoplan()).result, pull.comments.length]).toEqual(['planned', 1]);
});

test('forks and people without write access start nothing, and a dispatch does not get around that', async () => {
  const {github, run, dispatch} = await startTeam({...pools({a: 1}), ...WORKFLOW});
  github.user('reader', {role: 'read'});
  const line = `/deploy pool approve ${'ab'.repeat(16)}`;
  const [fork, ofReader, own] = [{fork: true}, {as: 'reader'}, {}].map(how => github.openPull(pools({a: 2}), how));
  const reviews = [
    [fork, fork.review('reviewer', line)],
    [own, own.review('reader', line)],
  ] as const;
  const events = [
    ...[fork, ofReader].map(pull => github.events.pullRequest(pull)),
    ...reviews.map(([pull, review]) => github.events.review(pull, review)),
  ];
  await Promise.all(events.map(event => run(event, CHECK_JOB)));
  expect(github.dispatches).toEqual([]);

  const forced = [...reviews, [fork], [ofReader], [own, own.review('reviewer', line, 'DISMISSED')]].map(
    ([pull, review]) =>
      dispatch('author', {'pull-request': String(pull.number), 'review-id': String(review?.id ?? '')}),
  );
  expect((await Promise.all(forced)).map(({result}) => result)).toEqual([...Array(4).fill('ignored'), 'refused']);
  expect([fork, ofReader, own].flatMap(({comments}) => comments)).toEqual([]);
});

test('a deleted state branch is noticed, and nothing is applied until it is restored', async () => {
  const {github, plan, say, run, status, sizes} = await startGkeTeam({a: 1}, 'unattended: [train]');
  const pull = github.openPull(pools({a: 2}));
  await say(pull, 'reviewer', await plan(pull));
  const sha = github.sha('nodepool-state');
  github.deleteBranch('nodepool-state');
  github.commit({'README.md': 'More'});
  const push = () => run(github.events.push(), {inputs: {'allow-delete': 'train'}});
  const {result, errors} = await push();
  expect([result, errors, sizes()]).toEqual(['refused', expect.stringContaining(`deleted by admin`), {a: 2}]);
  expect(errors).toContain(`-f sha=${sha}`);
  pull.push(pools({a: 1}));
  await run(github.events.pullRequest(pull, 'synchronize'));
  expect(status(pull)).toBe('pending');

  github.createBranch('nodepool-state', sha);
  expect([(await push()).errors, sizes()]).toEqual(['', {a: 2}]);
});

test('awkward set-ups and slips each get one clear answer', async () => {
  const {github, gke, plan, say, run} = await startGkeTeam({a: 1}, '# Lost in a merge\n');
  const pull = github.openPull(pools({a: 2}));
  const line = await plan(pull);
  expect(lastComment(pull)).toContain(`${POLICY} is empty, so nothing is protected`);
  expect((await say(pull, 'admin', `\`${line}\``)).reply).toContain('An approval in backticks does not count');

  github.commit(pools({a: 1, b: 1}));
  pull.updateBranch({as: 'reviewer', resolved: pools({a: 2, b: 1})});
  expect((await say(pull, 'reviewer', line)).reply).toContain('"Update branch" counts as a push');

  github.settings.hasIssues = false;
  const noIssues = await run(github.events.push());
  expect([noIssues.result, noIssues.errors]).toEqual(['failed', expect.stringContaining('Turn on Issues')]);
  expect(noIssues.summary).toContain('Node pool plan: 1 to create');

  github.deleteBranch(pull.branch);
  const other = github.openPull(pools({a: 3, b: 1}));
  const approval = await plan(other);
  github.settings.rules['nodepool-state'] = {restricted: true};
  const {errors, calls} = await say(other, 'reviewer', approval);
  expect([errors, gke.writes]).toEqual([expect.stringContaining('If a ruleset or branch protection covers'), []]);
  expect(calls.filter(({status}) => status === 422)).toHaveLength(1);
});

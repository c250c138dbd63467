// The default branch: dispatches, environments, pushes and the schedule.
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {VERSIONS} from '../stand-ins/gke/index.ts';
import {pools, startGkeTeam, train} from './gke-team.ts';
import {approvalIn, idIn, lastComment} from './team.ts';

test('nothing is applied without an approval, by any route', async () => {
  const {github, gke, run, say, dispatch} = await startGkeTeam();
  github.commit(pools({a: 1}), {as: 'author'});
  const {outputs} = await dispatch('author', {command: 'plan'});
  const [issue] = github.issues;
  const line = approvalIn(lastComment(issue));
  const apply = {command: 'apply', 'plan-id': outputs['plan-id']};
  github.clock.advance(2000);

  const attempts = [
    await say(issue, 'author', line),
    await dispatch('author', apply),
    await dispatch('reviewer', {command: 'apply'}),
    await dispatch('reviewer', {...apply, 'plan-id': 'ab'.repeat(16)}),
    await dispatch('robot[bot]', apply),
    await dispatch('robot[bot]', {'comment-id': String(issue.comment('author', line).id)}),
    await run(github.events.schedule(), {inputs: apply}),
  ];
  expect(attempts.map(({result, errors}) => `${result}: ${errors}`)).toEqual(
    [
      'author cannot approve a change of their own',
      'author cannot approve a change of their own',
      'Changes to train/a need an approval',
      "No open issue of nodepool's shows plan",
      'robot[bot] is a bot',
      'author cannot approve a change of their own',
      'Nobody has approved this plan',
    ].map(reason => expect.stringContaining(`refused: ${reason}`)),
  );
  expect([(await run(github.events.schedule())).result, (await run(github.events.push())).result]).toEqual([
    'planned',
    'planned',
  ]);
  expect(gke.writes).toEqual([]);
});

test('a dispatched plan opens one issue, and a second person applies it by its id, once', async () => {
  const {github, gke, dispatch, sizes} = await startGkeTeam({a: 1, b: 1});
  const request = {targets: 'a', destroy: 'true'};
  await dispatch('author', request);
  const {outputs} = await dispatch('author', request);
  const [issue, ...others] = github.issues;
  expect([issue.title, issue.labels, others]).toEqual(['Destroy train/a', ['nodepool'], []]);
  github.clock.advance(2000);

  const apply = {...request, 'plan-id': outputs['plan-id']};
  expect((await dispatch('reviewer', apply)).errors).toContain('does not name train/a');
  const applied = await dispatch('reviewer', {...apply, 'allow-delete': 'train/a'});
  expect([applied.result, sizes(), issue.state]).toEqual(['applied', {b: 1}, 'closed']);

  const writes = gke.writes.length;
  issue.reopen();
  await applied.rerun();
  expect([lastComment(issue), gke.writes.length]).toEqual([
    expect.stringContaining('used by an earlier apply'),
    writes,
  ]);
});

test("an environment's reviewer approves, but only with a review given after the plan", async () => {
  const {github, run, sizes} = await startGkeTeam();
  github.commit(pools({a: 1}));
  github.settings.environments.production = {reviewers: ['reviewer', 'admin']};
  const event = github.events.dispatch({as: 'author'});
  const gated = {environment: 'production'};
  const planned = await run(event, {...gated, approvedBy: ['admin'], inputs: {command: 'plan'}});
  const inputs = {command: 'apply', 'plan-id': planned.outputs['plan-id']};

  expect([(await planned.rerun({inputs})).outputs.result, sizes()]).toEqual(['refused', {}]);
  const applied = await planned.rerun({inputs, approvedBy: ['reviewer']});
  expect([applied.outputs.result, sizes()]).toEqual(['applied', {a: 1}]);
  expect(lastComment(github.issues[0])).toContain('Approved by reviewer.');
});

test('a push applies what is unattended, and leaves deletions and the rest on an issue', async () => {
  const {github, run, sizes} = await startGkeTeam({a: 1, b: 1, c: 1}, 'unattended: [train/a, train/b]');
  github.commit(pools({a: 2, c: 2}), {as: 'author'});
  expect([(await run(github.events.push())).result, sizes()]).toEqual(['applied', {a: 2, b: 1, c: 1}]);
  expect(lastComment(github.issues[0])).toMatch(/1 to resize, 1 to delete.*someone other than author/s);
});

test('what is merged during an unattended apply is found by the drift check that follows it', async () => {
  const {github, gke, run, sizes} = await startGkeTeam({a: 1, b: 1}, 'unattended: [train/a]');
  github.commit(pools({a: 2, b: 1}));
  gke.when(/^(POST|PUT) \/v1/, () => void github.commit(pools({a: 2, b: 2})));
  await run(github.events.push());
  expect([sizes(), github.issues.map(lastComment)]).toEqual([{a: 2, b: 1}, [expect.stringContaining('1 to resize')]]);
});

test('drift keeps one issue, which an unreadable cluster keeps open and which closes when nothing differs', async () => {
  const {github, gke, run} = await startGkeTeam({a: 1});
  const drift = () => run(github.events.schedule(), {inputs: {command: 'drift'}});
  expect([(await drift()).result, github.issues]).toEqual(['no-changes', []]);

  gke.cluster.setSize(gke.cluster.pool('a'), 5);
  await drift();
  const again = await drift();
  const [issue] = github.issues;
  expect([github.issues.length, issue.comments.length]).toEqual([1, 1]);
  expect(idIn(approvalIn(lastComment(issue)))).toBe(again.outputs['plan-id']);

  gke.cluster.setSize(gke.cluster.pool('a'), 1);
  gke.denied.add('container.clusters.get');
  expect([(await drift()).result, issue.state]).toEqual(['failed', 'open']);
  expect(lastComment(issue)).toContain('Not planned: train');
  gke.denied.clear();
  expect([(await drift()).result, issue.state]).toEqual(['no-changes', 'closed']);
});

test('the schedule opens one upgrade pull request with its plan, and refreshes it', async () => {
  const {github, gke, run, say, status} = await startGkeTeam({a: 1});
  const [newest, newer, old] = VERSIONS;
  const file = train({a: 1}, '# Ours\n')
    .replace('    pools:', `    version: "${old}"  # the floor\n    pools:`)
    .replaceAll('\n', '\r\n');
  github.commit({'nodepools.yaml': file});
  gke.cluster.pool('a').version = old;
  const upgrade = () => run(github.events.schedule(), {inputs: {command: 'upgrade'}});

  github.settings.actionsMayCreatePulls = false;
  const forbidden = await upgrade();
  expect(forbidden.summary).toContain(`(${github.webUrl}/compare/main...nodepool/upgrade/train?expand=1)`);
  expect([forbidden.result, forbidden.errors]).toEqual([
    'incomplete',
    expect.stringContaining('Allow GitHub Actions to create'),
  ]);

  github.settings.actionsMayCreatePulls = true;
  github.faults.fail('pulls/create', {after: true});
  await upgrade();
  await upgrade();
  const [pull] = github.pulls;
  expect(github.file('nodepools.yaml', pull.head)).toBe(file.replace(old, newer));
  expect([pull.body, pull.comments.length, status(pull)]).toEqual([
    expect.stringContaining('[Release notes]'),
    1,
    'pending',
  ]);

  gke.cluster.state.currentMasterVersion = newest;
  await upgrade();
  expect([github.pulls.length, pull.title]).toEqual([1, `Upgrade train to ${newest}`]);
  await say(pull, 'reviewer', approvalIn(lastComment(pull)));
  expect([gke.cluster.pool('a').version, status(pull)]).toEqual([newest, 'success']);
  expect([(await upgrade()).result, pull.state]).toEqual(['no-changes', 'open']);
});

test('an upgrade that someone pushed to is left alone, and one that was closed is not offered again', async () => {
  const {github, gke, run} = await startGkeTeam({a: 1});
  gke.cluster.pool('a').version = VERSIONS[2];
  const upgrade = () => run(github.events.schedule(), {inputs: {command: 'upgrade'}});
  await upgrade();
  const [pull] = github.pulls;
  pull.push(pools({a: 2}), {as: 'author'});
  expect((await upgrade()).log).toContain('so it is left as it is');
  expect(github.file('nodepools.yaml', pull.branch)).toBe(train({a: 2}));
  pull.close();
  expect([(await upgrade()).result, github.pulls.length]).toEqual(['no-changes', 1]);
});

test('a later step gets a kubeconfig that the post step removes, with a token that only reads', async () => {
  const {dispatch} = await startGkeTeam({a: 1});
  let text = '';
  const betweenSteps = ({outputs}) => (text = readFileSync(outputs.kubeconfig, 'utf8'));
  const reading = {permissions: {contents: 'read'}};
  const {outputs, conclusion, temp} = await dispatch('author', {command: 'kubeconfig'}, {...reading, betweenSteps});
  expect([conclusion, existsSync(outputs.kubeconfig)]).toEqual(['success', false]);
  expect(text).toContain('server: https://127.0.0.1:1');
  const status = await dispatch('author', {command: 'status'}, reading);
  expect(status.summary).toContain('1 of 1 healthy');
  // With something to clean up, and with nothing.
  expect([readdirSync(temp), readdirSync(status.temp)]).toEqual([[], []]);
});

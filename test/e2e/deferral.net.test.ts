// Jobs, deferral, reboots and health on GitHub.
import {expect, test} from 'vitest';
import {CHANGED, startLab} from './scripted-lab.ts';
import {approvalIn, idIn, lastComment, plain, STATUS} from './team.ts';

test('a deferred pull request stays pending and claimed, and one more approval finishes it', async () => {
  const {github, say, state, status, lab} = await startLab({a: 'upgrade', b: 'upgrade'}, ['b']);
  const pull = github.openPull(CHANGED);
  const line = approvalIn((await say(pull, 'author', '/deploy pool')).reply);

  const deferred = await say(pull, 'reviewer', line);
  expect([deferred.result, deferred.errors, lab.changed]).toEqual(['deferred', '', ['a']]);
  expect(plain(pull.comments.at(-2).body)).toMatch(/Apply deferred: 1 deferred, 1 done.*plan in the next comment/s);
  expect(github.status(pull.head, STATUS)).toMatchObject({
    state: 'pending',
    description: 'Deferred lab/gpu b: waiting for the job ml/train-b',
  });
  expect(state()).toMatchObject({locks: [], claims: [{target: 'lab/gpu', applied: null}]});

  lab.busy.clear();
  const finished = await say(pull, 'reviewer', approvalIn(deferred.reply));
  expect([finished.result, lab.changed, status(pull)]).toEqual(['applied', ['a', 'b'], 'success']);
  expect(state().claims).toMatchObject([{applied: expect.any(String)}]);
});

test('a remainder with the same id needs a new approval by a second person, who may plan it again first', async () => {
  const {github, say, run, dispatch, lab} = await startLab({b: 'upgrade'}, ['b']);
  await dispatch('author', {command: 'plan'});
  const [issue] = github.issues;
  const line = approvalIn(lastComment(issue));
  const approval = issue.comment('reviewer', line);
  expect([(await run(github.events.comment(approval))).result, issue.state]).toEqual(['deferred', 'open']);
  expect(approvalIn(lastComment(issue))).toBe(line);

  lab.busy.clear();
  expect((await run(github.events.comment(approval))).errors).toContain('used by an earlier apply');
  expect((await say(issue, 'reviewer', '/deploy pool')).reply).toContain(
    'someone other than admin and author comments',
  );
  expect((await say(issue, 'author', line)).errors).toContain('author cannot approve a change of their own');
  expect([(await say(issue, 'reviewer', line)).result, lab.changed, issue.state]).toEqual(['applied', ['b'], 'closed']);

  // Once it is finished, the same plan is a new request.
  lab.due.b = 'upgrade';
  issue.reopen();
  await say(issue, 'reviewer', '/deploy pool');
  expect((await say(issue, 'reviewer', line)).errors).toContain('reviewer cannot approve a change of their own');
});

test("a deferred restart's remainder names only the nodes that are left", async () => {
  const {github, say, dispatch, lab} = await startLab({}, ['b']);
  await dispatch('author', {command: 'plan', operation: 'restart', targets: 'lab/gpu'});
  const [issue] = github.issues;
  const line = approvalIn((await say(issue, 'reviewer', approvalIn(lastComment(issue)))).reply);
  expect(line).toBe(`/deploy pool approve ${idIn(line)} lab/gpu/b --restart`);
  lab.busy.clear();
  await say(issue, 'reviewer', line);
  expect([lab.changed, issue.state]).toEqual([['a', 'b'], 'closed']);
});

test('jobs are evicted only when every required approver says so, and a mistyped target is refused', async () => {
  const {github, say, lab} = await startLab({b: 'upgrade'}, ['b'], 'approvals: {count: 2}');
  const pull = github.openPull(CHANGED);
  const line = approvalIn((await say(pull, 'author', '/deploy pool')).reply);
  const evicting = `${line} --allow-evict lab/gpu`;
  expect((await say(pull, 'reviewer', `${evicting}s`)).reply).toMatch(/Refused.*Did you mean "lab\/gpu"/s);

  expect((await say(pull, 'reviewer', evicting)).reply).toContain('only if 2 approvers add --allow-evict lab/gpu');
  expect([(await say(pull, 'admin', line)).result, lab.changed]).toEqual(['deferred', []]);
  expect((await say(pull, 'admin', evicting)).result).toBe('waiting');
  const {result, reply} = await say(pull, 'reviewer', evicting);
  expect([result, lab.changed]).toEqual(['applied', ['b']]);
  expect(reply).toContain('**Interrupted 1 job**\n- `ml/train-b` (8 H100, running 2d 4h) on `b`');
});

test('an unattended push defers to the drift issue, unless its workflow allows the eviction', async () => {
  const {github, run, lab} = await startLab({b: 'upgrade'}, ['b'], 'unattended: [lab]');
  const push = (inputs = {}) => run(github.events.push(), inputs);
  expect([(await push()).result, lastComment(github.issues[0])]).toEqual([
    'deferred',
    expect.stringContaining('**Waits for 1 job**'),
  ]);
  expect((await push({'allow-evict': 'gpu'})).errors).toContain('Did you mean "lab/gpu"?');
  expect(lab.changed).toEqual([]);
  expect([(await push({'allow-evict': 'lab'})).result, github.issues[0].state]).toEqual(['applied', 'closed']);
});

test('reboots hold up no pull request, and a push leaves them to be approved on the drift issue', async () => {
  const {github, run, say, status, lab} = await startLab({a: 'update', b: 'reboot'}, ['b'], 'unattended: [lab]');
  const pull = github.openPull(CHANGED);
  const {result} = await say(pull, 'reviewer', approvalIn((await say(pull, 'author', '/deploy pool')).reply));
  expect([result, status(pull)]).toEqual(['deferred', 'success']);
  await say(pull, 'author', '/deploy pool');
  expect(status(pull)).toBe('success');

  lab.busy.clear();
  pull.merge({as: 'author'});
  expect([(await run(github.events.push())).result, lab.changed]).toEqual(['planned', ['a']]);
  const [issue] = github.issues;
  expect([issue.title, lastComment(issue)]).toEqual([
    'Nodes need attention',
    expect.stringContaining('Node pool plan: 1 to reboot'),
  ]);
  await say(issue, 'reviewer', approvalIn(lastComment(issue)));
  expect([lab.changed, issue.state]).toEqual([['a', 'b'], 'closed']);
});

test('findings keep the drift issue open, with a new comment only when they change', async () => {
  const {github, drift, lab} = await startLab({}, []);
  const finding = problem => ({cluster: 'lab', pool: 'gpu', resource: 'a', problem});
  lab.findings.push(finding('7 of its 8 GPUs answer'));
  await drift();
  await drift();
  const [issue] = github.issues;
  expect([issue.state, issue.comments.length]).toEqual(['open', 1]);
  expect(lastComment(issue)).toMatch(/no changes, 1 unhealthy node.*7 of its 8 GPUs answer/s);

  lab.findings[0] = finding('6 of its 8 GPUs answer');
  await drift();
  expect([issue.comments.length, lastComment(issue)]).toEqual([2, expect.stringContaining('6 of its 8')]);
  lab.findings.pop();
  await drift();
  expect([github.issues.length, issue.state]).toEqual([1, 'closed']);
});

test('a change that is held back keeps a pull request pending', async () => {
  const {github, say, lab} = await startLab({}, []);
  lab.skipped.push({cluster: 'lab', pool: 'gpu', resource: 'a', reason: 'b is off', heldBack: 'change kubelet-arg'});
  const pull = github.openPull(CHANGED);
  expect((await say(pull, 'author', '/deploy pool')).reply).toContain('### Node pool plan: 1 change held back');
  expect(github.status(pull.head, STATUS)).toMatchObject({
    state: 'pending',
    description: 'Not applied: 1 change held back',
  });
});

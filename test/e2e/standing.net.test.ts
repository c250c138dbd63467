// What a standing approval survives, and what ends it, with a scripted k3s client.
import {expect, test} from 'vitest';
import {DAY, HOUR, laterWindow, RESUME_WORKFLOW} from '../support/windows.ts';
import {CHANGED, startLab} from './scripted-lab.ts';
import {approvalIn, lastComment, plain, POLICY} from './team.ts';

async function startApproved(policy = '', busy = ['b', 'c']) {
  const team = await startLab({a: 'upgrade', b: 'upgrade', c: 'upgrade'}, busy, policy);
  const {github, say, run} = team;
  github.commit(RESUME_WORKFLOW);
  const pull = github.openPull(CHANGED);
  github.setCheck(pull.head, 'test', 'success');
  const line = approvalIn((await say(pull, 'author', '/deploy pool')).reply);
  await say(pull, 'reviewer', line);
  const tracking = () => plain(pull.comments.find(({body}) => body.includes('### Appl')).body);
  return {...team, pull, line, tracking, resume: () => run(github.events.schedule(), {command: 'resume'})};
}

test('one comment follows several runs, through a merge, an outage and a check that turns red', async () => {
  const {github, pull, lab, resume, tracking, state} = await startApproved('approvals: {checks: [test]}');
  const comments = pull.comments.length;
  lab.busy.delete('b');
  github.clock.advance(3 * DAY);
  expect([(await resume()).result, tracking()]).toEqual(['deferred', expect.stringContaining('1 deferred, 2 done')]);

  lab.busy.clear();
  lab.error = 'lab: no server answers.';
  expect([(await resume()).result, tracking()]).toEqual([
    'failed',
    expect.stringContaining('**Not resumed yet:** lab: no'),
  ]);
  lab.error = undefined;
  pull.merge();
  github.setCheck(pull.head, 'test', 'failure');
  expect([(await resume()).result, tracking()]).toEqual(['deferred', expect.stringContaining('to pass first')]);
  github.setCheck(pull.head, 'test', 'success');
  expect([(await resume()).result, lab.changed]).toEqual(['applied', ['a', 'b', 'c']]);
  expect([pull.comments.length, tracking(), state().standing]).toEqual([
    comments,
    expect.stringContaining('Applied 3'),
    [],
  ]);
});

test('a failure ends it, and lifts the cordons', async () => {
  const {lab, resume, tracking, state, status, pull} = await startApproved();
  lab.broken.add('b');
  expect([(await resume()).result, state().standing, status(pull)]).toEqual(['failed', [], 'failure']);
  expect(tracking()).toMatch(/b did not come back.*The approval has ended.*Lifted the cordon of `b` and `c`/s);
  lab.busy.clear();
  expect([(await resume()).result, lab.changed]).toEqual(['no-changes', ['a']]);
});

test('a change that nobody approved ends it, but a reboot that has become due does not', async () => {
  const {lab, resume, pull} = await startApproved();
  lab.due.a = 'reboot';
  lab.busy.delete('b');
  expect([(await resume()).result, lab.changed]).toEqual(['deferred', ['a', 'b']]);
  lab.due.a = 'delete';
  lab.busy.clear();
  await resume();
  expect([lab.changed, lab.cordoned.size]).toEqual([['a', 'b'], 0]);
  expect(lastComment(pull)).toContain('not approved: delete lab/gpu a');
});

test('a freeze that is added later delays it, and a newer approval takes over', async () => {
  const {github, say, pull, lab, resume, tracking, state} = await startApproved();
  github.commit({[POLICY]: 'freezes: [{from: 2020-01-01, to: 2099-01-01, reason: deadline}]'});
  lab.busy.clear();
  lab.error = 'The cluster was contacted.';
  expect([(await resume()).result, tracking()]).toEqual([
    'deferred',
    expect.stringContaining('the freeze (deadline) ends'),
  ]);
  lab.error = undefined;

  const {reply} = await say(pull, 'author', '/deploy pool');
  expect(reply).toContain('one given now ends before lab/gpu may change');
  expect((await say(pull, 'admin', `${approvalIn(reply)} --now`)).result).toBe('applied');
  expect([state().standing, tracking()]).toEqual([[], expect.stringContaining('has taken over')]);
});

test('a newer approval that waits for a freeze lifts the cordons of the one that it took over', async () => {
  const {github, say, pull, lab, resume} = await startApproved();
  github.commit({[POLICY]: 'freezes: [{from: 2020-01-01, to: 2099-01-01}]'});
  await say(pull, 'reviewer', approvalIn((await say(pull, 'author', '/deploy pool')).reply));
  expect([...lab.cordoned]).toEqual(['b', 'c']);
  pull.close();
  await resume();
  expect([...lab.cordoned]).toEqual([]);
});

test('removing the window ends it, so nothing runs at a time that was not approved', async () => {
  const {github, pull, lab, resume, state} = await startApproved(laterWindow('lab').policy, []);
  github.commit({[POLICY]: ''});
  await resume();
  expect([lab.changed, state().standing]).toEqual([[], []]);
  expect(lastComment(pull)).toContain('The window of lab/gpu has changed');
});

test('the input now overrides a window, for an approver with the role', async () => {
  const {github, dispatch, lab} = await startLab({a: 'upgrade'}, [], laterWindow('lab').policy);
  await dispatch('author', {command: 'plan'});
  const inputs = {'plan-id': approvalIn(lastComment(github.issues[0])).split(' ')[3], now: 'true'};
  const refused = await dispatch('reviewer', inputs);
  expect([refused.errors, lab.changed]).toEqual([expect.stringContaining('--now needs the admin role'), []]);
  github.user('owner', {role: 'admin'});
  const {result, errors} = await dispatch('owner', inputs);
  expect([result, lab.changed], errors).toEqual(['applied', ['a']]);
  await expect(dispatch('admin', {now: 'true'})).rejects.toThrow('needs the plan-id input too');
});

test('a restart on an issue is never repeated on a node, and closes the issue when it is done', async () => {
  const {github, say, run, dispatch, lab} = await startLab({}, ['b']);
  github.commit(RESUME_WORKFLOW);
  await dispatch('author', {command: 'plan', operation: 'restart', targets: 'lab/gpu'});
  const [issue] = github.issues;
  await say(issue, 'reviewer', approvalIn(lastComment(issue)));
  const resume = () => run(github.events.schedule(), {command: 'resume'});
  expect([(await resume()).result, lab.changed]).toEqual(['deferred', ['a']]);
  lab.busy.clear();
  expect([(await resume()).result, lab.changed, issue.state]).toEqual(['applied', ['a', 'b'], 'closed']);
});

test('an unattended push waits for its window, while the policy still lists it', async () => {
  const window = laterWindow('lab');
  const {github, run, lab, state} = await startLab({a: 'upgrade'}, [], `${window.policy}unattended: [lab]`);
  const resume = () => run(github.events.schedule(), {command: 'resume'});
  await run(github.events.push());
  expect([(await run(github.events.push())).result, state().standing.length]).toEqual(['deferred', 1]);
  expect(lastComment(github.issues[0])).toContain('No scheduled workflow has "command: resume"');
  github.clock.advance(window.opensAt - Date.now() + HOUR);
  expect([(await resume()).result, lab.changed]).toEqual(['applied', ['a']]);

  lab.due.b = 'upgrade';
  github.clock.advance(DAY);
  await run(github.events.push());
  github.commit({[POLICY]: window.policy});
  github.clock.advance(6 * DAY);
  await resume();
  expect([lab.changed, state().standing]).toEqual([['a'], []]);
});

test("a dispatch's approval does not stand, and nor does any with stands: 0", async () => {
  const {github, dispatch, state} = await startLab({b: 'upgrade'}, ['b']);
  github.commit(RESUME_WORKFLOW);
  await dispatch('author', {command: 'plan'});
  const line = approvalIn(lastComment(github.issues[0]));
  expect((await dispatch('reviewer', {'plan-id': line.split(' ')[3]})).result).toBe('deferred');
  expect([state().standing, approvalIn(lastComment(github.issues[0]))]).toEqual([undefined, line]);

  const never = await startApproved('approvals: {stands: 0}');
  expect([never.state().standing, lastComment(never.pull)]).toEqual([
    undefined,
    expect.stringContaining('What is left'),
  ]);
});

// Windows, standing approvals and `resume`, through the real Action and gcloud.
import {expect, test} from 'vitest';
import {DAY, HOUR, laterWindow, RESUME_WORKFLOW} from '../support/windows.ts';
import {pools, startGkeTeam} from './gke-team.ts';
import {approvalIn, idIn, lastComment, plain, POLICY, STATUS} from './team.ts';

const WINDOW = laterWindow('train');

/** A pull request that shrinks the pool `a`, which is destructive, has been planned. */
async function startPlanned(sizes = {a: 1}) {
  const team = await startGkeTeam(Object.fromEntries(Object.keys(sizes).map(name => [name, 2])), WINDOW.policy);
  const {github, run, say} = team;
  github.commit(RESUME_WORKFLOW);
  const pull = github.openPull(pools(sizes));
  const planned = await say(pull, 'author', '/deploy pool');
  return {
    ...team,
    pull,
    planned,
    line: approvalIn(planned.reply, planned.log),
    resume: () => run(github.events.schedule(), {inputs: {command: 'resume'}}),
    goTo: (time: number) => github.clock.advance(time - github.clock.now()),
    /** Any writer can do this. */
    forge: state => github.commit({'state.json': JSON.stringify(state)}, {branch: 'nodepool-state', as: 'author'}),
  };
}

test('an approval outside the window changes only what is harmless, and two later runs apply the rest once', async () => {
  const {github, gke, pull, planned, line, say, run, resume, goTo, sizes, state, status} = await startPlanned({
    a: 1,
    b: 3,
  });
  expect(planned.reply).toContain(`Disruptive changes to \`train/a\` **wait** ${WINDOW.until}`);
  expect(planned.reply).not.toContain('command: resume');
  const idle = await resume();
  expect([idle.result, idle.apiCalls.length <= 10], idle.log).toEqual(['no-changes', true]);

  const {exitCode, result, reply, replies, log} = await say(pull, 'reviewer', line);
  expect([exitCode, result, replies.length, sizes()], log).toEqual([0, 'deferred', 1, {a: 2, b: 3}]);
  expect(reply).toMatch(new RegExp(`1 deferred, 1 done.*waiting ${WINDOW.until}.*The approval stands until`, 's'));
  pull.push({'README.md': 'More'});
  await run(github.events.pullRequest(pull, 'synchronize'));
  expect(github.status(pull.head, STATUS)).toMatchObject({
    state: 'pending',
    description: expect.stringContaining(WINDOW.until),
  });
  await resume();

  const [requests, stateSha] = [gke.requests.length, github.sha('nodepool-state')];
  goTo(WINDOW.opensAt - HOUR);
  const early = await resume();
  expect([early.result, gke.requests.length, github.sha('nodepool-state')], early.log).toEqual([
    'deferred',
    requests,
    stateSha,
  ]);
  expect(early.apiCalls.length).toBeLessThanOrEqual(10);
  const shown = await run(github.events.schedule(), {inputs: {command: 'status'}});
  expect(plain(shown.summary)).toContain(`1 change of plan \`${idIn(line)}\` on #${pull.number}. Deferred train/a a`);

  goTo(WINDOW.opensAt + HOUR);
  await run(github.events.schedule());
  expect(sizes()).toEqual({a: 2, b: 3});
  const [comments, writes] = [pull.comments.length, gke.writes.length];
  const both = await Promise.all([resume(), resume()]);
  expect(both.map(each => each.result).sort(), both.map(each => each.log).join()).toEqual(['applied', 'deferred']);
  expect([sizes(), status(pull), state().standing, state().locks]).toEqual([{a: 1, b: 3}, 'success', [], []]);
  expect(gke.writes.slice(writes).filter(write => /setSize/.test(JSON.stringify(write)))).toHaveLength(1);
  expect([pull.comments.length, lastComment(pull)]).toEqual([comments, expect.stringContaining('Applied 2 changes')]);
  expect(
    github.history('nodepool-state').filter(({message}) => message.startsWith(`Resume ${idIn(line)}`)),
  ).toHaveLength(1);
});

test('nothing is applied after a revoked role, a push, a close, a new window, a forged record or expiry', async () => {
  const {github, gke, pull, line, say, resume, goTo, forge, state, status, sizes} = await startPlanned();
  await say(pull, 'reviewer', line);
  const approved = state();
  const [record] = approved.standing;
  goTo(WINDOW.opensAt + HOUR);
  /** The record is put back each time, as a writer could. */
  async function expectEnd(reason: string, standing = record) {
    forge({...approved, standing: [standing]});
    const {log} = await resume();
    expect([gke.writes, state().standing, lastComment(pull)], log).toEqual([[], [], expect.stringContaining(reason)]);
    expect([lastComment(pull), status(pull)]).toEqual([expect.stringMatching(/^### Approval ended/), 'pending']);
  }

  github.user('reviewer', {role: 'read'});
  await expectEnd('reviewer does not have the write role');
  github.user('reviewer', {role: 'write'});
  pull.close();
  await expectEnd('closed without a merge');
  pull.reopen();
  github.commit({[POLICY]: "windows: {train: {open: ['00:00-24:00'], timeZone: UTC}}"});
  await expectEnd('The window of train/a has changed');
  github.commit({[POLICY]: WINDOW.policy});

  pull.push(pools({a: 0}));
  await expectEnd('A push has changed train/a');
  await expectEnd('not approved: resize train/a a', {...record, pull: {...record.pull, head: pull.head}});
  const other = await say(pull, 'author', '/deploy pool');
  await expectEnd('changed by hand', {...record, fingerprints: [...record.fingerprints, 'more']});
  await expectEnd('changed by hand', {...record, planId: idIn(approvalIn(other.reply))});
  pull.push(pools({a: 1}));
  const own = {key: `comment:${pull.comment('author', line).id}`, login: 'reviewer', at: github.clock.now()};
  await expectEnd('author cannot approve a change of their own', {...record, approvals: [own]});
  forge({...approved, standing: [{...record, thread: undefined, pull: undefined, approvals: [], definitions: {}}]});
  await resume();
  expect([gke.writes, state().standing]).toEqual([[], []]);

  goTo(WINDOW.opensAt + 14 * DAY + HOUR);
  await expectEnd('It stood for 14d');
  await expectEnd('expired after 14d', {...record, since: new Date(github.clock.now()).toISOString()});
  expect(sizes()).toEqual({a: 2});
});

test('nothing is applied after an edited or deleted approval or a stop, and --now needs its role', async () => {
  const {github, gke, pull, line, say, resume, goTo, forge, state, sizes} = await startPlanned();
  const endings = {
    'was edited': comment => comment.edit('reviewer', `${line}\nAfter all`),
    'was deleted': comment => comment.delete(),
    'author asked to stop': async () => {
      expect((await say(pull, 'author', '/deploy pool stop')).reply).toContain('will not be applied');
      forge({...state(), stops: []});
    },
  };
  for (const [week, [reason, end]] of Object.entries(endings).entries()) {
    const {comment, result, log} = await say(pull, 'reviewer', line);
    expect(result, log).toBe('deferred');
    await end(comment);
    goTo(WINDOW.opensAt + week * 7 * DAY + HOUR);
    await resume();
    expect([gke.writes, state().standing, lastComment(pull)]).toEqual([[], [], expect.stringContaining(reason)]);
    github.clock.advance(DAY);
  }

  expect((await say(pull, 'reviewer', `${line} --now`)).reply).toContain('--now needs the admin role');
  const {result, reply} = await say(pull, 'admin', `${line} --now`);
  expect([result, sizes(), reply]).toEqual(['applied', {a: 1}, expect.stringContaining('`--now` from admin')]);
  expect(github.history('nodepool-state')[1].message).toContain('admin overrode windows and freezes with --now');
});

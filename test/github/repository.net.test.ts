// The parts that take any Octokit, with a plain one.
import {Octokit} from '@octokit/core';
import {expect, onTestFinished, test} from 'vitest';
import {withLocks, withoutLocks} from '../../src/approval/state.ts';
import {listComments, postComment} from '../../src/github/comments.ts';
import {Files} from '../../src/github/files.ts';
import {fetchPushers} from '../../src/github/activity.ts';
import {Repository} from '../../src/github/repository.ts';
import {fetchUnmetReviews} from '../../src/github/reviews.ts';
import {hasAttemptEnded} from '../../src/github/runs.ts';
import {StateBranch} from '../../src/github/state-branch.ts';
import {fetchUnmetChecks} from '../../src/github/statuses.ts';
import {startGitHub} from '../stand-ins/github/index.ts';

const hasty = {now: () => Date.now(), sleep: async () => {}};

async function start(files = {}) {
  const github = await startGitHub({files});
  onTestFinished(() => github.close());
  const octokit = new Octokit({baseUrl: github.url, auth: github.token()});
  return {github, repository: new Repository(octokit, github, hasty)};
}

const lockOf = (holder: string, cluster = 'lab') => {
  return {name: 'acme', cluster, holder, run: 1, attempt: 1, actor: 'author', since: '2026-01-01T00:00:00.000Z'};
};

test('a file is there or not by its tree, and a link or a folder is refused', async () => {
  const {github, repository} = await start({'a/b.yaml': 'text', 'link.yaml': {symlink: 'a/b.yaml'}});
  const read = (path: string) => new Files(repository).read(github.sha('main'), path);
  expect([String(await read('a/b.yaml')), await read('a/c.yaml')]).toEqual(['text', undefined]);
  await expect(read('link.yaml')).rejects.toThrow('link.yaml is a symbolic link');
  await expect(read('a')).rejects.toThrow('a is a folder');
});

test('a long thread is read in order, and a comment that GitHub failed on is posted once', async () => {
  const {github, repository} = await start();
  const issue = github.openIssue();
  for (let index = 0; index < 230; index++) issue.comment('author', String(index));
  issue.comments[0].edit('author', '0', {withinTheSecond: true});
  for (const after of [true, false]) {
    github.faults.fail('issues/create-comment', {after});
    await postComment(repository, issue.number, `after: ${after}`);
  }
  const comments = await listComments(repository, issue.number, 'all');
  expect(comments.map(({id}) => id)).toEqual(issue.comments.map(({id}) => id));
  expect(comments.filter(({ours}) => ours).map(({body}) => body.split('\n')[0])).toEqual([
    'after: true',
    'after: false',
  ]);
  expect(comments.filter(({edited}) => edited)).toEqual([comments[0]]);
});

test("pushers come from every page of the branch's record, and not from an earlier branch of the same name", async () => {
  const {github, repository} = await start();
  github.commit({a: 'old'}, {branch: 'work', as: 'admin'});
  github.deleteBranch('work');
  github.commit({a: 'first'}, {branch: 'work', as: 'reviewer', author: 'author'});
  for (let index = 0; index < 110; index++) github.commit({a: String(index)}, {branch: 'work', as: 'author'});
  const pushers = await fetchPushers(repository, 'work', github.sha('work'));
  expect([...new Set(pushers.map(({login}) => login))]).toEqual(['author', 'reviewer']);
  expect(await fetchPushers(repository, 'work', 'f'.repeat(40))).toBeUndefined();
});

test('a check passes as GitHub judges it, and one that does not is named with its state', async () => {
  const {github, repository} = await start();
  github.setCheck('main', 'built', 'cancelled');
  github.setCheck('main', 'built', 'success');
  github.setCheck('main', 'running', 'in_progress');
  github.setCheck('main', 'skipped', 'skipped');
  github.setStatus('main', 'signed', 'success');
  github.setStatus('main', 'red', 'failure');
  const names = ['built', 'running', 'skipped', 'signed', 'red', 'absent'];
  expect(await fetchUnmetChecks(repository, github.sha('main'), names)).toEqual([
    expect.stringMatching(/^running \(in_progress: https:.*\/runs\/\d+\)$/),
    'red (failure)',
    'absent (not reported)',
  ]);
});

test('a run that cannot be found has ended only if our own can be found', async () => {
  const {github, repository} = await start();
  const own = {run: github.workflowRun().id, attempt: 1};
  const deleted = {run: 5, attempt: 1};
  expect([await hasAttemptEnded(repository, own, own), await hasAttemptEnded(repository, deleted, own)]).toEqual([
    false,
    true,
  ]);
  await expect(hasAttemptEnded(repository, deleted, deleted)).rejects.toThrow('(404)');
});

test('no write to the state is lost when many race, while a new branch reads as missing', async () => {
  const {github, repository} = await start();
  github.faults.hideNewRefs();
  const take = (holder: string, cluster?: string) =>
    new StateBranch(repository).update(holder, state => withLocks(state, [lockOf(holder, cluster)]));
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  const [forOne] = await Promise.all([
    Promise.allSettled(names.map(name => take(name))),
    Promise.all(names.map(name => take(name, name))),
  ]);
  expect(forOne.filter(({status}) => status === 'fulfilled')).toHaveLength(1);
  const {locks} = await new StateBranch(repository).read();
  expect(locks.map(({cluster}) => cluster).sort()).toEqual([...names, 'lab']);
});

test('a lock is released though its new branch reads as missing', async () => {
  const {github, repository} = await start();
  github.faults.hideNewRefs();
  const branch = new StateBranch(repository);
  await branch.update('Lock', state => withLocks(state, [lockOf('a')]));
  await branch.update('Release', state => withoutLocks(state, ['a']));
  expect(github.history('nodepool-state').map(({message}) => message.trim())).toEqual(['Release', 'Lock']);
});

test("GitHub's review rules are read from its decision, or else from the rulesets, failing closed", async () => {
  const {github, repository} = await start();
  const pull = github.openPull({a: 'b'}, {draft: true});
  const unmet = () => fetchUnmetReviews(repository, {number: pull.number, base: 'main'});
  expect(await unmet()).toBe('the pull request is a draft');
  pull.record.pull.draft = false;
  expect(await unmet()).toBeUndefined();

  github.settings.rules.main = {reviews: 1};
  pull.review('stranger');
  expect(await unmet()).toBe('it needs 1 more approving review');
  pull.review('reviewer', '', 'CHANGES_REQUESTED');
  expect(await unmet()).toBe('reviewer requested changes');
  pull.review('reviewer');
  expect(await unmet()).toBeUndefined();
  github.settings.rules.main.codeOwners = ['admin'];
  expect(await unmet()).toContain('GitHub does not report whether they have');
});

// Everything that the Action does without contacting a cluster.
import {execa} from 'execa';
import {describe, expect, test} from 'vitest';
import {labYaml} from '../support/files.ts';
import {scratch} from '../support/scratch.ts';
import {lastComment, POLICY, startTeam, STATUS} from './team.ts';

const LAB = labYaml('pools:\n  gpu: {hosts: [10.0.0.21]}\n  cpu: {hosts: [10.0.0.31]}\n');
const GROWN = LAB.replace('10.0.0.21', '10.0.0.21, 10.0.0.22');
const ID = 'ab'.repeat(16);

describe('a pull request', () => {
  test('is pending when it changes a pool, and green when it changes none, however far behind it is', async () => {
    const {github, run, status} = await startTeam({'nodepools.yaml': LAB});
    const [pools, docs] = [github.openPull({'nodepools.yaml': GROWN}), github.openPull({'README.md': 'More'})];
    github.commit({'nodepools.yaml': LAB.replace('k3s\n', 'k3s\n    airgap: true\n')});
    const permissions = {contents: 'read', statuses: 'write'};

    const checked = await run(github.events.pullRequest(pools), {permissions});
    expect(checked.outputs).toEqual({result: 'valid', 'has-changes': 'true'});
    expect(checked.summary).toContain('| `lab/gpu` | changed | adds host 10.0.0.22 |');
    expect(checked.summary).not.toContain('airgap');
    await run(github.events.pullRequest(docs), {permissions});
    expect([status(pools), status(docs)]).toEqual(['pending', 'success']);

    const [blocked, free] = [github.events.mergeGroup(pools), github.events.mergeGroup(docs)];
    await Promise.all([run(blocked), run(free)]);
    expect([blocked, free].map(({sha}) => github.status(sha, STATUS).state)).toEqual(['failure', 'success']);
  });

  test('gets an annotation for each error in either file', async () => {
    const {github, run, status} = await startTeam({'nodepools.yaml': LAB});
    const pull = github.openPull({'nodepools.yaml': LAB.replace('servers', 'sevrers'), [POLICY]: '\nprotekt: [lab]'});
    const {result, exitCode, annotations} = await run(github.events.pullRequest(pull));
    expect([result, exitCode, status(pull)]).toEqual(['failed', 1, 'failure']);
    const located = annotations.filter(({file}) => file).map(a => `${a.file}:${a.line}:${a.col} ${a.message}`);
    expect(located).toContainEqual(expect.stringMatching(/^nodepools\.yaml:5:5 .*Did you mean "servers"\?/));
    expect(located).toContainEqual(expect.stringMatching(/^\.github\/nodepool\.yml:2:1 .*Did you mean "protect"\?/));
  });

  test('can fix a broken default branch, which does not block other pull requests', async () => {
    const {github, run, status} = await startTeam({'nodepools.yml': 'clusters: [', [POLICY]: 'x: ['});
    const [fix, other] = [github.openPull({'nodepools.yml': LAB, [POLICY]: ''}), github.openPull({a: 'b'})];
    await Promise.all([fix, other].map(pull => run(github.events.pullRequest(pull))));
    expect([status(fix), status(other)]).toEqual(['pending', 'success']);
  });

  test("changes a target when it changes one of its hosts' keys", async () => {
    const folder = scratch();
    const keyOf = async (name: string) => {
      await execa('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', name], {cwd: folder});
      return `10.0.0.31 ${(await execa('ssh-keygen', ['-y', '-f', name], {cwd: folder})).stdout}\n`;
    };
    const {github, run} = await startTeam({'nodepools.yaml': LAB, 'nodepools.known_hosts': await keyOf('old')});
    const pull = github.openPull({'nodepools.known_hosts': await keyOf('new')});
    expect((await run(github.events.pullRequest(pull))).summary).toContain('| `lab/cpu` | changed | a host key |');
  });

  test('from a fork gets the offline difference and no more', async () => {
    const {github, run, say, status} = await startTeam({'nodepools.yaml': LAB});
    const pull = github.openPull({'nodepools.yaml': GROWN}, {as: 'stranger', fork: true});
    const own = await run(github.events.pullRequest(pull));
    expect([own.result, own.annotations, status(pull)]).toEqual(['valid', [], undefined]);

    for (const body of ['/deploy pool', `/deploy pool approve ${ID}`, '/deploy pool kubeconfig lab']) {
      const {result, reply, log} = await say(pull, 'reviewer', body);
      expect(reply).toMatch(/adds host 10\.0\.0\.22.*A fork gets no live plan/s);
      expect([result, status(pull)]).toEqual(['refused', 'pending']);
      expect(log).not.toContain('10.0.0.');
    }
    const harmless = github.openPull({'README.md': 'More'}, {as: 'stranger', fork: true});
    await say(harmless, 'reviewer', '/deploy pool status');
    expect(status(harmless)).toBe('success');
  });

  test('of each pools file gets its own status, and --in picks one job', async () => {
    const {github, run, say, status} = await startTeam({
      'nodepools.yaml': LAB,
      'infra/prod.yaml': `name: prod\n${LAB}`,
    });
    const pull = github.openPull({'infra/prod.yaml': `name: other\n${GROWN}`});
    const prod = {inputs: {file: 'infra/prod.yaml'}};
    await Promise.all([run(github.events.pullRequest(pull)), run(github.events.pullRequest(pull), prod)]);
    expect([status(pull), status(pull, `${STATUS}/prod`)]).toEqual(['success', 'pending']);
    expect(await say(pull, 'author', '/deploy pool --in prod')).toMatchObject({result: 'ignored', reply: ''});
    expect((await say(pull, 'author', '/deploy pool stop --in prod', prod)).reply).toContain(
      'No apply from this thread is running',
    );
  });
});

describe('a comment', () => {
  test('costs no API call unless a person has just written a command', async () => {
    const {github, run} = await startTeam({'nodepools.yaml': LAB});
    const issue = github.openIssue();
    const events = [
      github.events.comment(issue.comment('author', 'Say /deploy pool')),
      github.events.comment(issue.comment('helper[bot]', '/deploy pool')),
      github.events.comment(issue.comment('author', '/deploy pool'), 'edited'),
    ];
    for (const ended of await Promise.all(events.map(event => run(event)))) {
      expect(ended).toMatchObject({result: 'ignored', conclusion: 'success', calls: []});
    }
  });

  test("by a user without write access is refused before any file is read, and another tool's is left alone", async () => {
    const {github, say} = await startTeam({'nodepools.yaml': LAB});
    const pull = github.openPull({'nodepools.yaml': GROWN});
    const {result, reply, calls, comment} = await say(pull, 'stranger', '/deploy pool');
    expect([result, comment.reactions]).toEqual(['refused', ['confused']]);
    expect(reply).toContain('need write access, which stranger does not have');
    expect(calls).toHaveLength(3);
    const foreign = await say(pull, 'author', '/deploy staging');
    expect([foreign.result, foreign.reply, foreign.comment.reactions]).toEqual(['ignored', '', []]);
  });

  test('gets help, or a syntax error, and leaves the status unchanged', async () => {
    const {github, say, status} = await startTeam({'nodepools.yaml': LAB});
    const pull = github.openPull({'nodepools.yaml': GROWN});
    for (const [body, answer] of [
      ['help', '/deploy pool unlock TARGET'],
      ['help', '`/deploy pool [TARGET...] --restart` | Plans to do a rolling restart'],
      ['lab/gpu/10.0.0.21', 'is one node, which only --restart or --reboot can target'],
      ['--destory', 'Did you mean "--destroy"?'],
      ['gpuu', 'Did you mean "gpu"?'],
      ['cpu', 'This pull request does not change lab/cpu. It changes lab/gpu.'],
      ['kubeconfig lab', 'List who may open it under "kubeconfig.recipients"'],
    ]) {
      expect((await say(pull, 'author', `/deploy pool ${body}`)).reply).toContain(answer);
    }
    expect(status(pull)).toBeUndefined();
  });

  test('on a merged pull request, a closed issue or one into another branch gets a clear reply and no lock', async () => {
    const {github, say} = await startTeam({'nodepools.yaml': LAB});
    github.commit({a: 'b'}, {branch: 'release'});
    const [merged, elsewhere] = [{}, {base: 'release'}].map(how => github.openPull({'nodepools.yaml': GROWN}, how));
    const issue = github.openIssue();
    merged.merge();
    issue.close();
    const ended = await Promise.all(
      [merged, elsewhere, issue].map(each => say(each, 'reviewer', `/deploy pool approve ${ID}`)),
    );
    expect(ended.map(({result, reply}) => [result, reply])).toEqual([
      ['refused', expect.stringContaining('This pull request is merged, so nothing is planned or applied')],
      ['refused', expect.stringContaining('This pull request is into release')],
      ['refused', expect.stringContaining('This issue is closed')],
    ]);
    expect(github.branches()).not.toContain('nodepool-state');
  });

  test('on a branch that is behind on its own target is refused', async () => {
    const {github, say} = await startTeam({'nodepools.yaml': LAB});
    const pull = github.openPull({'nodepools.yaml': GROWN});
    github.commit({'nodepools.yaml': LAB.replace('v1.34.3', 'v1.34.4')});
    expect((await say(pull, 'author', '/deploy pool')).reply).toContain(
      'main has changed lab since this branch diverged',
    );
  });

  test("that a dispatch names is fetched, and checked against its own author's role", async () => {
    const {github, dispatch} = await startTeam({'nodepools.yaml': LAB});
    const issue = github.openIssue();
    const named = (comment: {id: number}) => dispatch('admin', {'comment-id': String(comment.id)});
    await named(issue.comment('stranger', '/deploy pool'));
    expect(lastComment(issue)).toContain('which stranger does not have');
    const edited = issue.comment('reviewer', 'Hello');
    edited.edit('author', '/deploy pool unlock lab', {withinTheSecond: true});
    await named(edited);
    expect(lastComment(issue)).toContain('The comment was edited');
    expect((await named({id: 5})).errors).toContain('There is no comment 5');
  });
});

test('no cluster is accessed from another ref, or for a user without write access', async () => {
  const {github, run} = await startTeam({'nodepools.yaml': LAB}, {inputs: {command: 'kubeconfig'}});
  const pull = github.openPull({'nodepools.yaml': GROWN}, {branch: 'mine'});
  const events = [
    github.events.dispatch({as: 'author', ref: 'mine'}),
    github.events.pullRequest(pull),
    github.events.comment(pull.comment('stranger', 'Hello')),
  ];
  expect((await Promise.all(events.map(event => run(event)))).map(({result, errors}) => [result, errors])).toEqual([
    ['refused', expect.stringContaining('This run is on refs/heads/mine')],
    ['refused', expect.stringContaining('This run is on refs/pull/')],
    ['refused', expect.stringContaining('stranger caused this issue_comment event')],
  ]);
});

test('both nodepools.yaml and nodepools.yml are refused, as on the command line, until one is removed', async () => {
  const {github, run, say, dispatch, status} = await startTeam({'nodepools.yaml': LAB});
  const message = 'both nodepools.yaml and nodepools.yml exist. Remove one of them.';
  const refused = {result: 'failed', errors: expect.stringContaining(message)};
  const adding = github.openPull({'nodepools.yml': GROWN});
  expect(await run(github.events.pullRequest(adding))).toMatchObject(refused);
  expect(status(adding)).toBe('failure');

  adding.merge();
  expect(await say(github.openIssue(), 'author', '/deploy pool')).toMatchObject(refused);
  for (const command of ['validate', 'plan']) expect(await dispatch('author', {command})).toMatchObject(refused);
  expect((await dispatch('author', {command: 'validate', file: 'nodepools.yml'})).result).toBe('valid');

  const removing = github.openPull({'nodepools.yml': null});
  expect((await run(github.events.pullRequest(removing))).result).toBe('valid');
});

describe('when GitHub misbehaves', () => {
  test('a failed read is not taken for a missing file, and a failed comparison stops the plan', async () => {
    const {github, say, status} = await startTeam({'nodepools.yaml': LAB});
    const pull = github.openPull({'nodepools.yaml': GROWN});
    for (const operation of ['git/get-tree', 'git/get-blob', 'repos/compare-commits']) {
      github.faults.fail(operation, {status: 404});
      const {result, reply} = await say(pull, 'author', '/deploy pool');
      expect([result, reply]).toEqual(['failed', expect.stringMatching(/GitHub failed GET .* \(404\)/)]);
    }
    expect(status(pull)).toBeUndefined();
  });

  test('rate limits are waited out, faults retried, and a reply is posted once', async () => {
    const {github, say} = await startTeam({'nodepools.yaml': LAB});
    github.faults.rateLimit('secondary', {match: 'repos/get-collaborator-permission-level'});
    github.faults.rateLimit('primary', {match: 'git/get-ref'});
    github.faults.fail('git/get-blob');
    github.faults.fail('issues/create-comment', {after: true});
    const {result, replies, log} = await say(github.openIssue(), 'author', '/deploy pool stop');
    expect([result, replies.length]).toEqual(['no-changes', 1]);
    expect(log.match(/A rate limit was reached/g)).toHaveLength(2);
  });

  test('a missing permission is named', async () => {
    const {github, run} = await startTeam({'nodepools.yaml': LAB});
    const event = github.events.pullRequest(github.openPull({a: 'b'}));
    const {log} = await run(event, {permissions: {contents: 'read'}});
    expect(log).toContain('Give the job write access to statuses');
  });
});

test("a file's text does not become a workflow command, Markdown or a mention, and no secret leaks", async () => {
  const password = 'c4nary_$*<pass>';
  const {github, say} = await startTeam({'nodepools.yaml': LAB}, {inputs: {'sudo-password': password}});
  const hostile = JSON.stringify(`x\n::add-mask::a\n##[add-mask]b @admin <img> ${password}`);
  const files = [`${LAB}    ${hostile}: 1\n`, `${LAB}    serverConfig: {kube-apiserver-arg: [${hostile}]}\n`];
  for (const file of files) {
    const pull = github.openPull({'nodepools.yaml': file}, {fork: true});
    const {replies, reply, masks, summary, annotations} = await say(pull, 'reviewer', '/deploy pool');
    expect(reply).toContain('admin');
    expect(replies[0].body.replace(/^```text$.*^```$/ms, '')).not.toMatch(/@admin|(?<!\\)<img/);
    expect(masks).not.toContain('a');
    expect(masks.filter(mask => mask.startsWith('b '))).toEqual([]);
    expect(JSON.stringify([reply, summary, annotations, github.statuses(pull.head)])).not.toContain('c4nary');
  }
});

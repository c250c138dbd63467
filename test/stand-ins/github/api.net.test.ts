import {spawnSync} from 'node:child_process';
import {getOctokit} from '@actions/github';
import {Probot} from 'probot';
import {expect, onTestFinished, test} from 'vitest';
import {startGitHub} from './index.ts';

const WORKFLOW = `on: {workflow_dispatch: {inputs: {command: {type: choice, options: [plan, apply], default: plan}}}}`;

async function setUp(options = {}) {
  const github = await startGitHub({files: {'a.txt': 'a\n', '.github/workflows/nodepool.yml': WORKFLOW}, ...options});
  onTestFinished(() => github.close());
  const log = {debug() {}, info() {}, warn() {}, error() {}};
  const client = (token = github.token()) => getOctokit(token, {baseUrl: github.url, log, request: {fetch}});
  const api = (route, params = {}, token?) => client(token).request(route.replace('~', '/repos/acme/infra'), params);
  const data = async (route, params?, token?) => (await api(route, params, token)).data;
  const status = async (route, params?, token?) => (await api(route, params, token).catch(error => error)).status;
  return {github, client, api, data, status};
}

test("every read endpoint's response matches the OpenAPI description", async () => {
  const {github, status} = await setUp();
  const pull = github.openPull({'b.txt': 'b\n'}, {branch: 'feature/b'});
  const comment = pull.comment('ci[bot]', 'Hello');
  github.openIssue({labels: ['drift']});
  github.setStatus(pull.head, 'ci', 'success');
  github.setCheck(pull.head, 'lint', 'failure');
  github.settings.environments.production = {branches: ['main'], reviewers: ['reviewer'], secrets: ['KEY']};
  github.settings.protection.main = github.settings.rules.main = {reviews: 1, checks: ['ci']};
  const run = `actions/runs/${github.workflowRun({approvedBy: ['reviewer']}).id}`;
  const paths =
    `activity branches branches/feature/b branches/main/protection rules/branches/main contents/ contents/a.txt
    commits/feature/b commits/feature/b/status commits/${pull.head}/statuses commits/${pull.head}/check-runs
    commits/${pull.head}/pulls compare/main...feature/b collaborators/author/permission git/ref/heads/main
    git/matching-refs/heads/ git/commits/${pull.head} git/trees/main?recursive=1 issues issues/1 issues/1/comments
    issues/comments/${comment.id} labels/drift pulls pulls/1 pulls/1/commits pulls/1/files actions/runs ${run}
    ${run}/attempts/1 ${run}/jobs ${run}/approvals ${run}/artifacts actions/secrets actions/permissions/workflow
    environments environments/production/secrets environments/production/deployment-branch-policies`.split(/\s+/);
  const token = github.token(undefined, {as: 'admin'});
  for (const path of ['~', '/user', '/users/author', '/users/author/keys', ...paths.map(path => `~/${path}`)])
    expect(await status(`GET ${path}`, {}, token), path).toBe(200);
});

test('a call to an unsupported operation makes close() throw', async () => {
  const github = await startGitHub();
  expect((await fetch(`${github.url}/repos/acme/infra/releases`)).status).toBe(400);
  await expect(github.close()).rejects.toThrow('GET /repos/acme/infra/releases is not in');
});

test('rejects malformed and oversized requests', async () => {
  const {github, status} = await setUp();
  const {head} = github.openPull({'b.txt': 'b\n'});
  const comment = body => status('POST ~/issues/1/comments', {body});
  const describe = length => status(`POST ~/statuses/${head}`, {state: 'pending', description: 'x'.repeat(length)});
  const note = {path: 'b.txt', start_line: 1, end_line: 1, annotation_level: 'failure', message: 'No'};
  const annotate = count =>
    status('POST ~/check-runs', {
      name: 'n',
      head_sha: head,
      output: {title: 't', summary: 's', annotations: Array(count).fill(note)},
    });

  expect([await comment('x'.repeat(65_536)), await comment('x'.repeat(65_537)), await comment(7)]).toEqual([
    201, 422, 422,
  ]);
  expect([await describe(140), await describe(141)]).toEqual([201, 422]);
  expect([await annotate(50), await annotate(51)]).toEqual([201, 422]);
  expect(await status(`POST ~/statuses/${head}`, {state: 'green'})).toBe(422);
});

test('paginates lists, and truncates large files and comparisons', async () => {
  const {github, client, data} = await setUp();
  const files = Object.fromEntries(Array.from({length: 301}, (_, index) => [`many/${index}`, `${index}`]));
  const pull = github.openPull({...files, big: 'x'.repeat(2 ** 20 + 1)});
  for (let count = 0; count < 130; count++) pull.comment('author', `${count}`);

  expect(await data('GET ~/issues/1/comments')).toHaveLength(30);
  expect(await data('GET ~/issues/1/comments', {per_page: 500})).toHaveLength(100);
  expect(await client().paginate('GET /repos/acme/infra/issues/1/comments')).toHaveLength(130);
  expect(await data('GET ~/contents/big', {ref: pull.head})).toMatchObject({encoding: 'none', content: ''});
  expect(await data('GET ~/contents/big', {ref: pull.head, mediaType: {format: 'raw'}})).toHaveLength(2 ** 20 + 1);
  expect((await data(`GET ~/compare/main...${pull.head}`)).files).toHaveLength(300);
});

test('a ref is created once and only fast-forwards, and the repository passes git fsck', async () => {
  const {github, data, status} = await setUp();
  const commit = async (content, parents) => {
    const tree = await data('POST ~/git/trees', {
      tree: [{path: 'in/state.json', mode: '100644', type: 'blob', content}],
    });
    return (await data('POST ~/git/commits', {message: content, tree: tree.sha, parents})).sha;
  };
  const root = await commit('0', []);
  const create = () => status('POST ~/git/refs', {ref: 'refs/heads/state', sha: root});
  const move = async content =>
    status('PATCH ~/git/refs/{ref}', {ref: 'heads/state', sha: await commit(content, [root])});

  expect([await create(), await create(), await move('1'), await move('2')]).toEqual([201, 422, 200, 422]);
  expect(github.file('in/state.json', 'state')).toBe('1');
  expect(await status('GET ~/compare/main...state')).toBe(404);
  expect(spawnSync('git', ['--git-dir', github.gitDirectory, 'fsck', '--strict']).status).toBe(0);
});

test('merges, squashes and reverts as git does', async () => {
  const {github, data} = await setUp();
  const start = github.sha();
  const [first, second] = [github.openPull({'a.txt': 'first\n'}), github.openPull({'a.txt': null, 'b.txt': 'a\n'})];
  const rival = github.openPull({'a.txt': 'rival\n'});
  first.merge({method: 'squash'});

  const files = [{status: 'renamed', filename: 'b.txt', previous_filename: 'a.txt'}];
  const comparison = await data(`GET ~/compare/main...${second.head}`);
  expect(comparison).toMatchObject({status: 'diverged', merge_base_commit: {sha: start}, files});
  expect(() => rival.merge()).toThrow('conflicts');
  second.merge();
  expect(github.file('b.txt')).toBe('first\n');
  first.revert().merge();
  expect([github.file('a.txt'), github.file('b.txt')]).toEqual([undefined, 'a\n']);
});

test('a token is limited by workflow permissions, fork status and settings, and expires with its run', async () => {
  const {github, status} = await setUp();
  const fork = github.openPull({'b.txt': 'b\n'}, {as: 'outsider', fork: true});
  const comment = ({token}) => status('POST ~/issues/1/comments', {body: 'Hello'}, token);
  const run = github.workflowRun();

  expect(await comment(run)).toBe(201);
  expect(await comment(github.workflowRun({permissions: {issues: 'write'}}))).toBe(403);
  expect(await comment(github.workflowRun({event: github.events.pullRequest(fork)}))).toBe(403);
  expect(await status('GET ~/actions/secrets', {}, run.token)).toBe(403);
  github.commit({'c.txt': 'c\n'}, {branch: 'upgrade'});
  const open = () => status('POST ~/pulls', {title: 'Upgrade', head: 'upgrade', base: 'main'}, run.token);
  github.settings.actionsMayCreatePulls = false;
  expect(await open()).toBe(403);
  github.settings.actionsMayCreatePulls = true;
  expect([await open(), await open()]).toEqual([201, 422]);
  run.complete();
  expect(await comment(run)).toBe(401);
});

test('reports a role as both permission and role_name', async () => {
  const {github, data, status} = await setUp({private: false});
  github.user('maintainer', {role: 'maintain'});
  github.user('outsider');
  expect(await data('GET ~/collaborators/maintainer/permission')).toMatchObject({
    permission: 'write',
    role_name: 'maintain',
  });
  expect(await data('GET ~/collaborators/outsider/permission')).toMatchObject({permission: 'read'});
  expect(await status('GET ~/collaborators/nobody/permission')).toBe(404);
});

test('GraphQL shows an edit that REST does not, and minimizes comments', async () => {
  const {github, client, data} = await setUp();
  const comment = github
    .openIssue()
    .comment('github-actions[bot]', 'Plan')
    .edit('author', 'Other', {withinTheSecond: true});
  const {created_at, updated_at, node_id} = await data(`GET ~/issues/comments/${comment.id}`);
  const read = first =>
    client().graphql(`{repository(owner: "acme", name: "infra") {issue(number: 1) {comments(first: ${first}) {
      nodes {fullDatabaseId viewerDidAuthor lastEditedAt author {__typename login} editor {login}}}}}}`);

  expect(updated_at).toBe(created_at);
  expect((await read(100)).repository.issue.comments.nodes).toEqual([
    {
      ...{fullDatabaseId: `${comment.id}`, viewerDidAuthor: true, lastEditedAt: created_at},
      ...{author: {__typename: 'Bot', login: 'github-actions'}, editor: {login: 'author'}},
    },
  ]);
  await expect(read(101)).rejects.toThrow('exceeds the limit');
  await client().graphql(
    `mutation {minimizeComment(input: {subjectId: "${node_id}", classifier: OUTDATED}) {clientMutationId}}`,
  );
  expect(comment.minimized).toBe('outdated');
});

test('an App authenticates only with its own key, and its dispatch is validated against the workflow file', async () => {
  const {github} = await setUp();
  const [app, other] = [github.installApp(), github.installApp({slug: 'other'})];
  const authenticate = ({privateKey}) =>
    new Probot({appId: app.id, privateKey, baseUrl: github.url, logLevel: 'fatal'}).auth(app.installationId);
  const dispatch = (octokit, inputs) =>
    octokit.request('POST /repos/acme/infra/actions/workflows/nodepool.yml/dispatches', {
      ref: 'main',
      inputs,
      return_run_details: true,
    });

  await expect(dispatch(await authenticate(other), {})).rejects.toThrow('could not be decoded');
  const octokit = await authenticate(app);
  const {data} = await dispatch(octokit, {});
  expect(github.dispatches).toMatchObject([
    {runId: data.workflow_run_id, actor: 'nodepool[bot]', inputs: {command: 'plan'}},
  ]);
  await expect(dispatch(octokit, {colour: 'red'})).rejects.toThrow('Unexpected inputs provided');
});

test('injects faults into the chosen call', async () => {
  const {github, api, status} = await setUp();
  const issue = github.openIssue();
  const comment = body => status('POST ~/issues/1/comments', {body});
  github.faults.fail('issues/create-comment', {nth: 2, after: true});
  github.faults.fail(call => call.body?.body === 'lost', {status: 503});
  github.faults.before(/^POST .*comments$/, () => issue.comment('author', 'raced'));
  expect([await comment('one'), await comment('two'), await comment('lost')]).toEqual([201, 502, 503]);
  expect(issue.comments.map(({body}) => body)).toEqual(['raced', 'one', 'two']);

  github.faults.hideNewRefs();
  await api('POST ~/git/refs', {ref: 'refs/heads/fresh', sha: github.sha()});
  expect([await status('GET ~/git/ref/heads/fresh'), await status('GET ~/git/ref/heads/fresh')]).toEqual([404, 200]);

  github.faults.rateLimit('secondary', {seconds: 600});
  await expect(api('GET ~')).rejects.toMatchObject({
    status: 403,
    response: {headers: {'retry-after': expect.any(String)}},
  });
});

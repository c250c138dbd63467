// The Action, in a repository where the release has left its comments and its state.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {load} from 'js-yaml';
import {expect, test} from 'vitest';
import {parseRecord} from '../../src/approval/plan-record.ts';
import {formatState, parseState} from '../../src/approval/state.ts';
import {PasswordGate} from '../../src/chatops/request/password-gate.ts';
import {approvalIn, startTeam, STATUS} from '../e2e/team.ts';
import {ACTIONS_BOT} from '../stand-ins/github/model/state.ts';
import {pools} from '../support/files.ts';
import {ROOT} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {fixture, jsonFixture, outputPattern, repositoryFiles} from './fixtures.ts';
import {gkePullRequest} from './setup.ts';

const PLAN_COMMENT = fixture('github/plan-comment.md');
const STATE_BRANCH = {branch: 'nodepool-state'};
const ANY_TEXT = expect.any(String);

const hiddenRecord = (body: string) => JSON.parse(atob(/^<!-- nodepool:plan (\S+) -->/.exec(body)[1]));
const releasedOutputs = () => outputPattern('github/outputs.json', {'plan-file': ANY_TEXT, kubeconfig: ANY_TEXT});

test('action.yml keeps each input with its default, and each output, and requires no input', () => {
  const released: any = load(fixture('action.yml'));
  const today: any = load(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  const defaults = ({inputs}) => Object.entries<any>(inputs).map(([name, input]) => [name, input.default]);
  expect(defaults(today)).toEqual(expect.arrayContaining(defaults(released)));
  expect(Object.values<any>(today.inputs).filter(input => input.required)).toEqual([]);
  expect(Object.keys(today.outputs)).toEqual(expect.arrayContaining(Object.keys(released.outputs)));
});

test("every field of the state and of a plan comment's record is read", () => {
  for (const path of ['github/state-applying.json', 'github/state-applied.json', 'every-key/state-pool-claims.json']) {
    expect(JSON.parse(formatState(parseState(fixture(path))))).toMatchObject(jsonFixture(path));
  }
  expect(parseRecord(PLAN_COMMENT)).toMatchObject(hiddenRecord(PLAN_COMMENT));
});

test.each(['cluster', 'pool'])(
  'a pull request with applied %s claims stays green, until it asks for more',
  async kind => {
    const files = repositoryFiles('every-key');
    const {github, run, status} = await startTeam(files);
    const pull = github.openPull({'README.md': 'Only the claims decide its status.'});
    github.commit({'state.json': fixture(`every-key/state-${kind}-claims.json`)}, STATE_BRANCH);
    await run(github.events.pullRequest(pull, 'synchronize'));
    expect(status(pull)).toBe('success');

    pull.push({'nodepools.yaml': files['nodepools.yaml'].replace('gvnic: true', 'gvnic: false')});
    await run(github.events.pullRequest(pull, 'synchronize'));
    expect(status(pull)).toBe('pending');
  },
);

test("a claim's destinations still name the hosts that may be sent a sudo password", async () => {
  const files = repositoryFiles('every-key');
  const credentials = {sudoPassword: 'for most', sudoPasswords: {'lab/gpu': 'for one pool'}};
  const runtime: any = {credentials, env: {PATH: process.env.PATH, HOME: scratch()}};
  const planned = {file: pools(files['nodepools.yaml']), knownHosts: files['nodepools.known_hosts']};
  const {claims} = jsonFixture('every-key/state-cluster-claims.json');
  const gate = await PasswordGate.of(runtime, {file: undefined, knownHosts: ''}, [], planned);
  gate.open({changes: claims.map(({target}) => ({cluster: target, action: 'create'})), skipped: []} as any);
  expect(claims.map(({target}) => gate.admittedIn(target))).toEqual(claims.map(({destinations}) => destinations));
});

test('a plan that the release showed can be approved, and leaves the same outputs and state', async () => {
  const {pull, say, state, status} = await gkePullRequest();
  pull.comment(ACTIONS_BOT, PLAN_COMMENT);
  const {outputs, comment} = await say(pull, 'reviewer', approvalIn(PLAN_COMMENT));
  expect(outputs).toMatchObject(releasedOutputs().apply);
  const ofThisRun = {since: ANY_TEXT, at: ANY_TEXT, holder: ANY_TEXT, key: `comment:${comment.id}`};
  expect([state(), status(pull)]).toMatchObject([outputPattern('github/state-applied.json', ofThisRun), 'success']);
});

test("a new plan has the released record, outputs and file, and folds the release's stale comments", async () => {
  const {github, pull, say} = await gkePullRequest();
  const ended = github.workflowRun({status: 'completed'});
  const progress = fixture('github/progress-comment.md').replace(/runs\/\d+/, `runs/${ended.id}`);
  const stale = [pull.comment(ACTIONS_BOT, PLAN_COMMENT), pull.comment(ACTIONS_BOT, progress)];
  let planFile;
  const betweenSteps = main => (planFile = JSON.parse(readFileSync(main.outputs['plan-file'], 'utf8')));
  const {outputs, replies} = await say(pull, 'author', '/deploy pool', {betweenSteps});

  expect(outputs).toMatchObject(releasedOutputs().plan);
  expect(planFile).toMatchObject(outputPattern('github/plan-file.json'));
  expect(hiddenRecord(replies[0].body)).toMatchObject(hiddenRecord(PLAN_COMMENT));
  expect(stale.map(({minimized}) => Boolean(minimized))).toEqual([true, true]);
});

test('an approval that the release spent is not used again', async () => {
  const {github, gke, pull, answer} = await gkePullRequest();
  github.commit({'state.json': fixture('github/state-applied.json')}, STATE_BRANCH);
  pull.comment(ACTIONS_BOT, PLAN_COMMENT);
  const approval = pull.comment('reviewer', approvalIn(PLAN_COMMENT));
  approval.record.id = Number(jsonFixture('github/state-applied.json').spent[0].key.replace('comment:', ''));
  expect([(await answer(pull, approval)).result, gke.writes]).toEqual(['refused', []]);
});

test("the lock of the release's crashed run is released, and its status and progress comment are ended", async () => {
  const {github, pull, say, state} = await gkePullRequest();
  const progress = pull.comment(ACTIONS_BOT, fixture('github/progress-comment.md'));
  // The lock names a run, a comment and a commit, which have other ids in this repository.
  const crashed = jsonFixture('github/state-applying.json');
  const [lock] = crashed.locks;
  Object.assign(lock, {run: github.workflowRun({status: 'completed'}).id, comment: progress.id});
  lock.status.sha = pull.head;
  github.commit({'state.json': JSON.stringify(crashed)}, STATE_BRANCH);

  await say(pull, 'author', '/deploy pool unlock train');
  expect(state()).toMatchObject({locks: [], spent: crashed.spent});
  expect(github.statuses(pull.head)).toContainEqual(expect.objectContaining({context: STATUS, state: 'error'}));
  expect(progress.body).not.toBe(fixture('github/progress-comment.md'));
});

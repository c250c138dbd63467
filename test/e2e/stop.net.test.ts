// A stop at each moment between an approval and its first change, and a token that expires during an apply.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {ROOT} from '../support/product.ts';
import {pools, startGkeTeam, train} from './gke-team.ts';
import {lastComment} from './team.ts';

const HOUR = 3_600_000;

test('a stop before the first change leaves everything as it is, with or without the lock', async () => {
  const {github, gke, plan, say, run, answer, state, sizes} = await startGkeTeam({a: 1, b: 1});
  const pull = github.openPull(pools({a: 1}));
  const line = await plan(pull);
  // The example's stop job has no cluster credentials.
  const stopJob = {inputs: {command: 'stop'}, env: {CLOUDSDK_AUTH_ACCESS_TOKEN: undefined}};
  const stops = [];
  const stop = async () => void stops.push(await say(pull, 'author', '/deploy pool stop', stopJob));

  // The stop's job is still queued when the approval's starts.
  const queued = pull.comment('reviewer', line);
  pull.comment('author', '/deploy pool stop\nWrong pool');
  expect((await answer(pull, queued)).reply).toContain('no longer counts: author asked to stop after it');

  // The first write to the state takes the lock, and the progress comment follows it.
  for (const moment of ['git/create-tree', 'issues/create-comment']) {
    github.faults.before(moment, stop);
    const ended = await say(pull, 'reviewer', line);
    expect([ended.result, ended.errors], moment).toEqual(['refused', expect.stringContaining('Stopped by author')]);
  }
  expect(stops.map(({reply}) => reply.split('\n')[0])).toEqual(['### Stopped', '### Stopping']);
  expect([gke.writes, state()]).toMatchObject([[], {locks: [], claims: [], spent: []}]);

  // The deploy job gets the same comment, and deleting it revives no approval.
  expect((await run(github.events.comment(stops[1].comment))).result).toBe('ignored');
  for (const comment of pull.comments.filter(({body}) => body.startsWith('/deploy pool stop'))) comment.delete();
  expect((await answer(pull, queued)).result).toBe('refused');
  expect((await say(pull, 'reviewer', line, stopJob)).result).toBe('ignored');
  expect([(await say(pull, 'reviewer', line)).result, sizes()]).toEqual(['applied', {a: 1}]);
});

test('a stop that comes once the approval is used, but before the first change, changes nothing', async () => {
  const {github, gke, plan, say, status} = await startGkeTeam({a: 1, b: 1});
  const pull = github.openPull(pools({a: 1}));
  const line = await plan(pull);
  const isApplying = ({body}) => String(body?.description).startsWith('Applying');
  github.faults.before(isApplying, () => say(pull, 'author', '/deploy pool stop'));
  const {result, reply} = await say(pull, 'reviewer', line);
  expect([result, gke.writes, status(pull)]).toEqual(['incomplete', [], 'failure']);
  expect(reply).toContain('Stopped by author');
});

test("the example's stop job stops an apply whose pools file is only in a pull request that has been closed", async () => {
  const {github, gke, plan, start, say, sizes, pause, resume} = await startGkeTeam({old: 1});
  gke.cluster.pool('old').config.labels['nodepool-action/owner'] = 'acme';
  github.commit({'nodepools.yaml': null});
  // The deletion comes after the new pool, so a stop can fall between the two.
  const pull = github.openPull({'nodepools.yaml': train({a: 1}, 'name: acme\n')});
  const line = await plan(pull);
  const started = pause();
  const apply = start(github.events.comment(pull.comment('reviewer', line)));
  await started;
  pull.close();
  expect((await say(pull, 'author', '/deploy pool stop --in edge')).result).toBe('ignored');

  const workflow = readFileSync(join(ROOT, 'examples/workflows/nodepool.yml'), 'utf8');
  const event = github.events.comment(pull.comment('author', '/deploy pool stop'));
  const {log} = await github.runWorkflow(workflow, event, {job: 'stop'});
  expect(lastComment(pull), log).toContain('the apply to train stops');
  await apply.waitForLog('author asked to stop');
  resume();
  expect([(await apply.finished).outputs.result, sizes()]).toEqual(['incomplete', {old: 1, a: 1}]);
});

test("an App's token is renewed from its key; without the key, the apply stops and fails", async () => {
  const {github, gke, plan, say, start, status, state, sizes, pause, resume} = await startGkeTeam({a: 1});
  const app = github.installApp({
    permissions: {actions: 'read', contents: 'write', issues: 'write', 'pull-requests': 'write', statuses: 'write'},
  });
  const asApp = {inputs: {'app-id': String(app.id), 'app-key': app.privateKey}};
  const pull = github.openPull(pools({a: 2}));
  const line = await plan(pull, '', asApp);
  gke.when(/^(POST|PUT) \/v1/, () => github.clock.advance(2 * HOUR));
  const renewed = await say(pull, 'reviewer', line, asApp);
  expect([renewed.result, status(pull), state().locks], renewed.log).toEqual(['applied', 'success', []]);
  expect(renewed.replies.map(({author}) => author)).toEqual(['nodepool[bot]']);

  pull.push(pools({c: 1}));
  const inputs = {'github-token': github.token(undefined, {as: 'nodepool[bot]', lastsMs: HOUR})};
  const next = await plan(pull, '', {inputs});
  const started = pause();
  const expiring = start(github.events.comment(pull.comment('reviewer', next)), {inputs});
  await started;
  github.clock.advance(2 * HOUR);
  await expiring.waitForLog('Bad credentials');
  resume();
  const {conclusion, outputs, log} = await expiring.finished;
  expect([conclusion, outputs.result, sizes()]).toEqual(['failure', 'failed', {a: 2, c: 1}]);
  expect(log).toContain('set app-id and app-key');
  await say(pull, 'author', '/deploy pool stop');
  expect([state().locks, status(pull), lastComment(pull)]).toEqual([[], 'error', expect.stringContaining('Stopped')]);
});

import {expect, test} from 'vitest';
import {COMMENT_TRIGGER, deploy, EXAMPLE, exampleFor, GROWN, LAB, repliesOn, WORKFLOW} from './deployment.ts';

const DISPATCH = 'actions/create-workflow-dispatch';

test("dispatches writers' commands, answers help and mistakes itself, and ignores the rest", async () => {
  const {github, deliver, say} = await deploy();
  const pull = github.openPull({'nodepools.yaml': `${GROWN}      new: {hosts: [10.0.0.31]}\n`, [WORKFLOW]: null});
  await say(pull, 'author', 'Looks good. /deploy pool');
  await say(pull, 'other[bot]', '/deploy pool');
  const edited = pull.comment('author', 'Hello');
  edited.edit('author', '/deploy pool');
  await deliver(github.events.comment(edited, 'edited'));
  expect(github.calls).toEqual([]);

  const unanswered = [await say(pull, 'author', '/deploy staging'), await say(pull, 'stranger', '/deploy lab')];
  expect(unanswered.map(({status, comment}) => [status, ...comment.reactions])).toEqual([[200], [200]]);
  await say(pull, 'author', '/deploy pool help');
  await say(pull, 'author', '/deploy pool --destory');
  await say(pull, 'stranger', '/deploy pool');
  expect(repliesOn(pull)).toEqual([
    expect.stringContaining('### Node pool commands'),
    expect.stringContaining('Did you mean "--destroy"?'),
    expect.stringContaining('need write access, which stranger does not have'),
  ]);
  expect(github.dispatches).toEqual([]);

  const commands = [
    await say(pull, 'author', '/deploy new'),
    await say(github.openIssue(), 'admin', '/deploy pool stop'),
  ];
  expect(commands.map(({comment}) => comment.reactions)).toEqual([['eyes'], ['eyes']]);
  expect(github.dispatches).toMatchObject(
    commands.map(({comment}) => ({workflow: 'pools.yml', ref: 'main', inputs: {'comment-id': `${comment.id}`}})),
  );
});

test("dispatches a restart by the default branch's targets, not the pull request's", async () => {
  const {github, say} = await deploy();
  const pull = github.openPull({'nodepools.yaml': `${LAB}      new: {hosts: [10.0.0.31]}\n`});
  await say(pull, 'author', '/deploy new --restart');
  const {comment} = await say(pull, 'author', '/deploy lab/gpu/10.0.0.21 --restart');
  expect(github.dispatches).toMatchObject([{inputs: {'comment-id': `${comment.id}`}}]);
});

test('does nothing twice: at once, on two servers, after a restart or much later', async () => {
  const {github, app, server, start, restart} = await deploy();
  const [issue, second] = [github.openIssue(), await start()];
  const events = ['/deploy pool', '/deploy pool help'].map(body =>
    github.events.comment(issue.comment('author', body)),
  );
  const atOnce = events.flatMap(event => [server, server, second].map(({url}) => app.deliver(event, url)));
  const deliveries = await Promise.all(atOnce);
  const done = () => [github.dispatches.length, repliesOn(issue).length];
  // On a busy machine a delivery is answered with 202 before it is done, so the log says when all are.
  const outcomes = () => (server.log() + second.log()).match(/acme\/infra: comment \d+:/g)?.length;
  const untilOutcomes = (amount: number) => expect.poll(outcomes, {timeout: 120_000}).toBe(amount);
  const again = () => Promise.all(deliveries.map(each => each.redeliver()));
  await untilOutcomes(6);
  expect(done()).toEqual([1, 1]);

  // The first server's four log lines are lost in the restart.
  await restart();
  await again();
  await untilOutcomes(8);
  github.clock.advance(600_000);
  await again();
  await untilOutcomes(14);
  expect(done()).toEqual([1, 1]);
  expect(issue.comments.flatMap(({reactions}) => reactions)).toEqual(['eyes', '+1']);
});

test('a redelivery starts the run if the server was killed after its reaction', async () => {
  const {github, deliver, restart} = await deploy();
  const comment = github.openIssue().comment('author', '/deploy pool');
  const restarted = new Promise(resolve =>
    github.faults.before('actions/list-workflow-runs', () => restart().then(resolve)),
  );
  await expect(deliver(github.events.comment(comment))).rejects.toThrow('fetch failed');
  await restarted;
  expect([comment.reactions, github.dispatches]).toEqual([['eyes'], []]);

  github.clock.advance(120_000);
  await deliver(github.events.comment(comment));
  expect(github.dispatches).toHaveLength(1);
});

test('a lost reply, a locked thread or a rate limit neither duplicates a run nor loses it', async () => {
  const {github, say} = await deploy();
  const issue = github.openIssue();
  for (const operation of ['reactions/create-for-issue-comment', DISPATCH])
    github.faults.fail(operation, {after: true});
  expect((await say(issue, 'author', '/deploy pool')).status).toBe(200);
  expect(github.dispatches).toHaveLength(1);

  github.faults.fail('reactions/create-for-issue-comment', {status: 403, times: 2});
  await (await say(issue, 'author', '/deploy pool')).redeliver();
  expect(github.dispatches).toHaveLength(2);

  github.commit({[WORKFLOW]: EXAMPLE.replace(/^run-name.*/m, '')});
  github.faults.rateLimit('secondary', {match: DISPATCH});
  const untitled = await say(issue, 'author', '/deploy pool');
  github.clock.advance(120_000);
  await untitled.redeliver();
  expect([github.dispatches.length, repliesOn(issue)]).toEqual([3, []]);
});

test('a failed dispatch gets one reply with a hint, and a redelivery then starts the run', async () => {
  const {github, say} = await deploy({[WORKFLOW]: null});
  const issue = github.openIssue();
  const {comment, status, redeliver} = await say(issue, 'author', '/deploy pool');
  expect([status, (await redeliver()).status]).toEqual([500, 500]);
  github.commit({[WORKFLOW]: EXAMPLE.replace('      comment-id:\n', '      comment:\n')});
  expect((await redeliver()).status).toBe(500);
  github.commit({[WORKFLOW]: EXAMPLE});
  expect(repliesOn(issue)).toEqual([
    expect.stringContaining("Copy nodepool's examples/workflows/app.yml"),
    expect.stringMatching(
      /pools\.yml.*Unexpected inputs.*needs a workflow_dispatch trigger with the input comment-id/s,
    ),
  ]);
  expect([comment.reactions, github.dispatches]).toEqual([[], []]);
  expect((await redeliver()).status).toBe(200);
  expect([comment.reactions, github.dispatches.length]).toEqual([['eyes'], 1]);
});

test('names a permission that the installation lacks', async () => {
  const {github, say} = await deploy({}, {actions: 'read'});
  const issue = github.openIssue();
  expect((await say(issue, 'author', '/deploy lab')).status).toBe(500);
  expect(repliesOn(issue)).toEqual([expect.stringContaining('The app lacks a permission (actions=write).')]);
});

test('starts the workflows of the pools files that a comment selects, each once', async () => {
  const EDGE = '.github/workflows/edge.yml';
  const {github, say} = await deploy({
    'edge.yaml': `name: edge\n${LAB.replace('lab', 'shop')}`,
    [EDGE]: exampleFor('edge.yaml'),
  });
  const issue = github.openIssue();
  const started = () => github.dispatches.splice(0).map(({workflow}) => workflow);
  const startedBy = (body: string) => say(issue, 'author', body).then(started);
  expect(await startedBy('/deploy pool --in edge')).toEqual(['edge.yml']);
  expect(await startedBy('/deploy lab')).toEqual(['pools.yml']);
  expect(await startedBy('/deploy pool --in egde')).toEqual([]);
  expect(repliesOn(issue)).toEqual([expect.stringContaining('--in takes edge or default.')]);

  github.faults.fail(/POST .*edge\.yml/, {status: 404});
  const {redeliver} = await say(issue, 'author', '/deploy pool');
  expect(started()).toEqual(['pools.yml']);
  expect(repliesOn(issue).at(-1)).toMatch(/edge\.yml.*Enable Actions/s);
  await redeliver();
  expect(started()).toEqual(['edge.yml']);
});

test('leaves comments to the comment trigger where there are both, and says so on its check', async () => {
  const {github, deliver, say} = await deploy({'.github/workflows/nodepool.yml': COMMENT_TRIGGER});
  const pull = github.openPull({'nodepools.yaml': GROWN});
  for (const body of ['/deploy pool', '/deploy pool help']) await say(pull, 'author', body);
  expect([github.dispatches, repliesOn(pull), pull.comments.flatMap(each => each.reactions)]).toEqual([[], [], []]);
  await deliver(github.events.pullRequest(pull));
  expect(github.checks(pull.head)).toMatchObject([{summary: expect.stringContaining('remove that trigger')}]);
});

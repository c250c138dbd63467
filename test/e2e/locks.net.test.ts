// Runs that race, are stopped, are cancelled or crash.
import {expect, test, vi} from 'vitest';
import {MACHINE, pools, startGkeTeam} from './gke-team.ts';
import {lastComment, STATUS} from './team.ts';

const POLL = {timeout: 120_000, interval: 100};
const SHORT_GRACE = {grace: [500, 2500]} as const;

test('of twenty runs racing for one cluster, one holds it at a time, though the new branch reads as missing', async () => {
  const {github, gke, plan, start, state, pause, resume} = await startGkeTeam();
  const pull = github.openPull(pools({a: 1}));
  const line = await plan(pull);
  github.faults.hideNewRefs();

  // All twenty are held at the write that takes the lock, and released together.
  let arrived = 0;
  let releaseBarrier: () => void;
  const barrier = new Promise<void>(resolve => (releaseBarrier = resolve));
  github.faults.before('git/create-ref', () => (++arrived === 20 ? releaseBarrier() : barrier), {times: 20});
  void pause();
  let ended = 0;
  const runs = Array.from({length: 20}, () =>
    start(github.events.comment(pull.comment('reviewer', line))).finished.finally(() => ++ended === 19 && resume()),
  );

  const results = (await Promise.all(runs)).map(({outputs}) => outputs.result);
  expect(results.sort()).toEqual(['applied', ...Array(19).fill('refused')]);
  expect(pull.comments.filter(({body}) => body.includes('train is locked by run'))).toHaveLength(19);
  const history = github.history('nodepool-state').map(({sha}) => JSON.parse(github.file('state.json', sha)));
  expect(history.map(({locks}) => locks.length)).toEqual([0, 1, 1]);
  expect([gke.writes.length, state().spent.length]).toEqual([1, 20]);
});

test('an approval that is blocked by a lock still counts later; the holder can be stopped, but not unlocked', async () => {
  const {github, plan, say, start, status, state, sizes, pause, resume} = await startGkeTeam({a: 1, b: 1});
  // Its deletion comes after its new pool, so a stop can fall between the two.
  const first = github.openPull(pools({a: 1, c: 1}));
  const second = github.openPull(pools({a: 2, b: 1}));
  const [line, later] = await Promise.all([plan(first), plan(second)]);
  const started = pause();
  const holder = start(github.events.comment(first.comment('reviewer', line)));
  await started;
  const progress = first.comments.at(-1);
  expect([progress.body, status(first)]).toEqual([expect.stringContaining('### Applying'), 'pending']);

  // This comes first, as a stop voids its thread's earlier approvals.
  expect((await say(second, 'author', '/deploy pool stop')).reply).toContain(
    `train on #${first.number}, comment there`,
  );
  const blocked = await say(second, 'reviewer', later);
  expect(blocked.reply).toContain(`train is locked by run ${holder.id}, which reviewer started on #${first.number}`);
  expect((await say(second, 'author', '/deploy pool unlock train/c')).reply).toContain(
    'its lock cannot be released while it runs',
  );
  await say(first, 'author', '/deploy pool stop');
  await holder.waitForLog('author asked to stop');
  resume();

  expect((await holder.finished).outputs.result).toBe('incomplete');
  expect(progress.body).toMatch(/Apply incomplete: 1 left to do, 1 done.*Stopped by author/s);
  expect([sizes(), status(first), state().locks]).toEqual([{a: 1, b: 1, c: 1}, 'failure', []]);
  expect([(await blocked.rerun()).outputs.result, sizes().a]).toEqual(['applied', 2]);
});

test('a run that is cancelled at any stage leaves no lock and no pending status', async () => {
  const {github, gke, plan, start, status, state, pause} = await startGkeTeam();
  const pull = github.openPull(pools({a: 1}));
  const line = await plan(pull);
  const approval = pull.comment('reviewer', line);
  /** Each stage hangs once it is reached. */
  const hang = (reached: () => void) => () => new Promise<void>(() => reached());
  const stages = {
    planning: () => new Promise<void>(reached => gke.when(/clusters\/train$/, hang(reached))),
    locked: () => new Promise<void>(reached => github.faults.before('pulls/get', hang(reached), {nth: 2})),
    applying: pause,
  };
  for (const [stage, reach] of Object.entries(stages)) {
    github.setStatus(pull.head, STATUS, 'pending');
    const reached = reach();
    const run = start(github.events.comment(approval));
    await reached;
    expect(state().locks, stage).toHaveLength(stage === 'planning' ? 0 : 1);
    await run.cancel(SHORT_GRACE);
    expect([status(pull), state().locks], stage).toEqual(['error', []]);
    expect(state().spent, stage).toHaveLength(stage === 'applying' ? 1 : 0);
  }
  expect(lastComment(pull)).toContain('Apply interrupted');
});

test("the next run takes over a crashed run's lock, and finalises its status and its comment", async () => {
  const {github, plan, say, start, status, state, sizes, pause, resume} = await startGkeTeam({a: 1});
  const [crashed, next] = [github.openPull(pools({a: 1, b: 1})), github.openPull(pools({a: 2}))];
  const [line, later] = await Promise.all([plan(crashed), plan(next)]);
  const started = pause();
  const run = start(github.events.comment(crashed.comment('reviewer', line)));
  await started;
  await run.crash();
  resume();
  expect([state().locks.length, status(crashed)]).toEqual([1, 'pending']);

  expect((await say(next, 'reviewer', later)).result).toBe('applied');
  expect([state().locks, status(crashed), sizes()]).toEqual([[], 'error', {a: 2, b: 1}]);
  expect(lastComment(crashed)).toContain('Apply interrupted');
  await say(crashed, 'author', '/deploy pool status');
  expect(status(crashed)).toBe('success');
});

test('a failure at any stage sets a final status, and a lost response from GitHub duplicates nothing', async () => {
  const {github, gke, plan, say, status, state} = await startGkeTeam();
  const pull = github.openPull(pools({a: 1}));
  const line = await plan(pull);

  gke.denied.add('container.clusters.get');
  expect([(await say(pull, 'reviewer', line)).result, status(pull)]).toEqual(['failed', 'failure']);
  gke.denied.clear();

  gke.cluster.stockouts.add(MACHINE);
  github.faults.fail('git/create-ref', {after: true});
  github.faults.fail('git/update-ref', {after: true});
  github.faults.fail('issues/create-comment', {after: true});
  // The main step cannot set the final status, nor release its lock.
  const refuseOnce = operation => github.faults.fail(operation, {status: 403});
  gke.when(/^POST /, () => ['repos/create-commit-status', 'git/create-tree'].forEach(refuseOnce));
  const betweenSteps = () => expect([status(pull), state().locks.length]).toEqual(['pending', 1]);
  const {result, replies, reply} = await say(pull, 'reviewer', line, {betweenSteps});
  expect([result, replies.length, reply]).toEqual([
    'failed',
    1,
    expect.stringMatching(/Apply failed.*STOCKOUT|stock/is),
  ]);
  expect([status(pull), state().locks, state().claims]).toMatchObject(['failure', [], [{applied: null}]]);
  expect(github.history('nodepool-state')).toHaveLength(3);
});

test('the time limit stops an apply cleanly', async () => {
  const {github, gke, plan, start, state} = await startGkeTeam();
  const pull = github.openPull(pools({a: 1}));
  const event = github.events.comment(pull.comment('reviewer', await plan(pull)));
  const run = start(event, {inputs: {'time-limit': '1s'}});
  github.faults.before('git/create-ref', () => vi.waitFor(() => expect(run.log).toContain('time limit'), POLL));
  expect((await run.finished).outputs.result).toBe('incomplete');
  expect(lastComment(pull)).toContain('The time limit of 1s was reached');
  expect([gke.writes, state()]).toMatchObject([[], {locks: [], spent: []}]);
});

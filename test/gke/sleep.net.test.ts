// Pools sleep and wake through the real Action and gcloud.
import {expect, onTestFinished, test} from 'vitest';
import {approvalIn, plain, startTeam} from '../e2e/team.ts';
import {startGke} from '../stand-ins/gke/index.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {DAY, HOUR, RESUME_WORKFLOW} from '../support/windows.ts';
import {brief, cpu, poolsFile, tpu} from './files.ts';
import {clusterWith, diffOf} from './in-memory.ts';

const awake = {open: ['08:00-20:00'], timeZone: 'UTC'};

async function startSleepers(pools: object, files: object = RESUME_WORKFLOW, policy = '') {
  const gke = await startGke({warm: true, kubernetes: true});
  onTestFinished(() => gke.close());
  clusterWith(pools, {}, gke.cluster);
  const file = poolsFile(pools);
  const team = await startTeam(
    {'nodepools.yaml': file, '.github/nodepool.yml': `sleep: [train]\n${policy}`, ...files},
    {env: gke.env},
  );
  const {github, run} = team;
  let ahead = 0;
  const own = () => gke.cluster.state.nodePools.slice(1);
  return {
    ...team,
    gke,
    own,
    nodes: () => own().map(({name}) => gke.cluster.compute.runningNodes(name)),
    changes: () => brief(diffOf(gke.cluster, file)),
    /** Runs `resume` the next time that it is this hour in UTC. */
    resumeAt: (hour: number) => {
      const ms = (hour * HOUR + DAY - ((Date.now() + ahead) % DAY)) % DAY;
      ahead += ms;
      github.clock.advance(ms);
      return run(github.events.schedule(), {inputs: {command: 'resume'}});
    },
  };
}

test('a multi-host pool sleeps and wakes twice, the second time through its fallback after a failure', async () => {
  const {github, gke, resumeAt, nodes, changes, own} = await startSleepers({
    v5p: tpu('v5p-16', {awake, fallback: [{capacity: 'spot'}]}),
  });
  const step = async (hour: number, result: string, size: number) => {
    const run = await resumeAt(hour);
    expect([run.result, nodes(), changes()], run.log).toEqual([result, [size], []]);
    return run;
  };
  await step(21, 'applied', 0);
  const requests = gke.requests.length;
  expect((await step(22, 'no-changes', 0)).apiCalls.length).toBeLessThanOrEqual(10);
  expect(gke.requests).toHaveLength(requests);
  await step(9, 'applied', 2);
  await step(21, 'applied', 0);

  gke.cluster.stock = () => 0;
  await step(9, 'failed', 0);
  await step(10, 'failed', 0);
  await step(21, 'no-changes', 0);
  expect(github.issues).toMatchObject([{state: 'open', body: expect.stringContaining('a stockout')}]);
  gke.cluster.stock = pool => (pool.config.spot ? Infinity : 0);
  await step(11, 'applied', 2);
  expect([own(), github.issues]).toMatchObject([[{config: {spot: true}}], [{state: 'closed'}]]);
});

test('an approved --wake keeps an autoscaled pool awake until resume finds that it has ended', async () => {
  const pools = {nb: cpu({awake, nodes: {min: 1, max: 4}, locationPolicy: 'any'})};
  const {github, gke, resumeAt, say, nodes, own} = await startSleepers(pools, {});
  await resumeAt(21);
  expect([nodes(), own()[0].autoscaling.enabled ?? false]).toEqual([[0], false]);

  const issue = github.openIssue();
  const planned = await say(issue, 'author', '/deploy pool nb --wake 4h');
  expect(plain(planned.reply)).toContain('so nothing wakes train/nb or puts it to sleep');
  const woken = await say(issue, 'reviewer', approvalIn(planned.reply));
  expect([woken.result, nodes()], woken.log).toEqual(['applied', [1]]);
  expect(own()[0].autoscaling).toMatchObject({enabled: true, minNodeCount: 1, maxNodeCount: 4, locationPolicy: 'ANY'});

  expect([(await resumeAt(23)).result, nodes()]).toEqual(['no-changes', [1]]);
  expect([(await resumeAt(2)).result, nodes()]).toEqual(['applied', [0]]);

  const cwd = scratch({'nodepools.yaml': poolsFile(pools)});
  const {exitCode, stderr} = await nodepool(['apply', 'nb', '--wake', '1h', '--yes'], {cwd, env: gke.env});
  expect([exitCode, nodes()], stderr).toEqual([0, [1]]);
});

test("a freeze, protect and a pull request's claim each keep a pool awake, with no visit to the cluster", async () => {
  const pools = {a: cpu({awake}), b: cpu({awake}), c: cpu({awake})};
  const policy = 'protect: [train/a]\nfreezes: [{from: 2020-01-01, to: 2099-01-01, targets: [train/b]}]';
  const {github, gke, resumeAt, say, plan} = await startSleepers(pools, RESUME_WORKFLOW, policy);
  const pull = github.openPull({'nodepools.yaml': poolsFile({...pools, c: cpu()})});
  await say(pull, 'reviewer', await plan(pull));

  const requests = gke.requests.length;
  const {log, apiCalls} = await resumeAt(21);
  expect(log).toMatch(/it is protected.*when the freeze ends.*claims it until/s);
  expect(gke.requests).toHaveLength(requests);
  expect(apiCalls.length).toBeLessThanOrEqual(10);
});

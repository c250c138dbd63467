// A job defers an upgrade, through the real Action and gcloud.
import {expect, onTestFinished, test} from 'vitest';
import {approvalIn, lastComment, plain, STATUS, startTeam} from '../e2e/team.ts';
import {startGke} from '../stand-ins/gke/index.ts';
import {RESUME_WORKFLOW} from '../support/windows.ts';
import {poolsFile, tpu} from './files.ts';
import {clusterWith} from './in-memory.ts';

const [OLD, NEW] = ['1.32.10-gke.100', '1.33.10-gke.200'];
const pools = (version: string) => ({
  v5p: tpu('v5p-16', {slices: 2, version, rollout: {jobs: 'wait', jobsTimeout: 0}}),
});

test('a deferred apply succeeds and stays pending with the reason, and approving the remainder finishes it', async () => {
  const gke = await startGke({warm: true, kubernetes: true});
  onTestFinished(() => gke.close());
  clusterWith(pools('1.32'), {}, gke.cluster);
  gke.workloads.startJob('train-0', 'v5p-1');
  const versions = () => ['v5p-0', 'v5p-1'].map(name => gke.cluster.pool(name).version);
  const {github, say, status} = await startTeam({'nodepools.yaml': poolsFile(pools('1.32'))}, {env: gke.env});
  const pull = github.openPull({'nodepools.yaml': poolsFile(pools('1.33'))});

  const planned = await say(pull, 'author', '/deploy pool');
  expect(planned.reply).toContain('**Waits for 1 job** in `train/v5p`:\n- `ml/train-0` (4 v5p chips, running 2h');

  const deferred = await say(pull, 'reviewer', approvalIn(planned.reply));
  expect([deferred.exitCode, deferred.result, deferred.errors], deferred.log).toEqual([0, 'deferred', '']);
  expect([versions(), gke.workloads.running.length]).toEqual([[NEW, OLD], 1]);
  expect(plain(pull.comments.at(-2).body)).toContain(`| version | \`${OLD}\` | \`${NEW}\` | 1 deferred, 1 done |`);
  expect(github.status(pull.head, STATUS)).toMatchObject({
    state: 'pending',
    description: 'Deferred train/v5p v5p-1: waiting for the job ml/train-0',
  });

  gke.workloads.endJob('train-0');
  const finished = await say(pull, 'reviewer', approvalIn(deferred.reply));
  expect([finished.result, status(pull)], finished.log).toEqual(['applied', 'success']);
  expect([versions(), gke.workloads.cordoned()]).toEqual([[NEW, NEW], 0]);
});

test("resume replaces the slice whose job has ended, and a stop lifts a waiting slice's cordon", async () => {
  const gke = await startGke({warm: true, kubernetes: true});
  onTestFinished(() => gke.close());
  const withKeys = keys => ({v5p: {...pools('1.32').v5p, ...keys}});
  clusterWith(withKeys({}), {}, gke.cluster);
  gke.workloads.startJob('train-0', 'v5p-1');
  const files = {'nodepools.yaml': poolsFile(withKeys({})), ...RESUME_WORKFLOW};
  const {github, say, plan, run, status} = await startTeam(files, {env: gke.env});
  const resume = () => run(github.events.schedule(), {inputs: {command: 'resume'}});
  const pull = github.openPull({'nodepools.yaml': poolsFile(withKeys({capacity: 'spot'}))});
  expect((await say(pull, 'reviewer', await plan(pull))).result).toBe('deferred');
  expect(gke.workloads.cordoned()).toBeGreaterThan(0);

  gke.workloads.endJob('train-0');
  const finished = await resume();
  expect([finished.result, status(pull)], finished.log).toEqual(['applied', 'success']);
  const slices = gke.cluster.names.filter(name => name.startsWith('v5p'));
  expect(slices.map(name => gke.cluster.pool(name).config.spot)).toEqual([true, true]);

  gke.workloads.startJob('train-1', slices[0]);
  pull.push({'nodepools.yaml': poolsFile(withKeys({capacity: 'spot', version: '1.33'}))});
  await say(pull, 'reviewer', await plan(pull));
  expect(gke.workloads.cordoned()).toBeGreaterThan(0);
  await say(pull, 'author', '/deploy pool stop');
  await resume();
  expect([gke.workloads.cordoned(), gke.workloads.running.length]).toEqual([0, 1]);
  expect(lastComment(pull)).toContain(`Lifted the cordon of \`${slices[0]}\``);
});

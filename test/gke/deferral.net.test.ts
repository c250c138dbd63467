// A job defers an upgrade, through the real Action and gcloud.
import {expect, onTestFinished, test} from 'vitest';
import {approvalIn, plain, STATUS, startTeam} from '../e2e/team.ts';
import {startGke} from '../stand-ins/gke/index.ts';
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

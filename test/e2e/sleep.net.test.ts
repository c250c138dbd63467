// When `resume` visits a cluster for its sleeping pools. The GKE client works in memory.
import {expect, onTestFinished, test, vi} from 'vitest';
import {diff} from '../../src/providers/gke/diff/diff.ts';
import {providerOf} from '../../src/providers/index.ts';
import {cpu, poolsFile} from '../gke/files.ts';
import {applyInMemory, clusterWith, planInputOf} from '../gke/in-memory.ts';
import {DAY, HOUR, RESUME_WORKFLOW} from '../support/windows.ts';
import {startTeamInProcess} from './in-process.ts';
import {approvalIn, lastComment, POLICY} from './team.ts';

const pools = {nb: cpu({nodes: 2, awake: {open: ['Mon-Fri 08:00-20:00'], timeZone: 'UTC'}})};
const [file, policy] = [poolsFile(pools), 'sleep: [train]'];

/** It is 21:00 on a Friday, and the pool is still awake. */
async function startSleeper() {
  const cluster = clusterWith(pools);
  const connect = vi.spyOn(providerOf({provider: 'gke'}), 'connect').mockImplementation((_cluster, {timeOfDay}) => ({
    lock: async () => async () => {},
    grantAccess: () => Promise.reject(new Error('This cluster has no API.')),
    async plan(scope) {
      const options = {policy, now: timeOfDay(), operation: scope.operation};
      const {plan} = diff(planInputOf(cluster, file, options), scope);
      async function apply(run) {
        await applyInMemory(cluster, file, options);
        for (const change of plan.changes) run.finish(change);
      }
      return {plan, apply};
    },
  }));
  onTestFinished(() => connect.mockRestore());
  const team = await startTeamInProcess({'nodepools.yaml': file, [POLICY]: policy, ...RESUME_WORKFLOW});
  const {github, run, state} = team;
  const week = 7 * DAY;
  github.clock.advance(week - ((github.clock.now() - Date.parse('2021-01-01T21:00Z')) % week));
  return {
    ...team,
    resumeAfter: async (ms: number) => {
      github.clock.advance(ms);
      connect.mockClear();
      const {result} = await run(github.events.schedule(), {command: 'resume'});
      const nodes = cluster.compute.runningNodes(cluster.state.nodePools[1].name);
      return {result, nodes, visited: connect.mock.calls.length > 0};
    },
    forge: edits => github.commit({'state.json': JSON.stringify({...state(), ...edits})}, {branch: 'nodepool-state'}),
  };
}

test('a sleeping pool is visited once a day, and when its hours begin', async () => {
  const {resumeAfter} = await startSleeper();
  expect(await resumeAfter(0)).toEqual({result: 'applied', nodes: 0, visited: true});
  expect(await resumeAfter(23 * HOUR)).toMatchObject({visited: false});
  expect(await resumeAfter(2 * HOUR)).toEqual({result: 'no-changes', nodes: 0, visited: true});
  expect(await resumeAfter(HOUR)).toMatchObject({visited: false});
  expect(await resumeAfter(34 * HOUR)).toEqual({result: 'applied', nodes: 2, visited: true});
});

test('a forged record causes a visit, but no sleep in the waking hours', async () => {
  const {resumeAfter, forge, state} = await startSleeper();
  await resumeAfter(0);
  const {sleep} = state();
  await resumeAfter(60 * HOUR);
  forge({sleep: [...sleep, {...sleep[0], target: 'train/other'}]});
  expect(await resumeAfter(HOUR)).toEqual({result: 'no-changes', nodes: 2, visited: true});
});

test("a wake waits for another run's lock, and opens no issue", async () => {
  const {github, resumeAfter, forge, state} = await startSleeper();
  await resumeAfter(0);
  const other = github.workflowRun({event: github.events.push()});
  const lock = {name: state().sleep[0].name, cluster: 'train', holder: 'other', run: other.id, attempt: 1};
  forge({locks: [{...lock, actor: 'author', since: new Date(github.clock.now()).toISOString()}]});
  expect([await resumeAfter(60 * HOUR), github.issues]).toMatchObject([{result: 'deferred', nodes: 0}, []]);
  other.complete();
  expect([await resumeAfter(HOUR), state().locks]).toMatchObject([{result: 'applied', nodes: 2}, []]);
});

test('the input "operation: wake 4h" wakes a pool for that long, once it is approved', async () => {
  const {github, dispatch, say, resumeAfter} = await startSleeper();
  await resumeAfter(0);
  await dispatch('author', {command: 'plan', operation: 'wake 4h', targets: 'train/nb'});
  expect(await resumeAfter(0)).toMatchObject({nodes: 0});
  const [issue] = github.issues;
  expect((await say(issue, 'reviewer', approvalIn(lastComment(issue)))).result).toBe('applied');
  expect(await resumeAfter(3 * HOUR)).toMatchObject({nodes: 2});
  expect(await resumeAfter(2 * HOUR)).toMatchObject({result: 'applied', nodes: 0});
});

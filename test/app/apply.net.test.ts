// From a signed webhook, through the example workflow's inputs and permissions, to a node pool on the GKE stand-in.
import {load} from 'js-yaml';
import {expect, test} from 'vitest';
import {pools, startGkeTeam} from '../e2e/gke-team.ts';
import {approvalIn, lastComment} from '../e2e/team.ts';
import {deployOn, EXAMPLE, repliesOn, WORKFLOW} from './deployment.ts';

test('a plan is applied once a colleague approves it, and not before', async () => {
  const {github, gke, run, sizes, status} = await startGkeTeam({cpu: 1});
  github.commit({[WORKFLOW]: EXAMPLE});
  const {deliver, say} = await deployOn(github);
  const {permissions} = (load(EXAMPLE) as any).jobs.deploy;
  const runNext = async () => {
    const [{event, inputs}] = github.dispatches.splice(0);
    // `stop` only selects the workflow's job.
    const {stop: _stop, ...ofAction} = inputs;
    return (await run(event, {inputs: ofAction, permissions})).result;
  };
  const pull = github.openPull(pools({cpu: 1, more: 2}));
  await deliver(github.events.pullRequest(pull));
  expect(status(pull)).toBe('pending');
  expect(await runNext()).toBe('planned');

  await say(pull, 'author', '/deploy pool');
  const [{event}] = github.dispatches.splice(0);
  const planned = await github.runWorkflow(EXAMPLE, event, {env: gke.env});
  expect([planned.exitCode, pull.comments.length], planned.log).toEqual([0, 3]);
  const approval = approvalIn(lastComment(pull));

  await say(pull, 'author', approval);
  expect(await runNext()).toBe('refused');
  (await say(pull, 'reviewer', '/deploy pool status')).comment.edit('author', approval);
  expect(await runNext()).toBe('refused');
  expect(gke.writes).toEqual([]);

  const {comment, redeliver} = await say(pull, 'reviewer', approval);
  expect(await runNext()).toBe('applied');
  expect([sizes(), status(pull), comment.reactions]).toEqual([{cpu: 1, more: 2}, 'success', ['eyes', 'rocket']]);
  await redeliver();
  expect(github.dispatches).toEqual([]);

  pull.push({'README.md': 'More'});
  await deliver(github.events.pullRequest(pull, 'synchronize'));
  expect(github.status(pull.head, 'nodepool/apply')).toMatchObject({state: 'success', creator: 'nodepool[bot]'});
  pull.close();
  await (await deliver(github.events.pullRequest(pull, 'closed'))).redeliver();
  expect(repliesOn(pull)).toEqual([expect.stringContaining('applied changes to train/more. Nothing was rolled back.')]);
});

// The release's example workflows, with the permissions that they give each job.
import {load} from 'js-yaml';
import {expect, test} from 'vitest';
import {deployOn, repliesOn, WORKFLOW} from '../app/deployment.ts';
import {pools, startGkeTeam} from '../e2e/gke-team.ts';
import {approvalIn, lastComment} from '../e2e/team.ts';
import {fixture} from './fixtures.ts';

function jobOf(workflow: string, name?: string) {
  const {jobs} = load(fixture(`workflows/${workflow}.yml`)) as any;
  return {permissions: (name ? jobs[name] : Object.values(jobs)[0]).permissions};
}

const forbiddenIn = runs => runs.flatMap(({calls}) => calls.filter(({status}) => status === 403));

test('nodepool.yml checks, plans, stops, applies and merges, and finds the author of what is merged unapplied', async () => {
  const {github, run, say, status, sizes} = await startGkeTeam({a: 1}, 'approvals: {checks: [ci]}');
  const [check, deploy] = [jobOf('nodepool', 'check'), jobOf('nodepool', 'deploy')];
  const pull = github.openPull(pools({a: 2}));
  github.setCheck(pull.head, 'ci', 'success');
  const runs = [await run(github.events.pullRequest(pull), check)];
  expect(status(pull)).toBe('pending');
  runs.push(await say(pull, 'author', '/deploy pool', deploy));
  const line = approvalIn(lastComment(pull));
  runs.push(await say(pull, 'author', '/deploy pool stop', deploy), await say(pull, 'reviewer', line, deploy));
  const group = github.events.mergeGroup(pull);
  runs.push(await run(group, check));
  expect([sizes(), status(pull), status({head: group.sha} as any)]).toEqual([{a: 2}, 'success', 'success']);

  pull.merge();
  github.openPull(pools({a: 3})).merge();
  runs.push(await run(github.events.push(), deploy));
  expect(lastComment(github.issues[0])).toContain('someone other than author');
  expect(runs.map(({result}) => result)).toEqual(['valid', 'planned', 'no-changes', 'applied', 'valid', 'planned']);
  expect([forbiddenIn(runs), github.dispatches]).toEqual([[], []]);
});

test('schedule.yml reports drift, and environment.yml plans and applies it', async () => {
  const {github, run, sizes} = await startGkeTeam({a: 1});
  github.openPull(pools({a: 2})).merge();
  github.settings.environments.production = {reviewers: ['reviewer']};
  const scheduled = await run(github.events.schedule(), jobOf('schedule'));
  const planned = await run(github.events.dispatch({as: 'author'}), {
    ...jobOf('environment', 'plan'),
    inputs: {command: 'plan'},
  });
  const applied = await planned.rerun({
    ...jobOf('environment', 'apply'),
    inputs: {command: 'apply', 'plan-id': planned.outputs['plan-id']},
    approvedBy: ['reviewer'],
  });
  expect([scheduled.result, applied.outputs.result, sizes()], applied.log).toEqual(['planned', 'applied', {a: 2}]);
  expect(forbiddenIn([scheduled, planned, applied])).toEqual([]);
});

test('app.yml is dispatched with only the input that it has, and an approval in a review gets a hint', async () => {
  const {github, run} = await startGkeTeam({a: 1});
  github.commit({[WORKFLOW]: fixture('workflows/app.yml')});
  const {deliver, say} = await deployOn(github);
  const pull = github.openPull(pools({a: 2}));
  await deliver(github.events.pullRequest(pull));
  await deliver(github.events.review(pull, pull.review('reviewer', `/deploy pool approve ${'ab'.repeat(16)}`)));
  expect(repliesOn(pull)).toEqual([expect.stringContaining('Post the approval as a comment')]);

  const {comment} = await say(pull, 'author', '/deploy pool stop');
  expect(github.dispatches.map(({inputs}) => inputs)).toEqual([{'comment-id': String(comment.id)}]);
  const [{event, inputs}] = github.dispatches;
  await run(event, {...jobOf('app'), inputs});
  expect(lastComment(pull)).toContain('### Stopped');
});

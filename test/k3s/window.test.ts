// Staging can take long, so the window may have closed by the time that these steps begin.
import {expect, test} from 'vitest';
import {assemblePlan} from '../../src/plan/plan.ts';
import {Progress} from '../../src/plan/progress.ts';
import {NO_TASKS} from '../../src/providers/k3s/diff/tasks.ts';
import {adoptNodes} from '../../src/providers/k3s/steps/adopt-nodes.ts';
import {removeDeadNodes} from '../../src/providers/k3s/steps/remove-nodes.ts';
import {TaskTracker} from '../../src/providers/k3s/steps/task-tracker.ts';
import {updateRecords} from '../../src/providers/k3s/steps/update-records.ts';
import {fakeClock} from '../base/fake-clock.ts';
import {silentLog} from '../support/log.ts';
import {change} from '../support/plans.ts';

test.each([
  ['adoptions', adoptNodes],
  ['updates', updateRecords],
  ['removals', removeDeadNodes],
])('disruptive %s that need no rollout do not begin after the window has closed', async (kind, step) => {
  const planned = change('update lab/gpu a', {impact: 'disruptive'});
  const task = {...planned, work: {name: 'a', removeFirst: true}};
  const plan = assemblePlan('acme', [{changes: [planned], pools: [], skipped: [], warnings: []}]);
  const clock = fakeClock();
  const run = new Progress(plan, new AbortController().signal, {clock, reasonToWait: () => 'waiting for its window'});
  const context = {cluster: {name: 'lab'}, log: silentLog, clock};
  const tracker = new TaskTracker({context, changes: new Map([[task, planned]]), run});
  await step(
    Object.assign(tracker, {taskPlan: {...NO_TASKS, [kind]: [task]}, observedMembers: [], waitsForJobs: () => false}),
  );
  expect(run.outcome().changes).toMatchObject([{state: 'deferred', waitsFor: 'time'}]);
});

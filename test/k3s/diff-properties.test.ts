import fc from 'fast-check';
import {expect, test} from 'vitest';
import {UserError} from '../../src/base/errors.ts';
import {allTasks, removalsOf} from '../../src/providers/k3s/diff/tasks.ts';
import {taskPlanOf, blank, foreign, member, reimaged, unreachable} from './observed-states.ts';

const STATES = {
  healthy: name => member(name),
  blank: name => blank(name),
  old: name => member(name, {version: 'v1.32.3+k3s1'}),
  stopped: name => member(name, {k3s: {active: false}, node: {ready: false}}),
  pending: name => member(name, {mark: {stage: 'pending'}}),
  removing: name => member(name, {mark: {stage: 'removing'}}),
  unreachable: name => unreachable(member(name)),
  reimaged: name => reimaged(member(name)),
  reused: name => member(name, {mark: {id: name.padStart(32, '0'), cluster: 'other'}, node: {ready: false}}),
  foreign: name => foreign(name),
};
const SERVERS = ['s1', 's2', 's3'];
const AGENTS = ['a1', 'a2', 'a3', 'a4'];

const state = fc.oneof(
  {arbitrary: fc.constant('healthy'), weight: 3},
  {arbitrary: fc.constantFrom(...Object.keys(STATES)), weight: 2},
);
const situation = fc.record({
  states: fc.array(state, {minLength: 7, maxLength: 7}),
  servers: fc.constantFrom(['s1'], ['s2'], SERVERS, SERVERS),
  homes: fc.array(fc.constantFrom('work', 'work', 'other', 'nowhere'), {minLength: 4, maxLength: 4}),
  gone: fc.subarray([...SERVERS, ...AGENTS], {maxLength: 1}),
  targets: fc.constantFrom(['lab'], ['lab'], ['lab/work'], ['lab/servers'], ['lab/other', 'lab/work']),
  destroy: fc.constantFrom(false, false, true),
});

test('for any observed state, a plan keeps to its scope, wipes only what is ours, and does not depend on order', () => {
  let planned = 0;
  const property = fc.property(situation, ({states, servers, homes, gone, targets, destroy}) => {
    const hosts = [...SERVERS, ...AGENTS].map((name, index) => STATES[states[index]](name));
    const pool = (name: string) => ({hosts: AGENTS.filter((_agent, index) => homes[index] === name)});
    const keys = {servers, gone, pools: {work: pool('work'), other: pool('other')}};
    let taskPlan;
    try {
      taskPlan = taskPlanOf(keys, hosts, {targets, destroy});
    } catch (error) {
      if (error instanceof UserError) return;
      throw error;
    }
    planned++;
    const hostOf = (name: string) => hosts.find(host => host.name === name);
    const tasks = allTasks(taskPlan);
    for (const task of tasks) {
      expect(targets.some(target => [`lab/${task.pool}`, 'lab'].includes(target))).toBe(true);
      expect(JSON.stringify(task.work)).not.toContain(hostOf(task.resource).record?.id ?? 'no id');
      if (destroy) expect(task.action).toBe('delete');
    }
    for (const {task, removal} of removalsOf(taskPlan)) {
      const {facts} = hostOf(removal.name);
      if (removal.machine) expect([facts.mark.cluster, task.impact]).toEqual(['lab', 'destructive']);
      else if (!facts) expect(gone).toContain(removal.name);
    }
    const hasCluster = [...servers, ...keys.pools.work.hosts, ...keys.pools.other.hosts].some(
      name => hostOf(name).facts?.k3s,
    );
    if (hasCluster) expect(taskPlan.joins.filter(task => task.work.bootstraps && !task.facts.k3s)).toEqual([]);
    expect(new Set(allTasks(taskPlanOf(keys, hosts.toReversed(), {targets, destroy})))).toEqual(new Set(tasks));
  });
  fc.assert(property, {seed: 1, numRuns: 600});
  expect(planned).toBeGreaterThan(200);
});

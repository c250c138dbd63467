import {describe, expect, test} from 'vitest';
import {UserError} from '../../src/base/errors.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {allTasks} from '../../src/providers/k3s/diff/tasks.ts';
import {statusOf} from '../../src/providers/k3s/status.ts';
import {
  blank,
  changesOf,
  foreign,
  held,
  member,
  planInputOf,
  reimaged,
  taskPlanOf,
  unreachable,
} from './observed-states.ts';

const NEWER = 'v1.34.3+k3s1';
const [s1, s2, s3, a1, a2] = ['s1', 's2', 's3', 'a1', 'a2'].map(name => member(name));
const work = (hosts: unknown[], keys = {}) => ({pools: {work: {hosts, ...keys}}});
const away = (address: string, keys = {}) => ({address, maintenance: 'RMA', ...keys});
const drained = host => held(host, {maintenance: 'RMA'});
const off = host => unreachable({...host, node: {...host.node, ready: false}});
const heldBack = plan => plan.skipped.map(each => `${each.resource}: ${each.heldBack}`);

describe('the start of a maintenance', () => {
  test("drains the node within its pool's rule for jobs, even if restarts are not drained", () => {
    const keys = work([away('a1'), 'a2'], {rollout: {drain: false, jobs: 'wait'}});
    expect(allTasks(taskPlanOf(keys, [s1, a1, a2]))).toMatchObject([
      {
        resource: 'a1',
        impact: 'disruptive',
        work: {reason: 'RMA', drain: {timeoutMs: 600_000}, waitsForJobsMs: 600_000},
      },
    ]);
  });

  test('only cordons a node that is off already', () => {
    const [task] = taskPlanOf(work([away('a1')]), [s1, off(a1)]).holds;
    expect(task.impact).toBe('none');
    expect(task.work).toEqual({name: 'a1', kind: 'maintenance', reason: 'RMA'});
  });

  test('is planned again if someone has uncordoned the node', () => {
    const uncordoned = {...a1, node: {...drained(a1).node, unschedulable: false}};
    expect(taskPlanOf(work([away('a1')]), [s1, uncordoned]).holds).toMatchObject([{impact: 'disruptive'}]);
  });

  test('is not repeated for a new reason', () => {
    expect(taskPlanOf(work([away('a1', {maintenance: 'fans'})]), [s1, drained(a1)]).holds).toMatchObject([
      {impact: 'none', values: [{before: 'RMA', after: 'fans'}]},
    ]);
  });

  test('finds a node that is not adopted yet, or whose address has changed, by its name', () => {
    expect(changesOf({adopt: true, ...work([away('a1')])}, [s1, foreign('a1')])).toEqual(['update a1']);
    expect(changesOf(work([away('a1')]), [s1, foreign('a1')])).toEqual([]);
    expect(changesOf(work([away('elsewhere', {name: 'a1'})]), [s1, a1])).toEqual(['update a1']);
  });

  test('warns if a node that is deleted may be the host in maintenance', () => {
    expect(taskPlanOf(work([away('elsewhere')]), [s1, a1]).warnings).toEqual([
      expect.stringContaining('give that host "name: a1"'),
    ]);
  });

  test.each([true, false, '', 'two\nlines'])('needs a reason, not %j', maintenance => {
    expect(() => taskPlanOf(work([away('a1', {maintenance})]), [s1])).toThrow(
      /"hosts.maintenance" .* must be a reason/,
    );
  });
});

describe('a host in maintenance', () => {
  const keys = work([away('a1'), 'a2']);

  test.each([
    ['running', drained(a1)],
    ['switched off', off(drained(a1))],
    ['reinstalled', reimaged(drained(a1))],
    ['never installed', blank('a1')],
  ])('that is %s leaves the plan empty and complete, and the status healthy', (_state, host) => {
    const plan = taskPlanOf(keys, [s1, host, a2]);
    expect([allTasks(plan), plan.skipped, plan.warnings]).toEqual([[], [], []]);
    const {resources, warnings} = statusOf(planInputOf(keys, [s1, host, a2]));
    expect(warnings).toEqual([]);
    expect(resources.map(({healthy}) => healthy)).toEqual([true, true, true]);
    expect(resources.find(({name}) => name === 'a1')).toMatchObject({maintenance: 'RMA', pool: 'work'});
  });

  test('gets no other change, and is outside maxUnavailable', () => {
    const changed = {version: NEWER, ...work([away('a1'), 'a2'], {config: {debug: true}, labels: {a: 'b'}})};
    expect(changesOf(changed, [s1, off(drained(a1)), a2])).toEqual(['upgrade a2', 'upgrade s1']);
  });

  test('is left alone by a restart, even one that names it', () => {
    const hosts = [s1, off(drained(a1)), a2];
    const plan = taskPlanOf(keys, hosts, {operation: RESTART, targets: ['lab/work']});
    expect([plan.restarts.map(task => task.resource), plan.skipped, plan.warnings]).toEqual([['a2'], [], []]);
    expect(taskPlanOf(keys, hosts, {operation: RESTART, targets: ['lab/work/a1']})).toMatchObject({
      restarts: [],
      notes: ['lab/work a1 is in maintenance (RMA), so it is left alone.'],
    });
  });

  test('holds back an upgrade that would leave it more than three minors behind', () => {
    const hosts = [s1, off(drained(member('a1', {version: 'v1.30.4+k3s1'}))), a2, blank('a3')];
    const plan = taskPlanOf({version: NEWER, ...work([away('a1'), 'a2', 'a3'])}, hosts);
    expect(allTasks(plan)).toEqual([]);
    expect(plan.skipped.map(each => each.resource).sort()).toEqual(['a2', 'a3', 's1']);
    expect(plan.skipped[0].reason).toContain('End the maintenance of a1 (v1.30.4+k3s1) first');
  });

  test('keeps the servers from being destroyed, unless it is in "gone"', () => {
    const hosts = [s1, off(drained(a1)), a2];
    const plan = taskPlanOf(keys, hosts, {destroy: true});
    expect(plan.removals.map(task => task.resource)).toEqual(['a2']);
    expect(plan.skipped).toMatchObject([{resource: 'a1', reason: expect.stringContaining('"gone"')}, {resource: 's1'}]);
    expect(changesOf({...keys, gone: ['a1']}, hosts, {destroy: true})).toEqual(['delete a1', 'delete a2', 'delete s1']);
  });
});

describe('the end of a maintenance', () => {
  test('upgrades the node, and lifts its cordon', () => {
    const plan = taskPlanOf({version: NEWER, ...work(['a1'])}, [member('s1', {version: NEWER}), drained(a1)]);
    expect(allTasks(plan)).toMatchObject([{action: 'upgrade'}, {work: {name: 'a1', reason: null}}]);
  });

  test('does not count against maxUnavailable', () => {
    const plan = taskPlanOf(work(['a1', 'a2'], {config: {debug: true}}), [s1, drained(a1), off(a2)]);
    expect(allTasks(plan).map(task => task.resource)).toEqual(['a1', 'a1']);
  });

  test('joins a host that was reinstalled, in place of its old Node', () => {
    expect(changesOf(work(['a1']), [s1, reimaged(drained(a1))])).toEqual(['repair a1']);
  });

  test('is held back while the host is still off', () => {
    expect(heldBack(taskPlanOf(work(['a1']), [s1, off(drained(a1))]))).toEqual(['a1: end its maintenance']);
  });
});

describe('a server in maintenance', () => {
  const three = {servers: ['s1', 's2', away('s3')]};
  const hosts = [s1, s2, off(drained(s3))];

  test('is refused if the file leaves etcd no quorum', () => {
    expect(() => taskPlanOf({servers: [away('s1')]}, [s1])).toThrow('has one server, and cannot run without it');
    expect(() => taskPlanOf({servers: ['s1', away('s2'), away('s3')]}, [])).toThrow('at most 1 of the 3 servers');
  });

  test('is refused while another is down', () => {
    expect(changesOf(three, [s1, s2, s3])).toEqual(['update s3']);
    expect(() => taskPlanOf(three, [s1, off(s2), s3])).toThrow('has 1 healthy one without s3');
    expect(taskPlanOf(three, [s1, off(s2), drained(s3)]).warnings).toEqual([
      expect.stringContaining('Do not switch off'),
    ]);
  });

  test('changes nothing on the nodes that joined through it', () => {
    expect(changesOf({servers: [away('s1'), 's2', 's3'], ...work(['a1'])}, [off(drained(s1)), s2, s3, a1])).toEqual([]);
  });

  test("holds back the other servers' restarts, but not the agents'", () => {
    const plan = taskPlanOf({...three, ...work(['a1'])}, [...hosts, a1], {operation: RESTART});
    expect(plan.restarts.map(task => task.resource)).toEqual(['a1']);
    expect(plan.skipped).toMatchObject(Array(2).fill({reason: expect.stringContaining('lose its quorum')}));
  });

  test('lets the others of five restart, but not upgrade', () => {
    const five = {servers: [...three.servers, 's4', 's5'], ...work(['a1'])};
    const all = [...hosts, member('s4'), member('s5'), a1];
    expect(changesOf({...five, serverConfig: {debug: true}}, all)).toHaveLength(4);
    const plan = taskPlanOf({...five, version: '1.33.5'}, all);
    expect([allTasks(plan), plan.skipped.length]).toEqual([[], 5]);
  });

  test('may hold the only data, so no cluster is created beside it', () => {
    expect(() => taskPlanOf(three, [blank('s1'), blank('s2'), s3])).toThrow('s3 may have it');
  });

  test('counts as down when the API is', () => {
    const observed = {apiState: undefined, apiError: new UserError('The API is down.')};
    const stopped = member('s1', {k3s: {active: false, stopped: true}});
    expect(() => taskPlanOf(three, [stopped, off(s2), s3], {observed})).toThrow('The API is down.');
  });
});

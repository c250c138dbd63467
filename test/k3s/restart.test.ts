import {expect, test} from 'vitest';
import {UserError} from '../../src/base/errors.ts';
import {CORDONED} from '../../src/kubernetes/nodes.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {Progress} from '../../src/plan/progress.ts';
import {remainingRequest} from '../../src/plan/request.ts';
import {changesOf as planChangesOf} from '../../src/providers/k3s/changes.ts';
import {allTasks} from '../../src/providers/k3s/diff/tasks.ts';
import {planOf} from '../support/plans.ts';
import {blank, foreign, member, taskPlanOf, unreachable} from './observed-states.ts';

const [s1, s2, s3, a1, a2] = ['s1', 's2', 's3', 'a1', 'a2'].map(name => member(name));
const THREE = {servers: ['s1', 's2', 's3']};
const API_DOWN = {observed: {apiState: undefined, apiError: new UserError('The API is down.')}};
const work = (hosts: unknown[], keys = {}) => ({pools: {work: {hosts, ...keys}}});
const stopped = (name: string) => member(name, {k3s: {active: false}, node: {ready: false}});

const restart = (keys: object, hosts: unknown[], options = {}) =>
  taskPlanOf(keys, hosts, {operation: RESTART, ...options});
const names = (items: {resource: string}[]) => items.map(({resource}) => resource);

async function planRestart(...input: Parameters<typeof restart>) {
  const taskPlan = restart(...input);
  const changes = await planChangesOf('lab', taskPlan, undefined, undefined);
  return planOf([...changes.values()], {skipped: taskPlan.skipped});
}

test.each([
  [['lab'], ['s1', 'a1', 'a2']],
  [['lab/work'], ['a1', 'a2']],
  [['lab/work/a2'], ['a2']],
  [['lab/work/10.0.1.2'], ['a2']],
  [
    ['lab/servers/s1', 'lab/work/a1'],
    ['s1', 'a1'],
  ],
])('the targets %j restart %j', (targets, expected) => {
  const hosts = [s1, a1, {...a2, at: '10.0.1.2'}];
  const tasks = allTasks(restart(work(['a1', '10.0.1.2']), hosts, {targets}));
  expect(tasks).toMatchObject(expected.map(resource => ({resource, action: 'restart', impact: 'disruptive'})));
});

test('an unknown node is refused with the names of its pool', () => {
  expect(() => restart(work(['a1', 'a2']), [s1, a1, a2], {targets: ['lab/work/s1']})).toThrow(
    'lab/work has no node "s1". Its nodes are a1 and a2.',
  );
});

test("agents follow their pool's rollout settings, and a cluster's only node is not drained", () => {
  const keys = work(['a1', 'a2'], {rollout: {maxUnavailable: 2, drain: false}});
  expect(restart(keys, [s1, a1, a2]).restarts.map(task => task.work)).toMatchObject([
    {maxUnavailable: 1, drain: expect.any(Object)},
    {maxUnavailable: 2, drain: false},
    {maxUnavailable: 2, drain: false},
  ]);
  expect(restart({}, [s1]).restarts[0].work.drain).toBe(false);
});

test.each([
  ['a setting', work(['a1'], {config: {debug: true}})],
  ['a label', work(['a1'], {labels: {a: 'b'}})],
  ['a version several minors ahead', {...work(['a1']), version: '1.37.1'}],
  ['a downgrade', {...work(['a1']), version: '1.32.3'}],
])('%s in the file stays pending, with a warning', (_what, keys) => {
  const taskPlan = restart(keys, [s1, a1]);
  expect(allTasks(taskPlan)).toEqual(allTasks(restart(work(['a1']), [s1, a1])));
  expect(taskPlan.warnings).toEqual([expect.stringContaining('pending changes, which a restart does not apply')]);
});

test('a node that left the file is not removed, and what an interrupted restart left is no pending change', () => {
  expect(names(allTasks(restart({}, [s1, a1])))).toEqual(['s1']);
  const cordoned = member('a1', {node: {annotations: {[CORDONED]: 'true'}}});
  expect(restart(work(['a1']), [s1, cordoned]).warnings).toEqual([]);
});

test.each([
  ['unreachable', {}, unreachable(a1), 'no route'],
  ['blank', {}, blank('a1'), 'has not joined'],
  ['half installed', {}, member('a1', {mark: {stage: 'pending'}}), 'has not joined'],
  ['half removed', {}, member('a1', {mark: {stage: 'removing'}}), 'must be replaced'],
  ["another tool's", {}, foreign('a1'), 'does not belong to this cluster'],
  ['not adopted yet', {adopt: true}, foreign('a1'), 'not adopted yet'],
  ['half upgraded', {}, member('a1', {k3s: {version: 'v1.34.3+k3s1'}}), 'would change its k3s'],
  ['without its binary', {}, member('a1', {k3s: {version: undefined}}), 'would not start again'],
])('a host that is %s is skipped', (_what, keys, host, reason) => {
  expect(restart({...work(['a1']), ...keys}, [s1, host])).toMatchObject({
    restarts: [{resource: 's1'}],
    skipped: [{resource: 'a1', reason: expect.stringContaining(reason)}],
  });
});

test('a node that stays down uses up maxUnavailable, and one that is restarted does not', () => {
  const [keys, hosts] = [work(['a1', 'a2']), [s1, a1, stopped('a2')]];
  expect(names(restart(keys, hosts, {targets: ['lab/work/a1']}).skipped)).toEqual(['a1']);
  expect(restart(keys, hosts, {targets: ['lab/work']}).restarts.map(task => task.work)).toMatchObject([
    {restart: 'rolling'},
    {restart: 'repair', drain: false},
  ]);
});

test("a server is not restarted if that would cost etcd's quorum", () => {
  const message = 'Restarting a server would lose the quorum';
  expect(() => restart(THREE, [s1, s2, unreachable(s3)])).toThrow(message);
  expect(() => restart(THREE, [s1, s2, stopped('s3')], {targets: ['lab/servers/s1']})).toThrow(message);
  expect(names(restart(THREE, [s1, s2, stopped('s3')]).restarts)).toEqual(['s1', 's2', 's3']);
});

test('with the API down, as when certificates have expired, only the servers are restarted', () => {
  expect(restart(work(['a1']), [s1, a1], API_DOWN)).toMatchObject({
    restarts: [{resource: 's1', work: {drain: false}}],
    skipped: [{resource: 'a1'}],
  });
  expect(() => restart(THREE, [s1], API_DOWN)).toThrow('Bring more than half of its servers back');
});

test('the plan id changes once a node has restarted', async () => {
  const {id} = await planRestart({}, [s1]);
  expect((await planRestart({}, [member('s1', {k3s: {secondsSinceStart: 5000}})])).id).toBe(id);
  expect((await planRestart({}, [member('s1', {k3s: {invocationId: 'second'}})])).id).not.toBe(id);
});

test('the request for what is left names the nodes that were not restarted, and can be planned', async () => {
  const [keys, hosts] = [work(['a1', 'a2', 'a3']), [s1, a1, a2]];
  const plan = await planRestart(keys, hosts);
  const progress = new Progress(plan, new AbortController().signal);
  for (const change of plan.changes.filter(({resource}) => resource !== 'a2')) progress.finish(change);
  const {targets} = remainingRequest({targets: ['lab'], operation: RESTART}, progress.outcome());
  expect(targets).toEqual(['lab/work/a2', 'lab/work/a3']);
  expect(restart(keys, hosts, {targets})).toMatchObject({restarts: [{resource: 'a2'}], skipped: [{resource: 'a3'}]});
});

test('the certificate warning names the command, and the restart says that it renews them', () => {
  const hosts = [member('s1', {k3s: {certificatesExpireAt: 30 * 86_400_000}})];
  expect(taskPlanOf({}, hosts).warnings).toEqual([
    'lab/servers s1: its k3s certificates expire in 30 days. Renew them with: nodepool apply lab --restart',
  ]);
  expect(restart({}, hosts)).toMatchObject({
    restarts: [{summary: 'restart k3s; this renews its certificates, which expire in 30 days'}],
    warnings: [],
  });
});

import {describe, expect, test} from 'vitest';
import {holdPatchOf} from '../../src/kubernetes/holds.ts';
import {patchOf} from '../../src/kubernetes/node-metadata.ts';
import {CORDONED} from '../../src/kubernetes/nodes.ts';
import {baselineOf, isEmpty} from '../../src/kubernetes/verification.ts';
import {allTasks} from '../../src/providers/k3s/diff/tasks.ts';
import {held, member, taskPlanOf, unreachable} from './observed-states.ts';

const s1 = member('s1');
const offering = (name: string, gpus: number, options = {}) =>
  member(name, {
    node: {capacity: {'nvidia.com/gpu': 8}, allocatable: {'nvidia.com/gpu': gpus}, offersGpus: true},
    ...options,
  });
const quarantined = host => held(host, {quarantine: 'a fault'});

function planOf(agents: any[], {health = 'quarantine', pool = {}} = {}) {
  return taskPlanOf({gpu: {health}, pools: {work: {hosts: agents.map(({name}) => name), ...pool}}}, [s1, ...agents]);
}

const holdsOf = (...args: Parameters<typeof planOf>) =>
  planOf(...args).holds.map(({work}) => `${work.reason ? 'set' : 'lift'} ${work.kind} ${work.name}`);

describe('a quarantine', () => {
  test('is a cordon with no drain, and only where the file asks for it', () => {
    expect(allTasks(planOf([offering('a1', 7), offering('a2', 8)]))).toMatchObject([
      {resource: 'a1', impact: 'none', finding: expect.stringContaining('offers 7 of 8')},
    ]);
    expect(holdsOf([offering('a1', 7)], {health: 'report'})).toEqual([]);
    expect(holdsOf([quarantined(offering('a1', 6))])).toEqual([]);
  });

  test('has the same details while the fault gets worse', () => {
    expect(planOf([offering('a1', 7)]).holds[0].work).toEqual(planOf([offering('a1', 5)]).holds[0].work);
  });

  test('takes at most a fifth of a pool, counting the nodes that are in quarantine already', () => {
    const ten = Array.from({length: 10}, (_, index) => offering(`a${index + 1}`, 7));
    expect(holdsOf(ten)).toEqual(['set quarantine a1', 'set quarantine a2']);
    expect(holdsOf(ten.slice(0, 9))).toEqual(['set quarantine a1']);
    expect(holdsOf([...ten.slice(0, 9), unreachable(quarantined(ten[9]))])).toEqual(['set quarantine a1']);
    expect(planOf([ten[0], quarantined(ten[1])])).toMatchObject({
      holds: [],
      warnings: [expect.stringContaining('at most 1 node of it may be in quarantine, which leaves out a1')],
    });
  });

  test('ends once the node is healthy, or the file no longer asks for it', () => {
    expect(holdsOf([quarantined(offering('a1', 8)), offering('a2', 7)])).toEqual([
      'set quarantine a2',
      'lift quarantine a1',
    ]);
    expect(holdsOf([quarantined(offering('a1', 7))], {health: 'report'})).toEqual(['lift quarantine a1']);
  });

  test('stays while the device plugin has yet to return after a reboot', () => {
    const rebooted = member('a1', {node: {hadGpus: true}, k3s: {secondsSinceStart: 100}});
    expect(holdsOf([quarantined(rebooted)])).toEqual([]);
  });

  test('stays while the node is down', () => {
    expect(holdsOf([quarantined(offering('a1', 8, {k3s: {active: false}}))])).toEqual([]);
    expect(holdsOf([unreachable(quarantined(offering('a1', 8)))])).toEqual([]);
  });

  test('does not freeze its pool', () => {
    const [broken, pool] = [quarantined(offering('a1', 7)), {config: {debug: true}}];
    expect(planOf([unreachable(broken), offering('a2', 8)], {pool}).updates).toMatchObject([{resource: 'a2'}]);
    expect(isEmpty(baselineOf(broken.node, []))).toBe(true);
  });

  test('follows a maintenance that has not fixed the GPUs, which otherwise does not end', () => {
    const back = held(offering('a1', 7), {maintenance: 'RMA'});
    expect(holdsOf([back])).toEqual(['set quarantine a1', 'lift maintenance a1']);
    expect(planOf([back], {health: 'report'})).toMatchObject({
      holds: [],
      skipped: [{heldBack: 'end its maintenance', reason: expect.stringContaining('kubectl uncordon a1')}],
    });
  });
});

describe("a hold's cordon", () => {
  const node = (unschedulable: boolean, annotations = {}) => member('a1', {node: {unschedulable, annotations}}).node;

  /** Applies each `[kind, reason]` as the API server would merge it. */
  function after(start, ...steps: ['maintenance' | 'quarantine', string | null][]) {
    return steps.reduce((before, step) => {
      const {metadata, spec} = holdPatchOf(before, ...step);
      const annotations = Object.entries({...before.annotations, ...metadata.annotations}).filter(([, value]) => value);
      return {...before, ...spec, annotations: Object.fromEntries(annotations)};
    }, start);
  }

  test("takes over a drain's, so that no rollout lifts it", () => {
    const holding = after(node(true, {[CORDONED]: 'true'}), ['maintenance', 'RMA']);
    expect(patchOf(holding, {labels: {}, taints: []}, {uncordon: true}).spec).toEqual({});
    expect(after(holding, ['maintenance', null])).toEqual({...node(true), unschedulable: null});
  });

  test('stays until both holds have ended', () => {
    const one = after(node(false), ['quarantine', 'Xid'], ['maintenance', 'RMA'], ['quarantine', null]);
    expect(one.unschedulable).toBe(true);
    expect(after(one, ['maintenance', null]).unschedulable).toBe(null);
  });

  test('is never one that someone else set', () => {
    expect(after(node(true), ['maintenance', 'RMA'], ['maintenance', null])).toEqual(node(true));
  });
});

// Mistakes in the file or on a host, none of which may cost a running node.
import {describe, expect, test} from 'vitest';
import {taskPlanOf, blank, changesOf, member, unreachable} from './observed-states.ts';

const work = (hosts: unknown[]) => ({pools: {work: {hosts}}});
const [s1, s2, a1, a2] = ['s1', 's2', 'a1', 'a2'].map(name => member(name));

test('a mistyped new address does not delete the node at the old one', () => {
  const {removals, skipped} = taskPlanOf(work(['typo']), [s1, a1]);
  expect(removals).toEqual([]);
  expect(skipped).toMatchObject([{resource: 'typo'}, {resource: 'a1', reason: expect.stringContaining('typo')}]);
});

test('a deletion is not held back by a reachable new host or an unreachable member', () => {
  expect(changesOf(work(['a2']), [s1, a1, blank('a2')])).toEqual(['create a2', 'delete a1']);
  expect(changesOf(work(['a2']), [s1, a1, unreachable(a2)])).toEqual(['delete a1']);
});

test('a member with a second unit of k3s is not taken for one that has lost its k3s', () => {
  const hosts = [s1, member('a1', {facts: {k3s: undefined, unsupportedK3s: 'the unit k3s-agent and k3s'}})];
  expect(() => taskPlanOf(work(['a1']), hosts)).toThrow('should have k3s-agent.service alone');
  expect(changesOf(work(['a1']), hosts, {targets: ['lab/servers']})).toEqual([]);
  expect(changesOf(work(['a1']), hosts, {destroy: true})).toEqual(['delete a1', 'delete s1']);
});

test('the wrong server in "gone" does not cost the quorum', () => {
  const hosts = [s1, s2, unreachable(member('s3', {node: {ready: false}}))];
  expect(() => taskPlanOf({gone: ['s2']}, hosts)).toThrow('Removing s2 would lose the quorum');
  expect(changesOf({gone: ['s3']}, hosts)).toEqual(['delete s2', 'delete s3']);
});

test('a running server is not removed while the servers that stay would lack a quorum', () => {
  const down = unreachable(member('s3', {node: {ready: false}}));
  expect(() => taskPlanOf({}, [s1, s2, down])).toThrow('s3 cannot be reached. Removing a server would lose the quorum');
  expect(changesOf({}, [s1, s2, member('s3')])).toEqual(['delete s2', 'delete s3']);
});

describe.each([
  ['no Node', undefined],
  ['an unlabelled Node', member('s4', {node: {isServer: false, ready: false}}).node],
  [
    'a Node that only records its member',
    member('s4', {version: '', node: {isServer: false, isEtcdMember: true, ready: false, address: undefined}}).node,
  ],
])('a server that was lost while it joined, with %s,', (_, node) => {
  const others = [s1, s2, member('s3')];
  const lost = {...unreachable(member('s4')), node};
  const servers = ['s1', 's2', 's3'];

  test('counts as a member that is down', () => {
    const keys = {servers, serverConfig: {'kubelet-arg': ['max-pods=50']}};
    expect(() => taskPlanOf(keys, [...others, lost])).toThrow(
      '4 members, and s4 cannot be reached. Restarting a server',
    );
    expect(changesOf({...keys, gone: ['s4']}, [...others, lost])).toEqual([
      'delete s4',
      'update s1',
      'update s2',
      'update s3',
    ]);
  });

  test('leaves etcd no server to spare for maintenance', () => {
    const keys = {servers: [{address: 's1', maintenance: 'RMA'}, 's2', 's3']};
    expect(() => taskPlanOf(keys, [...others, lost])).toThrow('etcd needs 3 of its 4 members');
  });

  test('is removed as a server once it is in "gone"', () => {
    expect(taskPlanOf({servers, gone: ['s4']}, [...others, lost]).removals).toMatchObject([
      {work: {name: 's4', role: 'server'}},
    ]);
  });

  test('leaves etcd before it joins again, once its k3s is uninstalled', () => {
    const wiped = {...member('s4', {mark: {stage: 'pending'}, facts: {k3s: undefined}}), node};
    const {joins} = taskPlanOf({servers: ['s1', 's2', 's4']}, [s1, s2, wiped]);
    expect(joins).toMatchObject([{work: {replaces: {name: 's4', role: 'server', removeFirst: true}}}]);
  });
});

test.each([
  ['its k3s', {}],
  ['two units of k3s', {k3s: undefined, unsupportedK3s: 'the unit k3s-agent and k3s'}],
])('a server whose install was interrupted keeps its etcd member while it has %s', (_, facts) => {
  const {joins} = taskPlanOf({servers: ['s1', 's2', 's3']}, [s1, s2, member('s3', {mark: {stage: 'pending'}, facts})]);
  expect(joins).toMatchObject([{resource: 's3', work: {replaces: undefined}}]);
});

test("a copy of a half-installed server's mark takes that server's place only as a deletion", () => {
  const copy = {...member('s3', {mark: {stage: 'pending'}, facts: {k3s: undefined}, node: {ready: false}}), at: 's9'};
  const {joins} = taskPlanOf({servers: ['s1', 's2', 's9']}, [s1, s2, copy]);
  expect(joins).toMatchObject([{resource: 's3', action: 'replace', impact: 'destructive'}]);
});

test('an agent in maintenance that is to become a server does not count as an etcd member', () => {
  const keys = {servers: ['s1', 's2', 's3', 's4', {address: 'a1', maintenance: 'RMA'}]};
  expect(changesOf(keys, [s1, s2, member('s3'), blank('s4'), a1])).toEqual(['create s4', 'update a1']);
});

test('warns of a Ready node in "gone"', () => {
  expect(taskPlanOf({gone: ['a1']}, [s1, a1]).warnings).toEqual([expect.stringContaining('its Node is Ready')]);
});

test('a binary older than what runs is put back, and the upgrade still goes all the way', () => {
  const {updates} = taskPlanOf({version: 'v1.34.3+k3s1'}, [member('s1', {k3s: {version: 'v1.32.3+k3s1'}})]);
  expect(updates[0].work.versions).toEqual(['v1.33.4+k3s1', 'v1.34.3+k3s1']);
});

test('a minor on which a node failed to start is not skipped by the next try', () => {
  const stuck = member('s1', {version: 'v1.32.3+k3s1', k3s: {version: 'v1.33.4+k3s1'}});
  expect(taskPlanOf({version: 'v1.34.3+k3s1'}, [stuck]).updates[0].work.versions).toEqual([
    'v1.33.4+k3s1',
    'v1.34.3+k3s1',
  ]);
});

test('a taint that left the file does not come back with a Node that registers again', () => {
  const server = 'https://10.0.0.1:6443';
  const joined = member('a1', {k3s: {node: {server, 'node-taint': ['old=yes:NoSchedule']}}});
  const [update] = taskPlanOf(work(['a1']), [s1, joined]).updates;
  expect([update.impact, update.work.restart, update.work.files.node]).toEqual(['none', false, {server}]);
});

// What is done when etcd's own list of members differs from what the Nodes show.
import {expect, test} from 'vitest';
import {KubeApi} from '../../src/providers/k3s/api/kubectl.ts';
import {SCRIPTS} from '../../src/providers/k3s/shell/scripts.ts';
import {labelEtcdMember, removeEtcdMember} from '../../src/providers/k3s/steps/etcd-membership.ts';
import {guardQuorum} from '../../src/providers/k3s/steps/guard-quorum.ts';
import {fakeClock} from '../base/fake-clock.ts';

const MEMBER_NAME = 'etcd.k3s.cattle.io/node-name';
const voter = (name: string, host = '10.0.0.1') => ({ID: 1, name, peerURLs: [`https://${host}:2380`]});

/** `labelled` has the member name on each labelled Node. Each of those servers is healthy. */
function clusterOf(labelled: Record<string, string>, members: object[] | null) {
  const writes = [];
  const run = async (script, {input}) => {
    if (input) writes.push(JSON.parse(input));
    return {
      exitCode: 0,
      stdout: script === SCRIPTS.etcdMembers ? JSON.stringify(members && {members}) : '',
      stderr: '',
    };
  };
  const servers = Object.keys(labelled).map(where => ({where, run}));
  const nodes = Object.entries(labelled).map(([name, member]) => ({name, annotations: {[MEMBER_NAME]: member}}));
  const peers = nodes.map(({name}) => ({machine: {name}}));
  const clock = fakeClock();
  const execution: any = {
    api: new KubeApi('lab', servers as any, clock, 0),
    context: {clock, cluster: {name: 'lab'}},
    taskPlan: {peers},
    log: () => {},
    watch: {etcdMembers: async () => nodes, node: async () => ({isEtcdMember: writes.length === 0})},
    connect: ({name}) => servers.find(({where}) => where === name),
  };
  return {execution, writes};
}

test('a member without a Node is recorded with its address as k3s writes it', async () => {
  const {execution, writes} = clusterOf({s1: 's1-aa'}, [
    voter('s1-aa'),
    voter('s-2-x-bb'),
    voter('s-2-cc', '[fd00::2]'),
  ]);
  await labelEtcdMember(execution, 's-2');
  expect(writes).toMatchObject([
    {kind: 'Node', metadata: {name: 's-2'}},
    {metadata: {annotations: {[MEMBER_NAME]: 's-2-cc', 'etcd.k3s.cattle.io/node-address': 'fd00::2'}}},
  ]);
});

test.each([
  ['its Node records its member', {s1: 's1-aa', s2: 's2-bb'}, [voter('s1-aa'), voter('s2-bb')]],
  ['a running server once had its name', {s1: 's2-bb'}, [voter('s2-bb')]],
  ['the only other member has never started', {s1: 's1-aa'}, [voter('s1-aa'), {...voter(''), name: undefined}]],
  ['k3s does not serve the list', {s1: 's1-aa'}, null],
])('nothing is recorded for a server if %s', async (_, labelled, members) => {
  const {execution, writes} = clusterOf(labelled, members);
  await labelEtcdMember(execution, 's2');
  expect(writes).toEqual([]);
});

test('a voting member without a Node counts toward the quorum that a restart must keep', async () => {
  const labelled = {s1: 's1-aa', s2: 's2-bb', s3: 's3-cc'};
  const restartWith = (fourth: object) =>
    guardQuorum(
      clusterOf(labelled, [...Object.values(labelled).map(name => voter(name)), fourth]).execution,
      {name: 's1', role: 'server'} as any,
      'restarts',
    );
  await expect(restartWith(voter('s4-dd'))).rejects.toThrow('fewer than 3 of the other servers are healthy');
  await expect(restartWith({...voter('s4-dd'), isLearner: true})).resolves.toBeUndefined();
});

test('a server whose join was interrupted counts as up once it votes', async () => {
  const labelled = {s1: 's1-aa', s2: 's2-bb', s3: 's3-cc'};
  const {execution} = clusterOf(
    labelled,
    Object.values(labelled).map(name => voter(name)),
  );
  execution.api.forget(execution.connect({name: 's3'}));
  await expect(guardQuorum(execution, {name: 's1', role: 'server'} as any, 'restarts')).resolves.toBeUndefined();
});

const UNLABEL = {labels: {'node-role.kubernetes.io/etcd': null}};
const REMOVE = {annotations: {'etcd.k3s.cattle.io/remove': 'true'}};

test.each([
  ['the old Node of a renamed server leaves its member in etcd', 'old', undefined, UNLABEL],
  ['the renamed server itself takes its member with it', 'renamed', {retire: async () => {}}, REMOVE],
  ['a lost server takes its member with it', 'lost', undefined, REMOVE],
])('%s', async (_, name, remote: any, metadata) => {
  const {execution, writes} = clusterOf({old: 'old-aa', renamed: 'old-aa', lost: 'lost-bb'}, null);
  await removeEtcdMember(execution, {} as any, name, remote);
  expect(writes).toEqual([{metadata}]);
});

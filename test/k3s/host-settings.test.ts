// A host's own config, labels and taints, from the pools file to the plan.
import {expect, test} from 'vitest';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {differenceOf} from '../../src/engine/difference.ts';
import {settingPath} from '../../src/providers/k3s/diff/settings.ts';
import {settingsChecks} from '../../src/providers/k3s/settings-check.ts';
import {blank, changesOf, member, planInputOf, taskPlanOf} from './observed-states.ts';

const parse = (keys: string) =>
  parsePoolsFile('nodepools.yaml', `clusters:\n  lab:\n    provider: k3s\n    version: 1.34.3${keys}`);
const work = (...hosts) => ({
  pools: {
    work: {
      hosts,
      config: {snapshotter: 'native', 'kubelet-arg': ['max-pods=50'], 'node-external-dns': 'a'},
      labels: {team: 'ml', rack: 'r1'},
      taints: ['a=pool:NoSchedule', 'b:NoSchedule'],
    },
  },
});
const OWN = {
  config: {snapshotter: 'overlayfs', 'kubelet-arg': 'v=2', 'node-external-dns+': 'b', debug: true},
  labels: {rack: 'r2'},
  taints: ['a=host:NoSchedule'],
};

test("adds a host's own keys to its pool's, for that host alone", () => {
  const {joins} = taskPlanOf(work({address: 'a1', ...OWN}, 'a2'), [member('s1'), blank('a1'), blank('a2')]);
  expect(joins[0].work.files.settings).toEqual({
    snapshotter: 'overlayfs',
    'kubelet-arg': ['max-pods=50', 'v=2'],
    'node-external-dns': ['a', 'b'],
    debug: true,
  });
  expect(joins.map(({work}) => [work.files.settings?.snapshotter, work.labels.team, work.labels.rack])).toEqual([
    ['overlayfs', 'ml', 'r2'],
    ['native', 'ml', 'r1'],
  ]);
  expect(joins[0].work.files.node?.['node-taint']).toEqual(['b:NoSchedule', 'a=host:NoSchedule']);
});

test("a host in a range keeps the range's keys, and adds its own", () => {
  const range = {address: 'a[1:2]', labels: {rack: 'r3'}, config: {debug: true}};
  const keys = {pools: {work: {hosts: [range, {address: 'a2', labels: {disk: 'ssd'}, config: {v: 2}}]}}};
  const {joins} = taskPlanOf(keys, [member('s1'), blank('a1'), blank('a2')]);
  expect(joins.map(({work}) => work.files.settings)).toEqual([{debug: true}, {debug: true, v: 2}]);
  expect(joins[1].work.labels).toMatchObject({rack: 'r3', disk: 'ssd'});
});

test('a setting restarts only its host, and a label restarts nothing', () => {
  const keys = {
    servers: [{address: 's1', labels: {rack: 'r1'}}],
    pools: {work: {hosts: ['a1', {address: 'a2', config: {debug: true}}]}},
  };
  expect(taskPlanOf(keys, [member('s1'), member('a1'), member('a2')]).updates).toMatchObject([
    {resource: 's1', work: {restart: false}, values: [{key: 'labels.rack', after: 'r1'}]},
    {resource: 'a2', work: {restart: 'rolling'}, values: [{key: 'config.debug', after: 'true'}]},
  ]);
});

test("an error about a host's own setting names that host's line", () => {
  const keys = {servers: [{address: 's1', config: {snapshotter: 'native'}}]};
  expect(() => changesOf(keys, [member('s1', {k3s: {flags: {snapshotter: 'zfs'}}})])).toThrow(
    'nodepools.yaml:servers.0.config.snapshotter: s1 sets',
  );
});

test("k3s checks each host's own settings, and a pool's once", () => {
  const world = [
    work('a1', 'a2', {address: 'a3', ...OWN}),
    [member('s1'), blank('a1'), blank('a2'), blank('a3')],
  ] as const;
  const checks = settingsChecks(planInputOf(...world), taskPlanOf(...world));
  expect(checks.map(check => settingPath(check, 'snapshotter').join('.'))).toEqual([
    'pools.work.config.snapshotter',
    'pools.work.hosts.2.config.snapshotter',
  ]);
});

test.each([
  ['config: {cluster-cidr: 10.0.0.0/16}', '7:18: "cluster-cidr" must be the same on every server'],
  ['config: {node-ip: 10.0.0.1}', /7:18: .*"nodeIp" sets it/],
  ['config: {data-dir: /data/k3s}', /7:18: .*"dataDir" sets it/],
  ['config: {d: /data/k3s}', /7:18: .*"dataDir" sets it/],
  ['config: {t: abc}', /7:18: .*keeps the token in a file/],
  ['labels: {nodepool-action/pool: a}', /7:18: .*nodepool sets itself/],
  ['taints: [gpu]', /7:18: .*key=value:Effect/],
])('refuses %s on a server', (keys, message) => {
  expect(() => parse(`\n    servers:\n      - address: a\n        ${keys}`)).toThrow(message);
});

test("a pull request's difference shows a host's own keys, both of its addresses and the API's port", () => {
  const before = parse('\n    apiAddress: lb\n    servers: [{address: a, labels: {rack: r1}}]');
  const own = "labels: {rack: r2}, config: {debug: true}, taints: ['a:NoSchedule'], nodeIp: [10.0.0.1, 'FD00:0::1']";
  const after = parse(`\n    apiAddress: lb:8443\n    servers: [{address: a, ${own}}]`);
  expect(differenceOf({file: before}, {file: after}).targets.flatMap(({lines}) => lines)).toEqual([
    'apiAddress: lb → lb:8443',
    'host a: defaults → node IP 10.0.0.1 and fd00::1',
    'host a labels.rack: r1 → r2',
    'adds host a config.debug: true',
    'adds host a taint a:NoSchedule',
  ]);
});

test("a pull request's difference shows the start and the end of a host's maintenance", () => {
  const fileWith = (keys: string) => ({
    file: parse(`\n    servers: [s]\n    pools: {work: {hosts: [{address: a${keys}}]}}`),
  });
  const [working, away] = [fileWith(''), fileWith(', maintenance: RMA 4411')];
  expect([differenceOf(working, away), differenceOf(away, working)].map(({targets}) => targets)).toEqual([
    [{target: 'lab/work', kind: 'changed', lines: ['adds host a maintenance: RMA 4411']}],
    [{target: 'lab/work', kind: 'changed', lines: ['removes host a maintenance: RMA 4411']}],
  ]);
});

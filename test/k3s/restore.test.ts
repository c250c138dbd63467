// What a restore plans and refuses, and what other plans say about backups.
import {describe, expect, test} from 'vitest';
import {sha256} from '../../src/base/json.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {RESTORE} from '../../src/plan/operations/restore.ts';
import {parseManifest} from '../../src/providers/k3s/backups/manifest.ts';
import {allTasks} from '../../src/providers/k3s/diff/tasks.ts';
import {UserError} from '../../src/base/errors.ts';
import {BACKUP} from '../support/operations.ts';
import {blank, CA, ipOf, member, reimaged, taskPlanOf, unreachable, VERSION} from './observed-states.ts';

const NEWER = 'v1.34.3+k3s1';
const MANIFEST = {
  ...{formatVersion: 1, name: BACKUP, owner: 'acme', cluster: 'lab', ca: CA, version: VERSION, servers: []},
  ...{settings: {fromFile: {}, fromHost: {}}, datastore: 'sqlite', dataBytes: 9, bytes: 3, sha256: sha256('')},
};
const LINE = `nodepool apply lab --restore ${BACKUP} --allow-delete lab`;
const WORK = {pools: {work: {hosts: ['a1']}}};
const THREE = {servers: ['s1', 's2', 's3']};
const withBackup = {facts: {backups: [{name: BACKUP, manifest: JSON.stringify(MANIFEST)}]}};
const API_DOWN = {apiState: undefined, apiError: new UserError('The API is down.')};

function restore(keys, hosts, backup = {}, observed = {}) {
  const found = {...MANIFEST, source: {manifest: ''}, ...backup};
  const now = Date.parse('2026-03-17T03:00:00Z');
  return taskPlanOf(keys, hosts, {
    operation: {...RESTORE, argument: BACKUP},
    observed: {backup: found, now, ...observed},
  });
}

const summariesOf = plan => allTasks(plan).map(({action, resource, summary}) => `${action} ${resource}: ${summary}`);

describe('a restore', () => {
  test('keeps the Node of an agent in maintenance, and needs every server', () => {
    const away = (address: string) => ({address, maintenance: 'RMA'});
    const plan = restore({pools: {work: {hosts: [away('a1')]}}}, [member('s1'), member('a1')]);
    expect(plan.nodeRestores.map(task => task.resource)).toEqual(['s1']);
    expect(plan.datastoreRestores[0].work.unreachable).toMatchObject([{address: 'a1'}]);
    expect(plan.skipped).toEqual([]);
    expect(plan.warnings).toContainEqual(expect.stringContaining('a1 is in maintenance (RMA), so it is not restored'));
    const servers = ['s1', 's2', 's3'].map(name => member(name));
    expect(() => restore({servers: ['s1', 's2', away('s3')]}, servers)).toThrow('a restore needs every listed server');
  });

  test('of a half-finished upgrade stops the pods of the upgraded nodes only', () => {
    const plan = restore(WORK, [member('s1', {version: NEWER}), member('a1')]);
    expect(summariesOf(plan)).toEqual([
      `restore s1: ${NEWER} to ${VERSION}; stop its pods; load the backup`,
      'restore a1: rejoin',
      `restore datastore: from the backup ${BACKUP}, of ${VERSION}; the present data is backed up first`,
    ]);
    expect(plan.warnings).toEqual([expect.stringMatching(/is 3 days old. Every change .* Volumes are not restored/)]);
    expect(plan.datastoreRestores).toMatchObject([{impact: 'destructive', ignoresProtect: false}]);
  });

  test('escapes "protect" only if no server has data, or if it is already under way', () => {
    const ignoresProtect = hosts => restore(WORK, hosts, {}, API_DOWN).datastoreRestores[0].ignoresProtect;
    expect(ignoresProtect([blank('s1'), member('a1')])).toBe(true);
    expect(ignoresProtect([member('s1', {facts: {restoring: BACKUP}}), member('a1')])).toBe(true);
    expect(ignoresProtect([member('s1', {facts: {restoring: '20200101000000-0000'}}), member('a1')])).toBe(false);
    const withoutRoot = {k3s: {datastore: undefined}, facts: {sudoError: {kind: 'sudo-withheld'}}};
    expect(ignoresProtect([member('s1', withoutRoot), member('a1')])).toBe(false);
  });

  test('gives every other server a token and the first one to join, and blank ones the shared settings', () => {
    const settings = {fromFile: {}, fromHost: {'cluster-cidr': '10.9.0.0/16', 'kubelet-arg': ['not shared']}};
    const plan = restore(THREE, [blank('s1'), member('s2'), blank('s3')], {settings}, API_DOWN);
    const [first, second, third] = plan.nodeRestores.map(({work}) => work.files.node);
    expect(first).toMatchObject({'cluster-cidr': '10.9.0.0/16'});
    expect(Object.keys(first)).toEqual(['cluster-cidr', 'node-name', 'token-file', 'agent-token-file']);
    const joins = {server: `https://${ipOf('s1')}:6443`, 'token-file': '/etc/rancher/k3s/nodepool-token'};
    expect([second, third]).toMatchObject([joins, joins]);
    expect(plan.datastoreRestores[0].work.etcd).toBe(true);
  });

  test('is refused beside a former server that runs, and warns of one that does not answer', () => {
    const plan = isRunning => restore({}, [blank('s1')], {}, {formerServers: [{address: '10.9.9.9', isRunning}]});
    expect(() => plan(true)).toThrow('still running at 10.9.9.9');
    expect(plan(false).warnings).toContainEqual(expect.stringContaining('it had a server at 10.9.9.9'));
  });

  test('skips an agent that does not answer', () => {
    expect(restore(WORK, [member('s1'), unreachable(member('a1'))]).skipped).toMatchObject([{resource: 'a1'}]);
  });

  test.each([
    [{}, [member('s1')], {cluster: 'prod'}, 'is of another cluster: the cluster prod of the owner acme'],
    [{}, [member('s1')], {ca: sha256('other')}, 'is of another cluster of the same name: its CA is not the one on s1'],
    [{version: NEWER}, [member('s1')], {}, `nodepools.yaml:version: the backup ${BACKUP} is of ${VERSION}`],
    [{serverConfig: {'cluster-cidr': '10.9.0.0/16'}}, [blank('s1')], {}, '"cluster-cidr" as it was then: 10.42.0.0/16'],
    [THREE, [member('s1'), member('s2'), unreachable(member('s3'))], {}, 'a restore needs every listed server'],
    [{}, [member('s1'), member('a1')], {}, 'the file no longer lists a1 (a1), which is still a node'],
    [{servers: ['a1']}, [member('a1')], {}, 'it is the agent a1, which a restore does not change'],
    [WORK, [member('s1'), member('a1', {k3s: {flags: {server: 'https://10.9.9.9:6443'}}})], {}, 'Remove --server'],
  ])('is refused by name: %#', (keys, hosts, backup, message) => {
    expect(() => restore(keys, hosts, backup)).toThrow(message);
  });

  test('refuses a manifest in a newer format', () => {
    const text = JSON.stringify({...MANIFEST, formatVersion: 2});
    expect(() => parseManifest(text, 'The backup')).toThrow('The backup was written by a newer release');
  });
});

describe('the line that restores a cluster ends the message', () => {
  const placeholder = /nodepool apply lab --restore BACKUP --allow-delete lab$/;
  const line = new RegExp(`${LINE}$`);
  const starting = {...withBackup, k3s: {datastore: 'etcd', active: false}};

  test.each([
    ['its only server is blank', WORK, [reimaged(member('s1')), member('a1')], placeholder],
    ['its only server does not answer', WORK, [unreachable(member('s1')), member('a1')], placeholder],
    ['two of three servers do not answer', THREE, [member('s3', starting)], line],
    ['two of three servers are blank', THREE, [blank('s1'), blank('s2'), member('s3', starting)], line],
    ['its API is down though k3s runs', {}, [member('s1', withBackup)], line],
  ])('when %s', (_title, keys, hosts, message) => {
    expect(() => taskPlanOf(keys, hosts, {observed: API_DOWN})).toThrow(message);
  });

  test('when the file goes back to the version before an upgrade, once for all nodes', () => {
    const hosts = [member('s1', {...withBackup, version: NEWER}), member('a1', {version: NEWER})];
    expect(() => taskPlanOf(WORK, hosts)).toThrow(new RegExp(`^[^\\n]*cannot be downgraded[^\\n]*${LINE}$`));
  });

  test('when a restore was interrupted, for every operation but destroy', () => {
    const hosts = [member('s1', {facts: {restoring: BACKUP}})];
    expect(() => taskPlanOf({}, hosts)).toThrow(line);
    expect(() => taskPlanOf({}, hosts, {operation: RESTART})).toThrow(line);
    expect(taskPlanOf({}, hosts, {destroy: true}).removals).toHaveLength(1);
  });
});

test('an upgrade that is resumed names the backup of its first run', () => {
  const hosts = [member('s1', {...withBackup, version: NEWER}), member('s2'), member('s3')];
  const channels = {'v1.33': 'v1.33.7+k3s3'};
  expect(taskPlanOf({...THREE, version: NEWER}, hosts, {channels}).rollbackBackup).toEqual({
    name: BACKUP,
    version: VERSION,
  });
});

describe('"datastore: etcd"', () => {
  test('installs a single server with etcd, and converts one that has SQLite', () => {
    expect(taskPlanOf({datastore: 'etcd'}, [blank('s1')]).joins[0].work.bootstraps).toBe('etcd');
    expect(taskPlanOf({datastore: 'etcd'}, [member('s1')]).conversions).toHaveLength(1);
    expect(taskPlanOf({datastore: 'etcd'}, [member('s1', {node: {isEtcdMember: true}})]).conversions).toEqual([]);
  });

  test('is named in a warning if S3 is set for SQLite', () => {
    const serverConfig = {'etcd-s3': true};
    expect(taskPlanOf({serverConfig}, [blank('s1')]).warnings).toEqual([expect.stringContaining('"datastore: etcd"')]);
    expect(taskPlanOf({serverConfig, datastore: 'etcd'}, [blank('s1')]).warnings).toEqual([]);
  });
});

test('only a running cluster with no backup elsewhere gets the note', () => {
  expect(taskPlanOf(WORK, [member('s1'), member('a1')]).notes).toEqual([expect.stringContaining('never had a backup')]);
  expect(taskPlanOf({}, [blank('s1')]).notes).toEqual([]);
  expect(taskPlanOf({datastore: 'etcd', serverConfig: {'etcd-s3': true}}, [member('s1')]).notes).toEqual([]);
});

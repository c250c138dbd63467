import {describe, expect, test} from 'vitest';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {allTasks} from '../../src/providers/k3s/diff/tasks.ts';
import {FILES} from '../../src/providers/k3s/observe/config-files.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {errorsOf} from '../support/files.ts';
import {blank, member, taskPlanOf, VERSION} from './observed-states.ts';

const registries = password => ({configs: {'ghcr.io': {auth: {username: 'robot', password}}}});
const FILE = {
  registries: registries({secret: 'PULL'}),
  serverConfig: {'etcd-s3-secret-key': {secret: 'S3'}},
  pools: {work: {hosts: ['a1']}},
};
const secrets = {PULL: 'CANARY-pull', S3: 'CANARY-s3'};
const hasRegistries = {registries: {ours: true, content: registries(secrets.PULL)}};
const HOSTS = [
  member('s1', {k3s: {...hasRegistries, secrets: {'etcd-s3-secret-key': secrets.S3}}}),
  member('a1', {k3s: hasRegistries}),
];

const tasksOf = (...input: Parameters<typeof taskPlanOf>) =>
  allTasks(taskPlanOf(...input)).map(({facts: _facts, ...task}) => task);
const valuesOf = tasks =>
  tasks.flatMap(({resource, values}) =>
    values.map(({key, before, after}) => `${resource} ${key}: ${before} > ${after}`),
  );

describe('a plan', () => {
  test('names each secret that a new host gets, and gives S3 keys to the servers alone', () => {
    const tasks = tasksOf(FILE, [blank('s1'), blank('a1')], {secrets});
    expect(valuesOf(tasks)).toEqual([
      's1 registries.configs.ghcr.io.auth.password: null > the secret PULL',
      's1 serverConfig.etcd-s3-secret-key: null > the secret S3',
      'a1 registries.configs.ghcr.io.auth.password: null > the secret PULL',
    ]);
    expect(JSON.stringify(tasks)).not.toContain('CANARY');
  });

  test('is empty while the hosts have the values', () => {
    expect(tasksOf(FILE, HOSTS, {secrets})).toEqual([]);
  });

  test('rolls a new value out to the hosts that hold it, and is the same whatever that value is', () => {
    const [tasks, others] = ['CANARY-new', 'other'].map(S3 => tasksOf(FILE, HOSTS, {secrets: {...secrets, S3}}));
    expect(tasks).toMatchObject([
      {resource: 's1', impact: 'disruptive', summary: 'change its S3 keys; write the secret S3'},
    ]);
    expect(valuesOf(tasks)).toEqual(['s1 serverConfig.etcd-s3-secret-key: (hidden) > the secret S3']);
    expect(tasks).toEqual(others);
    expect(JSON.stringify(tasks)).not.toContain('CANARY');
  });

  test('takes the secrets off the hosts when the file drops them', () => {
    const tasks = tasksOf({pools: FILE.pools}, HOSTS);
    expect(tasks.map(({work}) => work.files)).toEqual([{registries: {}, secrets: {}}, {registries: {}}]);
    expect(JSON.stringify(tasks)).not.toContain('CANARY');
  });

  test.each([{S3: 'x'}, {S3: 'x', PULL: ''}])('is refused with the secrets %j', given => {
    expect(() => taskPlanOf(FILE, HOSTS, {secrets: given})).toThrow(
      'nodepools.yaml:registries.configs.ghcr.io.auth.password: the secret PULL has no value. Add it to the secrets input',
    );
  });

  test('needs no values to restart or destroy', () => {
    expect(tasksOf(FILE, HOSTS, {operation: RESTART})).toHaveLength(2);
    expect(tasksOf(FILE, HOSTS, {destroy: true})).toHaveLength(2);
  });

  test('says so when it cannot read a registries.yaml, and does not take it for absent', () => {
    const taskPlan = taskPlanOf(FILE, [HOSTS[0], member('a1', {k3s: {hasUnreadableRegistries: true}})], {secrets});
    expect(allTasks(taskPlan)).toEqual([]);
    expect(taskPlan.warnings).toContainEqual(expect.stringContaining('its registries were not checked'));
  });

  test('says so when it cannot read the S3 keys, and does not take them for absent', () => {
    const facts = {unreadable: [{path: FILES.secrets, reason: 'denied'}]};
    const taskPlan = taskPlanOf(FILE, [member('s1', {k3s: hasRegistries, facts}), HOSTS[1]], {secrets});
    expect(allTasks(taskPlan)).toEqual([]);
    expect(taskPlan.warnings).toContainEqual(expect.stringContaining('its S3 keys were not checked'));
  });

  test('restarts an adopted server only if its own file has another S3 key', () => {
    const server = member('s1', {
      mark: {adopted: true},
      k3s: {...hasRegistries, settings: {}, own: {'etcd-s3-secret-key': secrets.S3}},
    });
    expect(tasksOf(FILE, [server, HOSTS[1]], {secrets})).toEqual([]);
    const tasks = tasksOf(FILE, [server, HOSTS[1]], {secrets: {...secrets, S3: 'CANARY-new'}});
    expect(tasks).toMatchObject([{resource: 's1', summary: 'change its S3 keys; write the secret S3'}]);
    expect(JSON.stringify(tasks)).not.toContain('CANARY');
  });

  test('is refused when a unit has another key on its command line', () => {
    const server = member('s1', {k3s: {...hasRegistries, flags: {'etcd-s3-secret-key': 'old'}}});
    expect(() => taskPlanOf(FILE, [server, HOSTS[1]], {secrets})).toThrow(
      'sets "etcd-s3-secret-key" on its command line',
    );
  });

  test('leaves a rewrite rule named "secret" alone', () => {
    const mirrors = {'docker.io': {rewrite: {secret: 'other'}}};
    expect(tasksOf({registries: {mirrors}}, [blank('s1')])[0].work.files.registries).toEqual({mirrors});
  });
});

test.each([
  [{registries: registries('CANARY')}, '"registries.configs.ghcr.io.auth.password" in lab is a credential'],
  [{registries: {configs: {r: {auth: {auth: 'CANARY'}}}}}, 'Write {secret: NAME}'],
  [{registries: {configs: {r: {auth: {pasword: 'CANARY'}}}}}, 'Did you mean "password"?'],
  [
    {registries: {configs: {r: {password: {secret: 'A'}}}}},
    '"registries.configs.r.password" in lab cannot be a secret',
  ],
  [{registries: {configs: {r: {auth: {secret: 'A'}}}}}, '"registries.configs.r.auth" in lab cannot be a secret'],
  [{registries: {configs: {r: {tls: {key_file: {secret: 'A'}}}}}}, 'tls.key_file" in lab cannot be a secret'],
  [{registries: registries({secret: 'CANARY!'})}, 'must be a name of up to 100 letters'],
  [{registries: registries({name: 'CANARY'})}, 'unknown key "name"'],
  [{serverConfig: {'etcd-s3-secret-key': 'CANARY'}}, '"serverConfig.etcd-s3-secret-key" in lab is a credential'],
  [{serverConfig: {'etcd-s3-session-token': {secret: 'A'}}}, 'k3s would copy it into an annotation of the Node'],
  [{serverConfig: {'etcd-s3-bucket': {secret: 'A'}}}, 'must be a value or a list of values'],
  [{pools: {work: {hosts: [], config: {'etcd-s3-secret-key': 'CANARY'}}}}, 'it belongs in "serverConfig"'],
])('the pools file cannot have %j', (keys, message) => {
  const text = JSON.stringify({clusters: {lab: {provider: 'k3s', version: VERSION, servers: ['s1'], ...keys}}});
  const errors = errorsOf(() => parsePoolsFile('nodepools.yaml', text)).join();
  expect(errors).toContain(message);
  expect(errors).not.toContain('CANARY');
});

import {lstatSync, readdirSync, readFileSync, statSync, symlinkSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {load} from 'js-yaml';
import {expect, test} from 'vitest';
import {buildKubeconfig, withSkypilotContexts} from '../../src/access/kubeconfig.ts';
import {mergeKubeconfig, unmergeKubeconfig} from '../../src/access/merge.ts';
import {scratch} from '../support/scratch.ts';
import {k3sAccess} from './accesses.ts';

const THEIRS = `apiVersion: v1
kind: Config
current-context: default
preferences: {colors: true}
clusters: [{name: default, cluster: {server: 'https://other:6443', certificate-authority: ../ca.pem, extensions: [{name: x}]}}]
users: [{name: default, user: {token: '007', username: 'no'}}]
contexts: [{name: default, context: {cluster: default, user: default, namespace: work}}]
`;

function home(files: Record<string, string> = {'.kube/config': THEIRS}) {
  const env = {HOME: scratch(files)};
  const file = join(env.HOME, '.kube/config');
  const merge = (access = k3sAccess(), change = config => config) =>
    mergeKubeconfig(change(buildKubeconfig([access], 'acme')), env, ['nodepool']);
  return {env, file, merge, read: (path = file) => load(readFileSync(path, 'utf8'))};
}

test.each(['lab', 'default'])(
  'merging %s leaves every other entry, and the current context, as they were',
  async name => {
    const {env, file, merge, read} = home();
    const before = load(THEIRS);
    const {contexts} = await merge(k3sAccess(name));
    const after = read();
    const entry = `nodepool/acme/${name}`;
    expect(contexts).toEqual([name === 'lab' ? 'lab' : entry]);
    expect(after.contexts.pop()).toEqual({name: contexts[0], context: {cluster: entry, user: entry}});
    expect(after.users.pop()).toEqual({name: entry, user: {token: 'the-token'}});
    expect(after.clusters.pop().cluster['certificate-authority-data']).toBe(btoa('the CA'));
    expect(after).toEqual(before);
    expect(readFileSync(`${file}.nodepool-backup`, 'utf8')).toBe(THEIRS);
    expect([file, `${file}.nodepool-backup`].map(path => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);

    expect(await unmergeKubeconfig(entry, env)).toEqual([file]);
    expect(read()).toEqual(before);
  },
);

test('a first cluster becomes the current context, until it is removed', async () => {
  const {env, merge, read} = home({});
  await merge(k3sAccess(), withSkypilotContexts);
  expect(read()).toMatchObject({'current-context': 'lab', contexts: [{name: 'lab'}, {name: 'ssh-lab'}]});
  await unmergeKubeconfig('nodepool/acme/lab', env);
  expect(read()).toMatchObject({'current-context': '', contexts: [], clusters: [], users: []});
});

test('merging again renews the token, and keeps the namespace that the user chose', async () => {
  const {merge, read} = home({
    '.kube/config': 'contexts: [{name: lab, context: {cluster: nodepool/acme/lab, namespace: ml}}]',
  });
  await merge();
  await merge(k3sAccess('lab', 'newer'));
  expect(read()).toMatchObject({users: [{user: {token: 'newer'}}], contexts: [{context: {namespace: 'ml'}}]});
});

test('keeps the meaning of a bare yes', async () => {
  const {merge, read} = home({'.kube/config': 'clusters: [{name: old, cluster: {insecure-skip-tls-verify: yes}}]'});
  await merge();
  expect(read().clusters[0].cluster).toEqual({'insecure-skip-tls-verify': true});
});

test('several merges at once lose none', async () => {
  const {merge, read} = home();
  await Promise.all(['a', 'b', 'c'].map(name => merge(k3sAccess(name))));
  expect(
    read()
      .contexts.map(({name}) => name)
      .sort(),
  ).toEqual(['a', 'b', 'c', 'default']);
});

test("follows KUBECONFIG and links, and does not hide another file's context", async () => {
  const {env, merge, read} = home({real: '', second: THEIRS});
  const [link, real, second] = ['link', 'real', 'second'].map(name => join(env.HOME, name));
  symlinkSync(real, link);
  Object.assign(env, {KUBECONFIG: [join(env.HOME, 'absent'), link, second].join(delimiter)});
  expect(await merge(k3sAccess('default'))).toEqual({file: link, contexts: ['nodepool/acme/default']});
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(read(real)).not.toHaveProperty('current-context');
  expect(readFileSync(second, 'utf8')).toBe(THEIRS);
});

test.each([
  ['users: [{token: hidden', /^\S+ is not a kubeconfig that can be read. Check it with "kubectl config view".$/],
  ['contexts: [{name: ssh-lab, context: {cluster: ssh-lab}}]', /kubectl config rename-context ssh-lab/],
])('leaves %j untouched, and says why', async (text, message) => {
  const {env, file, merge} = home({'.kube/config': text});
  await expect(merge(k3sAccess(), withSkypilotContexts)).rejects.toThrow(message);
  expect(readFileSync(file, 'utf8')).toBe(text);
  expect(readdirSync(join(env.HOME, '.kube'))).toEqual(['config']);
});

test.each([
  ['a repeated key', `kind: Config\ncurrent-context: first\n${THEIRS}`],
  ['an empty kind', THEIRS.replace('kind: Config', 'kind: ""').replace('apiVersion: v1', 'apiVersion:')],
  ['an empty second document', `---\n${THEIRS}---\n`],
])('merges into a file with %s, which kubectl reads', async (_name, text) => {
  const {merge, read} = home({'.kube/config': text});
  await merge();
  expect(read()).toMatchObject({kind: 'Config', 'current-context': 'default', users: [{name: 'default'}, {}]});
});

test('--use sets the current context in the file that kubectl takes it from', async () => {
  const {env, read} = home({empty: '', theirs: THEIRS});
  const [empty, theirs] = ['empty', 'theirs'].map(name => join(env.HOME, name));
  const use = (name: string, ...files: string[]) =>
    mergeKubeconfig(
      buildKubeconfig([k3sAccess(name)], 'acme'),
      {...env, KUBECONFIG: files.join(delimiter)},
      ['nodepool'],
      {use: true},
    );
  await use('lab', empty, theirs);
  expect([read(empty)['current-context'], read(theirs)['current-context']]).toEqual([undefined, 'lab']);
  await use('edge', theirs);
  expect(read(theirs)['current-context']).toBe('edge');
});

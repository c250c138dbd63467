import {existsSync, readdirSync, readFileSync, symlinkSync} from 'node:fs';
import {expect, test} from 'vitest';
import {k3sKeys} from '../../src/providers/k3s/import/cluster-keys.ts';
import {SCRIPTS} from '../../src/providers/k3s/shell/scripts.ts';
import {CONFIG, folderHost, UNITS, unitWith} from './folder-host.ts';
import {blank, changesOf, foreign, member, taskPlanOf} from './observed-states.ts';

const UNIT = `${UNITS}/k3s.service`;
const FOLDER = '/srv/k3s';
const inFolder = (name: string, dataDir = FOLDER, facts = {}) =>
  member(name, {facts: {dataDir, ...facts}, mark: {dataDir}, k3s: {own: {'data-dir': dataDir}}});

test.each([
  ['a flag', {[UNIT]: unitWith(`server -d ${FOLDER}/`), [CONFIG]: 'data-dir: /srv/other'}],
  ['a drop-in', {[CONFIG]: 'data-dir: /srv/other', [`${CONFIG}.d/a.yaml`]: `"data-dir": >-\n  ${FOLDER}\n`}],
  [
    'another config file',
    {[UNIT]: unitWith('server --config=/etc/k3s.json'), '/etc/k3s.json': `{"data-dir":"${FOLDER}"}`},
  ],
  ['a variable', {[UNIT]: unitWith('server', `Environment=K3S_DATA_DIR=${FOLDER}`)}],
  ['its mark', {'/etc/nodepool/mark.json': JSON.stringify(inFolder('s1').facts.mark)}],
])('a host finds its data folder in %s', async (_place, files) => {
  const host = folderHost({[UNIT]: unitWith('server'), [`${FOLDER}/server/db/state.db`]: '', ...files});
  expect((await host.gather()).facts).toMatchObject({dataDir: FOLDER, k3s: {datastore: 'sqlite'}});
});

test('a blank host is measured and checked in the folder that it will get', async () => {
  const host = folderHost({[`${FOLDER}/server/token`]: 'old'});
  expect((await host.gather(`${host.root}/srv/new/k3s`)).facts.dataDir).toBe('/srv/new/k3s');
  const {stderr} = await host.run(SCRIPTS.preflight, {args: ['data', host.root + FOLDER, '10250']});
  expect(stderr).toContain(`${FOLDER}/server holds an earlier k3s's data`);
});

test('a new node gets the folder in its settings and its mark', () => {
  const [{work}] = taskPlanOf({dataDir: FOLDER}, [blank('s1')]).joins;
  expect(work).toMatchObject({machine: {dataDir: FOLDER}, files: {node: {'data-dir': FOLDER}}});
});

test('the folder of an existing node cannot change, but the node can be destroyed', () => {
  expect(changesOf({dataDir: FOLDER}, [inFolder('s1')])).toEqual([]);
  expect(changesOf({dataDir: '/var/lib/rancher/k3s'}, [member('s1')])).toEqual([]);
  expect(() => taskPlanOf({}, [inFolder('s1')])).toThrow(
    `its k3s keeps its data in ${FOLDER}, which cannot change to /var/lib/rancher/k3s. Give this host "dataDir: ${FOLDER}".`,
  );
  expect(() => taskPlanOf({dataDir: FOLDER}, [member('s1')])).toThrow(
    'Give this host "dataDir: /var/lib/rancher/k3s".',
  );
  expect(changesOf({}, [inFolder('s1')], {destroy: true})).toEqual(['delete s1']);
});

test('refuses a folder that was changed on the host, or that is relative', () => {
  expect(() => taskPlanOf({}, [member('s1', {k3s: {own: {'data-dir': FOLDER}}})])).toThrow(
    `set to keep its data in ${FOLDER}, but its data was in /var/lib/rancher/k3s.`,
  );
  expect(() => taskPlanOf({adopt: true}, [foreign('s1', {own: {'data-dir': 'k3s'}})])).toThrow(
    'must be an absolute path',
  );
});

test('a node whose removal stopped after its settings were deleted can be installed again', () => {
  const halfRemoved = member('a1', {facts: {dataDir: FOLDER}, mark: {dataDir: FOLDER, stage: 'removing'}});
  const keys = {pools: {work: {dataDir: FOLDER, hosts: ['a1']}}};
  expect(taskPlanOf(keys, [member('s1'), halfRemoved]).joins).toMatchObject([{work: {machine: {dataDir: FOLDER}}}]);
});

function uninstall(host, mark) {
  // These would reach beyond the folder, to this machine's own processes, mounts and network.
  for (const program of 'ps ip umount iptables-save iptables-restore ip6tables-save ip6tables-restore'.split(' '))
    symlinkSync('/usr/bin/true', `${host.root}/bin/${program}`);
  return host.run(SCRIPTS.uninstall, {args: [mark.id, '']});
}

test.each([
  ['s1', ['server/db/state.db', 'server/tls/server-ca.key', 'server/token'], ['server/notes']],
  ['a1', [], ['server/db/users.db', 'server/static/index.html']],
])("the removal of %s deletes only k3s's files in its data folder", async (name, ofRole, besideRole) => {
  const ofK3s = [...ofRole, 'agent/kubelet.kubeconfig', 'data/0a1b/bin/containerd-shim-runc-v2', 'storage/pvc-1/file'];
  const others = [...besideRole, 'data/previous/train.csv', 'storage/photos/1.jpg', 'models/big'];
  const {mark} = inFolder(name).facts;
  const host = folderHost({
    '/etc/nodepool/mark.json': JSON.stringify(mark),
    ...Object.fromEntries([...ofK3s, ...others].map(path => [`${FOLDER}/${path}`, ''])),
  });
  const folder = host.root + FOLDER;
  symlinkSync(`${folder}/data/0a1b`, `${folder}/data/current`);
  expect(await uninstall(host, mark)).toMatchObject({exitCode: 0, stderr: ''});
  const left = readdirSync(folder, {recursive: true, withFileTypes: true}).filter(each => !each.isDirectory());
  expect(left.map(each => `${each.parentPath}/${each.name}`).sort()).toEqual(
    others.map(path => `${folder}/${path}`).sort(),
  );
});

test.each([
  ['directly', unitWith('agent -d /srv/other')],
  ['through a shell', `[Service]\nExecStart=/bin/sh -c 'exec k3s agent -d /srv/other'\n`],
])('a removal deletes nothing beside a second node that is started %s', async (_how, other) => {
  const {mark} = inFolder('s1').facts;
  const files = {
    '/etc/nodepool/mark.json': JSON.stringify(mark),
    '/usr/local/bin/k3s': '',
    [UNIT]: unitWith('server'),
    [`${UNITS}/k3s-other.service`]: other,
    [CONFIG]: 'debug: true',
    [`${FOLDER}/server/db/state.db`]: '',
  };
  const host = folderHost(files);
  const {exitCode, stderr} = await uninstall(host, mark);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('several units of k3s (k3s-other k3s)')]);
  expect(Object.keys(files).filter(path => !existsSync(host.root + path))).toEqual([]);
});

test('the GPU operator is given the folder of the GPU nodes, which must be the same', () => {
  const withGpu = (name: string, dataDir: string) => inFolder(name, dataDir, {gpus: ['NVIDIA H100']});
  const keysWith = (dataDir: string) => ({dataDir: FOLDER, pools: {work: {dataDir, hosts: ['a1']}}});
  const {gpus} = taskPlanOf(keysWith(FOLDER), [withGpu('s1', FOLDER), withGpu('a1', FOLDER)]);
  expect(JSON.stringify(gpus[0].work)).toContain(`"${FOLDER}/agent/etc/containerd/config.toml"`);
  expect(() => taskPlanOf(keysWith('/big/k3s'), [withGpu('s1', FOLDER), withGpu('a1', '/big/k3s')])).toThrow(
    'the GPU operator needs one data folder',
  );
});

test('an import writes the folder at the highest level whose hosts share it', () => {
  const importOf = (...folders: string[]) => {
    const nodes = folders.map((folder, index) => ({
      target: {address: `h${index}`},
      pool: index === 0 ? 'servers' : 'work',
      version: 'v1.33.4+k3s1',
      settings: {'data-dir': folder},
    }));
    const notes: string[] = [];
    return {...k3sKeys({name: 'lab', nodes}, notes), notes};
  };
  expect(importOf(FOLDER, `${FOLDER}/`)).toMatchObject({dataDir: FOLDER, servers: ['h0'], notes: []});
  expect(importOf(FOLDER, '/big/k3s', '/var/lib/rancher/k3s')).toMatchObject({
    dataDir: undefined,
    servers: {dataDir: FOLDER, hosts: ['h0']},
    pools: {work: {hosts: [{address: 'h1', dataDir: '/big/k3s'}, 'h2']}},
  });
});

test("air-gap images go to the data folder, and settings and their revert beside the unit's own config file", async () => {
  const {mark} = inFolder('s1').facts;
  const host = folderHost({
    [UNIT]: unitWith('server --config /srv/own.yaml'),
    '/etc/nodepool/mark.json': JSON.stringify(mark),
    '/var/lib/nodepool/staged/sum': 'images',
    '/srv/own.yaml.d/50-nodepool.yaml': 'old',
    '/run/nodepool/step': '',
  });
  const read = (path: string) => readFileSync(host.root + path, 'utf8');
  const settings = `${host.root}${CONFIG}.d/50-nodepool.yaml`;
  await host.run(SCRIPTS.previous, {args: [mark.id, 'save', settings]});
  await host.run(SCRIPTS.activate, {
    args: [mark.id, 'server', 'never', '', 'sum', 'all.tar', '', settings, '644', 'new'],
  });
  expect([`${FOLDER}/agent/images/all.tar`, '/srv/own.yaml.d/50-nodepool.yaml'].map(read)).toEqual(['images', 'new']);
  await host.run(SCRIPTS.previous, {args: [mark.id, 'restore']});
  expect(read('/srv/own.yaml.d/50-nodepool.yaml')).toBe('old');
});

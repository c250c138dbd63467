// Backups and restores of a cluster with one server. Each test continues from the previous one.
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {fillDisk} from '../faults/full-disk.ts';
import {PREVIOUS_VERSION} from '../lab/index.ts';
import {tool} from '../support/tools.ts';
import {deployWeb, labCluster, nodesOn, startOf, until, VERSION, type LabCluster} from './lab-cluster.ts';
import {
  BACKUPS,
  backUpToFile,
  expectRestored,
  expectWebRuns,
  FROM_FILE,
  restoreFlags,
  SERVER_DATA,
  uidOfWeb,
} from './restoring.ts';

let cluster: LabCluster;
let server, agent, spare, agents, web, backup;
const write = (keys = {}, names = {}) =>
  cluster.write({servers: [server], pools: {work: {hosts: agents}}, ...keys}, names);
const starts = () => Promise.all([server, agent].map(startOf));
const expectWhole = () => expectRestored(cluster, {servers: [server], agents, web});
const hasConfigMap = async name => (await server.kubectl('get', 'configmap', name, '--ignore-not-found')) !== '';
const containersOfWeb = () =>
  server.kubectl('get', 'pods', '--selector', 'app=web', '--output', 'jsonpath={..containerID}');
const protect = (policy: string) => writeFileSync(join(cluster.cwd, 'policy.yml'), policy);
const passwordIn = async (host, file) => (await host.run('cat "$1"', {args: [file]})).replace(/^.*:/, '');

beforeAll(async () => {
  cluster = await labCluster(3);
  [server, agent, spare] = cluster.hosts;
  agents = [agent];
  write();
  await cluster.apply();
  await deployWeb(server, {replicas: 2, minAvailable: 1, nodeSelector: {'nodepool-action/pool': 'work'}});
  web = await uidOfWeb(server);
  protect('protect: [lab]');
});
afterAll(() => cluster.stop());

test('a backup of SQLite restarts nothing, opens with the real age, and shows in status and plan', async () => {
  expect((await cluster.plan()).notes).toEqual([expect.stringContaining('has never had a backup off its machines')]);
  const before = [await starts(), await containersOfWeb()];
  const {name, log} = await backUpToFile(cluster);
  backup = name;
  expect([await starts(), await containersOfWeb()]).toEqual(before);

  const unpack = `${tool('age')} -d -i key.txt lab.age | tail -n +2 | tar -xzO agent-token`;
  const {stdout: agentToken} = await execa('sh', ['-c', unpack], {cwd: cluster.cwd});
  expect(agentToken).toBe(await passwordIn(agent, '/etc/rancher/k3s/nodepool-token'));
  const plan = await cluster.run(['plan', '--json', 'lab', '--restore', 'lab.age', '-i', 'key.txt']);
  expect(plan.exitCode, String(plan.all)).toBe(0);
  for (const token of [agentToken, await passwordIn(server, `${SERVER_DATA}/token`)]) {
    expect(log + String(plan.all)).not.toContain(token);
  }

  const {backups} = JSON.parse(String((await cluster.run(['backup', 'lab', '--list', '--json'])).stdout));
  expect(backups).toMatchObject([{name, server: 'h1', version: VERSION, datastore: 'sqlite'}]);
  expect((await cluster.run(['status'])).stdout).toMatch(/lab: its newest backup is \d+ minutes? old/);
  expect((await cluster.status()).backups).toMatchObject({newest: {name}, exported: {name}});
  expect((await cluster.plan()).notes).toEqual([]);
});

test('each reason to refuse a restore is named before anything stops', async () => {
  const before = await starts();
  const refusal = async (...args: string[]) => {
    const {exitCode, stderr} = await cluster.run(['apply', '--yes', ...args]);
    expect(exitCode, String(stderr)).toBe(1);
    return stderr;
  };
  const bytes = readFileSync(join(cluster.cwd, 'lab.age'));
  writeFileSync(join(cluster.cwd, 'cut.age'), bytes.subarray(0, -100));
  expect(await refusal(...restoreFlags('cut.age'), '-i', 'key.txt')).toContain('cut.age is truncated or was altered');
  expect(await refusal(...restoreFlags('lab.age'))).toContain('lab.age cannot be decrypted with');
  expect(await refusal(...restoreFlags(`${backup}x`))).toContain(`Did you mean "${backup}"?`);
  expect(await refusal('lab', '--restore', backup)).toContain('--allow-delete lab');
  expect(await refusal(...restoreFlags(backup), '--policy', 'policy.yml')).toContain('lab is protected');
  expect(await refusal('lab/work', '--restore', backup)).toContain('acts on one whole cluster');

  write({servers: [spare]});
  expect(await refusal(...FROM_FILE)).toContain(`a server of this cluster is still running at ${server.address}`);

  write({version: PREVIOUS_VERSION});
  expect(await refusal(...FROM_FILE)).toMatch(
    /nodepools.yaml:\d+:\d+: the backup \S+ is of v1\S+ Set "version" to that/,
  );
  write();

  const archive = `${BACKUPS}/${backup}/backup.tar.gz`;
  await server.run('printf x >>"$1"', {args: [archive]});
  expect(await refusal(...restoreFlags(backup))).toContain('is truncated or was altered');
  await server.run('truncate -s -1 "$1"', {args: [archive]});

  await server.run(`mv ${BACKUPS} ${BACKUPS}.aside`);
  const freeDisk = await fillDisk(server, BACKUPS);
  expect(await refusal(...FROM_FILE)).toMatch(/0 MiB are free in \S+, and the restore needs \d+ MiB/);
  await freeDisk();
  await server.run(`rmdir ${BACKUPS}; mv ${BACKUPS}.aside ${BACKUPS}`);
  expect(await starts()).toEqual(before);
});

test('a restore onto the running cluster discards later changes and every grant, and keeps pods running', async () => {
  await cluster.run(['kubeconfig', 'lab', '--output', 'granted']);
  const grants = () => server.kubectl('get', 'secrets', '-n', 'kube-system', '-l', 'nodepool-action/grant', '-o=name');
  expect(await grants()).toContain('nodepool-grant-');
  const name = String((await cluster.run(['backup', 'lab'])).stdout);
  await server.kubectl('create', 'configmap', 'later');
  const containers = await containersOfWeb();

  const plan = String((await cluster.run(['plan', 'lab', '--restore', name])).stdout);
  expect(plan).toMatch(/the backup is \d+ minutes? old. Every change .* discarded.* Volumes are not restored/);
  const interrupted = cluster.run(['apply', '--yes', ...restoreFlags(name)]);
  let isStopping = false;
  interrupted.stderr.on(
    'data',
    chunk => (isStopping ||= String(chunk).includes('stopping k3s') && interrupted.kill('SIGINT')),
  );
  expect((await interrupted).stdout).toContain('the cluster is down');
  expect((await cluster.run(['plan'])).stderr).toContain(
    `To finish it: nodepool apply ${restoreFlags(name).join(' ')}`,
  );
  const {notes} = await cluster.apply(...restoreFlags(name));
  await expectWhole();
  expect([await hasConfigMap('later'), await grants(), await containersOfWeb()]).toEqual([false, '', containers]);

  await cluster.apply(...notes[0].split('\n')[1].split(' ').slice(2));
  expect(await hasConfigMap('later')).toBe(true);
});

test('the only server is lost: the plan names the restore, which brings all back on a blank host', async () => {
  await server.reimage({keepHostKey: true});
  expect((await cluster.run(['plan'])).stderr).toContain('nodepool apply lab --restore BACKUP --allow-delete lab');
  await cluster.apply(...FROM_FILE, '--policy', 'policy.yml');
  await expectWhole();
  await expectWebRuns(server, 2);

  agents = [agent, spare];
  write();
  await cluster.apply();
  const tokens = await Promise.all(agents.map(host => passwordIn(host, '/etc/rancher/k3s/nodepool-token')));
  expect(tokens).toEqual(Array(2).fill(await passwordIn(server, `${SERVER_DATA}/agent-token`)));
  expect(tokens[0]).not.toBe(await passwordIn(server, `${SERVER_DATA}/token`));
  await expectWhole();
});

test("a repair renews an agent's token, and reports a refused one at once", async () => {
  const breakToken = `systemctl stop k3s-agent; rm /var/lib/rancher/k3s/agent/client-*
    sed -i 's/.....$/wrong/' /etc/rancher/k3s/nodepool-token`;
  await spare.run(breakToken);
  const restarted = await cluster.run(['apply', '--yes', 'lab/work/h3', '--restart']);
  expect(restarted.stderr).toContain('the servers refuse its token (401 Unauthorized)');
  await spare.run('systemctl stop k3s-agent');
  expect(await cluster.changes()).toEqual(['repair work h3']);
  await cluster.apply();
  await expectWhole();
});

test('a damaged datastore is never backed up, and neither it nor a broken agent keeps a restore from ending', async () => {
  await server.run(`systemctl stop k3s; head -c 9999 /dev/urandom >${SERVER_DATA}/db/state.db`);
  expect(await cluster.run(['backup', 'lab'])).toMatchObject({exitCode: 1, stderr: expect.stringContaining('damaged')});
  expect((await cluster.run(['status'])).stdout).not.toContain('left its machines');

  const badKey = '/etc/rancher/k3s/config.yaml.d/99-bad.yaml';
  await spare.run('echo "no-such-key: true" >"$1"', {args: [badKey]});
  const {changes, notes} = JSON.parse(String((await cluster.run(['apply', '--yes', '--json', ...FROM_FILE])).stdout));
  expect(changes.filter(({state}) => state !== 'done')).toMatchObject([{resource: 'h3', state: 'failed'}]);
  const [aside] = /\S+db-damaged-\w+/.exec(notes.join('\n'))!;
  expect(await server.run('stat -c %s "$1/state.db"', {args: [aside]})).toBe('9999');

  await spare.run('rm "$1"; systemctl stop k3s-agent', {args: [badKey]});
  await cluster.apply();
  await expectWhole();
});

/** The layout of release 1.0.0 has no manifest and no agent token. */
const OLD_SQLITE = '20260101000000-0a0a';
const OLD_ETCD = '20260102000000-0b0b';

test('a backup of SQLite from release 1.0.0 is restored, onto etcd once the file asks for that', async () => {
  const copy = `systemctl stop k3s; mkdir ${BACKUPS}/$1; cp -a ${SERVER_DATA}/db ${SERVER_DATA}/token ${BACKUPS}/$1`;
  await server.run(`${copy}; systemctl start k3s`, {args: [OLD_SQLITE]});
  await until(async () => (await cluster.changes()).length === 0);

  write({datastore: 'etcd'});
  expect(await cluster.changes()).toEqual(['update servers h1']);
  const {notes} = await cluster.apply();
  expect(notes).toEqual([expect.stringMatching(/nodepool apply lab --restore \S+-before-etcd --allow-delete lab$/)]);
  await server.kubectl('create', 'configmap', 'on-etcd');

  await cluster.apply(...restoreFlags(OLD_SQLITE));
  await expectWhole();
  expect(await hasConfigMap('on-etcd')).toBe(false);
  expect((await nodesOn(server)).h1.labels).toHaveProperty(['node-role.kubernetes.io/etcd']);
});

test('a snapshot of etcd from release 1.0.0 is restored', async () => {
  const save = `k3s etcd-snapshot save --name nodepool-$1; mkdir ${BACKUPS}/$1; cp ${SERVER_DATA}/token ${BACKUPS}/$1`;
  await server.run(save, {args: [OLD_ETCD]});
  await server.kubectl('create', 'configmap', 'after-snapshot');
  await cluster.apply(...restoreFlags(OLD_ETCD));
  await expectWhole();
  expect(await hasConfigMap('after-snapshot')).toBe(false);
});

test('with S3 set and broken, the local snapshot is used, with a warning', async () => {
  const s3 = {'etcd-s3': true, 'etcd-s3-endpoint': '127.0.0.1:9', 'etcd-s3-bucket': 'backups', 'etcd-s3-timeout': '5s'};
  write({datastore: 'etcd', serverConfig: s3, servers: {hosts: [server], rollout: {drain: false}}});
  await cluster.apply();
  const {exitCode, stdout, stderr} = await cluster.run(['backup', 'lab']);
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining('k3s could not upload its snapshot to S3')]);
  expect(await server.run('tar -tzf "$1"', {args: [`${BACKUPS}/${String(stdout)}/backup.tar.gz`]})).toContain(
    'snapshot',
  );
});

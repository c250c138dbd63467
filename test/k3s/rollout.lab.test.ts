// Rollouts over one server and two agents with 8 GPUs each. Each test continues from the previous one.
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {FILES} from '../../src/providers/k3s/observe/config-files.ts';
import {SCRIPTS} from '../../src/providers/k3s/shell/scripts.ts';
import {lastComment, startTeam} from '../e2e/team.ts';
import {POD_IMAGE, PREVIOUS_VERSION} from '../lab/index.ts';
import {laterWindow, RESUME_WORKFLOW} from '../support/windows.ts';
import {H100} from './gpu-host.ts';
import {create, labCluster, nodesOn, startOf, until, VERSION, type LabCluster} from './lab-cluster.ts';

const TRAINING_JOB = readFileSync(new URL('./training-job.yaml', import.meta.url), 'utf8');
/** Leaves no room on a node for the device plugin. */
const BREAKS_GPUS = {'kubelet-arg': ['max-pods=2']};
const WAIT = {jobs: 'wait', jobsTimeout: '3s'};

let cluster: LabCluster;
let server, first, second;

function write(pool = {}, keys = {}) {
  cluster.write({servers: [server], gpu: {timeout: '25s'}, pools: {gpu: {hosts: [first, second], ...pool}}, ...keys});
}

async function apply(...args: string[]) {
  const {exitCode, stdout, stderr} = await cluster.run([
    'apply',
    '--json',
    ...(args.includes('--plan-id') ? [] : ['--yes']),
    ...args,
  ]);
  expect(stdout, String(stderr)).not.toBe('');
  const outcome = JSON.parse(String(stdout));
  const byNode = Object.fromEntries(outcome.changes.map(change => [change.resource, change]));
  return {exitCode, log: String(stderr), result: outcome.result, notes: outcome.notes, ...byNode};
}

async function startJob(): Promise<void> {
  await server.run('k3s kubectl apply --filename -', {input: TRAINING_JOB});
  await until(() => server.kubectl('wait', '--for=condition=Ready', 'pod', '--selector', 'app=llm'));
}

const jobContainer = () =>
  server.kubectl(
    'get',
    'pods',
    '--selector',
    'app=llm',
    '--output',
    'jsonpath={..containerID} {..phase} {..deletionTimestamp}',
  );
const endJob = () => server.kubectl('delete', 'job/llm-pretrain', '--cascade=foreground');
const IN_SERVICE = {ready: true, cordoned: false, gpus: '8'};

beforeAll(async () => {
  cluster = await labCluster(3);
  [server, first, second] = cluster.hosts;
  for (const host of [first, second]) {
    await host.addGpus(Array(8).fill(H100));
    await host.startDevicePlugin();
  }
  write({}, {version: PREVIOUS_VERSION, gpu: false});
  await cluster.apply();
  await until(async () => expect(await nodesOn(server)).toMatchObject({h2: IN_SERVICE, h3: IN_SERVICE}));
});
afterAll(() => cluster.stop());

test('an upgrade spares a job that starts after the plan, upgrades the idle nodes, and defers the rest', async () => {
  // The setting restarts the nodes even where the lab has a single release.
  write({config: {'kubelet-arg': ['max-pods=60']}, rollout: WAIT});
  const before = await cluster.plan();
  expect(before.changes.flatMap(change => change.jobs)).toEqual([]);
  await startJob();
  const [container, started] = [await jobContainer(), await startOf(first)];

  const {id, changes} = await cluster.plan();
  expect(id).toBe(before.id);
  expect(changes.flatMap(change => change.jobs)).toMatchObject([
    {namespace: 'default', name: expect.stringMatching(/^llm-pretrain-/), node: 'h2', accelerators: '8 H100'},
  ]);
  expect(await apply('--plan-id', before.id)).toMatchObject({
    exitCode: 3,
    result: 'deferred',
    h2: {state: 'deferred', step: expect.stringContaining('waiting for the job default/llm-pretrain-')},
    h3: {state: 'done'},
  });
  expect([await jobContainer(), await startOf(first)]).toEqual([container, started]);
  expect(await nodesOn(server)).toMatchObject({
    h1: {version: VERSION, cordoned: false},
    h2: {version: PREVIOUS_VERSION, cordoned: true},
    h3: {version: VERSION, ...IN_SERVICE},
  });
});

test('a deletion waits for the job too', async () => {
  const container = await jobContainer();
  write({hosts: [second], config: {'kubelet-arg': ['max-pods=60']}, rollout: WAIT});
  expect(await apply('--allow-delete', 'lab/gpu')).toMatchObject({result: 'deferred', h2: {action: 'delete'}});
  expect(await jobContainer()).toBe(container);
});

test('once the job has ended, the next apply finishes', async () => {
  write({config: {'kubelet-arg': ['max-pods=60']}, rollout: WAIT});
  await endJob();
  expect(await apply()).toMatchObject({exitCode: 0, result: 'applied', h2: {state: 'done'}});
  expect((await nodesOn(server)).h2).toMatchObject({version: VERSION, ...IN_SERVICE});
  expect(await cluster.changes()).toEqual([]);
});

test('--allow-evict overrides the wait, and the result names the job, a stuck pod and the soak', async () => {
  await startJob();
  const metadata = {name: 'stuck', finalizers: ['example.com/never']};
  const spec = {nodeName: 'h2', terminationGracePeriodSeconds: 0, containers: [{name: 'a', image: POD_IMAGE}]};
  await create(server, {apiVersion: 'v1', kind: 'Pod', metadata, spec});
  const drain = {timeout: '13s', unmanaged: 'delete', onTimeout: 'continue'};
  write({config: {'kubelet-arg': ['max-pods=60']}, rollout: {...WAIT, drain, soak: '3s'}});

  const {h2, log, notes} = await apply('--restart', 'lab/gpu/h2', '--allow-evict', 'lab/gpu');
  expect(h2, log).toMatchObject({state: 'done', evicted: [{name: expect.stringMatching(/^llm-pretrain-/)}]});
  const stuck = 'default/stuck (held by the finalizer example.com/never)';
  expect(log).toContain(`draining: waiting for ${stuck}`);
  expect(log).toContain('soaking for 3s');
  expect(notes).toEqual([expect.stringContaining(stuck)]);
  await server.kubectl('patch', 'pod/stuck', '--type=merge', '--patch', '{"metadata":{"finalizers":null}}');
  await endJob();
});

test('a setting that breaks GPUs reaches one node only, which is reverted', async () => {
  const started = await startOf(second);
  // An earlier failure, which someone accepted, left these copies. They would remove the node's registration settings.
  await first.run('mkdir -p "$1" && echo "$2" >"$1/paths"', {args: ['/var/lib/nodepool/previous', FILES.node]});
  write({config: BREAKS_GPUS, rollout: {maxUnavailable: 2, onFailure: 'revert'}});
  const {exitCode, h2, h3} = await apply();
  expect([exitCode, h2.state, h3.state]).toEqual([1, 'failed', 'waiting']);
  expect(h2.error.message).toContain(
    'it offers 0 of its 8 nvidia.com/gpu. It was reverted to its previous settings, and is healthy again.',
  );
  expect(await startOf(second)).toBe(started);
  expect(await nodesOn(server)).toMatchObject({h2: IN_SERVICE, h3: IN_SERVICE});
  write({config: {'kubelet-arg': ['max-pods=60']}});
  expect(await cluster.changes()).toEqual([]);
});

test('without revert the node stays cordoned, and applying again does not break a second one', async () => {
  const started = await startOf(second);
  write({config: BREAKS_GPUS}, {gpu: {timeout: '5s'}});
  for (const action of ['update', 'repair']) {
    expect(await apply()).toMatchObject({result: 'failed', h2: {action, state: 'failed'}, h3: {state: 'waiting'}});
    expect((await nodesOn(server)).h2.cordoned).toBe(true);
  }
  write({config: {'kubelet-arg': ['max-pods=60']}});
  expect(await apply()).toMatchObject({result: 'applied'});
  expect(await nodesOn(server)).toMatchObject({h2: IN_SERVICE, h3: IN_SERVICE});
  expect(await startOf(second)).toBe(started);
});

test('"reboot: when-needed" reboots the host that needs it, and a host that does not return stops the rollout', async () => {
  for (const host of [first, second]) await host.run('touch /run/reboot-required');
  write({config: {'kubelet-arg': ['max-pods=60']}, reboot: 'when-needed', rollout: {rebootTimeout: '5s'}});
  first.staysDown = true;
  const {h2, h3} = await apply();
  expect(h2).toMatchObject({
    action: 'reboot',
    error: {message: expect.stringContaining('not back 5s after its reboot')},
  });
  expect([h3.state, second.boots, (await nodesOn(server)).h2.cordoned]).toEqual(['waiting', 1, true]);

  first.staysDown = false;
  await first.reboot();
  write({config: {'kubelet-arg': ['max-pods=60']}, reboot: 'when-needed'}, {gpu: {timeout: '2m'}});
  expect(await apply()).toMatchObject({result: 'applied', h2: {action: 'repair'}, h3: {action: 'reboot'}});
  expect(cluster.hosts.map(host => host.boots)).toEqual([1, 2, 2]);
  expect(await nodesOn(server)).toMatchObject({h2: IN_SERVICE, h3: IN_SERVICE});
  expect(await cluster.changes()).toEqual([]);
});

test('a deferred reboot keeps its cordon through the next apply, so a queued job cannot take the node', async () => {
  await startJob();
  await first.run('touch /run/reboot-required');
  write({config: {'kubelet-arg': ['max-pods=60']}, reboot: 'when-needed', rollout: WAIT}, {gpu: {timeout: '2m'}});
  for (let run = 0; run < 2; run++) {
    expect(await cluster.changes()).toEqual(['reboot gpu h2']);
    expect(await apply()).toMatchObject({result: 'deferred'});
    expect([first.boots, (await nodesOn(server)).h2.cordoned]).toEqual([2, true]);
  }
  await endJob();
  expect(await apply()).toMatchObject({result: 'applied'});
  expect([first.boots, (await nodesOn(server)).h2]).toMatchObject([3, IN_SERVICE]);
});

test('the only server keeps the lock through its reboot, and the plan cannot be applied again', async () => {
  const {id} = await cluster.plan('--reboot', 'lab/servers');
  const running = cluster.run(['apply', '--reboot', 'lab/servers', '--plan-id', id]);
  // Until systemd runs, the host does not have its own root file system yet.
  await until(async () => server.boots === 2 && (await server.run('cat /proc/1/comm')) === 'systemd');
  // It stands for another run that connects first.
  const rival = await server.run('sh -c "$1" sh "rival" </dev/null', {args: [SCRIPTS.lock]});
  expect(rival).toMatch(/^busy /);
  const {exitCode, all} = await running;
  expect(exitCode, String(all)).toBe(0);
  expect((await cluster.run(['apply', '--reboot', 'lab/servers', '--plan-id', id])).stderr).toContain(`not ${id}`);
  expect([server.boots, (await nodesOn(server)).h1.cordoned]).toEqual([2, false]);
});

test('outside its window only a harmless change is made, unless --now is given', async () => {
  const window = laterWindow('lab/gpu');
  writeFileSync(join(cluster.cwd, 'window.yml'), window.policy);
  const servers = {hosts: [server], labels: {team: 'ml'}};
  write({config: {'kubelet-arg': ['max-pods=70']}}, {servers});
  const started = await startOf(first);
  const waits = {state: 'deferred', step: `waiting ${window.until}`};
  expect(await apply('--policy', 'window.yml')).toMatchObject({exitCode: 3, h1: {state: 'done'}, h2: waits, h3: waits});
  expect([await startOf(first), await nodesOn(server)]).toMatchObject([started, {h2: IN_SERVICE, h3: IN_SERVICE}]);
  expect(await apply('--policy', 'window.yml', '--now')).toMatchObject({
    result: 'applied',
    notes: ['--now overrode the window or freeze of lab/gpu.'],
  });
});

test('an approval stands across its window and a running job, and a stop lifts the cordon', async () => {
  const window = laterWindow('lab/gpu');
  const fileWith = (pods: number) => {
    write(
      {config: {'kubelet-arg': [`max-pods=${pods}`]}, rollout: WAIT},
      {servers: {hosts: [server], labels: {team: 'ml'}}},
    );
    return {'nodepools.yaml': readFileSync(join(cluster.cwd, 'nodepools.yaml'), 'utf8')};
  };
  const {lab} = cluster;
  const files = {
    ...fileWith(70),
    ...RESUME_WORKFLOW,
    '.github/nodepool.yml': window.policy,
    'nodepools.known_hosts': lab.knownHosts,
  };
  const inputs = {'ssh-key': lab.env.NODEPOOL_SSH_KEY, 'k3s-mirror': lab.mirror.url};
  const {github, say, plan, run, status} = await startTeam(files, {inputs});
  const resume = () => run(github.events.schedule(), {inputs: {command: 'resume'}});
  await startJob();
  const [busy] = (
    await server.kubectl('get', 'pods', '--selector', 'app=llm', '--output', 'jsonpath={..nodeName}')
  ).split(' ');
  const [container, starts] = [await jobContainer(), [await startOf(first), await startOf(second)]];

  const pull = github.openPull(fileWith(80));
  expect((await say(pull, 'reviewer', await plan(pull))).result).toBe('deferred');
  expect([await startOf(first), await startOf(second)]).toEqual(starts);
  github.clock.advance(window.opensAt - Date.now() + 60_000);
  const partly = await resume();
  expect([partly.result, await jobContainer(), status(pull)], partly.log).toEqual(['deferred', container, 'pending']);
  expect(lastComment(pull)).toMatch(/1 deferred, 1 done.*waiting for the job default\/llm-pretrain/s);
  expect((await nodesOn(server))[busy].cordoned).toBe(true);

  await say(pull, 'author', '/deploy pool stop');
  await resume();
  expect(lastComment(pull)).toContain(`Lifted the cordon of \`${busy}\``);
  expect(await nodesOn(server)).toMatchObject({h2: IN_SERVICE, h3: IN_SERVICE});

  expect((await say(pull, 'reviewer', await plan(pull))).result).toBe('deferred');
  await endJob();
  const finished = await resume();
  expect([finished.result, status(pull)], finished.log).toEqual(['applied', 'success']);
  expect([await cluster.changes(), await nodesOn(server)]).toMatchObject([[], {h2: IN_SERVICE, h3: IN_SERVICE}]);
});

// Interrupts a reboot and a revert at each fault point. Both leave the cluster as it was, so one cluster serves every case.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {H100} from '../k3s/gpu-host.ts';
import {labCluster, nodesOn, until, type LabCluster} from '../k3s/lab-cluster.ts';
import {installBreakpoints, type Point} from './breakpoints.ts';
import {faultCasesOf, faultPointsOf, runWithFault, type FaultCase} from './k3s-faults.ts';
import {ALL_FAULTS, runAllCases, sample} from './sample.ts';

const TIMEOUT_MS = ALL_FAULTS ? 3 * 3_600_000 : undefined;

let cluster: LabCluster;
let breakpoints: Awaited<ReturnType<typeof installBreakpoints>>;

function write(pool = {}, timeout = '2m') {
  const [server, agent] = cluster.hosts;
  cluster.write({servers: [server], gpu: {timeout}, pools: {gpu: {hosts: [agent], ...pool}}});
}

/** Runs an apply with no fault, to discover its fault points. */
async function discoverCases(title: string, flags: string[], exitCode: number): Promise<FaultCase[]> {
  const points: Point[] = [];
  breakpoints.watch(point => points.push(point));
  const result = await cluster.run(['apply', '--yes', ...flags]);
  breakpoints.watch(() => {});
  expect(result.exitCode, String(result.all)).toBe(exitCode);
  expect(points.length).toBeGreaterThan(5);
  return sample(faultCasesOf(title, faultPointsOf(points)), 1);
}

async function expectInService(): Promise<void> {
  write();
  expect(await cluster.changes(), 'remaining changes').toEqual([]);
  const inService = {ready: true, cordoned: false};
  const nodes = await nodesOn(cluster.hosts[0]);
  expect(nodes, JSON.stringify(nodes)).toMatchObject({h1: inService, h2: {...inService, gpus: '8'}});
  const charts = await cluster.hosts[0].kubectl('get', 'helmcharts', '--all-namespaces', '--output', 'name');
  expect(charts, "the team's own device plugin is kept").not.toContain('gpu-operator');
  for (const host of cluster.hosts) {
    const leftovers = await host.attempt('ls -d /var/lib/nodepool/previous /var/lib/nodepool/reserved-lock');
    expect(leftovers.stdout, `leftover files on ${host.name}`).toBe('');
  }
}

/** A reboot that was requested just before the fault goes on without the run. */
function settle(): Promise<void> {
  return until(async () => {
    for (const host of cluster.hosts)
      expect((await host.attempt('systemctl is-system-running')).stdout).toMatch(/running|degraded/);
    expect((await nodesOn(cluster.hosts[0])).h2.ready).toBe(true);
  });
}

/** This cuts the power of a node that has passed verification, so no apply waits for its GPUs to return. */
const AFTER_VERIFICATION = 'a power cut of that node at h1: k3s kubectl patch node h2 (2)';

async function awaitGpusOfNewBoot(): Promise<void> {
  const [server, agent] = cluster.hosts;
  const bootId = await agent.run('cat /proc/sys/kernel/random/boot_id');
  const status = async () => JSON.parse(await server.kubectl('get', 'node', 'h2', '--output', 'json')).status;
  await expect
    .poll(status, {timeout: 120_000, interval: 1000})
    .toMatchObject({nodeInfo: {bootID: bootId}, allocatable: {'nvidia.com/gpu': '8'}});
}

beforeAll(async () => {
  cluster = await labCluster(2);
  breakpoints = await installBreakpoints(cluster.lab);
  const [server, agent] = cluster.hosts;
  await agent.addGpus(Array(8).fill(H100));
  await agent.startDevicePlugin();
  cluster.write({servers: [server], gpu: false, pools: {gpu: {hosts: [agent]}}});
  await cluster.apply();
  await until(async () => (await nodesOn(server)).h2.gpus === '8');
});
afterAll(async () => {
  breakpoints.close();
  await cluster.stop();
});

test('an interrupted reboot never reboots a host twice for one plan', {timeout: TIMEOUT_MS}, async () => {
  write();
  await runAllCases(await discoverCases('reboot', ['--reboot'], 0), async faultCase => {
    const before = cluster.hosts.map(host => host.boots);
    const flags = ['--reboot', '--plan-id', (await cluster.plan('--reboot')).id];
    await runWithFault({cluster, breakpoints}, flags, faultCase);
    await settle();
    const again = await cluster.run(['apply', ...flags]);
    if (again.exitCode !== 0) expect(again.stderr).toContain('The plan is now');
    await cluster.apply();
    if (faultCase.name.endsWith(AFTER_VERIFICATION)) await awaitGpusOfNewBoot();

    const repeats = cluster.hosts.map((host, index) => Math.max(0, host.boots - before[index] - 1));
    const injectedBoots = Number(/power|reboot/.test(faultCase.fault));
    expect(repeats[0] + repeats[1], 'boots beyond the first').toBeLessThanOrEqual(injectedBoots);
    await expectInService();
  });
});

test('an interrupted revert is finished by applying again', {timeout: TIMEOUT_MS}, async () => {
  // It leaves no room on the node for the device plugin.
  const writeBadSetting = () => write({config: {'kubelet-arg': ['max-pods=2']}, rollout: {onFailure: 'revert'}}, '20s');
  writeBadSetting();
  await runAllCases(await discoverCases('revert', [], 1), async faultCase => {
    writeBadSetting();
    await runWithFault({cluster, breakpoints}, [], faultCase);
    await settle();
    const {all} = await cluster.run(['apply', '--yes']);
    expect(all).toContain('It was reverted to its previous settings, and is healthy again.');
    await expectInService();
  });
});

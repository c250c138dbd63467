// GPU hosts that cannot reach the mirror. Each test continues from the previous one.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {IS_REAL_K3S} from '../lab/index.ts';
import {labCluster, nodesOn, VERSION, type LabCluster} from './lab-cluster.ts';

const [H100, A100] = ['NVIDIA H100 80GB HBM3', 'NVIDIA A100-SXM4-80GB'];
let cluster: LabCluster;
let server, first, second;
const write = (hosts, keys = {}) =>
  cluster.write({servers: [server], pools: {gpu: {hosts, taints: ['dedicated=training:NoSchedule']}}, ...keys});
const images = host => host.run('k3s ctr images ls -q');

/** The stand-in for the GPU operator is part of the stand-in k3s. */
const withOperator = test.skipIf(IS_REAL_K3S);

beforeAll(async () => {
  cluster = await labCluster(3);
  [server, first, second] = cluster.hosts;
  await first.addGpus([H100, H100]);
  await second.addGpus([H100, A100]);
  await second.pretendArm64();
});
afterAll(() => cluster.stop());

test('shows the model and count, and warns of a host with two models', async () => {
  write([first, second]);
  const {changes, pools, warnings} = await cluster.plan();
  expect(changes.map(({resource}) => resource)).toEqual(['gpu-operator', 'h2', 'h3', 'h1']);
  expect(changes[1].summary).toContain('2 H100');
  expect(pools[0].accelerators).toEqual([
    {kind: 'H100', before: 0, after: 3},
    {kind: 'A100', before: 0, after: 1},
  ]);
  expect(warnings).toEqual([expect.stringContaining(`${second.address}: it has GPUs of different models`)]);
  write([first, second], {gpu: false});
  expect(await cluster.changes()).not.toContain('create gpu-operator');
});

withOperator(
  'with airgap, fetches each file once and streams it, and a GPU that is not offered fails the run',
  async () => {
    await first.breakGpus();
    write([first], {airgap: true, gpu: {timeout: '20s'}});
    cluster.lab.mirror.requests.length = 0;
    const {exitCode, stderr} = await cluster.run(['apply', '--yes']);
    expect(stderr).toContain('after 20s, nvidia.com/gpu is not offered by h2');
    expect(exitCode).toBe(1);

    const {requests} = cluster.lab.mirror;
    const files = ['k3s', 'k3s-airgap-images-amd64.tar.zst', 'sha256sum-amd64.txt'].map(name => `/${VERSION}/${name}`);
    expect(requests.map(({path}) => path).sort()).toEqual(['/install.sh', ...files]);
    expect(requests.filter(({from}) => [server.address, first.address].includes(from))).toEqual([]);
    expect(await images(first)).toContain('airgap-amd64');
  },
);

withOperator('the next plan tries the operator again', async () => {
  write([first], {airgap: true});
  expect(await cluster.changes()).toEqual(['repair gpu-operator']);
  const applying = cluster.run(['apply', '--yes']);
  applying.stderr!.on('data', line => String(line).includes('waiting for GPUs') && first.repairGpus());
  expect((await applying).exitCode).toBe(0);
  expect((await nodesOn(server)).h2.gpus).toBe('2');
});

withOperator(
  'a folder mirror serves an arm64 host its own binary and images, and its join waits for its GPUs',
  async () => {
    write([first, second]);
    const {exitCode, all} = await cluster.run(['apply', '--yes'], {NODEPOOL_K3S_MIRROR: cluster.lab.mirror.folder});
    expect(exitCode, String(all)).toBe(0);
    expect((await nodesOn(server)).h3.gpus).toBe('2');
    expect(await images(second)).toContain('airgap-arm64');
    expect(await cluster.changes()).toEqual([]);
  },
);

withOperator("changes the operator's version and values", async () => {
  write([first, second], {gpu: {operatorVersion: '26.7.0', values: {driver: {version: '580'}}}});
  expect(await cluster.changes('lab/gpu')).toEqual([]);
  expect(await cluster.changes()).toEqual(['upgrade gpu-operator']);
  await cluster.apply();
  const {spec} = JSON.parse(
    await server.kubectl('get', 'helmchart', 'gpu-operator', '-n', 'kube-system', '-o', 'json'),
  );
  expect([spec.version, JSON.parse(spec.valuesContent).driver]).toEqual(['v26.7.0', {enabled: false, version: '580'}]);
});

withOperator(
  'an upgrade of the operator that Helm cannot make is a failure, though GPUs are still offered',
  async () => {
    write([first, second], {gpu: {operatorVersion: '0.0.1', timeout: '5s'}});
    expect((await cluster.run(['apply', '--yes'])).stderr).toContain('Helm has not installed the GPU operator');
    expect(await cluster.changes()).toEqual(['repair gpu-operator']);
  },
);

withOperator('corrected values recover an upgrade that has left a failed revision', async () => {
  const revisions = () =>
    server.kubectl('get', 'secrets', '-n', 'gpu-operator', '-o', 'jsonpath={.items[*].metadata.labels.status}');
  write([first, second], {gpu: {values: {dcgmExporter: {enabled: 'no'}}, timeout: '5s'}});
  expect((await cluster.run(['apply', '--yes'])).stderr).toContain('Helm has not installed the GPU operator');
  expect(await revisions()).toMatch(/deployed failed$/);

  write([first, second], {gpu: {values: {dcgmExporter: {enabled: false}}, timeout: '1m'}});
  await cluster.apply();
  expect(await revisions()).toMatch(/^deployed( deployed)+$/);
  expect(await cluster.changes()).toEqual([]);
});

withOperator("keeps an operator that is somebody else's", async () => {
  await server.kubectl('label', 'helmchart', 'gpu-operator', '-n', 'kube-system', 'nodepool-action/owner-');
  write([first, second]);
  expect(await cluster.changes()).toEqual([]);
});

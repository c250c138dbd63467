import {expect, test} from 'vitest';
import {isJob, jobsAmong} from '../../src/kubernetes/jobs.ts';
import {readPods} from '../../src/kubernetes/pods.ts';
import {baselineOf, shortfallOf, UNVERIFIED} from '../../src/kubernetes/verification.ts';
import {apiPod, GPUS, ownedBy, pod} from './pods.ts';

const STARTED = '2027-01-01T00:00:00Z';
const HOUR = 3_600_000;
const NOW = Date.parse(STARTED) + 52 * HOUR + 60_000;
const holding = (limits: object) => ({spec: {restartPolicy: 'OnFailure', containers: [{resources: {limits}}]}});
const annotated = (annotations: object) => ({metadata: {annotations}, status: {startTime: STARTED}});

test.each([
  ['GPUs', {spec: GPUS}],
  ['a MIG slice', holding({'nvidia.com/mig-1g.10gb': '1'})],
  ['AMD GPUs', holding({'amd.com/gpu': '2'})],
  ['TPUs', holding({'google.com/tpu': '4'})],
  ['claimed devices', {spec: {restartPolicy: 'Never', resourceClaims: [{name: 'gpu'}]}}],
  ["Karpenter's mark", annotated({'karpenter.sh/do-not-disrupt': 'true'})],
  ["Karpenter's mark, while its time lasts", annotated({'karpenter.sh/do-not-disrupt': '52h1.5m'})],
  ["the autoscaler's mark", annotated({'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false'})],
  ["Cluster API's mark", {metadata: {labels: {'cluster.x-k8s.io/drain': 'wait-completed'}}}],
])('a pod with %s is a job', (_what, fields) => {
  expect(isJob(pod('p', fields), NOW)).toBe(true);
});

test.each([
  ['a server with GPUs', {spec: {...GPUS, restartPolicy: 'Always'}}],
  ['a batch pod with no accelerator', holding({cpu: '8', 'nvidia.com/gpu': '0'})],
  ["a DaemonSet's pod", {spec: GPUS, metadata: ownedBy('DaemonSet')}],
  ['a pod that has no node yet', {spec: {...GPUS, nodeName: undefined}}],
  ['a pod whose protection has run out', annotated({'karpenter.sh/do-not-disrupt': '52h'})],
  ['a pod that allows disruption', annotated({'karpenter.sh/do-not-disrupt': 'false'})],
  ['a pod that is safe to evict', annotated({'cluster-autoscaler.kubernetes.io/safe-to-evict': 'true'})],
])('%s is not a job', (_what, fields) => {
  expect(isJob(pod('p', fields), NOW)).toBe(false);
});

test('describes a job by its accelerators and age, adding up its containers', () => {
  const spec = {...GPUS, containers: [...GPUS.containers, ...GPUS.containers], initContainers: GPUS.containers};
  const pods = [
    pod('train-0', {spec, status: {startTime: STARTED}}),
    pod('web'),
    pod('mig', holding({'nvidia.com/mig-1g.10gb': '1'})),
  ];
  expect(jobsAmong(pods, NOW, () => 'H100')).toEqual([
    {namespace: 'ml', name: 'mig', node: 'a', accelerators: '1 mig-1g.10gb', startedAt: null, age: null},
    {namespace: 'ml', name: 'train-0', node: 'a', accelerators: '16 H100', startedAt: STARTED, age: '2d 4h'},
  ]);
});

test('reads pods page by page, and keeps only those asked for', async () => {
  const pages = {
    '': {metadata: {continue: 'a+b'}, items: [apiPod('one'), apiPod('skipped')]},
    'a+b': {metadata: {}, items: [apiPod('two')]},
  };
  const read = async (path, schema) => {
    const query = new URL(path, 'https://api').searchParams;
    expect(Number(query.get('limit'))).toBeGreaterThan(0);
    return schema.parse(pages[query.get('continue') ?? '']);
  };
  expect((await readPods(read, ({name}) => name !== 'skipped')).map(({name}) => name)).toEqual(['one', 'two']);
});

const node = (gpus: number, annotations = {}): any => ({name: 'a', annotations, allocatable: {'nvidia.com/gpu': gpus}});
const daemon = (name: string, status: string) =>
  pod(name, {metadata: ownedBy('DaemonSet', name), status: {conditions: [{type: 'Ready', status}]}});

test('a node must get back the accelerators and the ready DaemonSets that it had, and no others', () => {
  const baseline = baselineOf(node(8), [
    daemon('plugin', 'True'),
    daemon('broken', 'False'),
    daemon('removed', 'True'),
  ]);
  expect(shortfallOf(baseline, node(8), [daemon('plugin', 'True'), daemon('broken', 'False')])).toBe('');
  expect(shortfallOf(baseline, node(7), [daemon('plugin', 'False')])).toBe(
    'offers 7 of its 8 nvidia.com/gpu, and has no ready pod of the DaemonSet ml/plugin',
  );
});

test('a recorded baseline outranks what the node offers now, and one of a newer format is refused', () => {
  const recorded = baselineOf(node(8), []);
  expect(baselineOf(node(7, {[UNVERIFIED]: JSON.stringify(recorded)}), [])).toEqual(recorded);
  expect(() => baselineOf(node(7, {[UNVERIFIED]: JSON.stringify({...recorded, formatVersion: 2})}), [])).toThrow(
    'written by a newer nodepool. Upgrade nodepool, or run: kubectl annotate node a nodepool-action/unverified-',
  );
});

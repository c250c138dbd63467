// A pull request's difference shows the pools file's own keys and values, never those of the internal model.
import {expect, test} from 'vitest';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {differenceOf} from '../../src/engine/difference.ts';
import {fixture} from '../released/fixtures.ts';

const EVERY_KEY = fixture('every-key/nodepools.yaml');

const revision = (text?: string) => ({file: text === undefined ? undefined : parsePoolsFile('nodepools.yaml', text)});
const linesBetween = (before: string | undefined, after: string) =>
  differenceOf(revision(before), revision(after)).targets.flatMap(({target, lines}) =>
    lines.map(line => `${target} ${line}`),
  );

test('shows gpu.timeout as a duration', () => {
  const [before, after] = ['15m', '30m'].map(timeout => EVERY_KEY.replace('timeout: 20m', `timeout: ${timeout}`));
  expect(linesBetween(before, after)).toEqual(['lab gpu.timeout: 15m → 30m']);
});

test.each([
  ['timeout: 1h', 'timeout: 2h', 'lab/gpu rollout.drain.timeout: 1h → 2h'],
  ['maxUnavailable: 25%', 'maxUnavailable: 2', 'lab/gpu rollout.maxUnavailable: 25% → 2'],
  ['retention: 10', 'retention: 20', 'lab/servers serverConfig.etcd-snapshot-retention: 10 → 20'],
  ['snapshotter: native', "snapshotter: ''", 'lab/gpu config.snapshotter: native → ""'],
  ['name: train-prod', 'name: train-new', 'train name: train-prod → train-new'],
  ['device: v5p-128', 'device: v6e-16', 'train/v5p device: v5p-128 → v6e-16'],
  ['{reservation: cpus}', '{reservation: [a, b]}', 'train/cpu-np capacity.reservation: cpus → ["a","b"]'],
  ['tags: [web, internal]', 'tags: []', 'train/t4 tags: ["internal","web"] → []'],
  ['[gke-default,', '[storage-ro,', 'train/t4 scopes: ["gke-default","bigquery"] → ["bigquery","storage-ro"]'],
])('shows the edit from %j to %j as one line', (from, to, line) => {
  expect(linesBetween(EVERY_KEY, EVERY_KEY.replace(from, to))).toEqual([line]);
});

test('does not show the node count that a CPU device implies', () => {
  const [before, after] = [2, 4].map(nodes =>
    EVERY_KEY.replace('machineType: n2-standard-4, nodes: 2', `device: n2-standard-4-${nodes}`),
  );
  expect(linesBetween(before, after)).toEqual(['train/cpu device: n2-standard-4-2 → n2-standard-4-4']);
});

test('names no key that the file does not have', () => {
  const keys = linesBetween(undefined, EVERY_KEY)
    .map(line => line.split(/:? /)[1])
    // Hosts and taints get one line each, and the keys of these mappings are the user's own.
    .filter(key => !['host', 'taint'].includes(key))
    .flatMap(key => key.replace(/^(labels|registries\.mirrors)\..*/, '$1').split('.'));
  const written = new Set(EVERY_KEY.match(/[-\w+]+(?=:\s)/g));
  expect(keys).toEqual(expect.arrayContaining(['timeout', 'name', 'reservation', 'serverConfig']));
  expect(keys.filter(key => !written.has(key))).toEqual([]);
});

test('lists what a new target states, and leaves out its defaults', () => {
  const lines = linesBetween(undefined, EVERY_KEY);
  expect(lines).toEqual(
    expect.arrayContaining([
      'edge gpu: false',
      'lab/gpu rollout.maxUnavailable: 25%',
      'lab/undrained rollout.drain: false',
      'train/t4 autoRepair: false',
      'train/t4 rollout.maxSurge: 2',
    ]),
  );
  expect(lines.filter(line => /^(k3s-defaults|gke-defaults(\/cpu)? )/.test(line))).toEqual([
    'k3s-defaults provider: k3s',
    'k3s-defaults version: v1.33.4+k3s1',
    'k3s-defaults/servers host 192.0.2.41: as ops',
    'k3s-defaults/work host 192.0.2.42: as ops',
    'gke-defaults provider: gke',
    'gke-defaults project: acme-ml',
    'gke-defaults location: us-east5-a',
    'gke-defaults pathways: true',
    'gke-defaults/cpu machineType: n2-standard-4',
  ]);
});

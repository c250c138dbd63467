// The claim's hash and `validate --json`, as the internal model grows.
import {describe, expect, test} from 'vitest';
import {hashOfTarget} from '../../src/chatops/request/claim-hash.ts';
import {readConfigRevision} from '../../src/chatops/request/config-revision.ts';
import {serialiseValid} from '../../src/cli/validate-json.ts';
import {unlessDefault} from '../../src/config/format-1.ts';
import {K3S_POOL_FIELDS} from '../../src/providers/k3s/config/format-1.ts';
import {jsonFixture, repositoryFiles} from './fixtures.ts';

/** Mappings whose keys the user chooses. A field added to one of those is the user's, not the model's. */
const FREE_FORM = ['labels', 'config', 'values', 'registries'];

const CLAIMS = ['cluster', 'pool'].flatMap(kind => jsonFixture(`every-key/state-${kind}-claims.json`).claims);

function readEveryKey() {
  const files = repositoryFiles('every-key');
  const reader = {
    read: async (_sha: string, path: string) => files[path] && Buffer.from(files[path]),
    readText: async (_sha: string, path: string) => files[path],
  };
  return readConfigRevision(reader as any, 'HEAD', {file: 'nodepools.yaml', policy: '.github/nodepool.yml'});
}

/** The objects and arrays within a value, itself included. */
function containersIn(value, skippedKeys: string[] = []): any[] {
  if (typeof value !== 'object' || value === null) return [];
  const children = Object.entries(value).filter(([key]) => !skippedKeys.includes(key));
  return [value, ...children.flatMap(([, child]) => containersIn(child, skippedKeys))];
}

async function withAddedField() {
  const snapshot = await readEveryKey();
  for (const object of containersIn(snapshot.file.clusters, FREE_FORM)) {
    if (!Array.isArray(object)) object.addedLater = 'its default';
  }
  return snapshot;
}

describe.each([
  ["today's model", readEveryKey],
  ['a field added to every object of the model', withAddedField],
])('with %s', (_name, read) => {
  test('each cluster and pool has its released hash', async () => {
    const snapshot = await read();
    expect(CLAIMS.map(claim => ({...claim, applied: hashOfTarget(snapshot, claim.target)}))).toEqual(CLAIMS);
  });

  test('validate --json is as released', async () => {
    expect(serialiseValid((await read()).file, [])).toEqual(jsonFixture('every-key/validate.json'));
  });
});

test("every value that the release hashed still changes its cluster's hash", async () => {
  const snapshot = await readEveryKey();
  const releasedKeys = new Set(containersIn(jsonFixture('every-key/validate.json')).flatMap(Object.keys));
  // The provider picks the serialiser, so it cannot take an arbitrary value.
  releasedKeys.delete('provider');
  expect.hasAssertions();
  for (const cluster of snapshot.file.clusters) {
    const before = hashOfTarget(snapshot, cluster.name);
    for (const container of containersIn(cluster)) {
      for (const [key, value] of Object.entries(container)) {
        if (!releasedKeys.has(key) || !['string', 'number', 'boolean'].includes(typeof value)) continue;
        container[key] = typeof value === 'boolean' ? !value : (value as any) + 1;
        // `networks` is a list, or else this one word.
        if (value === 'auto') container[key] = [];
        expect(hashOfTarget(snapshot, cluster.name), `${cluster.name}: ${key}`).not.toBe(before);
        container[key] = value;
      }
    }
  }
});

test('a new key changes the hash and validate --json only for a file that sets it to other than its default', async ({
  onTestFinished,
}) => {
  // What a later release does to add the key `restart`.
  Object.assign(K3S_POOL_FIELDS, {restart: unlessDefault({order: 'listed'})});
  onTestFinished(() => void Reflect.deleteProperty(K3S_POOL_FIELDS, 'restart'));
  const snapshot = await readEveryKey();
  const targets = ['lab', 'lab/gpu', 'lab/servers'];
  const released = targets.map(target => CLAIMS.find(claim => claim.target === target).applied);
  const unchanged = () => targets.map((target, index) => hashOfTarget(snapshot, target) === released[index]);
  const gpuPool = snapshot.file.clusters[0].pools[1];

  Object.assign(gpuPool, {restart: {order: 'listed'}});
  expect(unchanged()).toEqual([true, true, true]);
  expect(serialiseValid(snapshot.file, [])).toEqual(jsonFixture('every-key/validate.json'));

  Object.assign(gpuPool, {restart: {order: 'random'}});
  expect(unchanged()).toEqual([false, false, true]);
  expect(serialiseValid(snapshot.file, [])).toHaveProperty('clusters.0.pools.1.restart', {order: 'random'});
});

import fc from 'fast-check';
import {expect, it} from 'vitest';
import {decodeText} from '../../src/base/encoding.ts';
import {addClusters, inline} from '../../src/config/write-pools.ts';
import {YamlDocument} from '../../src/config/yaml/document.ts';
import {errorsOf} from '../support/files.ts';
import {assertProperty} from '../support/properties.ts';

const add = (content: string | Buffer) => addClusters('pools.yaml', Buffer.from(content), {b: {provider: 'k3s'}});

it.each([
  ['clusters:\n  a: {}\n', 'clusters:\n  a: {}\n  b:\n    provider: k3s\n'],
  ['clusters:\n    a: {} # one', 'clusters:\n    a: {} # one\n    b:\n      provider: k3s\n'],
  [
    'clusters:\r\n  a:\r\n# odd\r\n    x: 1\r\n\r\n# who\r\nname: n\r\n',
    'clusters:\r\n  a:\r\n# odd\r\n    x: 1\r\n  b:\r\n    provider: k3s\r\n\r\n# who\r\nname: n\r\n',
  ],
  ['name: n\nclusters: {} # none\n', 'name: n\nclusters: # none\n  b:\n    provider: k3s\n'],
  ['clusters:\nname: n\n', 'clusters:\n  b:\n    provider: k3s\nname: n\n'],
  ['{"clusters": {"a": {}}}', '{"clusters": {"b":{"provider":"k3s"}, "a": {}}}'],
])('adds a cluster to %j, and keeps the rest', (before, after) => {
  expect(add(before).toString()).toBe(after);
});

it('keeps UTF-16', () => {
  const before = Buffer.from('\uFEFFclusters:\n  a: {}\n', 'utf16le');
  expect(add(before).subarray(0, before.length)).toEqual(before);
  expect(decodeText(add(before))).toContain('  b:\n');
});

it('neither replaces a cluster nor changes what an anchor shares', () => {
  for (const text of ['clusters:\n  b: {}\n', 'x-all: &all\n  a: {}\nclusters: *all\n']) {
    expect(errorsOf(() => add(text))).toEqual([expect.stringContaining('cannot add a cluster here')]);
  }
});

it('writes any text so that it is read back the same', () => {
  const text = fc.oneof(fc.string(), fc.constantFrom('no', 'null', '007', '1.30', '1e3', '~', 'a:b', '@me'));
  assertProperty(
    fc.property(fc.array(text), all => {
      expect(new YamlDocument('f', inline(all)).value).toEqual(all);
    }),
  );
});

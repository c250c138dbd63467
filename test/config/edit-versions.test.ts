import {expect, it} from 'vitest';
import {bumpVersions} from '../../src/config/edit-versions.ts';

const lab = {cluster: 'lab', pool: null, to: 'v2'};
const pool = {cluster: 'lab', pool: 'a', to: 'v2'};
const bump = (text, ...edits) => bumpVersions('f.yaml', Buffer.from(text), edits).toString();

it('keeps comments, quotes, the byte-order mark and CRLF', () => {
  const before = '\uFEFF# 🚀 v1\r\nclusters:\r\n  lab:\r\n    version:   "v1"  # v1\r\n  other: {version: v1}\r\n';
  expect(bump(before, lab)).toBe(before.replace('"v1"', '"v2"'));
});

it('keeps UTF-16', () => {
  const utf16 = version => Buffer.from(`\uFEFFclusters: {lab: {version: ${version}}}`, 'utf16le').swap16();
  expect(bumpVersions('f.yaml', utf16('v1'), [lab])).toEqual(utf16('v2'));
});

it.each([
  ['      a:\n        # why\n        nodes: 1\n', '      a:\n        # why\n        version: v2\n        nodes: 1\n'],
  ['      a: {nodes: 1}\n', '      a: {version: v2, nodes: 1}\n'],
  ['      a:\n        version:\n        nodes: 1\n', '      a:\n        version: v2\n        nodes: 1\n'],
])('adds a missing version to %j', (before, after) => {
  const head = 'clusters:\n  lab:\n    pools:\n';
  expect(bump(head + before, pool)).toBe(head + after);
});

it('edits an anchor only if every value that uses it is bumped', () => {
  const before = 'clusters:\n  lab: {version: &v v1}\n  other: {version: *v}\n';
  expect(bump(before, lab, {...lab, cluster: 'other'})).toBe(before.replace('v1', 'v2'));
  expect(() => bump(before, lab)).toThrow(
    'f.yaml:2:21: cannot edit the version automatically, because an anchor or alias',
  );
});

it('refuses a file whose other bytes it could not keep', () => {
  const latin1 = Buffer.from('# caf\xe9\nclusters: {lab: {version: v1}}', 'latin1');
  expect(() => bumpVersions('f.yaml', latin1, [lab])).toThrow('not valid UTF-8');
});

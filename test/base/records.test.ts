import {expect, test} from 'vitest';
import {z} from 'zod';
import {parseVersionedRecord, tryParseVersionedRecord} from '../../src/base/records.ts';

const schema = z.object({formatVersion: z.literal(1), name: z.string()});
const parse = (text: string) => parseVersionedRecord(schema, text, {what: 'a.json', damagedHint: 'Remove it.'});

test('reads a record in the current format', () => {
  expect(parse('{"formatVersion": 1, "name": "a"}')).toEqual({formatVersion: 1, name: 'a'});
});

test('refuses a newer format, whatever its other keys are', () => {
  const text = '{"formatVersion": 2}';
  expect(() => parse(text)).toThrow('a.json was written by a newer release of nodepool. Upgrade nodepool.');
  expect(tryParseVersionedRecord(schema, text)).toBeUndefined();
});

test.each(['', '{', 'null', '[]', '{"name": "a"}', '{"formatVersion": 1}'])('reports %j as damaged', text => {
  expect(() => parse(text)).toThrow(/^a.json is damaged. Remove it.$/);
  expect(tryParseVersionedRecord(schema, text)).toBeUndefined();
});

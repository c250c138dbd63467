import {expect, test} from 'vitest';
import {formatRecord, parseRecord, serialiseRequest} from '../../src/approval/plan-record.ts';
import {BACKUP, SAMPLE_OPERATIONS} from '../support/operations.ts';

const id = 'ab'.repeat(16);
const record = {formatVersion: 1, file: '-->.yaml', id, targets: ['lab'], destroy: false, askedBy: ['author']};

test('is read from the start of a comment that shows the id', () => {
  expect(parseRecord(`${formatRecord(record)}\napprove ${id}`)).toEqual(record);
});

test('is not read from a quotation, from a comment that hides the id, or from invalid data', () => {
  expect(parseRecord(`The title was: ${formatRecord(record)} ${id}`)).toBeUndefined();
  expect(parseRecord(`${formatRecord(record)}\nAnother plan`)).toBeUndefined();
  expect(parseRecord(`<!-- nodepool:plan AAAA --> ${id}`)).toBeUndefined();
});

test("leaves out a huge plan's digest", () => {
  const digest = Object.fromEntries(Array.from({length: 2000}, (_, index) => [`lab/gpu h${index} create`, 'abcdef']));
  expect(formatRecord({...record, digest})).toBe(formatRecord(record));
});

test('stores a request in its released form, and names only an operation that "destroy" cannot express', () => {
  expect(SAMPLE_OPERATIONS.map(operation => serialiseRequest({targets: ['lab'], operation}))).toStrictEqual([
    {targets: ['lab'], destroy: false},
    {targets: ['lab'], destroy: true},
    {targets: ['lab'], destroy: false, operation: 'restart'},
    {targets: ['lab'], destroy: false, operation: 'reboot'},
    {targets: ['lab'], destroy: false, operation: `restore ${BACKUP}`},
    {targets: ['lab'], destroy: false, operation: 'wake 4h'},
  ]);
});

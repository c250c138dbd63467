import {expect, test} from 'vitest';
import {formatRecord} from '../../src/approval/plan-record.ts';
import {APPLIED_MARKER, plansIn} from '../../src/chatops/commands/show-plan.ts';

const id = 'a'.repeat(32);
const record = {formatVersion: 1, file: 'nodepools.yaml', id, targets: [], destroy: false, askedBy: []};
const plan = {ours: true, body: `${formatRecord(record)}\n${id}`};

test.each([
  ['its marker, whatever its heading', {ours: true, body: `${APPLIED_MARKER}\n### Done`}, 1],
  ["the first release's heading", {ours: true, body: '### Applied 2 changes'}, 1],
  ["nothing in someone else's comment", {ours: false, body: `${APPLIED_MARKER}\n### Applied 2 changes`}, 0],
  ['nothing that a comment only quotes', {ours: true, body: `### Refused\n${APPLIED_MARKER}`}, 0],
])('a finished apply is known by %s', (_what, comment, round) => {
  expect(plansIn([plan, comment, plan]).map(each => each.round)).toEqual([0, round]);
});

import {describe, expect, test} from 'vitest';
import * as rules from '../../src/approval/state.ts';

const {EMPTY_STATE} = rules;
const since = '2026-01-01T00:00:00.000Z';
const lock = (cluster: string, holder: string, name = 'acme') => {
  return {name, cluster, holder, run: 7, attempt: 1, actor: 'reviewer', thread: 3, since};
};
const claim = (target: string, pull: number, more = {}) => {
  return {name: 'acme', target, pull, since, applied: null, destinations: [], ...more};
};

describe('the record', () => {
  test('reads back as written, with the keys that a later release added', () => {
    const state = {...EMPTY_STATE, more: 1, locks: [{...lock('lab', 'a'), more: 2}], claims: [claim('lab', 1)]};
    expect(rules.parseState(rules.formatState(state))).toEqual(state);
  });

  test('of a newer format is refused', () => {
    expect(() => rules.parseState('{"formatVersion": 2}')).toThrow('written by a newer release');
  });

  test.each(['', '{', '[]', '{"formatVersion": 1}'])('%j is damaged, not empty', text => {
    expect(() => rules.parseState(text)).toThrow('state.json on the branch nodepool-state is damaged');
  });
});

describe('locks', () => {
  const held = rules.withLocks(EMPTY_STATE, [lock('lab', 'a')]);

  test('are taken all together or not at all, and the refusal names the holder', () => {
    expect(() => rules.withLocks(held, [lock('train', 'b'), lock('lab', 'b')])).toThrow(
      'lab is locked by run 7, which reviewer started on #3',
    );
  });

  test('of other clusters and other files do not conflict', () => {
    expect(rules.withLocks(held, [lock('train', 'b'), lock('lab', 'b', 'other')]).locks).toHaveLength(3);
  });

  test('can be taken twice by their holder, and are released by nobody else', () => {
    expect(rules.withLocks(held, [lock('lab', 'a')])).toEqual(held);
    expect(rules.withoutLocks(held, ['b'])).toEqual(held);
    expect(rules.withoutLocks(held, ['a'])).toEqual(EMPTY_STATE);
  });
});

describe('approvals', () => {
  const [first, second] = [1, 2].map(at => ({key: `comment:${at}`, at}));
  const spent = rules.markApprovalsUsed(EMPTY_STATE, 'a', [first], [first, second]);

  test('of one plan are spent together, and once', () => {
    expect(spent.spent.map(({key}) => key)).toEqual(['comment:1', 'comment:2']);
    expect(rules.markApprovalsUsed(spent, 'a', [first], [first, second])).toEqual(spent);
    expect(() => rules.markApprovalsUsed(spent, 'b', [second], [])).toThrow('Another run has just used this approval');
  });

  test('stay spent after they are dropped from the list', () => {
    const many = Array.from({length: 1000}, (_, index) => ({key: `run:${index}`, at: 100 + index}));
    const later = rules.markApprovalsUsed(spent, 'b', many, []);
    expect(later.spent).toHaveLength(1000);
    expect([first, second, {key: 'comment:3', at: 3}].map(each => rules.isUsed(later, each))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('claims', () => {
  const state = {
    ...EMPTY_STATE,
    claims: [claim('lab/gpu', 1, {destinations: ['x']}), claim('train', 2, {applied: 'h'})],
  };
  const on = (target: string, name = 'acme') => rules.claimsOn(state, name, [target]).map(({pull}) => pull);

  test("on a cluster conflict with those on its pools, within one file's name", () => {
    expect([on('lab'), on('train/v5p'), on('lab/cpu'), on('lab/gp'), on('lab', 'other')]).toEqual([
      [1],
      [2],
      [],
      [],
      [],
    ]);
  });

  test('are taken over with their destinations', () => {
    const {claims} = rules.withClaims(state, [claim('lab', 3, {destinations: ['y']})]);
    expect(claims).toEqual([state.claims[1], claim('lab', 3, {destinations: ['x', 'y']})]);
  });

  test('on a cluster no longer count as applied once one of its pools is applied to', () => {
    expect(rules.withClaims(state, [claim('train/v5p', 2)]).claims[1]).toEqual(claim('train', 2));
  });

  test('are marked applied only for their own pull request', () => {
    const {claims} = rules.markApplied(
      state,
      'acme',
      1,
      new Map([
        ['lab/gpu', 'new'],
        ['train', 'new'],
      ]),
    );
    expect(claims.map(({applied}) => applied)).toEqual(['new', 'h']);
  });
});

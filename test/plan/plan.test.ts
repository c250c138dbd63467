import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {canonicalJson} from '../../src/base/json.ts';
import {comparePlans, digestOf} from '../../src/plan/compare.ts';
import {ACTIONS, assemblePlan} from '../../src/plan/plan.ts';
import {Progress} from '../../src/plan/progress.ts';
import {change, planOf} from '../support/plans.ts';
import {assertProperty} from '../support/properties.ts';

const word = fc.stringMatching(/^[a-c]{1,2}$/);
const RUNS = {
  cluster: word,
  pool: fc.option(word),
  resource: word,
  action: fc.constantFrom(...ACTIONS),
  impact: fc.constantFrom('none', 'disruptive', 'destructive'),
  details: fc.dictionary(word, fc.jsonValue({maxDepth: 2})),
};
const anyChange = fc.record({...RUNS, summary: fc.string()});
const reversed = object => Object.fromEntries(Object.entries(object).reverse());

describe('the id', () => {
  it('is the same under any order, wording and warnings', () => {
    const orders = fc.array(anyChange).chain(all => {
      return fc.tuple(fc.constant(all), fc.shuffledSubarray(all, {minLength: all.length}));
    });
    assertProperty(
      fc.property(orders, ([changes, shuffled]) => {
        const reworded = shuffled.map(each => ({...each, summary: '!', loses: '!', details: reversed(each.details)}));
        expect(planOf(reworded, {warnings: ['new']}).id).toBe(planOf(changes).id);
      }),
    );
  });

  it('differs for any change in what runs', () => {
    const edits = fc.oneof(...Object.entries(RUNS).map(([key, values]) => fc.record({[key]: values})));
    assertProperty(
      fc.property(anyChange, fc.array(anyChange), edits, (first, rest, edit) => {
        fc.pre(canonicalJson({...first, ...edit}) !== canonicalJson(first));
        const ids = [[first], [{...first, ...edit}], [], [first, first]].map(some => planOf([...some, ...rest]).id);
        expect(new Set(ids).size).toBe(4);
      }),
    );
  });

  it('is 32 hex digits, and belongs to one owner', () => {
    const plan = planOf([change('create lab/gpu a')]);
    expect(plan.id).toMatch(/^[0-9a-f]{32}$/);
    expect(assemblePlan('other', [plan]).id).not.toBe(plan.id);
  });
});

it('tells how a plan differs from an earlier one', () => {
  const earlier = planOf([change('create lab/a x'), change('create lab/a y'), change('delete lab/b z')]);
  const [same, altered, added] = [
    change('create lab/a x'),
    change('create lab/a y', {details: {version: 2}}),
    change('upgrade lab/b z'),
  ];
  expect(comparePlans(digestOf(earlier), planOf([same, altered, added]))).toEqual({
    added: [added],
    altered: [altered],
    dropped: ['lab/b z delete'],
  });
});

describe('an outcome', () => {
  const [a, b] = [change('create lab/gpu a'), change('create lab/gpu b')];
  const skipped = [{cluster: 'lab', pool: 'gpu', resource: 'c', reason: 'unreachable'}];

  it.each([
    ['no-changes', planOf([]), () => {}],
    ['applied', planOf([a, b]), run => [a, b].map(each => run.finish(each))],
    ['incomplete', planOf([a, b]), run => [run.finish(a), run.begin(b)]],
    ['incomplete', planOf([a], {skipped}), run => run.finish(a)],
    ['incomplete', planOf([], {skipped}), () => {}],
    ['failed', planOf([a, b]), run => [run.finish(a), run.fail(b, new Error('no'))]],
    ['failed', planOf([a]), run => [run.finish(a), run.failCluster(new Error('no'))]],
  ])('is %s', (result, plan, play) => {
    const progress = new Progress(plan, new AbortController().signal);
    play(progress);
    expect(progress.outcome().result).toBe(result);
  });
});

import {describe, expect, it} from 'vitest';
import {parsePolicy} from '../../src/config/policy.ts';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {refuseAgainstPolicy, refuseUnnamedDeletions, unmatchedPolicyTargets} from '../../src/plan/safety.ts';
import {resolveTargets, scopeOf} from '../../src/plan/scope.ts';
import {errorsOf, pools} from '../support/files.ts';
import {change, poolSummary, planOf} from '../support/plans.ts';

const file = pools(`clusters:
  lab:
    {provider: k3s, version: 1.34.3, servers: [a], renamedFrom: shed,
     pools: {gpu: {hosts: [b], renamedFrom: cards}, cpu: {hosts: [c]}}}
  edge: {provider: k3s, version: 1.34.3, servers: [d], pools: {cpu: {hosts: [e]}}}`);
const [lab] = file.clusters;

describe('targets', () => {
  it.each([
    [[], ['edge', 'lab']],
    [['gpu'], ['lab/gpu']],
    [['lab/gpu', 'lab'], ['lab']],
    [['lab/taken-out'], ['lab/taken-out']],
  ])('%j means %j', (words, targets) => {
    expect(resolveTargets(file, words)).toEqual(targets);
  });

  it.each([
    ['cpu', '"cpu" could be lab/cpu or edge/cpu. Name one of them.'],
    ['lba/gpu', 'nodepools.yaml has no cluster or pool "lba/gpu". Did you mean "lab/gpu"?'],
  ])('%s is refused', (word, message) => {
    expect(() => resolveTargets(file, [word])).toThrow(message);
  });

  it('reach a pool under its old name too, and no other', () => {
    const scope = scopeOf(lab, {targets: ['lab/gpu'], operation: CONVERGE});
    expect(['gpu', 'cards', 'cpu', 'servers'].filter(pool => scope.includes(pool))).toEqual(['gpu', 'cards']);
    expect(scope.isWholeCluster).toBe(false);
  });

  it('leave out what is claimed', () => {
    const scope = scopeOf(lab, {targets: ['lab'], operation: CONVERGE, except: ['lab/cpu']});
    expect(['gpu', 'cpu', 'unlisted'].filter(pool => scope.includes(pool))).toEqual(['gpu', 'unlisted']);
    expect(scopeOf(lab, {targets: ['lab/gpu'], operation: CONVERGE, except: ['lab']})).toBeUndefined();
  });
});

describe('a deletion', () => {
  const plan = planOf([change('delete lab/gpu b'), change('replace lab/cpu c'), change('upgrade edge/cpu e')]);
  const against = (policy, of = plan) =>
    errorsOf(() => refuseAgainstPolicy(of, file.clusters, parsePolicy('p', policy)));

  it('needs each of its targets named', () => {
    expect(() => refuseUnnamedDeletions(plan, ['lab/gpu', 'la'])).toThrow(/of lab\/cpu,.*delete lab\/cpu,lab\/gpu$/);
    expect(errorsOf(() => refuseUnnamedDeletions(plan, ['lab/gpu', 'lab/cpu']))).toEqual([]);
    expect(errorsOf(() => refuseUnnamedDeletions(plan, ['lab']))).toEqual([]);
  });

  it.each(['lab/gpu', 'lab/cards', 'shed/cards'])('is refused where %s is protected, with the line', target => {
    expect(against(`protect:\n  - edge\n  - ${target}`)).toEqual([
      `p:3:5: ${target} is protected, and the plan deletes or replaces nodes of lab/gpu. Remove it from "protect" first.`,
    ]);
  });

  it('is refused while a protected pool of its cluster is nowhere to be found, as after a rename', () => {
    expect(against('protect: [lab/old]')).toContainEqual(expect.stringContaining('write its new name in "protect"'));
    expect(against('protect: [edge/old, elsewhere]')).toEqual([]);
  });

  it('is allowed by limits, which refuse only growth', () => {
    const sized = (action, before, after) =>
      against(
        'limits: {nodesPerPool: 4}',
        planOf([change(`${action} lab/gpu b`)], {pools: [poolSummary('lab/gpu', before, after)]}),
      );
    expect(sized('create', 4, 5)).toEqual([expect.stringMatching(/^p:1:24: a pool may have 4 nodes.* could have 5/)]);
    expect([sized('create', 3, 4), sized('upgrade', 9, 9), sized('delete', 9, 8)].flat()).toEqual([]);
  });
});

it('warns of a protected target that the file does not list', () => {
  expect(unmatchedPolicyTargets(file, parsePolicy('p', 'protect: [lab/gpus, shed, lab/servers]'))).toEqual([
    'p:1:11: "protect" names lab/gpus, which nodepools.yaml does not list. Did you mean "lab/gpu"?',
  ]);
});

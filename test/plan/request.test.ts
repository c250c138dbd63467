import {describe, expect, it} from 'vitest';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {DESTROY} from '../../src/plan/operations/destroy.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {fullTargetsOf, remainingRequest, resolveScope} from '../../src/plan/request.ts';
import {scopeOf} from '../../src/plan/scope.ts';
import {pools} from '../support/files.ts';

const file = pools(`clusters:
  lab: {provider: k3s, version: 1.34.3, servers: [s], pools: {gpu: {hosts: [a, b]}, cpu: {hosts: [c]}}}`);
const restart = (...targets) => resolveScope(file, {targets, operation: RESTART});

describe('node targets', () => {
  it('narrow their own pool and no other', () => {
    const scope = scopeOf(file.clusters[0], restart('lab/gpu/a', 'cpu'));
    expect(['servers', 'gpu', 'cpu'].filter(pool => scope.includes(pool))).toEqual(['gpu', 'cpu']);
    expect([scope.nodesIn('gpu'), scope.nodesIn('cpu')]).toEqual([['a'], undefined]);
  });

  it.each([
    [
      ['lab/gpu/b', 'lab/gpu/a', 'lab/gpu/a'],
      ['lab/gpu/a', 'lab/gpu/b'],
    ],
    [['lab/gpu/a', 'gpu'], ['lab/gpu']],
    [['lab/gpu/a', 'lab'], ['lab']],
    [
      ['lab/gpu/10.0.0.7', 'cpu'],
      ['lab/cpu', 'lab/gpu/10.0.0.7'],
    ],
  ])('%j resolves to %j, which resolves to itself', (typed, full) => {
    expect(fullTargetsOf(restart(...typed))).toEqual(full);
    expect(fullTargetsOf(restart(...full))).toEqual(full);
  });

  it.each([CONVERGE, DESTROY])('are refused for $name, never widened to their pool', operation => {
    expect(() => resolveScope(file, {targets: ['lab/gpu/a'], operation})).toThrow(
      'lab/gpu/a is one node, which only --restart or --reboot can target. Name its pool: lab/gpu',
    );
  });

  it('are refused in an unknown cluster', () => {
    expect(() => restart('lba/gpu/a')).toThrow('has no cluster or pool "lba/gpu". Did you mean "lab/gpu"?');
  });
});

describe('the request for what is left', () => {
  const node = (pool, resource, state?) => ({cluster: 'lab', pool, resource, state});
  const outcome = {
    changes: [node('servers', 's', 'done'), node('gpu', 'a', 'failed'), node('gpu', 'b', 'waiting')],
    skipped: [node('cpu', 'c')],
  };

  it('names the nodes that a restart has not finished', () => {
    const {targets} = remainingRequest({targets: ['lab'], operation: RESTART}, outcome);
    expect(targets).toEqual(['lab/gpu/a', 'lab/gpu/b', 'lab/cpu/c']);
  });

  it('is the same request where planning again finds what is left', () => {
    const request = {targets: ['lab'], operation: DESTROY};
    expect(remainingRequest(request, outcome)).toEqual(request);
  });
});

import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {A, marks, poolsFile} from './files.ts';
import {runPlan, diffOf, seed} from './in-memory.ts';

const oneOf = fc.constantFrom;
const maybe = (...values: unknown[]) => oneOf(undefined, ...values);

const shape = fc.oneof(
  fc.record({
    machineType: oneOf('n2-standard-4', 'e2-medium', 't2a-standard-4'),
    nodes: maybe(0, 2, {min: 1, max: 3}),
    zones: maybe([A], [A, 'us-east5-c']),
    capacity: maybe('spot', 'on-demand'),
  }),
  fc.record({
    device: oneOf('v5p-8', 'v5p-16', 'v5p-32', 'tpu7x-16', 'l4-1', 'n2-standard-4-2'),
    zones: oneOf([A], ['us-east5-b']),
    capacity: oneOf('on-demand', 'spot', 'flex-start'),
  }),
);
const settings = fc.record({
  slices: maybe(0, 1, 3),
  version: maybe('1.32', '1.33.9'),
  labels: maybe({team: 'a'}, {team: 'b', tier: ''}),
  taints: maybe(['a=b:NoSchedule'], ['c:NoExecute']),
  tags: maybe([], ['web']),
  disk: maybe({size: 50}),
  workloadIdentity: maybe(true, false),
  autoUpgrade: maybe(true, false),
  rollout: maybe({maxSurge: 0}, {maxUnavailable: 0}),
  replace: maybe('create-first', 'delete-first'),
});
const pool = fc.option(
  fc.tuple(shape, settings).map(([a, b]) => ({...a, ...b})),
  {nil: undefined},
);
const round = fc.record({
  a: pool,
  b: pool,
  adopt: fc.boolean(),
  cutAfter: fc.nat(8),
  victim: fc.nat(20),
  fault: maybe('error', 'resized', 'stockout'),
});

test('planning converges from any state, and never touches a pool that is not ours', () => {
  const property = fc.property(fc.array(round, {minLength: 1, maxLength: 4}), rounds => {
    const cluster = new Cluster();
    seed(cluster, 'legacy', undefined, {version: '1.31.9-gke.100'});
    const others = [
      cluster.pool('default-pool'),
      seed(cluster, 'a-9', undefined),
      seed(cluster, 'b-8', 'b', {config: {labels: marks('b', 'rival')}}),
      seed(cluster, 'b-7', 'b', {config: {labels: {...marks('b'), 'nodepool-action/cluster': 'serve'}}}),
      seed(cluster, 'nap-1', 'a', {autoscaling: {enabled: true, autoprovisioned: true}}),
    ];
    const before = structuredClone(others);

    let file = '';
    for (const {a, b, adopt, cutAfter, victim, fault} of rounds) {
      file = poolsFile({a: a && {...a, adopt: adopt ? ['legacy'] : []}, b});
      if (fault === 'stockout') cluster.stockouts.add('ct5p-hightpu-4t');
      runPlan(cluster, diffOf(cluster, file), cutAfter);
      cluster.stockouts.clear();
      const ours = cluster.state.nodePools.filter(each => !others.includes(each));
      const affected = ours[victim % ours.length];
      if (affected && fault === 'error') affected.status = 'ERROR';
      if (affected && fault === 'resized') cluster.setSize(affected, 0);
    }

    const plan = diffOf(cluster, file);
    expect(plan.problems).toEqual([]);
    runPlan(cluster, plan);
    expect(diffOf(cluster, file)).toMatchObject({changes: [], skipped: [], problems: []});
    for (const name of ['a', 'b']) {
      const wanted = rounds.at(-1)[name];
      const created = cluster.state.nodePools.filter(
        each => !others.includes(each) && each.config.labels['nodepool-action/pool'] === name,
      );
      expect(created.map(each => each.status)).toEqual(Array(wanted ? (wanted.slices ?? 1) : 0).fill('RUNNING'));
    }
    expect(others.map(({name}) => cluster.pool(name))).toEqual(before);
  });
  fc.assert(property, {seed: 3, numRuns: 120});
});

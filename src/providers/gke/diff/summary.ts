import type {PoolSummary} from '../../../plan/plan.ts';
import {createStepsOf, putsToSleep, wakes, type GkeChange} from '../change.ts';
import {totalLimits, zoneSizeFor, type NodeCount} from '../config/node-count.ts';
import type {GkePool} from '../config/pool.ts';
import {kindOfPool} from '../cost/node-price.ts';
import {costOfPool, type SizedKind} from '../cost/pool-cost.ts';
import {chipsOfNode, type Chips} from '../devices/catalogue.ts';
import {nodeCountOf, type ObservedCluster} from '../observe/cluster.ts';
import {chipsOfPool, rangeOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import type {ResolvedPoolSpec} from './pool-spec.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {membersOf, type PoolAssignment, type PoolMember} from './assignment.ts';
import {nodesPerZone, raisesMinimum} from './sizes.ts';
import {plannedShareOf, presentShareOf, staysAwake, wakeEndOf} from './sleep-advice.ts';

/** The size of one GKE node pool, over all its zones. */
export interface PoolSize {
  nodes: number;
  /** The autoscaling maximum, or `nodes` if the size is fixed. */
  maxNodes: number;
  chips?: Chips;
}

export function currentSize(observed: ObservedCluster, live: NodePool): PoolSize {
  const nodes = nodeCountOf(observed, live) ?? live.initialNodeCount * live.locations.length;
  const range = rangeOf(live);
  return {
    nodes,
    maxNodes: range ? totalLimits(range, live.locations.length).max : nodes,
    chips: chipsOfPool(live),
  };
}

export function sizeAfterUpdate(observed: ObservedCluster, pool: GkePool, live: NodePool): PoolSize {
  const zones = (pool.zones ?? live.locations).length;
  if (pool.nodes === undefined && zones === live.locations.length) return currentSize(observed, live);
  const size = nodesPerZone(observed, live);
  const nodes: NodeCount = pool.nodes ?? rangeOf(live) ?? size;
  const running = zones === live.locations.length ? currentSize(observed, live).nodes : size * zones;
  const least = raisesMinimum(pool, live) ? zoneSizeFor(nodes, zones) * zones : 0;
  return {
    nodes: typeof nodes === 'number' ? nodes * zones : Math.max(running, least),
    maxNodes: totalLimits(nodes, zones).max,
    chips: chipsOfPool(live),
  };
}

export function sizeOfNewPool({nodes, zones, startNodes, machineType, accelerator}: ResolvedPoolSpec): PoolSize {
  return {
    nodes: startNodes ?? zoneSizeFor(nodes, zones.length) * zones.length,
    maxNodes: totalLimits(nodes, zones.length).max,
    chips: chipsOfNode(machineType, accelerator),
  };
}

export function summarisePool(
  builder: GkePlanBuilder,
  assignment: PoolAssignment,
  created: readonly ResolvedPoolSpec[],
): PoolSummary {
  const {cluster, observed, policy} = builder.input;
  const {name, pool, kept} = assignment;
  const changes = builder.changes.filter(change => change.pool === name);
  const current = (live: NodePool) => ({
    ...kindOfPool(live, cluster.project),
    ...currentSize(observed, live),
    share: presentShareOf(builder.input, name, live),
    isGuess: nodeCountOf(observed, live) === undefined,
  });
  const share = pool && plannedShareOf(builder.input, pool);
  const updated = (live: NodePool, wanted: GkePool) => ({
    ...kindOfPool(live, cluster.project),
    ...sizeAfterUpdate(observed, wanted, live),
    machineType: wanted.machineType,
    share: staysAwake(builder.input, name, live) ? 1 : share,
  });
  const before = membersOf(assignment).map(({live}) => current(live));
  const after = [
    ...kept.map(({live, wanted}) => (pool ? updated(live, wanted ?? pool) : current(live))),
    ...created
      .filter(spec => spec.name === name)
      .map(spec => ({...newPool(spec, share), fallback: spec.alternatives?.map(each => newPool(each, share))})),
  ];
  const sum = (sizes: PoolSize[], of: (size: PoolSize) => number) => sizes.reduce((total, each) => total + of(each), 0);
  const [nodes, maxNodes] = [sum(after, each => each.nodes), sum(after, each => each.maxNodes)];
  const kinds = new Set([...before, ...after].flatMap(({chips}) => chips?.kind ?? []));
  return {
    cluster: cluster.name,
    pool: name,
    unit: (pool ? pool.slices !== undefined : before.length > 1) ? 'slice' : 'pool',
    nodes: {before: sum(before, each => each.nodes), after: nodes, most: maxNodes === nodes ? undefined : maxNodes},
    accelerators: [...kinds].map(kind => {
      const chips = (each: PoolSize) => (each.chips?.kind === kind ? each.chips.perNode * each.nodes : 0);
      return {kind, before: sum(before, chips), after: sum(after, chips)};
    }),
    impact: impactOf(changes),
    fallback: fallbackOf(changes),
    ...costOfPool(before, after, policy),
  };
}

/** For an operation that only puts the pool to sleep or wakes it. The file's other keys do not count. */
export function summariseSleeper(builder: GkePlanBuilder, assignment: PoolAssignment): PoolSummary {
  const {input, changes} = builder;
  const members = membersOf(assignment);
  const summaryOf = (kept: PoolMember[]) =>
    summarisePool(builder, {...assignment, pool: undefined, kept, rebuilt: [], surplus: []}, []);
  const has = ({live}: PoolMember, does: (change: GkeChange) => boolean) =>
    changes.some(change => change.resource === live.name && does(change));
  const wasAwake = ({live}: PoolMember) => !input.observed.asleep?.has(live.name);
  const [whole, before, after] = [
    summaryOf(members),
    summaryOf(members.filter(wasAwake)),
    summaryOf(members.filter(each => has(each, wakes) || (wasAwake(each) && !has(each, putsToSleep)))),
  ];
  const chips = ({accelerators}: PoolSummary, kind: string) =>
    accelerators.find(each => each.kind === kind)?.after ?? 0;
  const until = wakeEndOf(input, assignment);
  return {
    ...whole,
    nodes: {...after.nodes, before: before.nodes.after},
    accelerators: whole.accelerators.map(({kind}) => ({kind, before: chips(before, kind), after: chips(after, kind)})),
    awakeUntil: until === undefined ? undefined : new Date(until).toISOString(),
  };
}

function newPool(spec: ResolvedPoolSpec, share: number | undefined): PoolSize & SizedKind {
  const {machineType, accelerator, capacity} = spec;
  return {machineType, accelerator, capacity, share, ...sizeOfNewPool(spec)};
}

function fallbackOf(changes: readonly GkeChange[]): string[] | undefined {
  const attempts = changes.flatMap(createStepsOf).flatMap(({fallback = []}) => fallback);
  return attempts.length > 0 ? [...new Set(attempts.flatMap(({source}) => source?.text ?? []))] : undefined;
}

function impactOf(changes: readonly GkeChange[]): string {
  const effects = changes.flatMap(({action, impact, details: {steps}}) => {
    if (impact === 'none') return [];
    if (action === 'delete' || action === 'resize') return 'nodes are deleted';
    if (impact === 'disruptive') return 'pods restart or move';
    return steps[0]?.kind === 'create' ? 'replaced, new nodes are created first' : 'no nodes until it is recreated';
  });
  return [...new Set(effects)].join('; ') || 'none';
}

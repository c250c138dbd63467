// The cost of a pool before and after a plan, and of a live node pool.
import type {Policy} from '../../../config/policy.ts';
import type {ResourceStatus} from '../../../plan/cluster-client.ts';
import type {PoolSummary} from '../../../plan/plan.ts';
import {chipsOfNode} from '../devices/catalogue.ts';
import {priceOfNode, type NodeKind, type NodePrice} from './node-price.ts';

/**
 * One GKE node pool. `maxNodes` is its autoscaling maximum, or `nodes`. `isGuess` means that its size could not be read.
 * `share` is the part of the week for which it is awake, by default 1.
 */
export type SizedKind = NodeKind & {nodes: number; maxNodes: number; isGuess?: boolean; share?: number};

/** `fallback` holds what the node pool may be created as instead. */
export type PlannedKind = SizedKind & {fallback?: SizedKind[]};

type Priced = SizedKind & NodePrice;
type Size = 'nodes' | 'maxNodes';

export function costOfPool(
  present: readonly SizedKind[],
  planned: readonly PlannedKind[],
  policy: Policy,
): Pick<PoolSummary, 'cost' | 'costChange' | 'reservedNodes' | 'unpriced'> {
  const priced = (kind: SizedKind): Priced => ({
    ...kind,
    maxNodes: Math.max(kind.nodes, kind.maxNodes),
    ...priceOfNode(kind, policy),
  });
  const [before, after] = [present.map(priced), planned.map(priced)];
  const attempts = planned.map(kind => [kind, ...(kind.fallback ?? [])].map(priced));
  const [possible, unknown] = [attempts.flat(), unpricedAmong([...before, ...attempts.flat()], 'maxNodes')];

  const most = sum(attempts, all => Math.max(...all.map(each => knownCost([each], 'maxNodes'))));
  const expected = knownCost(after, 'nodes') - knownCost(before, 'nodes');
  // Raising an autoscaled pool's maximum commits to no node yet, and raising its minimum leaves its maximum as it was.
  const mostAdded = Math.max(expected, most - knownCost(before, 'maxNodes'));
  const unpricedKinds = [...new Set([...before, ...possible].filter(each => each.unpriced).map(idOf))];
  const growthOf = (id: string, then: Priced[], size: Size) =>
    nodesOfKind(id, then, size) - nodesOfKind(id, before, size);
  const isMostUnknown = unpricedKinds.some(
    id => growthOf(id, after, 'nodes') > 0 || growthOf(id, possible, 'maxNodes') > 0,
  );
  const reservedNodes = {before: reservedAmong(before), after: reservedAmong(after)};
  const hasGuess = before.some(({isGuess, reserved}) => isGuess && !reserved);
  const isExpectedUnknown =
    (hasGuess && expected !== 0) || unpricedKinds.some(id => growthOf(id, after, 'nodes') !== 0);
  const isUnknown = hasGuess || unpricedAmong(before, 'nodes').length + unpricedAmong(after, 'maxNodes').length > 0;
  return {
    cost: isUnknown
      ? null
      : {
          before: rounded(knownCost(before, 'nodes')),
          after: rounded(knownCost(after, 'nodes')),
          most: unpricedAmong(possible, 'maxNodes').length > 0 ? null : rounded(most),
        },
    costChange: {
      expected: isExpectedUnknown ? null : rounded(expected),
      most: isMostUnknown ? null : rounded(mostAdded),
    },
    reservedNodes: reservedNodes.before + reservedNodes.after > 0 ? reservedNodes : undefined,
    unpriced: unknown.length > 0 ? unknown : undefined,
  };
}

/** `nodes` is undefined if the node pool's size cannot be read. */
export function costOfNodePool(
  kind: NodeKind,
  nodes: number | undefined,
  policy: Policy,
): Pick<ResourceStatus, 'cost' | 'reserved'> {
  const {hourly, reserved} = priceOfNode(kind, policy);
  if (reserved) return {cost: 0, reserved};
  return {cost: hourly === null || nodes === undefined ? null : rounded(hourly * nodes)};
}

function sum<T>(items: readonly T[], of: (item: T) => number): number {
  return items.reduce((total, item) => total + of(item), 0);
}

function knownCost(kinds: readonly Priced[], size: Size): number {
  return sum(kinds, each => (each.hourly ?? 0) * each[size] * (each.share ?? 1));
}

function unpricedAmong(kinds: readonly Priced[], size: Size): string[] {
  return [...new Set(kinds.flatMap(each => (each.unpriced && each[size] > 0 ? each.unpriced : [])))];
}

/** Nodes of unknown price are known to cost the same only if they have the same machine and as many chips. */
function idOf({unpriced, machineType, accelerator}: Priced): string {
  const chips = chipsOfNode(machineType, accelerator);
  return [unpriced, machineType, chips?.kind, chips?.perNode].join(' ');
}

function nodesOfKind(id: string, kinds: readonly Priced[], size: Size): number {
  return sum(kinds, each => (idOf(each) === id ? each[size] * (each.share ?? 1) : 0));
}

function reservedAmong(kinds: readonly Priced[]): number {
  return sum(kinds, each => (each.reserved ? each.nodes : 0));
}

/** Drops the noise of binary fractions, and turns -0 into 0. */
function rounded(amount: number): number {
  return Math.round(amount * 1e6) / 1e6 + 0;
}

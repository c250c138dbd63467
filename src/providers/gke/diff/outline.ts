import type {PoolSummary} from '../../../plan/plan.ts';
import type {GkeChange} from '../change.ts';
import type {GkePool, Nodes} from '../config/pool.ts';
import {chipsOfNode, type Chips} from '../devices/catalogue.ts';
import {nodeCountOf, type ObservedCluster} from '../observe/cluster.ts';
import {chipsOfPool, rangeOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {leastOf, mostOf, type Blueprint} from './blueprint.ts';
import type {Draft} from './draft.ts';
import {membersOf, type Roster} from './members.ts';
import {nodesPerZone} from './sizes.ts';

/** The nodes of one GKE pool, in all its zones. */
export interface Extent {
  nodes: number;
  /** What it may autoscale to. */
  most: number;
  chips?: Chips;
}

export function extentNow(world: ObservedCluster, live: NodePool): Extent {
  const nodes = nodeCountOf(world, live) ?? live.initialNodeCount * live.locations.length;
  const range = rangeOf(live);
  return {
    nodes,
    most: range ? live.autoscaling.totalMaxNodeCount || range.max * live.locations.length : nodes,
    chips: chipsOfPool(live),
  };
}

export function extentKept(world: ObservedCluster, pool: GkePool, live: NodePool): Extent {
  const zones = (pool.zones ?? live.locations).length;
  if (pool.nodes === undefined && zones === live.locations.length) return extentNow(world, live);
  const size = nodesPerZone(world, live);
  const nodes: Nodes = pool.nodes ?? rangeOf(live) ?? size;
  return {
    nodes: (typeof nodes === 'number' ? nodes : size) * zones,
    most: mostOf(nodes) * zones,
    chips: chipsOfPool(live),
  };
}

export function extentBuilt({nodes, zones, machineType, accelerator}: Blueprint): Extent {
  return {
    nodes: leastOf(nodes) * zones.length,
    most: mostOf(nodes) * zones.length,
    chips: chipsOfNode(machineType, accelerator),
  };
}

export function outlineOf(draft: Draft, roster: Roster, built: readonly Blueprint[]): PoolSummary {
  const {cluster, world} = draft.situation;
  const {name, pool, kept} = roster;
  const before = membersOf(roster).map(({live}) => extentNow(world, live));
  const after = [
    ...kept.map(({live}) => (pool ? extentKept(world, pool, live) : extentNow(world, live))),
    ...built.map(extentBuilt),
  ];
  const sum = (extents: Extent[], of: (extent: Extent) => number) =>
    extents.reduce((total, each) => total + of(each), 0);
  const [nodes, most] = [sum(after, each => each.nodes), sum(after, each => each.most)];
  const kinds = new Set([...before, ...after].flatMap(({chips}) => chips?.kind ?? []));
  return {
    cluster: cluster.name,
    pool: name,
    unit: (pool ? pool.slices !== undefined : before.length > 1) ? 'slice' : 'pool',
    nodes: {before: sum(before, each => each.nodes), after: nodes, most: most === nodes ? undefined : most},
    accelerators: [...kinds].map(kind => {
      const chips = (each: Extent) => (each.chips?.kind === kind ? each.chips.perNode * each.nodes : 0);
      return {kind, before: sum(before, chips), after: sum(after, chips)};
    }),
    impact: impactOf(draft.changes.filter(change => change.pool === name)),
  };
}

function impactOf(changes: readonly GkeChange[]): string {
  const words = changes.flatMap(({action, impact, details: {steps}}) => {
    if (impact === 'none') return [];
    if (action === 'delete' || action === 'resize') return 'nodes are deleted';
    if (impact === 'disruptive') return 'pods restart or move';
    return steps[0]?.kind === 'create' ? 'replaced, the new nodes first' : 'no nodes until it is made again';
  });
  return [...new Set(words)].join('; ') || 'none';
}

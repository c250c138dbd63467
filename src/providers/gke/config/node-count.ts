import {count} from '../../../base/text.ts';

/** Autoscaling limits: for each zone, or for all of a node pool's zones together. */
export type NodeRange = {min: number; max: number} | {totalMin: number; totalMax: number};

/** A fixed number of nodes in each zone, or autoscaling limits. */
export type NodeCount = number | NodeRange;

/** The fewest and the most nodes of a node pool, over all its zones. */
export function totalLimits(nodes: NodeCount, zones: number): {min: number; max: number} {
  if (typeof nodes === 'number') return {min: nodes * zones, max: nodes * zones};
  return 'max' in nodes ? {min: nodes.min * zones, max: nodes.max * zones} : {min: nodes.totalMin, max: nodes.totalMax};
}

/** The size of each zone that comes closest to `total` nodes within the limits. GKE gives every zone the same size. */
export function zoneSizeFor(nodes: NodeCount, zones: number, total = 0): number {
  const {min, max} = totalLimits(nodes, zones);
  return Math.min(Math.ceil(Math.max(min, total) / zones), Math.floor(max / zones));
}

/** `2 nodes`, `1 to 4 nodes`, `2 to 4 nodes in total`. */
export function describeNodes(nodes: NodeCount): string {
  const {min, max} = totalLimits(nodes, 1);
  if (typeof nodes === 'number') return count(nodes, 'node');
  return `${min} to ${count(max, 'node')}${'max' in nodes ? '' : ' in total'}`;
}

export function isPerZone(nodes: NodeCount): boolean {
  return typeof nodes === 'number' || 'max' in nodes;
}

import {sameJson} from '../../../base/json.ts';
import {count, list} from '../../../base/text.ts';
import type {GkePool} from '../config/pool.ts';
import {sizesOf, type ObservedCluster} from '../observe/cluster.ts';
import {rangeOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {autoscalingFlags, valueFlag} from './flags.ts';
import {update, type PoolEdit} from './updates.ts';

/** The node count of a live pool's largest zone, or its initial count if its instance groups could not be read. */
export function nodesPerZone(observed: ObservedCluster, live: NodePool): number {
  return Math.max(...(sizesOf(observed, live) ?? [live.initialNodeCount]));
}

/** During a rolling update, the instance groups also hold surge nodes, or both sets of a blue-green upgrade. */
export function isRolling(live: NodePool): boolean {
  return live.status === 'RECONCILING';
}

/** Whether the file sets a fixed size while the live size is unreadable, or obscured by a rolling update. */
export function hasUnknownSize(observed: ObservedCluster, {nodes}: GkePool, live: NodePool): boolean {
  if (typeof nodes !== 'number' || live.autoscaling.enabled) return false;
  return sizesOf(observed, live)?.some(size => size !== nodes && isRolling(live)) ?? true;
}

/** An autoscaled pool's size varies, so no step and no impact depends on it. */
export function sizeEdits(observed: ObservedCluster, pool: GkePool, live: NodePool): PoolEdit[] {
  const edits = hasUnknownSize(observed, pool, live) ? [] : countEdits(observed, pool, live);
  if (!pool.zones || sameJson(pool.zones, live.locations.toSorted())) return edits;
  const leaves = live.locations.some(zone => !pool.zones?.includes(zone));
  const zones = update(
    live,
    `zones ${list(pool.zones)}`,
    leaves ? 'removes nodes' : 'in place',
    valueFlag('node-locations', pool.zones),
  );
  // A new zone gets as many nodes as the others have, so shrink before changing zones, and grow afterwards.
  return edits.some(edit => edit.effect === 'removes nodes') ? [...edits, zones] : [zones, ...edits];
}

function countEdits(observed: ObservedCluster, {nodes}: GkePool, live: NodePool): PoolEdit[] {
  if (nodes === undefined) return [];
  const range = rangeOf(live);
  const perZone = live.locations.length > 1 ? ' per zone' : '';
  if (typeof nodes === 'object') {
    const hasTotals = live.autoscaling.totalMaxNodeCount > 0;
    if (sameJson(nodes, range) && !hasTotals) return [];
    // gcloud sends the old total limits with the new per-zone limits, and GKE rejects that combination.
    const clear = hasTotals ? [update(live, 'drop the total limits', 'in place', ['--no-enable-autoscaling'])] : [];
    return [
      ...clear,
      update(
        live,
        `autoscale from ${nodes.min} to ${count(nodes.max, 'node')}${perZone}`,
        'in place',
        autoscalingFlags(nodes),
      ),
    ];
  }

  const resize = (prefix: string, largest: number): PoolEdit => ({
    description: `${prefix}${count(nodes, 'node')}${perZone}`,
    effect: nodes < largest ? 'removes nodes' : 'in place',
    step: {kind: 'resize', pool: live.name, flags: [`--num-nodes=${nodes}`]},
  });
  if (range) {
    const largest = live.autoscaling.totalMaxNodeCount || range.max;
    return [update(live, 'autoscaling off', 'in place', ['--no-enable-autoscaling']), resize('', largest)];
  }
  const sizes = [...new Set(sizesOf(observed, live))].sort((a, b) => a - b);
  return sizes.every(size => size === nodes) ? [] : [resize(`${sizes.join(' or ')} to `, Math.max(...sizes))];
}

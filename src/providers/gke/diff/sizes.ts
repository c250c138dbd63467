import {sameJson} from '../../../base/json.ts';
import {count, list} from '../../../base/text.ts';
import {describeNodes, isPerZone, totalLimits, zoneSizeFor, type NodeRange} from '../config/node-count.ts';
import type {GkePool} from '../config/pool.ts';
import {differingFields, flagsFor} from '../fields/index.ts';
import {autoscalingFlags, flagOf, valueFlag} from '../gcloud/flags.ts';
import {sizesOf, type ObservedCluster} from '../observe/cluster.ts';
import {liveSliceSize, rangeOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {changed, changedValueOf, describeChange} from './replace-reasons.ts';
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
  const edits = [
    ...(hasUnknownSize(observed, pool, live) ? [] : countEdits(observed, pool, live)),
    ...policyEdits(pool, live),
  ];
  if (!pool.zones || sameJson(pool.zones, live.locations.toSorted())) return edits;
  const leaves = live.locations.some(zone => !pool.zones?.includes(zone));
  const zones = {
    ...update(
      live,
      `zones ${list(pool.zones)}`,
      leaves ? 'removes nodes' : 'in place',
      valueFlag('node-locations', pool.zones),
    ),
    values: [changed('zones', live.locations.toSorted(), pool.zones)],
  };
  // A new zone gets as many nodes as the others have, so shrink before changing zones, and grow afterwards.
  return edits.some(edit => edit.effect === 'removes nodes') ? [...edits, zones] : [zones, ...edits];
}

/** Whether the file sets an autoscaling minimum that the node pool may be below. The autoscaler would leave it there. */
export function raisesMinimum({nodes, zones}: GkePool, live: NodePool): boolean {
  const minimumOf = (range?: NodeRange) => (range ? totalLimits(range, (zones ?? live.locations).length).min : 0);
  return typeof nodes === 'object' && minimumOf(nodes) > minimumOf(rangeOf(live));
}

function policyEdits(pool: GkePool, live: NodePool): PoolEdit[] {
  if (pool.nodes === undefined && !live.autoscaling.enabled) return [];
  return differingFields(pool, live)
    .filter(({field}) => field.update?.group === 'autoscaling')
    .map(change => {
      const value = changedValueOf(change);
      return {
        ...update(live, describeChange(value), 'in place', flagsFor({[change.field.key]: change.after})),
        values: [value],
      };
    });
}

function countEdits(observed: ObservedCluster, pool: GkePool, live: NodePool): PoolEdit[] {
  const {nodes} = pool;
  const range = rangeOf(live);
  if (nodes === undefined || sameJson(nodes, range)) return [];
  const perZone = live.locations.length > 1 && isPerZone(nodes) ? ' per zone' : '';
  const sizes = [...new Set(sizesOf(observed, live))].sort((a, b) => a - b);
  const before = range ? describeNodes(range) : sizes.join(' or ') || null;
  const values = [{key: 'nodes', before, after: typeof nodes === 'number' ? String(nodes) : describeNodes(nodes)}];

  if (typeof nodes === 'object') {
    // gcloud sends the old limits along with those of the other kind, and GKE rejects that combination.
    const oldKind = range && isPerZone(range) !== isPerZone(nodes) ? autoscalingFlags(range).slice(1) : [];
    const flags = [...autoscalingFlags(nodes), ...oldKind.map(flag => `${flagOf(flag)}=0`)];
    const grow: PoolEdit = {
      description: `grow to ${count(zoneSizeFor(nodes, live.locations.length), 'node')} per zone if it is smaller`,
      effect: 'in place',
      step: {kind: 'grow', pool: live.name, limits: nodes},
    };
    return [
      // It goes first, so that it is planned again if it fails.
      ...(raisesMinimum(pool, live) ? [grow] : []),
      {...update(live, `autoscale from ${describeNodes(nodes)}${perZone}`, 'in place', flags), values},
    ];
  }

  const resize = (prefix: string, largest: number): PoolEdit => ({
    description: `${prefix}${count(nodes, 'node')}${perZone}`,
    effect: nodes < largest ? 'removes nodes' : 'in place',
    step: {kind: 'resize', pool: live.name, flags: [`--num-nodes=${nodes}`]},
    values,
  });
  if (range) {
    const off = update(live, 'autoscaling off', 'in place', ['--no-enable-autoscaling']);
    // GKE refuses to resize a multi-host slice. One that is empty is repaired instead.
    return liveSliceSize(live) ? [{...off, values}] : [off, resize('', totalLimits(range, 1).max)];
  }
  return sizes.every(size => size === nodes) ? [] : [resize(`${before} to `, Math.max(...sizes))];
}

import type {Action} from '../../../plan/plan.ts';
import type {ApplyStage} from '../change.ts';
import {zoneSizeFor} from '../config/node-count.ts';
import type {GkePool} from '../config/pool.ts';
import {compareGkeVersions} from '../config/version.ts';
import {differingFields} from '../fields/index.ts';
import {hasUnfinishedUpgrade, unfinishedRollout} from '../observe/operations.ts';
import {reservationOf, statusMessageOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import type {PoolMember} from './assignment.ts';
import {checkOffered, checkTaints} from './checks.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import type {ReservationTracker} from './reservation-tracker.ts';
import {hasUnknownSize, isRolling, nodesPerZone, raisesMinimum, sizeEdits} from './sizes.ts';
import {fieldEdits, IMPACT_OF, labelEdits, taintEdits, type PoolEdit} from './updates.ts';
import {minVersionOf, versionFor} from './versions.ts';

/** Plans the changes to a GKE node pool that is kept, in the order in which they run. */
export function planKept(
  builder: GkePlanBuilder,
  tracker: ReservationTracker,
  pool: GkePool,
  {live, unmarked}: PoolMember,
  stage: ApplyStage,
): void {
  const {input} = builder;
  const add = (action: Action, edits: PoolEdit[]) =>
    addEdits(builder, {pool: pool.name, resource: live.name, action}, stage, edits);
  const [labels, taints] = [labelEdits(input, pool, live), taintEdits(pool, live)];
  const upgrade = upgradeOf(builder, pool, live);
  const version = upgrade?.version ?? live.version;
  const {others} = fieldEdits(pool, live, version);
  const recreatesNodes = upgrade !== undefined || others.some(edit => edit.effect === 'recreates nodes');
  const {rollout} = fieldEdits(recreatesNodes ? withRoomToRoll(builder, tracker, pool, live) : pool, live, version);

  // Queued provisioning needs the autoscaling that the same plan may be about to switch on.
  const isLast = ({values}: PoolEdit) => !live.autoscaling.enabled && values?.[0]?.key === 'queued';

  if (unmarked) add('adopt', labels);
  // Upgrade before the other updates: a later GKE operation would hide an unfinished upgrade from the next plan.
  if (upgrade) add('upgrade', [...rollout, upgrade.edit]);
  add('update', [
    ...(unmarked ? [] : labels),
    ...(upgrade ? [] : rollout),
    ...taints,
    ...others.filter(edit => !isLast(edit)),
  ]);
  add('resize', [...sizeEdits(input.observed, pool, live), ...others.filter(isLast)]);

  if (taints.length > 0) checkTaints(builder, pool);
  if (pool.zones || pool.machineType !== live.config.machineType) {
    const isNew = (zone: string) => pool.machineType !== live.config.machineType || !live.locations.includes(zone);
    checkOffered(builder, pool, (pool.zones ?? live.locations).filter(isNew));
  }
  for (const {field} of differingFields(pool, live))
    if (field.feature) builder.require(pool.name, [field.key.split('.')[0] ?? ''], field.feature);
  warnOfState(builder, pool, live, upgrade !== undefined);
}

/** Surge nodes and a blue-green upgrade's second set need room in the node pool's reservation. */
function withRoomToRoll(builder: GkePlanBuilder, tracker: ReservationTracker, pool: GkePool, live: NodePool): GkePool {
  const {cluster, observed} = builder.input;
  if (!reservationOf(live, cluster.project)) return pool;
  const {maxSurge, maxUnavailable, blueGreen = live.upgradeSettings.strategy === 'BLUE_GREEN'} = pool.rollout ?? {};
  const extra = blueGreen ? nodesPerZone(observed, live) : (maxSurge ?? Number(maxUnavailable === 0));
  if (extra > 0 && !tracker.hasRoomFor(pool, live, extra))
    builder.refuse(
      pool.name,
      ['rollout'],
      `recreating the nodes of ${live.name} needs ${extra} more in each zone, and its reservation has no room for them. Write "rollout: {${blueGreen ? 'blueGreen: false, ' : ''}maxSurge: 0}".`,
    );
  return blueGreen || extra > 0 ? pool : {...pool, rollout: {...pool.rollout, maxSurge: 0}};
}

function warnOfState(builder: GkePlanBuilder, pool: GkePool, live: NodePool, isUpgraded: boolean): void {
  const {input} = builder;
  if (live.status === 'ERROR' && !isUpgraded)
    builder.warn(
      pool.name,
      `${live.name} has the nodes that the file asks for, but is in ERROR: ${statusMessageOf(live)}`,
    );
  if (!isUpgraded && unfinishedRollout(input.observed.operations, live.name) === 'cancelled')
    builder.note(
      pool.name,
      `the last rolling update of ${live.name} was cancelled, so some nodes may not run ${live.version}.`,
    );
  if (live.status === 'RUNNING_WITH_ERROR')
    builder.warn(pool.name, `${live.name} is running with an error: ${statusMessageOf(live)}`);
  if (isRolling(live))
    builder.warn(
      pool.name,
      `GKE is still changing ${live.name}. Plan again once that has finished, because it may still fail.`,
    );
  if (!hasUnknownSize(input.observed, pool, live)) return;
  if (input.observed.sizesError)
    builder.problems.add(`${input.observed.sizesError} Until then, pool sizes cannot be read.`);
  else if (isRolling(live)) builder.skip(pool.name, live.name, 'its size is unknown during a rolling update');
  else builder.skip(pool.name, live.name, 'its instance groups were not found, so its size is unknown');
}

/** How many nodes per zone the file adds to a live node pool. Negative if it shrinks. */
export function growthOf({input: {observed}}: GkePlanBuilder, pool: GkePool, live: NodePool): number {
  if (pool.nodes && raisesMinimum(pool, live))
    return Math.max(0, zoneSizeFor(pool.nodes, live.locations.length) - nodesPerZone(observed, live));
  if (typeof pool.nodes !== 'number' || live.autoscaling.enabled || hasUnknownSize(observed, pool, live)) return 0;
  return pool.nodes - nodesPerZone(observed, live);
}

/** Takes the reserved nodes that a node pool needs to grow, and to expand into new zones. */
export function reserveGrowth(
  builder: GkePlanBuilder,
  tracker: ReservationTracker,
  pool: GkePool,
  live: NodePool,
): void {
  const path = reservationOf(live, builder.input.cluster.project);
  if (!path) return;
  const zones = pool.zones ?? live.locations;
  const [old, added] = [
    zones.filter(zone => live.locations.includes(zone)),
    zones.filter(zone => !live.locations.includes(zone)),
  ];
  const growth = growthOf(builder, pool, live);
  if (growth > 0) tracker.take(pool, [path], old, growth);
  if (added.length > 0) tracker.take(pool, [path], added, nodesPerZone(builder.input.observed, live) + growth);
}

function upgradeOf(
  builder: GkePlanBuilder,
  pool: GkePool,
  live: NodePool,
): {version: string; edit: PoolEdit} | undefined {
  const isBehind = compareGkeVersions(live.version, minVersionOf(builder, pool) ?? '') < 0;
  if (!isBehind && !hasUnfinishedUpgrade(builder.input.observed.operations, live.name)) return undefined;
  const version = isBehind ? versionFor(builder, pool, live.version) : live.version;
  const description = isBehind
    ? `${live.version} to ${version}`
    : `resume the rollout of ${version}, which did not finish`;
  return {
    version,
    edit: {
      description,
      effect: 'recreates nodes',
      step: {kind: 'upgrade', pool: live.name, flags: [`--cluster-version=${version}`]},
      values: isBehind ? [{key: 'version', before: live.version, after: version}] : [],
    },
  };
}

function addEdits(
  builder: GkePlanBuilder,
  change: {pool: string; resource: string; action: Action},
  stage: ApplyStage,
  edits: PoolEdit[],
): void {
  const worstFirst = ['removes nodes', 'recreates nodes', 'evicts pods', 'in place'] as const;
  const effect = worstFirst.find(each => edits.some(edit => edit.effect === each));
  if (!effect) return;
  const summary = `${edits.map(edit => edit.description).join(', ')} (${effect})`;
  const loses = effect === 'removes nodes' ? 'the local data of the removed nodes' : undefined;
  builder.add(
    {
      ...change,
      impact: IMPACT_OF[effect],
      summary,
      loses,
      values: edits.flatMap(edit => edit.values ?? []),
      drops: edits.flatMap(edit => edit.drops ?? []),
    },
    stage,
    edits.map(edit => edit.step),
  );
}

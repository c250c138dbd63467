import type {Action} from '../../../plan/plan.ts';
import type {ApplyStage} from '../change.ts';
import type {GkePool} from '../config/pool.ts';
import {compareGkeVersions} from '../config/version.ts';
import {hasUnfinishedUpgrade} from '../observe/operations.ts';
import {reservationOf, statusMessageOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import type {ReservationTracker} from './reservation-tracker.ts';
import type {PoolMember} from './assignment.ts';
import {hasUnknownSize, isRolling, nodesPerZone, sizeEdits} from './sizes.ts';
import {IMPACT_OF, labelEdits, rolloutEdits, settingEdits, type PoolEdit} from './updates.ts';
import {minVersionOf, versionFor} from './versions.ts';

/** Plans the changes to a GKE node pool that is kept, in the order in which they run. */
export function planKept(
  builder: GkePlanBuilder,
  pool: GkePool,
  {live, unmarked}: PoolMember,
  stage: ApplyStage,
): void {
  const {input} = builder;
  const add = (action: Action, edits: PoolEdit[]) =>
    addEdits(builder, {pool: pool.name, resource: live.name, action}, stage, edits);
  const labels = labelEdits(input, pool, live);
  const rollout = rolloutEdits(input, pool, live);
  const upgrade = upgradeOf(builder, pool, live);

  if (unmarked) add('adopt', labels);
  // Upgrade before the other updates: a later GKE operation would hide an unfinished upgrade from the next plan.
  if (upgrade) add('upgrade', [...rollout, upgrade.edit]);
  add('update', [
    ...(unmarked ? [] : labels),
    ...(upgrade ? [] : rollout),
    ...settingEdits(input, pool, live, upgrade?.version ?? live.version),
  ]);
  add('resize', sizeEdits(input.observed, pool, live));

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
    {...change, impact: IMPACT_OF[effect], summary, loses},
    stage,
    edits.map(edit => edit.step),
  );
}

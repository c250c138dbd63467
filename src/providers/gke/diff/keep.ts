import type {Action} from '../../../plan/plan.ts';
import type {Stage} from '../change.ts';
import type {GkePool} from '../config/pool.ts';
import {compareGkeVersions} from '../config/version.ts';
import {hasUnfinishedUpgrade} from '../observe/operations.ts';
import {reservationOf, troubleOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import type {Draft} from './draft.ts';
import type {Ledger} from './ledger.ts';
import type {Member} from './members.ts';
import {hasUnknownSize, isRolling, nodesPerZone, sizeEdits} from './sizes.ts';
import {IMPACT_OF, labelEdits, rolloutEdits, settingEdits, type Edit} from './updates.ts';
import {floorOf, versionFor} from './versions.ts';

/** Plans the changes to a GKE pool that stays, in the order in which they run. */
export function planKept(draft: Draft, pool: GkePool, {live, unmarked}: Member, stage: Stage): void {
  const {situation} = draft;
  const add = (action: Action, edits: Edit[]) =>
    addEdits(draft, {pool: pool.name, resource: live.name, action}, stage, edits);
  const labels = labelEdits(situation, pool, live);
  const rollout = rolloutEdits(situation, pool, live);
  const upgrade = upgradeOf(draft, pool, live);

  if (unmarked) add('adopt', labels);
  // The upgrade precedes other updates, as a later operation would hide from the next plan that it is unfinished.
  if (upgrade) add('upgrade', [...rollout, upgrade.edit]);
  add('update', [
    ...(unmarked ? [] : labels),
    ...(upgrade ? [] : rollout),
    ...settingEdits(situation, pool, live, upgrade?.version ?? live.version),
  ]);
  add('resize', sizeEdits(situation.world, pool, live));

  if (live.status === 'RUNNING_WITH_ERROR')
    draft.warn(pool.name, `${live.name} runs with an error: ${troubleOf(live)}`);
  if (isRolling(live))
    draft.warn(pool.name, `GKE is still changing ${live.name}. Plan again once that has ended, as it may yet fail.`);
  if (!hasUnknownSize(situation.world, pool, live)) return;
  if (situation.world.sizesUnread)
    draft.problems.add(`${situation.world.sizesUnread} Without that, the sizes of pools cannot be read.`);
  else if (isRolling(live)) draft.skip(pool.name, live.name, 'its size is unknown while GKE rolls its nodes');
  else draft.skip(pool.name, live.name, 'its instance groups were not found, so its size is unknown');
}

/** How many more nodes the file asks for in each zone that a live pool has; fewer, if negative. */
export function growthOf({situation: {world}}: Draft, pool: GkePool, live: NodePool): number {
  if (typeof pool.nodes !== 'number' || live.autoscaling.enabled || hasUnknownSize(world, pool, live)) return 0;
  return pool.nodes - nodesPerZone(world, live);
}

/** Takes the reserved nodes that a pool needs to grow, and to spread to new zones. */
export function reserveGrowth(draft: Draft, ledger: Ledger, pool: GkePool, live: NodePool): void {
  const path = reservationOf(live, draft.situation.cluster.project);
  if (!path) return;
  const zones = pool.zones ?? live.locations;
  const [old, added] = [
    zones.filter(zone => live.locations.includes(zone)),
    zones.filter(zone => !live.locations.includes(zone)),
  ];
  const growth = growthOf(draft, pool, live);
  if (growth > 0) ledger.take(pool, [path], old, growth);
  if (added.length > 0) ledger.take(pool, [path], added, nodesPerZone(draft.situation.world, live) + growth);
}

function upgradeOf(draft: Draft, pool: GkePool, live: NodePool): {version: string; edit: Edit} | undefined {
  const isBehind = compareGkeVersions(live.version, floorOf(draft, pool) ?? '') < 0;
  if (!isBehind && !hasUnfinishedUpgrade(draft.situation.world.operations, live.name)) return undefined;
  const version = isBehind ? versionFor(draft, pool, live.version) : live.version;
  const words = isBehind ? `${live.version} to ${version}` : `resume the rollout of ${version}, which stopped half way`;
  return {
    version,
    edit: {
      words,
      effect: 'recreates nodes',
      step: {kind: 'upgrade', pool: live.name, flags: [`--cluster-version=${version}`]},
    },
  };
}

function addEdits(
  draft: Draft,
  change: {pool: string; resource: string; action: Action},
  stage: Stage,
  edits: Edit[],
): void {
  const worstFirst = ['removes nodes', 'recreates nodes', 'evicts pods', 'in place'] as const;
  const effect = worstFirst.find(each => edits.some(edit => edit.effect === each));
  if (!effect) return;
  const summary = `${edits.map(edit => edit.words).join(', ')} (${effect})`;
  const loses = effect === 'removes nodes' ? 'the local data of the nodes that go' : undefined;
  draft.add(
    {...change, impact: IMPACT_OF[effect], summary, loses},
    stage,
    edits.map(edit => edit.step),
  );
}

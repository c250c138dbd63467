import {list} from '../../../base/text.ts';
import {isDestroy} from '../../../plan/operations/destroy.ts';
import type {ClusterPlan} from '../../../plan/plan.ts';
import type {ClusterScope} from '../../../plan/scope.ts';
import type {GkeChange} from '../change.ts';
import {MAX_POOLS} from '../config/keys.ts';
import {tpuFamilyOf} from '../devices/tpu.ts';
import {hasNewerMarks} from '../marks.ts';
import type {Questions} from '../observe/means.ts';
import type {NodePool} from '../observe/replies.ts';
import {Builder, sharesReservation} from './build.ts';
import {Draft, type Situation} from './draft.ts';
import {growthOf, planKept, reserveGrowth} from './keep.ts';
import {Ledger} from './ledger.ts';
import {groupByPool, membersOf, rosterOf, type Roster} from './members.ts';
import {outlineOf} from './outline.ts';
import {checkAdoptions, checkPool} from './refusals.ts';
import {planRemoval} from './remove.ts';
import {nodesPerZone} from './sizes.ts';
import {planXpkResources} from './xpk-resources.ts';

export interface Diff {
  /** Its changes are in the order in which those of one GKE pool must run. */
  plan: ClusterPlan<GkeChange>;
  /** If there are any, the plan must not be used. */
  problems: string[];
  questions: Questions;
}

/** What it takes to make the cluster match the file. No I/O. */
export function diff(situation: Situation, scope: ClusterScope): Diff {
  const draft = new Draft(situation);
  const ledger = new Ledger(draft);
  const builder = new Builder(draft, ledger);

  const rosters = rostersIn(draft, scope);
  if (!isDestroy(scope)) checkAdoptions(draft, pool => scope.includes(pool));
  for (const roster of rosters) if (roster.pool) checkPool(draft, ledger, roster.pool, roster);
  // The ledger must hear of all that is given back before anything is taken.
  for (const roster of rosters) planSurplusAndKept(draft, ledger, roster, rosters);
  for (const roster of rosters) builder.planReleases(roster);
  for (const {pool, kept} of rosters) if (pool) for (const {live} of kept) reserveGrowth(draft, ledger, pool, live);
  for (const roster of rosters) builder.plan(roster);

  const built = [...builder.built.values()].flat();
  checkWhatIsLeft(
    draft,
    rosters,
    built.map(pool => pool.machineType),
  );
  if (situation.cluster.xpk && (scope.whole || draft.changes.length > 0)) planXpkResources(draft, rosters, built);

  const pools = rosters.map(roster => outlineOf(draft, roster, builder.built.get(roster.name) ?? []));
  const {changes, skipped, warnings, problems, questions} = draft;
  return {plan: {changes, pools, skipped, warnings: [...warnings]}, problems: [...problems], questions};
}

function rostersIn(draft: Draft, scope: ClusterScope): Roster[] {
  const {owner, cluster, world} = draft.situation;
  const groups = [...groupByPool(owner, cluster, world.cluster.nodePools, !isDestroy(scope))];
  return groups
    .filter(([name]) => scope.includes(name))
    .map(([name, lives]) => {
      const newer = lives.filter(hasNewerMarks).map(live => live.name);
      if (newer.length > 0)
        draft.refuse(name, [], `a newer release of nodepool marked ${list(newer, {max: 3})}. Use that release.`);
      const pool = isDestroy(scope) ? undefined : cluster.pools.find(each => each.name === name);
      const roster = rosterOf(draft.situation, name, pool, lives);
      const unsettled = lives.filter(live => ['PROVISIONING', 'STOPPING'].includes(live.status));
      if (unsettled.length === 0) return roster;
      // Until it is known how that ends, nothing can be said of the other slices either.
      for (const live of unsettled)
        draft.skip(name, live.name, `GKE is still ${live.status === 'STOPPING' ? 'deleting' : 'creating'} it`);
      return {name, kept: membersOf(roster), rebuilt: [], surplus: [], missing: 0};
    });
}

function planSurplusAndKept(draft: Draft, ledger: Ledger, roster: Roster, all: readonly Roster[]): void {
  const {cluster, world} = draft.situation;
  const growing = all.flatMap(({pool, kept, rebuilt, missing}) => {
    const waitsForNew = pool === roster.pool && pool?.replace === 'create-first';
    const grows = pool && (missing + rebuilt.length > 0 || kept.some(({live}) => growthOf(draft, pool, live) > 0));
    return grows && !waitsForNew ? [pool] : [];
  });
  const isAwaited = (live: NodePool) => growing.some(pool => sharesReservation(pool, live, cluster.project));

  for (const member of roster.surplus) {
    const early = isAwaited(member.live);
    if (early) ledger.give(member.live, nodesPerZone(world, member.live));
    planRemoval(draft, roster, member, early ? 'release' : 'retire');
  }
  if (!roster.pool) return;
  for (const member of roster.kept) {
    const shrinkage = -growthOf(draft, roster.pool, member.live);
    const early = shrinkage > 0 && isAwaited(member.live);
    if (early) ledger.give(member.live, shrinkage);
    planKept(draft, roster.pool, member, early ? 'release' : 'change');
  }
}

function checkWhatIsLeft(draft: Draft, rosters: readonly Roster[], newMachines: readonly string[]): void {
  const {cluster, world} = draft.situation;
  const going = new Set(rosters.flatMap(({rebuilt, surplus}) => [...rebuilt, ...surplus]).map(({live}) => live));
  const left = [
    ...world.cluster.nodePools.filter(live => !going.has(live)).map(live => live.config.machineType),
    ...newMachines,
  ];
  if (newMachines.length > 0 && left.length > MAX_POOLS) {
    draft.refuseAt(
      ['pools'],
      `${cluster.name}: with those that are not in this file, the cluster would have ${left.length} node pools, over GKE's limit of 1,000.`,
    );
  }
  if (going.size > 0 && left.every(machineType => tpuFamilyOf(machineType))) {
    draft.warnings.add(
      `${cluster.name}: no pool without TPUs is left, and the cluster's own pods, such as DNS, need one.`,
    );
  }
}

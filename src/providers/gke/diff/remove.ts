import {count} from '../../../base/text.ts';
import type {PoolStep, ApplyStage} from '../change.ts';
import {flagsFor, liveSettings} from '../fields/index.ts';
import {CORDON_LABEL, FOR_SLEEP, markOf} from '../marks.ts';
import {nodeCountOf} from '../observe/cluster.ts';
import type {NodePool} from '../observe/replies.ts';
import {GkePlanBuilder} from './plan-builder.ts';
import {RESPECT_PDBS_FLAG} from '../gcloud/flags.ts';
import {resolvePoolSpec} from './pool-spec.ts';
import type {PoolMember, PoolAssignment} from './assignment.ts';

export function planRemoval(
  builder: GkePlanBuilder,
  assignment: PoolAssignment,
  member: PoolMember,
  stage: ApplyStage,
): void {
  const {live, broken, replaceReasons} = member;
  const spare =
    replaceReasons.length > 0
      ? 'no longer matches the file, and is not needed'
      : `${broken ? `${live.status === 'ERROR' ? 'in ERROR' : broken}, and ` : ''}more than the ${assignment.pool?.slices ?? 1} requested`;
  const summary = assignment.pool ? spare : live.config.machineType;
  const change = {pool: assignment.name, resource: live.name, action: 'delete', impact: 'destructive'} as const;
  // This may be the second half of a replacement that an earlier run began.
  const replacedBy = replaceReasons.length > 0 ? assignment.pool : undefined;
  const drops = replacedBy && resolvePoolSpec(new GkePlanBuilder(builder.input), replacedBy, live).drops;
  builder.add(
    {...change, summary, drops, loses: lossOf(builder, live)},
    stage,
    deleteSteps(builder, assignment.name, member),
  );
}

/** Removes what an earlier run left for a change that is now done, or no longer wanted. */
export function planCleanup(builder: GkePlanBuilder, {name: pool, kept, saved}: PoolAssignment): void {
  for (const live of saved) {
    const summary = 'holds the settings of a node pool while it is replaced, and has no nodes';
    builder.add({pool, resource: live.name, action: 'delete', impact: 'none', summary}, 'retire', [deletionOf(live)]);
  }
  for (const {live, wanted} of kept.filter(member => CORDON_LABEL in member.live.config.labels && member.wanted)) {
    if (wanted?.awake && live.config.labels[CORDON_LABEL] === FOR_SLEEP) continue;
    // A change that still waits for jobs lifts the cordon itself.
    if (builder.changes.some(change => change.resource === live.name && change.impact !== 'none')) continue;
    const summary = 'lift the cordon, because no change waits for its jobs any more';
    builder.add({pool, resource: live.name, action: 'repair', impact: 'none', summary}, 'change', [
      {kind: 'uncordon', pool: live.name},
    ]);
  }
}

/** GKE ignores PodDisruptionBudgets when it deletes a node pool, unless the node pool is set to respect them. */
export function deleteSteps(builder: GkePlanBuilder, pool: string, {live}: PoolMember): PoolStep[] {
  const sleeper = builder.input.observed.sleepingSlices?.get(live.name);
  if (sleeper) return [sleeper.remains ?? [], sleeper.holder].flat().map(deletionOf);
  const deletion = deletionOf(live);
  if (live.nodeDrainConfig.respectPdbDuringNodePoolDeletion) return [deletion];
  const blocker =
    builder.missingFeature('respecting disruption budgets') ??
    (live.status === 'ERROR' && `${live.name} is in ERROR, and may refuse the setting`);
  // gcloud sends the drain settings as a whole, so any that are left out would be cleared.
  const {drainGracePeriod, drainPdbTimeout} = liveSettings(live);
  const flags = [RESPECT_PDBS_FLAG, ...flagsFor({drainGracePeriod, drainPdbTimeout})];
  if (!blocker) return [{kind: 'update', pool: live.name, flags}, deletion];
  builder.warn(pool, `deleting will ignore PodDisruptionBudgets: ${blocker}.`);
  return [deletion];
}

export function deletionOf(live: NodePool): PoolStep {
  return {kind: 'delete', pool: live.name, mark: markOf(live)};
}

export function lossOf({input}: GkePlanBuilder, live: NodePool): string {
  const nodes = nodeCountOf(input.observed, live);
  return `the local data of its ${nodes === undefined ? 'nodes' : count(nodes, 'node')}`;
}

import {count} from '../../../base/text.ts';
import type {PoolStep, ApplyStage} from '../change.ts';
import {markOf} from '../marks.ts';
import {nodeCountOf} from '../observe/cluster.ts';
import type {NodePool} from '../observe/replies.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {RESPECT_PDBS_FLAG} from './flags.ts';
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
      : `${broken ? 'in ERROR, and ' : ''}more than the ${assignment.pool?.slices ?? 1} requested`;
  const summary = assignment.pool ? spare : live.config.machineType;
  const change = {pool: assignment.name, resource: live.name, action: 'delete', impact: 'destructive'} as const;
  builder.add({...change, summary, loses: lossOf(builder, live)}, stage, deleteSteps(builder, assignment.name, member));
}

/** GKE ignores PodDisruptionBudgets when it deletes a node pool, unless the node pool is set to respect them. */
export function deleteSteps(builder: GkePlanBuilder, pool: string, {live}: PoolMember): PoolStep[] {
  const deletion: PoolStep = {kind: 'delete', pool: live.name, mark: markOf(live)};
  if (live.nodeDrainConfig.respectPdbDuringNodePoolDeletion) return [deletion];
  const blocker =
    builder.missingFeature('respecting disruption budgets') ??
    (live.status === 'ERROR' && `${live.name} is in ERROR, and may refuse the setting`);
  if (!blocker) return [{kind: 'update', pool: live.name, flags: [RESPECT_PDBS_FLAG]}, deletion];
  builder.warn(pool, `deleting will ignore PodDisruptionBudgets: ${blocker}.`);
  return [deletion];
}

export function lossOf({input}: GkePlanBuilder, live: NodePool): string {
  const nodes = nodeCountOf(input.observed, live);
  return `the local data of its ${nodes === undefined ? 'nodes' : count(nodes, 'node')}`;
}

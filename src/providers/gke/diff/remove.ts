import {count} from '../../../base/text.ts';
import type {PoolStep, Stage} from '../change.ts';
import {markOf} from '../marks.ts';
import {nodeCountOf} from '../observe/cluster.ts';
import type {NodePool} from '../observe/replies.ts';
import type {Draft} from './draft.ts';
import {RESPECT_BUDGETS} from './flags.ts';
import type {Member, Roster} from './members.ts';

export function planRemoval(draft: Draft, roster: Roster, member: Member, stage: Stage): void {
  const {live, broken, misfits} = member;
  const spare =
    misfits.length > 0
      ? 'no longer fits, and is not needed'
      : `${broken ? 'in ERROR, and ' : ''}more than the ${roster.pool?.slices ?? 1} asked for`;
  const summary = roster.pool ? spare : live.config.machineType;
  const change = {pool: roster.name, resource: live.name, action: 'delete', impact: 'destructive'} as const;
  draft.add({...change, summary, loses: lossOf(draft, live)}, stage, deleteSteps(draft, roster.name, member));
}

/** GKE ignores disruption budgets when it deletes a pool, unless the pool has been told to respect them. */
export function deleteSteps(draft: Draft, pool: string, {live}: Member): PoolStep[] {
  const deletion: PoolStep = {kind: 'delete', pool: live.name, mark: markOf(live)};
  if (live.nodeDrainConfig.respectPdbDuringNodePoolDeletion) return [deletion];
  const obstacle =
    draft.lacks('respecting disruption budgets') ??
    (live.status === 'ERROR' && `${live.name} is in ERROR, and may refuse the setting`);
  if (!obstacle) return [{kind: 'update', pool: live.name, flags: [RESPECT_BUDGETS]}, deletion];
  draft.warn(pool, `deleting will ignore PodDisruptionBudgets: ${obstacle}.`);
  return [deletion];
}

export function lossOf({situation}: Draft, live: NodePool): string {
  const nodes = nodeCountOf(situation.world, live);
  return `the local data of its ${nodes === undefined ? 'nodes' : count(nodes, 'node')}`;
}

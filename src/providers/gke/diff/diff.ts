import {list} from '../../../base/text.ts';
import type {ClusterPlan} from '../../../plan/plan.ts';
import type {ClusterScope} from '../../../plan/scope.ts';
import type {GkeChange} from '../change.ts';
import type {GkePool} from '../config/pool.ts';
import {unmatchedPrices} from '../cost/node-price.ts';
import {costNotes} from '../cost/notes.ts';
import {hasNewerMarks} from '../marks.ts';
import {asAwake} from '../observe/as-awake.ts';
import type {PrerequisiteQuery} from '../observe/prerequisites.ts';
import {handlerFor} from '../operations/index.ts';
import {describeUnreadableSleep, isMarkedAsleep, wakingSizeOf} from '../sleep-marks.ts';
import {assignMembers, groupByPool, membersOf, type PoolAssignment} from './assignment.ts';
import {GkePlanBuilder, type GkePlanInput} from './plan-builder.ts';
import {planCleanup} from './remove.ts';
import {adviseOnSleep} from './sleep-advice.ts';
import {withChangedSleepers} from './slice-sleep.ts';
import {summarisePool, summariseSleeper} from './summary.ts';

export interface GkeDiff {
  /** The changes to one node pool are listed in the order in which they must run. */
  plan: ClusterPlan<GkeChange>;
  /** If there are any, the plan must not be used. */
  problems: string[];
  refusedPools: ReadonlySet<string>;
  query: PrerequisiteQuery;
}

/** Plans the scope's operation against the observed cluster. Does no I/O. */
export function diff(input: GkePlanInput, scope: ClusterScope): GkeDiff {
  const handler = handlerFor(scope);
  const builder = new GkePlanBuilder({...input, observed: asAwake(input.observed)});
  const assignments = assignPools(builder, scope, handler.desiredPools(input.cluster));
  const created = handler.planChanges(builder, assignments, scope);
  const pools = assignments.map(assignment => {
    if (scope.operation.leavesTargets === 'unchanged') return summariseSleeper(builder, assignment);
    planCleanup(builder, assignment);
    const summary = summarisePool(builder, assignment, created);
    adviseOnSleep(builder, assignment, summary);
    return summary;
  });
  const {changes, skipped, warnings, notes, problems, refusedPools, query} = builder;
  const plan = {
    changes,
    pools,
    skipped,
    warnings: [...warnings, ...unmatchedPrices(input.policy)],
    notes: [...notes, ...costNotes({changes, pools}, input.policy)],
  };
  return {plan, problems: [...problems], refusedPools, query};
}

function assignPools(builder: GkePlanBuilder, scope: ClusterScope, desired: readonly GkePool[]): PoolAssignment[] {
  const {owner, cluster, observed} = builder.input;
  const groups = [...groupByPool(owner, cluster, observed.cluster.nodePools, desired)];
  return groups
    .filter(([name]) => scope.includes(name))
    .map(([name, livePools]) => {
      const newer = livePools.filter(hasNewerMarks).map(live => live.name);
      if (newer.length > 0)
        builder.refuse(name, [], `a newer release of nodepool labelled ${list(newer, {max: 3})}. Use that release.`);
      for (const live of livePools.filter(each => isMarkedAsleep(each) && !wakingSizeOf(each)))
        builder.refuse(name, [], describeUnreadableSleep(live));
      const pool = desired.find(each => each.name === name);
      const assignment = assignMembers(builder.input, name, pool, livePools);
      const unsettled = livePools.filter(live => ['PROVISIONING', 'STOPPING'].includes(live.status));
      if (unsettled.length === 0) return withChangedSleepers(builder, assignment);
      // The pool's other slices cannot be planned either until that operation has ended.
      for (const live of unsettled)
        builder.skip(name, live.name, `GKE is still ${live.status === 'STOPPING' ? 'deleting' : 'creating'} it`);
      return {name, kept: membersOf(assignment), rebuilt: [], surplus: [], saved: [], missing: 0};
    });
}

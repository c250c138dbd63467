// Puts each pool to sleep or wakes it, by its `awake` hours. No other difference from the file is planned.
import {isOpen} from '../../../base/weekly-hours.ts';
import {SLEEP} from '../../../plan/operations/sleep.ts';
import type {GkePool} from '../config/pool.ts';
import type {PoolAssignment} from '../diff/assignment.ts';
import type {GkePlanBuilder} from '../diff/plan-builder.ts';
import {cannotSleep, wakeEndOf} from '../diff/sleep-advice.ts';
import {planSliceSleep} from '../diff/slice-sleep.ts';
import {ownMembersOf, planWake} from '../diff/wake.ts';
import {liveSliceSize} from '../observe/pool-facts.ts';
import type {GkeOperationHandler} from './handler.ts';

export const sleep: GkeOperationHandler = {
  operation: SLEEP,
  desiredPools: cluster => cluster.pools,

  planChanges(builder, assignments) {
    const {input} = builder;
    for (const assignment of assignments) {
      const {pool} = assignment;
      if (!pool?.awake) continue;
      if (isOpen(pool.awake, input.timeOfDay()) || wakeEndOf(input, assignment)) planWake(builder, pool, assignment);
      else planSleep(builder, pool, assignment);
    }
    return [];
  },
};

function planSleep(builder: GkePlanBuilder, pool: GkePool, assignment: PoolAssignment): void {
  // The next run is only an hour away, so this one does not hold the lock to wait.
  const rollout = {jobs: pool.rollout?.jobs ?? 'wait', jobsTimeout: pool.rollout?.jobsTimeout ?? 0};
  for (const member of ownMembersOf(assignment)) {
    const {live} = member;
    if (builder.input.observed.asleep?.has(live.name)) continue;
    if (cannotSleep(live)) builder.warn(pool.name, `${live.name} cannot sleep, because it needs the autoscaler.`);
    // During a rolling update its size includes surge nodes.
    else if (live.status === 'RECONCILING') builder.skip(pool.name, live.name, 'GKE is still changing it');
    else if (liveSliceSize(live)) planSliceSleep(builder, {...assignment, pool}, member, rollout);
    else
      builder.add(
        {
          pool: pool.name,
          resource: live.name,
          action: 'resize',
          impact: 'destructive',
          summary: 'sleep, with no nodes',
        },
        'change',
        [{kind: 'sleep', pool: live.name}],
        {rollout},
      );
  }
}

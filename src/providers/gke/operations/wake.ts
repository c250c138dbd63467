// Wakes pools, and keeps them awake for a time.
import {formatDuration, parseDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import {WAKE} from '../../../plan/operations/wake.ts';
import {ownMembersOf, planWake} from '../diff/wake.ts';
import type {GkeOperationHandler} from './handler.ts';

export const wake: GkeOperationHandler = {
  operation: WAKE,
  desiredPools: cluster => cluster.pools,

  planChanges(builder, assignments, scope) {
    const {cluster} = builder.input;
    const forMs = durationOf(scope.operation.argument ?? '');
    const sleepers = cluster.pools.filter(({name, awake}) => awake && scope.includes(name));
    if (sleepers.length === 0)
      builder.refuseAt([], `${cluster.name}: none of these pools has "awake". Name only pools that sleep.`);
    for (const assignment of assignments) {
      const {pool} = assignment;
      if (!pool?.awake) continue;
      // This goes first, so that `resume` finishes a wake that fails, instead of undoing it.
      for (const {live} of ownMembersOf(assignment)) {
        const labelled = builder.input.observed.sleepingSlices?.get(live.name)?.holder ?? live;
        const summary = `stay awake for ${formatDuration(forMs)} from the apply`;
        builder.add({pool: pool.name, resource: live.name, action: 'update', impact: 'none', summary}, 'prepare', [
          {kind: 'stay-awake', pool: live.name, labelled: labelled.name, forMs},
        ]);
      }
      planWake(builder, pool, assignment);
    }
    return [];
  },
};

/** The command line passes any text on. */
function durationOf(argument: string): number {
  const {pattern, expected} = WAKE.parameter;
  const ms = pattern.test(argument) ? parseDuration(argument) : undefined;
  if (!ms) throw new UserError(`--wake needs ${expected}, not ${JSON.stringify(argument.slice(0, 40))}.`);
  return ms;
}

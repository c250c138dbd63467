import {createStepsOf} from '../change.ts';
import type {GkePool} from '../config/pool.ts';
import {flagOf} from '../gcloud/flags.ts';
import {membersOf, type PoolAssignment} from './assignment.ts';
import type {GkePlanBuilder} from './plan-builder.ts';

/** Runs once the pool's changes are planned. */
export function checkAgainstPolicy(
  builder: GkePlanBuilder,
  {name, extraArgs, serviceAccount}: GkePool,
  assignment: PoolAssignment,
): void {
  const {allow, path} = builder.input.policy;
  for (const [index, flag] of extraArgs.map(flagOf).entries()) {
    if (allow.gcloudFlags.includes(flag)) continue;
    builder.refuse(
      name,
      ['extraArgs', index],
      `the policy does not allow ${flag}. Add it to "allow.gcloudFlags" in ${path}.`,
    );
  }
  if (serviceAccount === undefined || allow.serviceAccounts.includes(serviceAccount)) return;
  // Naming the account that the pool runs as grants nothing. But once its last node pool has been deleted, a retry
  // could no longer show that, so such a plan needs the policy's consent beforehand.
  const holders = membersOf(assignment).filter(
    ({live}) => live.config.serviceAccount === serviceAccount && !builder.input.observed.sleepingSlices?.has(live.name),
  );
  const deletedFirst = builder.changes.filter(
    change => change.pool === name && createStepsOf(change).some(({pool}) => pool === change.resource),
  );
  if (holders.length > 1 || holders.some(({live}) => !deletedFirst.some(({resource}) => resource === live.name)))
    return;
  builder.refuse(
    name,
    ['serviceAccount'],
    `the policy does not allow the service account ${serviceAccount}. Add it to "allow.serviceAccounts" in ${path}.`,
  );
}

import {list} from '../../../base/text.ts';
import type {Policy} from '../../../config/policy.ts';
import {targetOf} from '../../../config/target.ts';
import {billedChanges} from '../../../plan/cost.ts';
import type {ClusterPlan} from '../../../plan/plan.ts';
import {PRICES_DATE} from './list-prices.ts';

/** What a plan's costs rest on, and which prices it lacks. */
export function costNotes(plan: Pick<ClusterPlan, 'pools' | 'changes'>, policy: Policy): string[] {
  const pools = billedChanges(plan);
  const missing = pools.flatMap(pool =>
    pool.unpriced
      ? [`${targetOf(pool)}: there is no price for ${list(pool.unpriced)}. Add it to "prices" in ${policy.path}.`]
      : [],
  );
  if (!pools.some(({cost}) => cost && (cost.before > 0 || cost.after > 0 || cost.most))) return missing;
  const own = Object.keys(policy.prices).length > 0 ? "the policy's prices, and otherwise " : '';
  const basis = `Costs are estimates from ${own}US list prices of ${PRICES_DATE}. They leave out disks, network and discounts.`;
  return [...missing, basis];
}

// What a plan does to the bill. Amounts are in US dollars an hour, and null is an amount that is unknown.
import {formatDollars} from '../base/money.ts';
import {list} from '../base/text.ts';
import type {Policy} from '../config/policy.ts';
import {targetOf} from '../config/target.ts';
import type {ClusterPlan, CostChange, PoolSummary} from './plan.ts';

/** A twelfth of a year, as cloud price lists count it. */
export const HOURS_PER_MONTH = 730;

/** The pools that the plan changes, among those that a provider bills for. */
export function billedChanges({pools, changes}: Pick<ClusterPlan, 'pools' | 'changes'>): PoolSummary[] {
  const changed = new Set(changes.map(targetOf));
  return pools.filter(pool => pool.costChange && changed.has(targetOf(pool)));
}

/** The sum over the pools whose amount is known, and the pools for which it is not. */
export function totalChange(pools: readonly PoolSummary[], key: keyof CostChange) {
  return {
    monthly: Math.round(pools.reduce((sum, pool) => sum + (pool.costChange?.[key] ?? 0), 0) * HOURS_PER_MONTH),
    unknown: pools.filter(pool => pool.costChange?.[key] === null),
  };
}

/** Why the policy's `limits.costPerMonth` forbids the plan. */
export function excessiveCost(plan: ClusterPlan, policy: Policy): string[] {
  const limit = policy.limits.costPerMonth;
  if (limit === undefined) return [];
  const pools = billedChanges(plan);
  const {monthly, unknown} = totalChange(pools, 'most');
  const rule = `${policy.locate(['limits', 'costPerMonth'])}: a plan may add ${formatDollars(limit)} a month`;
  const reasons = unknown.map(
    pool =>
      `${rule}, and the cost of ${targetOf(pool)} is unknown: there is no price for ${list(pool.unpriced ?? [])}. Add it to "prices" first.`,
  );
  if (monthly <= limit) return reasons;
  const growing = pools.filter(pool => (pool.costChange?.most ?? 0) > 0).map(targetOf);
  const excess = `${rule}, and this one could add an estimated ${formatDollars(monthly)}, in ${list(growing, {max: 8})}.`;
  const counted = 'Autoscaled pools count at their maximum, and a fallback at its most expensive step.';
  return [...reasons, `${excess} ${counted} Ask for less, or raise "costPerMonth" first.`];
}

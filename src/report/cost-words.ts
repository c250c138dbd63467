// The wording of costs, shared by the plan and the status. They are kept by the hour, and shown by the month.
import {formatDollars} from '../base/money.ts';
import {count} from '../base/text.ts';
import type {ResourceStatus} from '../plan/cluster-client.ts';
import {billedChanges, HOURS_PER_MONTH, totalChange} from '../plan/cost.ts';
import type {Plan, PoolSummary} from '../plan/plan.ts';

const PAID_FOR = 'already paid for';

const monthly = (hourly: number) => formatDollars(hourly * HOURS_PER_MONTH);
const signed = (amount: number) => `${amount < 0 ? '-' : '+'}${formatDollars(Math.abs(amount))}`;

/** `, estimated +$784,896 a month`, to follow the headline. Empty if the plan cannot change the cost. */
export function costSuffix(plan: Plan): string {
  const pools = billedChanges(plan);
  const [expected, most] = [totalChange(pools, 'expected'), totalChange(pools, 'most')];
  const unknown = new Set([...expected.unknown, ...most.unknown]).size;
  const ceiling = most.monthly > expected.monthly && unknown === 0 ? ` (up to ${signed(most.monthly)})` : '';
  return [
    (expected.monthly !== 0 || ceiling) && `, estimated ${signed(expected.monthly)} a month${ceiling}`,
    unknown > 0 && `, cost unknown for ${count(unknown, 'pool')}`,
  ]
    .filter(Boolean)
    .join('');
}

/** `$0 → $284/month (up to $2,836)`. Undefined for a pool that no provider bills for. */
export function costCell({cost, nodes, reservedNodes}: PoolSummary): string | undefined {
  if (cost === undefined) return undefined;
  if (cost === null) return 'unknown';
  const side = (key: 'before' | 'after') =>
    nodes[key] > 0 && reservedNodes?.[key] === nodes[key] ? PAID_FOR : monthly(cost[key]);
  const [before, after] = [side('before'), side('after')];
  const isReservedOrEmpty = cost.before === 0 && after === PAID_FOR;
  const change = before === after || isReservedOrEmpty ? after : `${before} → ${after}`;
  const remarks = [
    after !== PAID_FOR && reservedNodes?.after && `${count(reservedNodes.after, 'node')} ${PAID_FOR}`,
    cost.most === null && 'may rise by an unknown amount',
    cost.most !== null && cost.most > cost.after && `up to ${monthly(cost.most)}/month`,
  ].filter(Boolean);
  return `${change}${after === PAID_FOR ? '' : '/month'}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`;
}

export function statusCostCell({cost, reserved}: ResourceStatus): string | undefined {
  if (cost === undefined) return undefined;
  if (reserved) return PAID_FOR;
  return cost === null ? 'unknown' : `${monthly(cost)}/month`;
}

/** The total of a status, if any of it is known and billed by the hour. */
export function statusCostLines(resources: readonly ResourceStatus[]): string[] {
  const total = resources.reduce((sum, {cost}) => sum + (cost ?? 0), 0);
  if (total === 0) return [];
  const unknown = resources.filter(({cost}) => cost === null).length;
  const omitted = [
    resources.some(({reserved}) => reserved) && 'reserved nodes',
    unknown > 0 && `${count(unknown, 'node pool')} of unknown cost`,
  ].filter(Boolean);
  const rest = omitted.length > 0 ? `, not counting ${omitted.join(' and ')}` : '';
  return [`Estimated cost: ${monthly(total)} a month${rest}.`];
}

// A wake makes a new node pool from the file, so it must not bring in changes that nobody has approved.
import type {GkePool} from '../config/pool.ts';
import type {PoolAssignment, PoolMember} from './assignment.ts';
import {planKept} from './kept-pool.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {checkAgainstPolicy} from './policy-checks.ts';
import {ReservationTracker} from './reservation-tracker.ts';

export function differsFromFile(builder: GkePlanBuilder, pool: GkePool, member: PoolMember): boolean {
  const scratch = builder.scratch();
  planKept(scratch, new ReservationTracker(scratch), member.wanted ?? pool, member, 'change');
  return scratch.changes.length + member.replaceReasons.length > 0;
}

export function whyNotAsFile(
  builder: GkePlanBuilder,
  pool: GkePool,
  assignment: PoolAssignment,
  member: PoolMember,
): string | undefined {
  if (differsFromFile(builder, pool, member) || assignment.surplus.includes(member))
    return `${member.live.name} differs from the pools file. Apply the file first`;
  const scratch = builder.scratch();
  checkAgainstPolicy(scratch, pool, assignment);
  return problemsOf(scratch);
}

/** As part of a sentence. */
export function problemsOf({problems}: GkePlanBuilder): string | undefined {
  return [...problems].join(' ').replace(/\.$/, '') || undefined;
}

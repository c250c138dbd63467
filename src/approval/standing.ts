// Standing approvals: what a deferred apply leaves on the state branch for `resume`. A writer can forge one, so it only
// says where to look. The approvals are read from GitHub again, and the fingerprints must hash to the approved id.
import {z} from 'zod';
import {targetOf, type Target} from '../config/target.ts';
import {ACTIONS, IMPACTS, planIdOf} from '../plan/plan.ts';
import type {Outcome} from '../plan/progress.ts';

const identity = {
  cluster: z.string(),
  pool: z.string().nullable(),
  resource: z.string(),
  action: z.enum(ACTIONS),
  impact: z.enum(IMPACTS),
};

const optionalText = z.string().nullable();

const job = z.object({
  namespace: z.string(),
  name: z.string(),
  node: z.string(),
  accelerators: optionalText,
  startedAt: optionalText,
  age: optionalText,
});

/** What the thread's comment shows of a change. */
export const trackedChange = z.object({
  ...identity,
  state: z.enum(['waiting', 'deferred', 'done']).catch('waiting'),
  step: z.string().optional(),
  waitsFor: z.enum(['time', 'jobs', 'change']).optional(),
  values: z.array(z.object({key: z.string(), before: optionalText, after: optionalText})).optional(),
  evicted: z.array(job).optional(),
  mayBeCordoned: z.boolean().optional(),
});

export const standingApproval = z.looseObject({
  /** The pools file's `name`. */
  name: z.string(),
  planId: z.string(),
  /** The apply that wrote it. */
  holder: z.string(),
  fingerprints: z.array(z.string()),
  /** The approved changes that a provider needs whole, to recognise what is left of them. */
  kept: z.array(z.object({...identity, details: z.record(z.string(), z.json())})),
  /** The request, and the targets that it resolved to. */
  operation: z.string(),
  targets: z.array(z.string()),
  resolvedTargets: z.array(z.string()),
  /** A hash of each changed target's definition. */
  definitions: z.record(z.string(), z.string()),
  /** The targets that had a window. */
  windowed: z.array(z.string()).optional(),
  /** Both are absent for an unattended apply. */
  thread: z.number().optional(),
  comment: z.number().optional(),
  /** The pull request whose changes these are, and its last head that had these definitions. */
  pull: z.object({number: z.number(), head: z.string()}).optional(),
  approvals: z.array(z.object({key: z.string(), login: z.string(), at: z.number(), commentId: z.number().optional()})),
  /** Who added `--now`. */
  overriddenBy: z.string().optional(),
  /** The earliest of its approvals, or the start of an unattended apply. */
  since: z.iso.datetime(),
  changes: z.array(trackedChange),
  notes: z.array(z.string()),
  /** Why the last attempt to resume changed nothing. */
  obstacle: z.string().optional(),
});

export type StandingApproval = z.output<typeof standingApproval>;
export type TrackedChange = z.output<typeof trackedChange>;

/** Its reasons to wait may have been updated, but no apply has run since. */
export function isSameRecord(a: StandingApproval, b: StandingApproval | undefined): boolean {
  return a.holder === b?.holder;
}

export function isIntact({name, planId, fingerprints}: StandingApproval): boolean {
  return planIdOf(name, fingerprints) === planId;
}

export function changesLeftIn({changes}: StandingApproval): TrackedChange[] {
  return changes.filter(({state}) => state !== 'done');
}

export function targetsLeftIn(standing: StandingApproval): Target[] {
  return [...new Set(changesLeftIn(standing).map(targetOf))];
}

export function outcomeOf(standing: StandingApproval): Outcome {
  const {planId: id, notes} = standing;
  const changes = standing.changes.map(change => ({...change, summary: ''}));
  const result = changesLeftIn(standing).length > 0 ? 'deferred' : 'applied';
  return {formatVersion: 1, id, result, changes, skipped: [], errors: [], notes, warnings: []};
}

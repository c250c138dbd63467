// Compares a new plan with one that was approved and partly applied.
import {targetOf, type Target} from '../config/target.ts';
import {fingerprintOf, fingerprintsOf, identityOf, type Change, type ChangeIdentity, type Plan} from '../plan/plan.ts';
import {Schedule} from '../plan/schedule.ts';
import {providerOf} from '../providers/index.ts';
import type {Workspace} from './workspace.ts';

export interface ApprovedChanges {
  /** They must be known to hash to the approved id. */
  fingerprints: readonly string[];
  /** One counts only if its fingerprint is among them. */
  kept: readonly ChangeIdentity[];
  /** The targets that had a window. A fingerprint cannot show that one is gone. */
  windowed?: readonly Target[];
}

const remaindersOf = (workspace: Workspace, {cluster}: Change) => providerOf(workspace.cluster(cluster)).remainders;

export function approvedChangesOf(workspace: Workspace, plan: Plan): {fingerprints: string[]; kept: ChangeIdentity[]} {
  const kept = plan.changes.filter(change => remaindersOf(workspace, change)?.keeps?.(change));
  return {fingerprints: fingerprintsOf(plan), kept: kept.map(identityOf)};
}

/** The changes that are neither approved, nor what is left of one that is. */
export function unapprovedChanges(workspace: Workspace, plan: Plan, {fingerprints, kept}: ApprovedChanges): Change[] {
  const approved = new Set(fingerprints);
  const isApproved = (change: ChangeIdentity) => approved.has(fingerprintOf(change));
  return plan.changes.filter(
    change =>
      !isApproved(change) &&
      !remaindersOf(workspace, change)?.earlierFormsOf(identityOf(change), kept).some(isApproved),
  );
}

/** The targets whose window is not the one that was approved. */
export function targetsWithNewWindows(
  {policy, file}: Workspace,
  {schedule = []}: Plan,
  {fingerprints, windowed = []}: ApprovedChanges,
): Target[] {
  const present = new Schedule(policy, file.clusters, {});
  const changed = schedule
    .filter(entry => fingerprintsOf({changes: [], schedule: [entry]}).some(each => !fingerprints.includes(each)))
    .map(targetOf);
  return [...changed, ...windowed.filter(target => !present.hasWindow(target))];
}

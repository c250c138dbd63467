import {allOrThrow, messageOf, Refusal} from '../base/errors.ts';
import {groupBy} from '../base/group-by.ts';
import {list} from '../base/text.ts';
import {targetOf, type Target} from '../config/target.ts';
import type {PreparedPlan} from '../plan/cluster-client.ts';
import {fingerprintOf, type Change, type Plan} from '../plan/plan.ts';
import {Progress, type Outcome} from '../plan/progress.ts';
import {refuseUnnamedDeletions} from '../plan/safety.ts';
import {Schedule} from '../plan/schedule.ts';
import {planPools, type PlanResult} from './plan.ts';
import type {Workspace} from './workspace.ts';

export interface ApplyOptions {
  allowDelete: readonly Target[];
  /** The targets whose changes do not wait for jobs. */
  allowEvict?: readonly Target[];
  /** Overrides windows and freezes. */
  now?: boolean;
  /** The plan's changes that must not be made. They are left out of the outcome too. */
  leaveOut?: readonly Change[];
  /** Who is applying, as shown to anyone who finds the lock held. */
  holder: string;
  stop: AbortSignal;
  /** Called just before the first change, to consume the approval. If it throws, nothing changes. */
  beforeFirstChange?(progress: Progress): Promise<void>;
}

/** The plan is no longer the one that was approved. */
export class PlanChanged extends Refusal {
  readonly plan: Plan;

  constructor(approvedId: string, plan: Plan) {
    super(`The plan is now ${plan.id}, not ${approvedId}: the file or the clusters changed. Nothing was applied.`);
    this.plan = plan;
  }
}

/** Applies an approved plan. It throws only before the first change; later failures are in the outcome. */
export async function applyPlan(workspace: Workspace, approved: PlanResult, options: ApplyOptions): Promise<Outcome> {
  if (approved.plan.changes.length === 0) return new Progress(approved.plan, options.stop).outcome();
  refuseUnnamedDeletions(approved.plan, options.allowDelete);

  return withLocks(workspace, changedClusters(approved.plan), options.holder, async () => {
    // Plan again under the lock: the cluster may have changed since the approved plan was made.
    const {plan, parts} = await planPools(workspace, approved.scope);
    if (plan.id !== approved.plan.id) throw new PlanChanged(approved.plan.id, plan);
    const changing = [...parts.values()].filter(part => part.plan.changes.length > 0);
    await allOrThrow(changing.map(async part => part.preflight?.()));

    const progress = startProgress(workspace, {...approved, plan}, options);
    if (options.stop.aborted) return progress.outcome();
    await options.beforeFirstChange?.(progress);
    await Promise.all(changing.map(part => applyPart(part, progress).catch(error => progress.failCluster(error))));
    return progress.outcome();
  });
}

function startProgress(workspace: Workspace, {plan, scope}: PlanResult, options: ApplyOptions): Progress {
  const {policy, file, runtime, timeOfDay} = workspace;
  const gate = options.now ? undefined : new Schedule(policy, file.clusters, scope.operation).gate(timeOfDay);
  const leftOut = new Set(options.leaveOut?.map(fingerprintOf));
  const changes = new Set(plan.changes.filter(change => leftOut.size === 0 || !leftOut.has(fingerprintOf(change))));
  const reasonToWait = (change: Change) => (changes.has(change) ? gate?.(change) : 'it was not approved');
  const progress = new Progress({...plan, changes: [...changes]}, options.stop, {
    clock: runtime.clock,
    allowEvict: options.allowEvict,
    reasonToWait,
  });
  const overridden = (plan.schedule ?? []).filter(({waits}) => waits && options.now).map(targetOf);
  if (overridden.length > 0) progress.note(`--now overrode the window or freeze of ${list(overridden, {max: 10})}.`);
  return progress;
}

/** If all of a cluster's changes must wait, nothing at all is run on it. */
async function applyPart(part: PreparedPlan, progress: Progress): Promise<void> {
  const {changes} = part.plan;
  if (!changes.every(change => progress.reasonToWait(change))) return part.apply(progress);
  for (const change of changes) progress.defer(change, progress.reasonToWait(change) ?? '', 'time');
}

/** Lifts the cordons that these deferred changes have left. Returns the resources that had one. */
export async function liftCordons(
  workspace: Workspace,
  changes: readonly Pick<Change, 'cluster' | 'resource'>[],
  holder: string,
): Promise<string[]> {
  const byCluster = groupBy(changes, ({cluster}) => cluster);
  return withLocks(workspace, [...byCluster.keys()].sort(), holder, async () => {
    const lifts = [...byCluster].map(
      async ([cluster, own]) => workspace.client(cluster).liftCordons?.(own.map(({resource}) => resource)) ?? [],
    );
    return (await allOrThrow(lifts)).flat();
  });
}

export function changedClusters(plan: Plan): string[] {
  return [...new Set(plan.changes.map(change => change.cluster))].sort();
}

async function withLocks<T>(workspace: Workspace, clusters: string[], holder: string, work: () => Promise<T>) {
  const held: [cluster: string, release: () => Promise<void>][] = [];
  try {
    for (const cluster of clusters) held.push([cluster, await workspace.client(cluster).lock(holder)]);
    return await work();
  } finally {
    const {log} = workspace.runtime;
    await Promise.all(held.map(([cluster, release]) => release().catch(error => log.warn(cluster, messageOf(error)))));
  }
}

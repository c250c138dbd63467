import {allOrThrow, messageOf, Refusal} from '../base/errors.ts';
import type {Target} from '../config/target.ts';
import type {Plan} from '../plan/plan.ts';
import {Progress, type Outcome} from '../plan/progress.ts';
import {refuseUnnamedDeletions} from '../plan/safety.ts';
import {planPools, type PlanResult} from './plan.ts';
import type {Workspace} from './workspace.ts';

export interface ApplyOptions {
  allowDelete: readonly Target[];
  /** The targets whose changes do not wait for jobs. */
  allowEvict?: readonly Target[];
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

    const progress = new Progress(plan, options.stop, {clock: workspace.runtime.clock, allowEvict: options.allowEvict});
    if (options.stop.aborted) return progress.outcome();
    await options.beforeFirstChange?.(progress);
    await Promise.all(changing.map(part => part.apply(progress).catch(error => progress.failCluster(error))));
    return progress.outcome();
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

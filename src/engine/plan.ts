import {allOrThrow, Refusal, UserError} from '../base/errors.ts';
import {didYouMean, list} from '../base/text.ts';
import type {Cluster} from '../config/cluster.ts';
import {splitTarget, targetOf, type Target} from '../config/target.ts';
import type {PreparedPlan} from '../plan/cluster-client.ts';
import type {Operation} from '../plan/operations/operation.ts';
import {assemblePlan, type Plan} from '../plan/plan.ts';
import {refuseAgainstPolicy} from '../plan/safety.ts';
import {Schedule} from '../plan/schedule.ts';
import {currentAndFormerNames, poolTargets, type Scope} from '../plan/scope.ts';
import {providerOf, PROVIDERS} from '../providers/index.ts';
import type {Provider} from '../providers/provider.ts';
import type {Workspace} from './workspace.ts';

export interface PlanResult {
  plan: Plan;
  scope: Scope;
  /** By cluster. */
  parts: ReadonlyMap<string, PreparedPlan>;
}

/** Plans every cluster in scope in parallel, and changes nothing. */
export async function planPools(workspace: Workspace, scope: Scope): Promise<PlanResult> {
  const clusters = workspace.clustersIn(scope);
  for (const {cluster} of clusters) refuseUnsupported(cluster, scope.operation);
  if (scope.operation.needsOneCluster) refuseAllButOneCluster(scope);
  const planning = clusters.map(async ({cluster, part}) => {
    return [cluster.name, await workspace.client(cluster.name).plan(part)] as const;
  });
  const parts = new Map(await allOrThrow(planning));
  const plans = [...parts.values()].map(part => part.plan);
  const schedule = new Schedule(workspace.policy, workspace.file.clusters, scope.operation);
  const scheduled = plans.map(part => ({
    ...part,
    schedule: schedule.describe(part.changes, workspace.timeOfDay()),
    warnings: [...part.warnings, ...schedule.warnings(part.changes)],
  }));
  const plan = assemblePlan(workspace.file.owner, scheduled);
  refuseAgainstPolicy(plan, workspace.file.clusters, workspace.policy);
  return {plan, scope, parts};
}

function refuseAllButOneCluster({targets, operation}: Scope): void {
  const [first = 'CLUSTER', ...others] = targets;
  const {cluster, pool} = splitTarget(first);
  if (targets.length > 0 && others.length === 0 && pool === undefined) return;
  throw new Refusal(`--${operation.name} acts on one whole cluster. Name it as the only target, such as: ${cluster}`);
}

function refuseUnsupported(cluster: Cluster, operation: Operation): void {
  const supports = ({operations}: Provider) => operations.some(({name}) => name === operation.name);
  if (supports(providerOf(cluster))) return;
  const supporting = PROVIDERS.filter(supports).map(({name}) => name);
  if (supporting.length === 0) throw new Refusal(`No provider supports --${operation.name}.`);
  throw new Refusal(
    `${cluster.name}: --${operation.name} is for ${list(supporting)} clusters, and this one's provider is ${cluster.provider}. ` +
      'Name only targets that support it.',
  );
}

/** A mistyped pool has no changes, which would look like success. Call this for targets that a user typed. */
export function refuseUnknownPools({file}: Workspace, plan: Plan, typed: readonly Target[]): void {
  const listed = poolTargets(file.clusters);
  const known = new Set([
    ...listed.flatMap(pool => currentAndFormerNames(file.clusters, pool)),
    ...plan.pools.map(targetOf),
  ]);
  const unknown = typed.find(target => splitTarget(target).pool !== undefined && !known.has(target));
  if (unknown === undefined) return;
  throw new UserError(`There is no pool ${unknown}, in ${file.path} or on its cluster.${didYouMean(unknown, listed)}`);
}

import {throwAll, UserError} from '../../../base/errors.ts';
import type {Secrets} from '../../../config/secrets.ts';
import type {ProviderContext} from '../../../plan/cluster-client.ts';
import type {Skipped} from '../../../plan/plan.ts';
import type {ClusterScope} from '../../../plan/scope.ts';
import {SERVERS, type K3sCluster} from '../config/cluster.ts';
import type {ObservedState} from '../observe/state.ts';
import type {Task} from './tasks.ts';

/** Everything that a diff depends on. */
export interface PlanInput extends Pick<ProviderContext, 'owner' | 'locate' | 'commandFor'> {
  cluster: K3sCluster;
  secrets: Secrets;
  scope: ClusterScope;
  observed: ObservedState;
  /** The newest release of each channel that `channelsToCross` named. */
  channels: ReadonlyMap<string, string>;
}

/** A diff's input, with the problems, warnings and skipped nodes collected so far. */
export interface PlanBuilder extends PlanInput {
  problems: UserError[];
  warnings: string[];
  notes: string[];
  skipped: Skipped[];
}

export function newPlanBuilder(input: PlanInput): PlanBuilder {
  return {...input, problems: [], warnings: [], notes: [], skipped: []};
}

/** Whether the operation applies the pools file. Only then do mistakes in what the file asks for matter. */
export function appliesFile({operation}: ClusterScope): boolean {
  return operation.leavesTargets === 'as-file' || operation.leavesTargets === 'as-backup';
}

export function removesTargets({operation}: ClusterScope): boolean {
  return operation.leavesTargets === 'removed';
}

export function refuse(builder: PlanBuilder, message: string): void {
  builder.problems.push(new UserError(message));
}

/** `heldBack` is the summary of the change that is due, if one is known to be. */
export function skip(builder: PlanBuilder, pool: string, resource: string, reason: string, heldBack?: string): void {
  builder.skipped.push({cluster: builder.cluster.name, pool, resource, reason, ...(heldBack && {heldBack})});
}

/** Leaves out a task that is due. */
export function holdBack(builder: PlanBuilder, {pool, resource, summary}: Task<unknown>, reason: string): void {
  skip(builder, pool ?? SERVERS, resource, reason, summary);
}

/** What the operation does to every node in scope, whatever its state. Undefined if that depends on the node. */
export function changeDueEverywhere({operation}: ClusterScope): string | undefined {
  return operation.leavesTargets === 'as-file' ? undefined : operation.name;
}

/** Throws every problem at once. */
export function throwIfProblems({problems}: PlanBuilder): void {
  throwAll(problems);
}

import type {Operation} from '../../../plan/operations/operation.ts';
import type {ClusterScope} from '../../../plan/scope.ts';
import type {PlanInput} from '../diff/plan-builder.ts';
import type {TaskPlan} from '../diff/tasks.ts';
import type {ClusterContext} from '../observe/observe.ts';
import type {ObservedState} from '../observe/state.ts';
import type {Step} from '../steps/execution.ts';

/** How k3s plans and applies one operation. */
export interface K3sOperation {
  operation: Operation;
  /** The release channels whose newest version `diff` needs. */
  channels?(input: Omit<PlanInput, 'channels'>): string[];
  /** Reads what only this operation needs. */
  observeMore?(context: ClusterContext, observed: ObservedState, scope: ClusterScope): Promise<Partial<ObservedState>>;
  /** Does no I/O. Throws a `UserError` with every reason why there can be no plan. */
  diff(input: PlanInput): TaskPlan;
  steps(taskPlan: TaskPlan): readonly Step[];
}

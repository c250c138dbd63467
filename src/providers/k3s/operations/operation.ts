import type {Operation} from '../../../plan/operations/operation.ts';
import type {PlanInput} from '../diff/plan-builder.ts';
import type {TaskPlan} from '../diff/tasks.ts';
import type {Step} from '../steps/execution.ts';

/** How k3s plans and applies one operation. */
export interface K3sOperation {
  operation: Operation;
  /** The release channels whose newest version `diff` needs. */
  channels?(input: Omit<PlanInput, 'channels'>): string[];
  /** Does no I/O. Throws a `UserError` with every reason why there can be no plan. */
  diff(input: PlanInput): TaskPlan;
  steps(taskPlan: TaskPlan): readonly Step[];
}

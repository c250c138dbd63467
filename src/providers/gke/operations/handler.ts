import type {Operation} from '../../../plan/operations/operation.ts';
import type {ClusterScope} from '../../../plan/scope.ts';
import type {GkeCluster} from '../config/cluster.ts';
import type {GkePool} from '../config/pool.ts';
import type {PoolAssignment} from '../diff/assignment.ts';
import type {GkePlanBuilder} from '../diff/plan-builder.ts';
import type {ResolvedPoolSpec} from '../diff/pool-spec.ts';

/** How the GKE provider plans one operation. Each change lists its own steps, which `steps/apply-changes.ts` runs. */
export interface GkeOperationHandler {
  operation: Operation;
  /** The pools of the file that should exist afterwards. Only these adopt node pools, or have their keys compared. */
  desiredPools(cluster: GkeCluster): readonly GkePool[];
  /** Adds the changes to the builder, and returns the spec of each node pool that they create. Does no I/O. */
  planChanges(builder: GkePlanBuilder, assignments: readonly PoolAssignment[], scope: ClusterScope): ResolvedPoolSpec[];
}

import type {Change} from '../../plan/plan.ts';
import type {XpkResources} from './observe/xpk-config-map.ts';

/** One GKE operation on one node pool. `flags` are gcloud's, beyond those that say where the cluster is. */
export type PoolStep =
  | {kind: 'create'; pool: string; flags: string[]; beta?: true}
  | {kind: 'update' | 'resize' | 'upgrade'; pool: string; flags: string[]}
  /** `mark` is what the pool must still be marked as. */
  | {kind: 'delete'; pool: string; mark: string};

export type GkeStep =
  | PoolStep
  | {kind: 'workload-policy'; name: string; topology: string}
  | {kind: 'config-map'; name: string; data: XpkResources};

/** In order. `release` gives back reserved nodes that `change` needs; `retire` deletes all else that is to go. */
export const STAGES = ['prepare', 'release', 'change', 'retire', 'record'] as const;
export type ApplyStage = (typeof STAGES)[number];

export type GkeChange = Change<{
  /** `project/location/name` */
  gkeCluster: string;
  stage: ApplyStage;
  steps: GkeStep[];
}>;

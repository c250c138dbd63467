import type {Change} from '../../plan/plan.ts';
import type {XpkResources} from './observe/xpk-config-map.ts';

/** One GKE operation on one node pool. `flags` are gcloud's, without those that identify the cluster. */
export type PoolStep =
  | {kind: 'create'; pool: string; flags: string[]; beta?: true}
  | {kind: 'update' | 'resize' | 'upgrade'; pool: string; flags: string[]}
  /** The node pool is deleted only if its ownership labels still equal `mark`. */
  | {kind: 'delete'; pool: string; mark: string};

export type GkeStep =
  | PoolStep
  | {kind: 'workload-policy'; name: string; topology: string}
  | {kind: 'config-map'; name: string; data: XpkResources};

/**
 * The stages of an apply, in order. `release` frees reserved nodes that `change` needs; `retire` deletes the other node
 * pools that are no longer wanted.
 */
export const STAGES = ['prepare', 'release', 'change', 'retire', 'record'] as const;
export type ApplyStage = (typeof STAGES)[number];

export type GkeChange = Change<{
  /** `project/location/name` */
  gkeCluster: string;
  stage: ApplyStage;
  steps: GkeStep[];
}>;

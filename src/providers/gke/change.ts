import type {Change} from '../../plan/plan.ts';
import type {NodeRange} from './config/node-count.ts';
import type {XpkResources} from './observe/xpk-config-map.ts';

/** One way to create a node pool. `flags` are gcloud's, without those that identify the cluster. */
export type CreateAttempt = {
  flags: string[];
  beta?: true;
  /**
   * It starts with as many nodes as the node pool `of` has by then, within `limits`. An autoscaled size must not be in
   * the plan id. A multi-host slice is `whole` or empty.
   */
  startsLike?: {of: string; limits: NodeRange; whole?: true};
  /** If the pool has a `fallback`: which step this is, 0 being the pool's own keys, and what it asks for. */
  source?: {step: number; text: string};
};

/** Gives a sleeping node pool the size that its label records. */
export type WakeStep = {
  kind: 'wake';
  pool: string;
  /** After a stockout, the node pool `pool` takes its place. `beside` are the zones of the slices that are awake. */
  fallback?: {pool: string; attempts: CreateAttempt[]; mark: string; beside?: string[]};
  /** Why the pool's `fallback` cannot be used. */
  noFallback?: string;
};

/** One step on one node pool. */
export type PoolStep =
  | ({kind: 'create'; pool: string; fallback?: CreateAttempt[]} & CreateAttempt)
  /** Creates the empty node pool that holds another's settings. See `observe/saved-settings.ts`. */
  | {kind: 'save'; pool: string; flags: string[]}
  | {kind: 'update' | 'resize' | 'upgrade'; pool: string; flags: string[]}
  /** Resizes an autoscaled node pool if it is below these limits' minimum by then. */
  | {kind: 'grow'; pool: string; limits: NodeRange}
  | {kind: 'uncordon'; pool: string}
  | {kind: 'sleep'; pool: string}
  | WakeStep
  /** Fails unless gcloud accepts the command that will wake the slice. */
  | {kind: 'check-creation'; pool: string; attempt: CreateAttempt}
  /** Fails unless the slice's settings are saved, and it has no `unknown` settings but these. */
  | {kind: 'check-saved'; pool: string; unknown: string[]}
  /** Creates a sleeping slice again. `beside` are the zones of the slices that are awake. */
  | {kind: 'wake-slice'; pool: string; attempts: CreateAttempt[]; beside?: string[]}
  | {kind: 'fail'; pool: string; reason: string}
  /** `labelled` is the node pool itself, or the one that holds its settings. */
  | {kind: 'stay-awake'; pool: string; labelled: string; forMs: number}
  /** The node pool is deleted only if its ownership labels still equal `mark`. */
  | {kind: 'delete'; pool: string; mark: string};

export type GkeStep =
  | PoolStep
  | {kind: 'workload-policy'; name: string; topology: string}
  | {kind: 'config-map'; name: string; data: XpkResources};

export type CreateStep = Extract<GkeStep, {kind: 'create'}>;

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
  /** Of a pool's changes that have this, one runs alone, and the others only once it has succeeded. */
  oneFirst?: true;
  /** The pool's `rollout.slices`, on a change that disturbs pods. */
  slices?: number;
  /** How long it waits for jobs. Absent if it evicts them. */
  jobsTimeoutMs?: number;
}>;

export function createStepsOf({details}: GkeChange): CreateStep[] {
  return details.steps.filter(step => step.kind === 'create');
}

export function putsToSleep({details}: GkeChange): boolean {
  return details.steps.some(({kind}) => kind === 'sleep' || kind === 'check-saved');
}

export function wakes({details}: GkeChange): boolean {
  return details.steps.some(({kind}) => kind === 'wake' || kind === 'wake-slice');
}

/** Whether the change leaves the pool without this node pool's nodes until the new one runs. */
export function deletesFirst(change: GkeChange): boolean {
  return change.action === 'replace' && change.details.steps[0]?.kind !== 'create';
}

// The gcloud flags that both creation and updates use.
import type {Labels, Taint} from '../../../config/labels.ts';
import type {GkePool} from '../config/pool.ts';

export const RESPECT_PDBS_FLAG = '--respect-pdb-during-node-pool-deletion';

/** Returns no flag for an undefined value. */
export function valueFlag(name: string, value: string | number | readonly string[] | undefined): string[] {
  return value === undefined ? [] : [`--${name}=${[value].flat().join(',')}`];
}

export function booleanFlag(name: string, on: boolean | undefined): string[] {
  return on === undefined ? [] : [on ? `--${name}` : `--no-${name}`];
}

export function labelsFlag(labels: Labels): string[] {
  return valueFlag(
    'node-labels',
    Object.entries(labels)
      .map(([key, value]) => `${key}=${value}`)
      .sort(),
  );
}

export function taintsFlag(taints: readonly Taint[]): string[] {
  // gcloud requires the "=" even if the value is empty.
  return valueFlag('node-taints', taints.map(({key, value, effect}) => `${key}=${value}:${effect}`).sort());
}

export function identityFlag(on: boolean | undefined): string[] {
  return on === undefined ? [] : [`--workload-metadata=${on ? 'GKE_METADATA' : 'GCE_METADATA'}`];
}

/** The limits are per zone, which is also the only form that GKE accepts for a multi-host TPU pool. */
export function autoscalingFlags({min, max}: {min: number; max: number}): string[] {
  return ['--enable-autoscaling', `--min-nodes=${min}`, `--max-nodes=${max}`];
}

/** `stated` overrides `base`. GKE rejects 0 for both values, so the omitted one becomes 1 if necessary. */
export function rolloutFlags(stated: GkePool['rollout'], base: {maxSurge: number; maxUnavailable: number}): string[] {
  const maxSurge = stated?.maxSurge ?? (base.maxSurge || Number(stated?.maxUnavailable === 0));
  const maxUnavailable = stated?.maxUnavailable ?? (base.maxUnavailable || Number(maxSurge === 0));
  return [`--max-surge-upgrade=${maxSurge}`, `--max-unavailable-upgrade=${maxUnavailable}`];
}

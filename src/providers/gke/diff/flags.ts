// How settings are spelled for gcloud. Creating and updating share these.
import type {Labels, Taint} from '../../../config/labels.ts';
import type {GkePool} from '../config/pool.ts';

export const RESPECT_PDBS_FLAG = '--respect-pdb-during-node-pool-deletion';

/** Nothing for a value that was left out. */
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
  // gcloud wants the "=" even where there is no value.
  return valueFlag('node-taints', taints.map(({key, value, effect}) => `${key}=${value}:${effect}`).sort());
}

export function identityFlag(on: boolean | undefined): string[] {
  return on === undefined ? [] : [`--workload-metadata=${on ? 'GKE_METADATA' : 'GCE_METADATA'}`];
}

/** In each zone, which is also the only form that GKE takes for a multi-host TPU pool. */
export function autoscalingFlags({min, max}: {min: number; max: number}): string[] {
  return ['--enable-autoscaling', `--min-nodes=${min}`, `--max-nodes=${max}`];
}

/** `stated` over `base`. GKE refuses 0 for both, so the one that was left out gives way. */
export function rolloutFlags(stated: GkePool['rollout'], base: {maxSurge: number; maxUnavailable: number}): string[] {
  const maxSurge = stated?.maxSurge ?? (base.maxSurge || Number(stated?.maxUnavailable === 0));
  const maxUnavailable = stated?.maxUnavailable ?? (base.maxUnavailable || Number(maxSurge === 0));
  return [`--max-surge-upgrade=${maxSurge}`, `--max-unavailable-upgrade=${maxUnavailable}`];
}

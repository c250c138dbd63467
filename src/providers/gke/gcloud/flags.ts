// The gcloud flags that both creation and updates use.
import type {Labels, Taint} from '../../../config/labels.ts';
import type {NodeRange} from '../config/node-count.ts';

export const RESPECT_PDBS_FLAG = '--respect-pdb-during-node-pool-deletion';

/** In a plan its value is the file's content, as JSON. The file exists only while gcloud runs. */
export const SYSTEM_CONFIG_FLAG = '--system-config-from-file';

/** `--labels` for `--labels=a=b`. */
export function flagOf(argument: string): string {
  return argument.replace(/=.*/, '');
}

/** `spot` for `--no-spot`. */
export function flagNameOf(argument: string): string {
  return flagOf(argument).replace(/^--(no-)?/, '');
}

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

export function autoscalingFlags(range: NodeRange): string[] {
  const limits =
    'max' in range
      ? [`--min-nodes=${range.min}`, `--max-nodes=${range.max}`]
      : [`--total-min-nodes=${range.totalMin}`, `--total-max-nodes=${range.totalMax}`];
  return ['--enable-autoscaling', ...limits];
}

/** gcloud needs both flags, and GKE rejects 0 for both, so the one that is 0 or absent becomes 1 if necessary. */
export function surgeFlags(maxSurge = 1, maxUnavailable?: number): string[] {
  const surge = maxSurge || Number(maxUnavailable === 0);
  return [`--max-surge-upgrade=${surge}`, `--max-unavailable-upgrade=${maxUnavailable ?? Number(surge === 0)}`];
}

// Ownership labels. A node pool is ours by its Kubernetes node labels, never by its name. GKE can add labels without
// recreating nodes.
import {sha256} from '../../base/json.ts';
import {CLUSTER_LABEL, OWNER_LABEL, POOL_LABEL, type Labels} from '../../config/labels.ts';
import type {GkeCluster} from './config/cluster.ts';
import type {GkePool} from './config/pool.ts';
import {entriesIn, valueAt} from './fields/field.ts';
import {FIELDS, flagsFor, isSetByExtraArgs, liveSettings, statedValue} from './fields/index.ts';
import {isManagedByGke} from './observe/pool-facts.ts';
import type {NodePool} from './observe/replies.ts';
import {AWAKE_LABEL, wakingMinutesOf} from './sleep-marks.ts';

/** The API does not report the flags that created a node pool, so one with `extraArgs` is labelled with their hash. */
const EXTRA_ARGS_LABEL = 'nodepool-action/extra-args';

/** `wait` if the pool's changes wait for jobs. The rule must outlive the pool's entry in the file, to cover its deletion. */
export const JOBS_LABEL = 'nodepool-action/jobs';

/** Set while we may have cordoned the node pool's nodes, so that a plan knows this without reading them. */
export const CORDON_LABEL = 'nodepool-action/cordoned';

/** The value of `CORDON_LABEL` while only sleep waits for the jobs. Otherwise it is `true`. */
export const FOR_SLEEP = 'sleep';

/** Absent in format 1 of these labels, which is the current format. */
const FORMAT_LABEL = 'nodepool-action/format-version';

export function marksFor(owner: string, cluster: GkeCluster, pool: GkePool): Labels {
  const marks = {[OWNER_LABEL]: owner, [CLUSTER_LABEL]: cluster.name, [POOL_LABEL]: pool.name};
  return {
    ...marks,
    ...(pool.extraArgs.length > 0 && {[EXTRA_ARGS_LABEL]: hashOf(pool.extraArgs)}),
    ...(pool.rollout?.jobs === 'wait' && {[JOBS_LABEL]: 'wait'}),
    ...(pool.awake && {[AWAKE_LABEL]: String(wakingMinutesOf(pool.awake))}),
  };
}

function hashOf(extraArgs: readonly string[]): string {
  return sha256(JSON.stringify(extraArgs.toSorted())).slice(0, 12);
}

/** Whether the file's `extraArgs` are the first that the node pool is to have, and it does not have their settings. */
export function hasUnappliedExtraArgs(pool: GkePool, live: NodePool): boolean {
  return !(EXTRA_ARGS_LABEL in live.config.labels) && !isEvident(pool.extraArgs, live);
}

/** Whether the node pool was created with other `extraArgs`, not counting those that have since moved to a key. */
export function hasOtherExtraArgs(pool: GkePool, live: NodePool): boolean {
  const hash = live.config.labels[EXTRA_ARGS_LABEL];
  if (hash === undefined || pool.extraArgs.length === 0 || hash === hashOf(pool.extraArgs)) return false;
  const now = liveSettings(live);
  const moved = FIELDS.filter(
    field => field.allowedInExtraArgs && statedValue(field, pool) !== undefined && !isSetByExtraArgs(field, pool),
  );
  // The hash cannot be undone, so each combination of the keys is tried as flags. They are spelt from the file, which
  // has the order of `resourceLabels`.
  const spellings = moved.map(field => flagsFor({...now, [field.key]: statedValue(field, pool)}, [field]));
  const combinations = [...new Map(spellings.map(flags => [flags[0]?.split('=')[0], flags])).values()].reduce(
    (all: string[][], flags) => [...all, ...all.map(some => [...some, ...flags])],
    [pool.extraArgs],
  );
  if (combinations.some(extraArgs => hashOf(extraArgs) === hash)) return false;
  // A flag can be spelt in other ways, and the name of a system config file cannot be guessed.
  return moved.length === 0 || !isEvident(pool.extraArgs, live);
}

/** Whether the node pool's settings show that it has all that these flags would give it. */
function isEvident(extraArgs: readonly string[], live: NodePool): boolean {
  if (extraArgs.length === 0) return true;
  const flags = flagsFor(liveSettings(live));
  const metadata = entriesIn(valueAt(live.raw, 'config.metadata')).map(entry => entry.join('='));
  return extraArgs.every(argument => {
    const entries = /^--metadata=(.+)/.exec(argument)?.[1]?.split(',');
    return entries ? entries.every(entry => metadata.includes(entry)) : flags.includes(argument);
  });
}

/** `owner/cluster/pool` from the ownership labels, for any owner. Empty if there are none. */
export function markOf({config: {labels}}: NodePool): string {
  return [OWNER_LABEL, CLUSTER_LABEL, POOL_LABEL].flatMap(key => labels[key] ?? []).join('/');
}

/** The current name of the pool that a GKE node pool belongs to, or undefined if it is not ours. */
export function ownPoolOf(owner: string, cluster: GkeCluster, live: NodePool): string | undefined {
  const {[OWNER_LABEL]: markedOwner, [CLUSTER_LABEL]: markedCluster, [POOL_LABEL]: pool} = live.config.labels;
  if (!pool || !markedCluster || markedOwner !== owner || isManagedByGke(live)) return undefined;
  if (markedCluster !== cluster.name && markedCluster !== cluster.renamedFrom) return undefined;
  return cluster.pools.find(({renamedFrom}) => renamedFrom === pool)?.name ?? pool;
}

export function hasNewerMarks(live: NodePool): boolean {
  return (live.config.labels[FORMAT_LABEL] ?? '1') !== '1';
}

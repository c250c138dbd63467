// The targets of `--allow-evict`.
import {Refusal} from '../base/errors.ts';
import {didYouMean, list} from '../base/text.ts';
import type {Cluster} from '../config/cluster.ts';
import {targetOf, type Target} from '../config/target.ts';
import type {Plan} from './plan.ts';
import type {Outcome} from './progress.ts';
import {poolTargets} from './scope.ts';

/** What `--allow-evict` may name: whatever the file lists, and the pools that exist only on a cluster. */
export function evictableTargets(clusters: readonly Cluster[], {pools, changes}: Plan): Target[] {
  const planned = [...pools, ...changes].map(targetOf);
  return [...new Set([...clusters.map(({name}) => name), ...poolTargets(clusters), ...planned])];
}

/** A mistyped target would override nothing, and the run would wait without saying why. */
export function unknownEvictionReason(allowEvict: readonly Target[], known: readonly Target[]): string | undefined {
  const unknown = allowEvict.find(target => !known.includes(target));
  if (unknown === undefined) return undefined;
  const pool = known.find(target => target.endsWith(`/${unknown}`));
  const hint = pool
    ? ` Did you mean "${pool}"?`
    : didYouMean(unknown, known) || ` There are ${list(known, {max: 12})}.`;
  return `--allow-evict names ${unknown}, which is not a cluster or cluster/pool. Nothing was changed.${hint}`;
}

export function refuseUnknownEvictions(allowEvict: readonly Target[], known: readonly Target[]): void {
  const reason = unknownEvictionReason(allowEvict, known);
  if (reason) throw new Refusal(reason);
}

/** The targets whose deferred changes `--allow-evict` would let run. */
export function targetsWaitingForJobs({changes}: Outcome): Target[] {
  return [...new Set(changes.filter(({waitsFor}) => waitsFor === 'jobs').map(targetOf))];
}

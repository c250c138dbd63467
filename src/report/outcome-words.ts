import {groupBy} from '../base/group-by.ts';
import {count, list} from '../base/text.ts';
import {targetOf} from '../config/target.ts';
import {heldBackChanges, type Job} from '../plan/plan.ts';
import type {ChangeOutcome, Failure, Outcome} from '../plan/progress.ts';
import {distinctJobs} from './job-words.ts';
import type {Style} from './style.ts';

export const STATE_WORDS = {
  failed: 'failed',
  running: 'running',
  deferred: 'deferred',
  paused: 'waiting',
  waiting: 'left to do',
  done: 'done',
};

/** A change that waits for something is told apart from one that has not been reached. */
export function shownStateOf({state, step}: ChangeOutcome): keyof typeof STATE_WORDS {
  return state === 'waiting' && step !== undefined ? 'paused' : state;
}

/** `1 failed, 2 left to do, 3 done` */
export function stateTally(changes: readonly ChangeOutcome[]): string {
  return Object.entries(STATE_WORDS)
    .map(([state, words]) => [changes.filter(change => shownStateOf(change) === state).length, words] as const)
    .flatMap(([amount, words]) => (amount > 0 ? [`${amount} ${words}`] : []))
    .join(', ');
}

export function outcomeHeadline({result, changes, skipped}: Outcome): string {
  const heldBack = heldBackChanges({skipped}).length;
  const tally = [
    stateTally(changes),
    heldBack > 0 && `${heldBack} held back`,
    skipped.length > heldBack && `${skipped.length - heldBack} skipped`,
  ]
    .filter(Boolean)
    .join(', ');
  switch (result) {
    case 'no-changes':
      return 'No changes';
    case 'applied':
      return `Applied ${count(changes.length, 'change')}`;
    case 'running':
      return `Applying: ${tally}`;
    case 'deferred':
      return `Apply deferred: ${tally}`;
    case 'incomplete':
      return `Apply incomplete: ${tally}`;
    case 'failed':
      return `Apply failed: ${tally}`;
  }
}

/** The distinct failures. One cause may have failed many changes. */
export function failuresOf({changes, errors}: Outcome): Failure[] {
  const ofChanges = changes.flatMap(({error, ...change}) => {
    if (!error) return [];
    // Every message about a cluster starts with its target, so only other errors need one.
    const named = ['/', ':'].some(end => error.message.startsWith(change.cluster + end));
    return [named ? error : {...error, message: `${targetOf(change)} ${change.resource}: ${error.message}`}];
  });
  return [...new Map([...ofChanges, ...errors].map(failure => [failure.message, failure])).values()];
}

export function evictedJobs({changes}: Outcome): Job[] {
  return distinctJobs(changes.flatMap(({evicted = []}) => evicted));
}

/** `Deferred lab/gpu big-box: waiting for the job ml/train-0`, for a commit status. */
export function deferralReason({changes}: Outcome): string {
  const [first, ...others] = changes.filter(({state}) => state === 'deferred');
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return first ? `Deferred ${targetOf(first)} ${first.resource}${more}: ${first.step}` : 'Deferred';
}

/** A sentence for each cluster whose upgrade ended half way. */
export function mixedVersions({result, changes}: Outcome, {name, strong}: Style): string[] {
  if (result === 'running') return [];
  const upgrades = changes.filter(({action}) => action === 'upgrade');
  return [...groupBy(upgrades, ({cluster}) => cluster)].flatMap(([cluster, all]) => {
    const left = all.filter(({state}) => state !== 'done');
    const done = all.length - left.length;
    // A failed upgrade may have installed its release before it failed.
    if (left.length === 0 || (done === 0 && !left.some(({state}) => state === 'failed'))) return [];
    const lead = strong(done > 0 ? 'Versions are now mixed' : 'Versions may now be mixed');
    const names = list(
      left.map(({resource}) => name(resource)),
      {max: 8},
    );
    return [`${lead} in ${name(cluster)}: ${done} of ${count(all.length, 'upgrade')} done. Not finished: ${names}.`];
  });
}

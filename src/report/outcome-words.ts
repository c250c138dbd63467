import {count} from '../base/text.ts';
import {targetOf} from '../config/target.ts';
import type {ChangeOutcome, Failure, Outcome} from '../plan/progress.ts';

export const STATE_WORDS = {
  failed: 'failed',
  running: 'running',
  deferred: 'deferred',
  waiting: 'left to do',
  done: 'done',
};

/** `1 failed, 2 left to do, 3 done` */
export function stateTally(changes: readonly ChangeOutcome[]): string {
  return Object.entries(STATE_WORDS)
    .map(([state, words]) => [changes.filter(change => change.state === state).length, words] as const)
    .flatMap(([amount, words]) => (amount > 0 ? [`${amount} ${words}`] : []))
    .join(', ');
}

export function outcomeHeadline({result, changes, skipped}: Outcome): string {
  const tally = [stateTally(changes), skipped.length > 0 && `${skipped.length} skipped`].filter(Boolean).join(', ');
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

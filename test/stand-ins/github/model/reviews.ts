// How GitHub judges a pull request's reviews.
import {baseRole} from './access.ts';
import type {PullRecord, ReviewRecord} from './records.ts';
import type {State} from './state.ts';

/** Each person's latest approval or request for changes, unless it was dismissed. */
export function opinionatedReviews({reviews = []}: PullRecord, writersOnly: boolean): ReviewRecord[] {
  const latest = new Map(reviews.filter(({state}) => state !== 'COMMENTED').map(review => [review.user, review]));
  const counts = ({user}: ReviewRecord) => !writersOnly || ['write', 'maintain', 'admin'].includes(baseRole(user));
  return [...latest.values()].filter(review => review.state !== 'DISMISSED' && counts(review));
}

/** Null if no review is required. It is reported to be null under rulesets too, so only classic protection gives one. */
export function reviewDecision({settings}: State, pull: PullRecord): string | null {
  const {reviews: needed, codeOwners} = settings.protection[pull.base] ?? {};
  if (!needed && !codeOwners) return null;
  const reviews = opinionatedReviews(pull, true);
  if (reviews.some(({state}) => state === 'CHANGES_REQUESTED')) return 'CHANGES_REQUESTED';
  const hasOwner = !codeOwners || reviews.some(({user}) => codeOwners.includes(user.login));
  return hasOwner && reviews.length >= (needed ?? 0) ? 'APPROVED' : 'REVIEW_REQUIRED';
}

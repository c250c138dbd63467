// When a pull request's status is green.
import type {Claim, State} from '../../approval/state.ts';
import {list} from '../../base/text.ts';
import {covers, type Target} from '../../config/target.ts';
import type {StatusState} from '../../github/statuses.ts';
import {normaliseTargets} from '../../plan/scope.ts';
import {hashOfTarget} from './claim-hash.ts';
import {isDefaultFile, type ConfigPaths} from './config-revision.ts';
import type {PullRequestChange} from './pull-request-change.ts';

export type CommitStatus = [state: StatusState, description: string];

export function statusContext(paths: ConfigPaths, name: string): string {
  return isDefaultFile(paths) ? 'nodepool/apply' : `nodepool/apply/${name}`;
}

export function claimsOfPull({claims}: State, {name}: PullRequestChange, pull: number | undefined): Claim[] {
  return claims.filter(claim => claim.name === name && claim.pull === pull);
}

/** All that a pull request answers for: what it changes, and what it has applied to before. */
export function requestedTargets({changed}: PullRequestChange, claims: readonly Claim[]): Target[] {
  return normaliseTargets([...changed, ...claims.map(({target}) => target)]);
}

/** The claimed targets of which the pull request still asks what was applied. */
export function appliedTargets({head}: PullRequestChange, claims: readonly Claim[]): Target[] {
  return claims.filter(({target, applied}) => applied === hashOfTarget(head, target)).map(({target}) => target);
}

/** `settled` are targets that this run has found or made as the pull request asks. */
export function commitStatusOf(
  pullChange: PullRequestChange,
  claims: readonly Claim[],
  satisfied: readonly Target[] = [],
): CommitStatus {
  const requested = requestedTargets(pullChange, claims);
  if (requested.length === 0) return ['success', 'No node pool changes'];
  const done = [...satisfied, ...appliedTargets(pullChange, claims)];
  const left = requested.filter(target => !done.some(each => covers(each, target)));
  if (left.length === 0) return ['success', `Applied: ${list(requested, {max: 3})}`];
  return ['pending', `Not applied yet: ${list(left, {max: 3})}. Comment /deploy pool`];
}

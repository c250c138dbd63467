// Computes a pull request's commit status.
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

/** The targets that a pull request is responsible for: those it changes, and those it has applied to before. */
export function requestedTargets({changed}: PullRequestChange, claims: readonly Claim[]): Target[] {
  return normaliseTargets([...changed, ...claims.map(({target}) => target)]);
}

/** The claimed targets whose definition has not changed since they were applied. */
export function appliedTargets({head}: PullRequestChange, claims: readonly Claim[]): Target[] {
  return claims.filter(({target, applied}) => applied === hashOfTarget(head, target)).map(({target}) => target);
}

/** `satisfied` are the targets that this run found to match the pull request, or changed to match it. */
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

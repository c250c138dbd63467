// Derives a pull request's commit status. Only `commitStatusOf` can turn it green.
import {isUnattended} from '../../approval/requirements.ts';
import {outcomeOf} from '../../approval/standing.ts';
import {findStopOf, type Claim, type State} from '../../approval/state.ts';
import {list} from '../../base/text.ts';
import type {Policy} from '../../config/policy.ts';
import {covers, overlaps, type Target} from '../../config/target.ts';
import type {StatusState} from '../../github/statuses.ts';
import {normaliseTargets} from '../../plan/scope.ts';
import {deferralReason} from '../../report/outcome-words.ts';
import {hashOfTarget} from './claim-hash.ts';
import {definitionOf, isDefaultFile, type ConfigPaths} from './config-revision.ts';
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

/** The requested targets that are not applied as the head defines them, and that no plan has cleared. */
export function unappliedTargets(state: State, pullChange: PullRequestChange, pull: number | undefined): Target[] {
  const claims = claimsOfPull(state, pullChange, pull);
  const done = [
    ...appliedTargets(pullChange, claims),
    ...verdictsOf(state, pullChange, pull).map(({target}) => target),
  ];
  return requestedTargets(pullChange, claims).filter(target => !done.some(each => covers(each, target)));
}

function verdictsOf({verdicts = []}: State, {name, head}: PullRequestChange, pull: number | undefined) {
  return verdicts.filter(
    each => each.name === name && each.pull === pull && each.hash === hashOfTarget(head, each.target),
  );
}

export function isApplying({locks}: State, {name}: PullRequestChange, pull: number | undefined): boolean {
  return pull !== undefined && locks.some(lock => lock.name === name && lock.pull === pull);
}

interface StatusInput {
  /** Between the default branch and the pull request's present head. */
  pullChange: PullRequestChange;
  pull: number | undefined;
  state: State;
  /** The default branch's. Undefined if it is not valid. */
  policy: Policy | undefined;
}

export function commitStatusOf({pullChange, pull, state, policy}: StatusInput): CommitStatus {
  // The lock comes before the claim, so a revert that is pushed between the two is not taken for "no changes".
  if (isApplying(state, pullChange, pull)) return ['pending', 'An apply is running'];
  const claims = claimsOfPull(state, pullChange, pull);
  const requested = requestedTargets(pullChange, claims);
  if (requested.length === 0) return ['success', 'No node pool changes'];

  const {file} = pullChange.head;
  // A push deletes no pool, and what an approved apply has begun is not left half done.
  const appliesOnMerge = (target: Target) =>
    policy !== undefined &&
    isUnattended(policy, target, file?.clusters) &&
    definitionOf(file, target) !== undefined &&
    !claims.some(claim => overlaps(claim.target, target));
  const unapplied = unappliedTargets(state, pullChange, pull);
  const left = unapplied.filter(target => !appliesOnMerge(target));
  const named = (targets: readonly Target[]) => list(targets, {max: 3});
  const standing = state.standing?.find(
    ({name, pull: own, definitions}) =>
      name === pullChange.name &&
      own?.number === pull &&
      left.every(target => Object.keys(definitions).some(each => overlaps(each, target))) &&
      Object.entries(definitions).every(([target, hash]) => hash === hashOfTarget(pullChange.head, target)),
  );
  if (left.length > 0 && standing && !findStopOf(state, standing))
    return ['pending', deferralReason(outcomeOf(standing))];
  if (left.length > 0) return ['pending', `Not applied yet: ${named(left)}. Comment /deploy pool`];

  const afterMerge = verdictsOf(state, pullChange, pull).flatMap(each => (each.afterMerge ? each.target : []));
  if (afterMerge.length > 0) return ['success', `To be approved after the merge: ${named(afterMerge)}`];
  if (unapplied.length > 0) return ['success', `Unattended, so left for the merge: ${named(unapplied)}`];
  return ['success', `Applied: ${named(requested)}`];
}

// When a pull request's status is green.
import type {Claim, State} from '../../approval/state.ts';
import {list} from '../../base/text.ts';
import {covers, type Target} from '../../config/target.ts';
import type {StatusState} from '../../github/statuses.ts';
import {normaliseTargets} from '../../plan/scope.ts';
import {hashOfTarget} from './claim-hash.ts';
import {isDefaultFile, type Paths} from './config-revision.ts';
import type {Proposal} from './pull-request-change.ts';

export type Verdict = [state: StatusState, description: string];

export function statusContext(paths: Paths, name: string): string {
  return isDefaultFile(paths) ? 'nodepool/apply' : `nodepool/apply/${name}`;
}

export function claimsOfPull({claims}: State, {name}: Proposal, pull: number | undefined): Claim[] {
  return claims.filter(claim => claim.name === name && claim.pull === pull);
}

/** All that a pull request answers for: what it changes, and what it has applied to before. */
export function askedTargets({changed}: Proposal, claims: readonly Claim[]): Target[] {
  return normaliseTargets([...changed, ...claims.map(({target}) => target)]);
}

/** The claimed targets of which the pull request still asks what was applied. */
export function appliedTargets({head}: Proposal, claims: readonly Claim[]): Target[] {
  return claims.filter(({target, applied}) => applied === hashOfTarget(head, target)).map(({target}) => target);
}

/** `settled` are targets that this run has found or made as the pull request asks. */
export function verdictOn(proposal: Proposal, claims: readonly Claim[], settled: readonly Target[] = []): Verdict {
  const asked = askedTargets(proposal, claims);
  if (asked.length === 0) return ['success', 'No node pool changes'];
  const done = [...settled, ...appliedTargets(proposal, claims)];
  const left = asked.filter(target => !done.some(each => covers(each, target)));
  if (left.length === 0) return ['success', `Applied: ${list(asked, {max: 3})}`];
  return ['pending', `Not applied yet: ${list(left, {max: 3})}. Comment /deploy pool`];
}

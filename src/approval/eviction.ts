// Decides where an approved apply may interrupt the jobs that it would otherwise wait for.
import {list} from '../base/text.ts';
import {covers, targetOf, type Target} from '../config/target.ts';
import type {Change} from '../plan/plan.ts';
import type {Approval} from './decide.ts';
import {missingFrom, type Requirement} from './requirements.ts';

export interface Eviction {
  allowEvict: Target[];
  /** A sentence for each target that some approvers named, but too few. */
  unagreed: string[];
}

/** Those who name a target must be enough to approve its changes. Only each person's latest approval counts. */
export function agreedEviction(
  changes: readonly Change[],
  counted: readonly Approval[],
  requirements: readonly Requirement[],
): Eviction {
  const inOrder = counted.toSorted((a, b) => a.at - b.at || (a.commentId ?? 0) - (b.commentId ?? 0));
  const latest = [...new Map(inOrder.map(approval => [approval.login.toLowerCase(), approval])).values()];
  const eviction: Eviction = {allowEvict: [], unagreed: []};
  for (const target of new Set(changes.filter(({onJobs}) => onJobs === 'wait').map(targetOf))) {
    const by = latest.filter(({allowEvict}) => allowEvict.some(each => covers(each, target))).map(({login}) => login);
    const unmet = requirements.find(each => each.targets.includes(target) && missingFrom(each, by) > 0);
    if (!unmet) eviction.allowEvict.push(target);
    else if (by.length > 0) {
      eviction.unagreed.push(
        `Jobs in ${target} are interrupted only if ${unmet.count > 1 ? `${unmet.count} approvers add` : 'one of its own approvers adds'} --allow-evict ${target}, and only ${list(by)} did.`,
      );
    }
  }
  return eviction;
}

// Who must approve a plan: the policy's rule for each target that it changes, without the authors of that change.
import {count, list} from '../base/text.ts';
import type {Cluster} from '../config/cluster.ts';
import type {Policy} from '../config/policy.ts';
import {covers, overlaps, type Target} from '../config/target.ts';
import {currentAndFormerNames} from '../plan/scope.ts';

/** The people behind one change. None of them can approve it. */
export interface Authorship {
  /** `reason` follows the login: `pushed to this branch`. */
  people: readonly {login: string; reason: string}[];
  /** Absent if the change is the whole plan. */
  targets?: readonly Target[];
}

export interface Requirement {
  targets: Target[];
  /** The key under `approvals.targets` that it comes from, if any. */
  rule: Target | undefined;
  /** Logins in lower case. If there are none, anyone with the role counts. */
  users: readonly string[];
  count: number;
  authors: Authorship['people'];
}

const isSameLogin = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/**
 * Each must be met. A plan with several people's changes has a requirement for each, so two people can approve each
 * other's. `clusters` give the former names of renamed targets.
 */
export function requirementsOf(
  policy: Policy,
  changed: readonly Target[],
  authorships: readonly Authorship[],
  clusters: readonly Cluster[] = [],
): Requirement[] {
  const {users, count: needed, self} = policy.approvals;
  const general = {target: undefined, users, count: needed};
  const requirements = new Map<string, Requirement>();
  for (const target of new Set(changed)) {
    const names = currentAndFormerNames(clusters, target);
    const rules = targetRules(policy, names);
    // A change to a whole cluster also reaches the pools that have no rule of their own.
    const isCovered = rules.some(rule => names.some(name => covers(rule.target, name)));
    const behind = authorships.filter(
      ({targets = names}) => !self && targets.some(each => names.some(name => overlaps(each, name))),
    );
    for (const {target: rule, ...approvers} of isCovered ? rules : [general, ...rules]) {
      for (const authors of behind.length > 0 ? behind.map(({people}) => people) : [[]]) {
        const key = JSON.stringify([rule, authors.map(({login}) => login.toLowerCase())]);
        const targets = [...new Set([...(requirements.get(key)?.targets ?? []), target])];
        requirements.set(key, {targets, rule, ...approvers, authors});
      }
    }
  }
  return [...requirements.values()];
}

function targetRules({approvals}: Policy, names: readonly Target[]) {
  return approvals.targets.filter(rule => names.some(name => overlaps(rule.target, name)));
}

/** A rule under `approvals.targets` outranks `unattended`. */
export function isUnattended(policy: Policy, target: Target, clusters: readonly Cluster[] = []): boolean {
  const hasRule = targetRules(policy, currentAndFormerNames(clusters, target)).length > 0;
  return !hasRule && policy.unattended.some(each => covers(each, target));
}

export function findAuthor({authors}: Requirement, login: string) {
  return authors.find(author => isSameLogin(author.login, login));
}

export function isListedIn({users}: Requirement, login: string): boolean {
  return users.length === 0 || users.includes(login.toLowerCase());
}

export function countsFor(requirement: Requirement, login: string): boolean {
  return isListedIn(requirement, login) && !findAuthor(requirement, login);
}

/** How many more people it needs, besides these distinct logins. */
export function missingFrom(requirement: Requirement, logins: readonly string[]): number {
  return Math.max(0, requirement.count - logins.filter(login => countsFor(requirement, login)).length);
}

/** A sentence or two for each requirement that the approvals of `by` do not meet. */
export function describeMissing(policy: Policy, all: readonly Requirement[], by: readonly string[]): string[] {
  return all.flatMap(requirement => {
    const missing = missingFrom(requirement, by);
    if (missing === 0) return [];
    const subject = all.length === 1 && !requirement.rule ? 'It' : list(requirement.targets, {max: 5});
    const verb = subject === 'It' || requirement.targets.length === 1 ? 'needs' : 'need';
    const amount = count(missing, missing < requirement.count ? 'more approval' : 'approval');
    return [`${subject} ${verb} ${amount}. ${whoCanApprove(policy, requirement, by)}`];
  });
}

function whoCanApprove({approvals}: Policy, requirement: Requirement, done: readonly string[]): string {
  const people = [...requirement.authors.map(({login}) => login), ...done].filter(login => !login.endsWith('[bot]'));
  const excluded = [...new Set(people.map(login => login.toLowerCase()))];
  if (requirement.users.length === 0) {
    const except = excluded.length > 0 ? `, other than ${list(excluded, {max: 8})}` : '';
    return `Anyone with the ${approvals.role} role can approve${except}.`;
  }
  const users = requirement.users.filter(user => !excluded.includes(user));
  if (users.length >= missingFrom(requirement, done))
    return `It can be approved by ${list(users, {max: 20, conjunction: 'or'})}.`;
  const left = users.length > 0 ? `Only ${list(users)}` : 'Nobody';
  return `${left} in the policy's "users" can still approve it. Add someone there, on the default branch.`;
}

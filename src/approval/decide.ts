// The approval rules. Every apply on GitHub goes through `decide`.
import {formatDuration} from '../base/duration.ts';
import {count, list} from '../base/text.ts';
import type {Policy} from '../config/policy.ts';
import {covers, targetOf, type Target} from '../config/target.ts';
import {unknownEvictionReason} from '../plan/eviction.ts';
import type {Change} from '../plan/plan.ts';
import {deletedTargets, unnamedDeletions} from '../plan/safety.ts';
import {agreedEviction, type Eviction} from './eviction.ts';
import {hasRole, type Role} from './roles.ts';

/** GitHub's timestamps have one-second resolution, so comment ids order two comments. */
interface EventTime {
  at: number;
  commentId?: number;
}

export interface Approval extends EventTime {
  /** What the state records once it is spent: `comment:ID`, or `run:ID:...`. */
  key: string;
  planId: string;
  login: string;
  isBot: boolean;
  /** The approver's current role, not their role when they approved. */
  role: Role;
  edited: boolean;
  spent: boolean;
  allowDelete: readonly Target[];
  allowEvict: readonly Target[];
}

/** A bot comment that shows a plan. */
interface PostedPlan extends EventTime {
  planId: string;
  edited: boolean;
}

type Consent = Pick<Approval, 'allowDelete' | 'allowEvict'>;

export interface DecisionInput {
  policy: Policy;
  now: number;
  plan: {id: string; changes: Change[]};
  /** What `--allow-evict` may name. Absent until the clusters have been read. */
  knownTargets?: readonly Target[];
  approvals: readonly Approval[];
  postedPlans: readonly PostedPlan[];
  /** A pull request's author and pushers. For a plan from the default branch, whoever requested it. */
  authors: readonly string[];
  /** The keys of the approvals that started this run. */
  triggers: readonly string[];
  /** The policy's required checks that have not passed. */
  unmetChecks: readonly string[];
  /** Set only for an unattended apply from the default branch, with what its workflow allows. */
  unattended?: Consent;
}

/** `by` is empty for an unattended apply. */
export type Approved = {kind: 'approved'; by: string[]; counted: Approval[]} & Eviction;

export type Decision = Approved | {kind: 'waiting'; reason: string} | {kind: 'refused'; reason: string};

export function decide(input: DecisionInput): Decision {
  if (input.unattended) return decideUnattended(input, input.unattended);
  const {policy, plan, triggers, unmetChecks} = input;
  const offered = input.approvals.filter(approval => approval.planId === plan.id);
  // A mistyped target is refused even if the other approvals would be enough.
  const triggering = offered.filter(({key}) => triggers.includes(key));
  const [mistyped] = triggering.flatMap(approval => mistypedEviction(approval, input) ?? []);
  if (mistyped) return {kind: 'refused', reason: mistyped};
  const counted = offered.filter(approval => rejectionReason(approval, input) === undefined);
  const by = [...new Map(counted.map(({login}) => [login.toLowerCase(), login])).values()];
  const missing = policy.approvals.count - by.length;
  const eviction = agreedEviction(plan.changes, counted, policy.approvals.count);

  if (missing > 0 && !counted.some(({key}) => triggers.includes(key))) {
    const rejections = triggering.flatMap(each => rejectionReason(each, input) ?? []);
    const reasons = rejections.length > 0 ? rejections : ['Nobody has approved this plan.'];
    return {kind: 'refused', reason: [...new Set(reasons), whoCanApprove(policy, input.authors)].join('\n')};
  }
  if (missing > 0) {
    const others = whoCanApprove(policy, input.authors, by);
    const reason = `Approved by ${list(by)}. It needs ${count(missing, 'more approval')}. ${others}`;
    return {kind: 'waiting', reason: [reason, ...eviction.unagreed].join('\n')};
  }
  if (unmetChecks.length > 0) {
    const rule = `${policy.locate(['approvals', 'checks'])} requires ${list(unmetChecks)} to pass first`;
    return {
      kind: 'waiting',
      reason: `Approved by ${list(by)}, but ${rule}. Then re-run this job, or post the approval again.`,
    };
  }
  return {kind: 'approved', by, counted, ...eviction};
}

/** `Anyone with the write role can approve, other than ...` */
function whoCanApprove({approvals}: Policy, authors: readonly string[], done: readonly string[] = []): string {
  const people = [...(approvals.self ? [] : authors), ...done].filter(login => !login.endsWith('[bot]'));
  const excluded = [...new Set(people.map(login => login.toLowerCase()))];
  if (approvals.users.length === 0) {
    const except = excluded.length > 0 ? `, other than ${list(excluded, {max: 8})}` : '';
    return `Anyone with the ${approvals.role} role can approve${except}.`;
  }
  const users = approvals.users.filter(user => !excluded.includes(user));
  if (users.length > 0) return `It can be approved by ${list(users, {max: 20, conjunction: 'or'})}.`;
  return 'Nobody in the policy\'s "users" is left to approve it. Add someone there, on the default branch.';
}

/** Whether the thread showed the plan before the approval was given. */
function wasShown(approval: Approval, postedPlans: readonly PostedPlan[]): boolean {
  return postedPlans.some(each => each.planId === approval.planId && !each.edited && isBefore(each, approval));
}

function isBefore(a: EventTime, b: EventTime): boolean {
  return a.commentId !== undefined && b.commentId !== undefined ? a.commentId < b.commentId : a.at <= b.at;
}

function mistypedEviction({allowEvict}: Approval, {knownTargets}: DecisionInput): string | undefined {
  return knownTargets && unknownEvictionReason(allowEvict, knownTargets);
}

function rejectionReason(approval: Approval, input: DecisionInput): string | undefined {
  const {policy, now, plan, postedPlans, authors} = input;
  const {role, users, self, expiresMs} = policy.approvals;
  const {login} = approval;
  const rule = (key: string) => `("approvals.${key}" in ${policy.locate(['approvals', key])})`;
  const isAmong = (logins: readonly string[]) => logins.some(each => each.toLowerCase() === login.toLowerCase());

  if (approval.isBot) return `${login} is a bot, and only people approve.`;
  if (!hasRole(approval.role, role)) return `${login} does not have the ${role} role ${rule('role')}.`;
  if (users.length > 0 && !isAmong(users)) return `${login} is not one of the approvers ${rule('users')}.`;
  if (approval.edited) return `The approval by ${login} was edited, so it does not count. Write a new comment.`;
  if (approval.spent) return `The approval by ${login} was used by an earlier apply. Plan and approve again.`;
  if (now - approval.at > expiresMs) {
    return `The approval by ${login} expired after ${formatDuration(expiresMs)} ${rule('expires')}. Approve again.`;
  }
  if (!wasShown(approval, postedPlans)) {
    return postedPlans.some(each => each.planId === plan.id && each.edited)
      ? `The comment that showed plan ${plan.id} was edited, so it cannot be approved.`
      : `Plan ${plan.id} was not shown here before ${login} approved it.`;
  }
  if (!self && isAmong(authors)) return `${login} cannot approve a change of their own ${rule('self')}.`;
  return (
    mistypedEviction(approval, input) ?? unnamedDeletionReason(plan, approval.allowDelete, `The approval by ${login}`)
  );
}

function unnamedDeletionReason(
  plan: DecisionInput['plan'],
  allowed: readonly Target[],
  subject: string,
): string | undefined {
  const unnamed = unnamedDeletions(plan, allowed);
  if (unnamed.length === 0) return undefined;
  return (
    `${subject} does not name ${list(unnamed, {max: 20})}, whose nodes the plan deletes or replaces. ` +
    `If that is intended, add: --allow-delete ${deletedTargets(plan).join(',')}`
  );
}

function decideUnattended({policy, plan}: DecisionInput, {allowDelete, allowEvict}: Consent): Decision {
  const changed = [...new Set(plan.changes.map(targetOf))];
  const needApproval = changed.filter(target => !policy.unattended.some(each => covers(each, target)));
  const reason =
    needApproval.length > 0
      ? `Changes to ${list(needApproval, {max: 20})} need an approval. Plan first and give the plan-id input, or list ` +
        `them under "unattended" in ${policy.path}.`
      : unnamedDeletionReason(plan, allowDelete, 'The workflow');
  return reason
    ? {kind: 'refused', reason}
    : {kind: 'approved', by: [], counted: [], allowEvict: [...allowEvict], unagreed: []};
}

// The approval rules. Every apply on GitHub goes through `decide`.
import {formatDuration} from '../base/duration.ts';
import {list} from '../base/text.ts';
import type {Cluster} from '../config/cluster.ts';
import type {Policy} from '../config/policy.ts';
import {targetOf, type Target} from '../config/target.ts';
import {unknownEvictionReason} from '../plan/eviction.ts';
import type {Change} from '../plan/plan.ts';
import {deletedTargets, unnamedDeletions} from '../plan/safety.ts';
import {agreedEviction, type Eviction} from './eviction.ts';
import {
  countsFor,
  describeMissing,
  findAuthor,
  isListedIn,
  isUnattended,
  requirementsOf,
  type Authorship,
  type Requirement,
} from './requirements.ts';
import {hasRole, type Role} from './roles.ts';

/** GitHub's timestamps have one-second resolution, so comment ids order two comments. */
interface EventTime {
  at: number;
  commentId?: number;
}

export interface Approval extends EventTime {
  /** What the state records once it is spent: `comment:ID`, `review:ID` or `run:ID:...`. */
  key: string;
  planId: string;
  login: string;
  isBot: boolean;
  /** The approver's current role, not their role when they approved. */
  role: Role;
  edited: boolean;
  spent: boolean;
  /** Who asked to stop after it was given. */
  stoppedBy?: string;
  /** The earliest that it can have been given, if GitHub does not report when. */
  earliestAt?: number;
  allowDelete: readonly Target[];
  allowEvict: readonly Target[];
  /** It has `--now`, which overrides windows and freezes. */
  now?: boolean;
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
  authors: readonly Authorship[];
  /** They give the former names of renamed targets. */
  clusters?: readonly Cluster[];
  /** The keys of the approvals that started this run. */
  triggers: readonly string[];
  /** The policy's required checks that have not passed. */
  unmetChecks: readonly string[];
  /** Why the pull request does not pass GitHub's review rules, if the policy asks for that. */
  unmetReviews?: string;
  /** The approvals have started an apply, and are judged again for what it deferred. */
  isStanding?: boolean;
  /** Set only for an unattended apply from the default branch, with what its workflow allows. */
  unattended?: Consent;
}

/** `by` is empty for an unattended apply. */
export type Approved = {kind: 'approved'; by: string[]; counted: Approval[]; overriddenBy?: string} & Eviction;

export type Decision =
  | Approved
  | {kind: 'waiting'; awaits: 'approvals' | 'rules'; reason: string; unmet: string[]}
  | {kind: 'refused'; reason: string};

export function decide(input: DecisionInput): Decision {
  if (input.unattended) return decideUnattended(input, input.unattended);
  const {policy, plan, triggers} = input;
  const requirements = requirementsIn(input);
  const reasonAgainst = (approval: Approval) => rejectionReason(approval, input, requirements);
  const offered = input.approvals.filter(approval => approval.planId === plan.id);
  // A mistyped target is refused even if the other approvals would be enough.
  const triggering = offered.filter(({key}) => triggers.includes(key));
  const [mistyped] = triggering.flatMap(approval => mistypedEviction(approval, input) ?? []);
  if (mistyped) return {kind: 'refused', reason: mistyped};
  const counted = offered.filter(approval => reasonAgainst(approval) === undefined);
  const by = [...new Map(counted.map(({login}) => [login.toLowerCase(), login])).values()];
  const missing = describeMissing(policy, requirements, by);
  const unmet = unmetRules(input);
  const eviction = agreedEviction(plan.changes, counted, requirements);

  if (missing.length > 0) {
    const objections = triggering.map(each => reasonAgainst(each) ?? partlyOwnReason(each, policy, requirements));
    if (objections.every(Boolean)) {
      const reasons = objections.length > 0 ? objections : ['Nobody has approved this plan.'];
      return {kind: 'refused', reason: [...new Set([...reasons, ...missing])].join('\n')};
    }
    const reason = `Approved by ${list(by)}. ${missing.join('\n')}`;
    return {kind: 'waiting', awaits: 'approvals', unmet, reason: [reason, ...unmet, ...eviction.unagreed].join('\n')};
  }
  if (unmet.length > 0) {
    const next = 'Then re-run this job, or post the approval again.';
    return {
      kind: 'waiting',
      awaits: 'rules',
      unmet,
      reason: [`Approved by ${list(by)}, but not applied yet.`, ...unmet, next].join('\n'),
    };
  }
  return {kind: 'approved', by, counted, overriddenBy: counted.find(({now}) => now)?.login, ...eviction};
}

/**
 * Why the approvals that started this run cannot count, whatever the plan holds. It needs no cluster. Undefined if one
 * of them might, or if an earlier approval might be enough.
 */
export function refuseEarly(input: DecisionInput): string | undefined {
  const {policy, plan, triggers, authors} = input;
  const offered = input.approvals.filter(approval => approval.planId === plan.id);
  // Without rules for targets, every plan has the general requirement, whichever target stands in for it.
  const wholePlan = authors.filter(({targets}) => targets === undefined);
  const isKnown = policy.approvals.targets.length === 0 && wholePlan.length === authors.length;
  const requirements = isKnown ? requirementsOf(policy, ['any'], wholePlan) : [];
  const reasons = offered.map(approval => rejectionReason(approval, input, requirements));
  if (reasons.includes(undefined)) return undefined;
  const ofTriggers = reasons.filter((_reason, index) => triggers.includes(offered[index]?.key ?? ''));
  const objections = ofTriggers.length > 0 ? ofTriggers : ['Nobody has approved this plan.'];
  return [...new Set([...objections, ...describeMissing(policy, requirements.slice(0, 1), [])])].join('\n');
}

/** A plan with no changes has nothing to apply, but its approval is judged like any other. */
function requirementsIn({policy, plan, authors, clusters}: DecisionInput): Requirement[] {
  return requirementsOf(policy, plan.changes.length > 0 ? plan.changes.map(targetOf) : ['any'], authors, clusters);
}

function unmetRules({policy, unmetChecks, unmetReviews}: DecisionInput): string[] {
  const at = (key: string) => policy.locate(['approvals', key]);
  return [
    ...(unmetChecks.length > 0 ? [`${at('checks')} requires ${list(unmetChecks)} to pass first.`] : []),
    ...(unmetReviews ? [`${at('reviews')} requires GitHub's review rules to pass first: ${unmetReviews}.`] : []),
  ];
}

const ruleIn = (policy: Policy, ...keys: string[]) =>
  `("approvals.${keys[0]}" in ${policy.locate(['approvals', ...keys])})`;

function ownChangeReason(login: string, policy: Policy, requirements: readonly Requirement[]): string | undefined {
  const [author] = requirements.flatMap(requirement => findAuthor(requirement, login) ?? []);
  return author && `${login} cannot approve a change of their own ${ruleIn(policy, 'self')}: they ${author.reason}.`;
}

function partlyOwnReason({login}: Approval, policy: Policy, requirements: readonly Requirement[]): string | undefined {
  const reason = ownChangeReason(login, policy, requirements);
  return reason && `${reason} Their approval counts only for other people's changes in this plan.`;
}

/** Why this person counts for none of the requirements. */
function ineligibleReason(login: string, policy: Policy, requirements: readonly Requirement[]): string | undefined {
  const [first] = requirements;
  if (!first || requirements.some(requirement => countsFor(requirement, login))) return undefined;
  const listing = requirements.filter(requirement => isListedIn(requirement, login));
  const rule = first.rule ? ruleIn(policy, 'targets', first.rule) : ruleIn(policy, 'users');
  return ownChangeReason(login, policy, listing) ?? `${login} is not one of the approvers ${rule}.`;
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

function rejectionReason(
  approval: Approval,
  input: DecisionInput,
  requirements: readonly Requirement[],
): string | undefined {
  const {policy, now, plan, postedPlans, isStanding} = input;
  const {role, override} = policy.approvals;
  const [lifetime, expiresMs] = isStanding
    ? ['stands', policy.approvals.standsMs]
    : ['expires', policy.approvals.expiresMs];
  const {login, stoppedBy} = approval;
  const rule = (key: string) => ruleIn(policy, key);

  if (approval.isBot) return `${login} is a bot, and only people approve.`;
  if (!hasRole(approval.role, role)) return `${login} does not have the ${role} role ${rule('role')}.`;
  if (approval.edited) return `The approval by ${login} was edited, so it does not count. Write a new comment.`;
  if (approval.now && !hasRole(approval.role, override))
    return `--now needs the ${override} role ${rule('override')}, which ${login} does not have. Approve without it.`;
  if (approval.spent && !isStanding)
    return `The approval by ${login} was used by an earlier apply. Plan and approve again.`;
  if (stoppedBy)
    return `The approval by ${login} no longer counts: ${stoppedBy} asked to stop after it. Approve again.`;
  if (now - approval.at > expiresMs) {
    return `The approval by ${login} expired after ${formatDuration(expiresMs)} ${rule(lifetime)}. Approve again.`;
  }
  if (!wasShown(approval, postedPlans)) {
    return postedPlans.some(each => each.planId === plan.id && each.edited)
      ? `The comment that showed plan ${plan.id} was edited, so it cannot be approved.`
      : `Plan ${plan.id} was not shown here before ${login} approved it.`;
  }
  return (
    ineligibleReason(login, policy, requirements) ??
    mistypedEviction(approval, input) ??
    unnamedDeletionReason(plan, approval.allowDelete, `The approval by ${login}`)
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

function decideUnattended({policy, plan, clusters}: DecisionInput, {allowDelete, allowEvict}: Consent): Decision {
  const changed = [...new Set(plan.changes.map(targetOf))];
  const needApproval = changed.filter(target => !isUnattended(policy, target, clusters));
  const reason =
    needApproval.length > 0
      ? `Changes to ${list(needApproval, {max: 20})} need an approval. Plan first and give the plan-id input, or list ` +
        `them under "unattended" in ${policy.path}, with no rule under "approvals.targets".`
      : unnamedDeletionReason(plan, allowDelete, 'The workflow');
  return reason
    ? {kind: 'refused', reason}
    : {kind: 'approved', by: [], counted: [], allowEvict: [...allowEvict], unagreed: []};
}

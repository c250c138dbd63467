// Posts a plan, and finds the plans already posted on a thread.
import {writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {parseRecord, serialiseRequest, type PlanRecord, type StoredRequest} from '../../approval/plan-record.ts';
import {list} from '../../base/text.ts';
import {hasKubeconfigReaders} from '../../config/policy.ts';
import {overlaps, splitTarget, type Target} from '../../config/target.ts';
import {minimizeComments, listComments, type Comment} from '../../github/comments.ts';
import {concernsOf, digestOf} from '../../plan/compare.ts';
import {heldBackChanges, isUpkeep, type Plan} from '../../plan/plan.ts';
import {deletedTargets} from '../../plan/safety.ts';
import {blocks, code, type SizeLimit} from '../../report/markdown.ts';
import {planMarkdown} from '../../report/plan-markdown.ts';
import {headline} from '../../report/plan-words.ts';
import {approvalFooter} from '../../report/replies.ts';
import {claimsOfPull, commitStatusOf} from '../request/commit-status.ts';
import {definitionOf, isDefaultFile} from '../request/config-revision.ts';
import type {PlanRequest} from '../request/plan-request.ts';
import type {ActionJob, JobResult} from '../run/job.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';
import {findOpenRemainder} from './remainder.ts';
import {findStaleProgressComments} from '../run/stale-progress.ts';

export type PlanComment = Comment & {record: PlanRecord};

interface PlanCommentOptions extends Pick<PlanRecord, 'askedBy' | 'closes' | 'deferred' | 'run'> {
  /** Markdown to go above the plan. */
  lead?: string;
  /** The thread's plans, if they have been read already. */
  planComments?: PlanComment[];
}

const MAX_LINE = 8000;

/** The plan comments of any pools file. */
export function plansIn(comments: readonly Comment[]): PlanComment[] {
  return comments.flatMap(comment => {
    const record = comment.ours ? parseRecord(comment.body) : undefined;
    return record ? [{...comment, record}] : [];
  });
}

export function ownPlansIn(job: ActionJob, comments: readonly Comment[]): PlanComment[] {
  return plansIn(comments).filter(({record}) => record.file === job.inputs.file);
}

/** Posts the plan, and sets the outputs and the commit status from it. */
export async function showPlan(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  plan: Plan,
  options: PlanCommentOptions,
) {
  await publishPlan(job, reporter, planRequest, plan);
  await postPlan(job, reporter, planRequest, plan, options);
  await setStatusFromPlan(job, reporter, planRequest, plan);
  return resultOfPlan(plan);
}

/** Posts a plan that can be approved, and folds those that it supersedes. */
export async function postPlan(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  plan: Plan,
  options: PlanCommentOptions,
): Promise<void> {
  const {thread} = reporter;
  const comments = thread && !options.planComments ? await listComments(job.repository, thread, 'recent') : [];
  const shown = options.planComments ?? ownPlansIn(job, comments);
  const {askedBy, closes, deferred} = (await findOpenRemainder(job, comments, shown, plan.id)) ?? options;
  const record = {
    formatVersion: 1 as const,
    file: job.inputs.file,
    id: plan.id,
    ...serialiseRequest(planRequest.request),
    askedBy,
    closes,
    deferred,
    run: options.run,
    concerns: concernsOf(plan),
    digest: digestOf(reporter.redact(plan)),
  };
  await reporter.reply(renderPlan(job, reporter, planRequest, plan, {...options, askedBy}), record);
  const superseded = shown.filter(each => !each.minimized && supersedes(record, each.record));
  const fold = (stale: Comment[]) => minimizeComments(job.repository, [...superseded, ...stale].slice(-50));
  await warnOnFailure(job, findStaleProgressComments(job, comments).then(fold));
}

export function resultOfPlan({changes, skipped}: Plan): JobResult {
  return changes.length > 0 ? 'planned' : skipped.length > 0 ? 'incomplete' : 'no-changes';
}

/** A restart and a change to the same targets can both await approval, so neither hides the other. */
function supersedes(now: StoredRequest, before: StoredRequest): boolean {
  if (now.operation !== before.operation) return false;
  return now.targets.length === 0 || before.targets.some(old => now.targets.some(target => overlaps(old, target)));
}

/** Sets the outputs, and writes the whole plan for later steps. */
export async function publishPlan(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  plan: Plan,
): Promise<void> {
  const path = join(job.runner.temp, 'plan.json');
  await writeFile(path, JSON.stringify(reporter.redact(withWarnings(planRequest, plan)), null, 2));
  job.runner.output('plan-id', plan.id);
  job.runner.output('has-changes', String(plan.changes.length > 0));
  job.runner.output('plan-file', path);
  job.runtime.log.info('nodepool', `Plan ${plan.id}: ${headline(plan)}.`);
}

function withWarnings({sources: {policy}, scope, warnings}: PlanRequest, plan: Plan): Plan {
  const unsent =
    plan.changes.length > 0 && scope.operation.leavesTargets === 'as-file' && !hasKubeconfigReaders(policy);
  const note = `No kubeconfig will be uploaded, as ${policy.path} lists no "kubeconfig.recipients".`;
  return {
    ...plan,
    warnings: [...warnings, ...plan.warnings],
    notes: [...(plan.notes ?? []), ...(unsent ? [note] : [])],
  };
}

export function renderPlan(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  plan: Plan,
  options: PlanCommentOptions,
) {
  const lead = blocks(options.lead, !isDefaultFile(job.inputs) && `For ${code(planRequest.sources.file.path)}:`);
  const footer = footerOf(job, planRequest, plan, options.askedBy);
  const shown = reporter.redact(withWarnings(planRequest, plan));
  return ({maxBytes = 0, fullUrl}: SizeLimit) =>
    blocks(lead, planMarkdown(shown, {footer, fullUrl, maxBytes: maxBytes - Buffer.byteLength(lead) - 2}));
}

function footerOf(
  job: ActionJob,
  {origin, request, scope, sources}: PlanRequest,
  plan: Plan,
  askedBy: string[],
): string {
  if (scope.targets.length === 0 && origin.pull) return 'This pull request changes no pools.';
  if (plan.changes.length === 0)
    return `Plan ${code(plan.id)} has nothing to apply${heldBackChanges(plan).length > 0 ? ' now' : ''}.`;
  const deleted = deletedTargets(plan);
  const clusters = [...new Set(deleted.map(target => splitTarget(target).cluster))];
  const allowDelete = deleted.join().length > MAX_LINE ? clusters : deleted;
  const name = isDefaultFile(job.inputs) ? undefined : origin.name;
  const {count, self} = sources.policy.approvals;
  const otherThan = self ? undefined : origin.pull ? 'the author' : list(askedBy) || undefined;
  return approvalFooter({command: {kind: 'approve', id: plan.id, ...request, allowDelete, in: name}, count, otherThan});
}

/** The targets that match the pull request once the plan is fully applied. */
export function satisfiedTargets({origin, scope}: PlanRequest): Target[] {
  return scope.targets.filter(
    target => scope.operation.leavesTargets !== 'removed' || !definitionOf(origin.pull?.pullChange.head.file, target),
  );
}

/** Sets a pull request's commit status from a plan. */
export async function setStatusFromPlan(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  plan: Plan,
): Promise<void> {
  const {pull} = planRequest.origin;
  if (!pull) return;
  const claims = claimsOfPull(await job.state.read(), pull.pullChange, pull.number);
  const differs = !plan.changes.every(isUpkeep);
  const left = differs || plan.skipped.length > 0;
  const commitStatus = commitStatusOf(pull.pullChange, claims, left ? [] : satisfiedTargets(planRequest));
  if (!left || planRequest.scope.operation.leavesTargets !== 'as-file') return reporter.setFinalStatus(commitStatus);
  const unplanned =
    heldBackChanges(plan).length > 0 ? `Not applied: ${headline(plan)}` : 'Some hosts could not be reached';
  const awaited = differs ? `Awaiting approval: ${headline(plan)}` : unplanned;
  return reporter.setFinalStatus(['pending', awaited]);
}

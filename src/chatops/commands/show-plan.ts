// Posts a plan, and finds the plans already posted on a thread.
import {writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {
  formatRecord,
  parseRecord,
  serialiseRequest,
  type PlanRecord,
  type StoredRequest,
} from '../../approval/plan-record.ts';
import {hasKubeconfigReaders} from '../../config/policy.ts';
import {overlaps, splitTarget} from '../../config/target.ts';
import {minimizeComments, listComments, type Comment} from '../../github/comments.ts';
import type {Issue} from '../../github/issues.ts';
import {concernsOf, digestOf} from '../../plan/compare.ts';
import {heldBackChanges, isUpkeep, type Plan} from '../../plan/plan.ts';
import {deletedTargets, emptyPolicyWarnings} from '../../plan/safety.ts';
import {blocks, code, type SizeLimit} from '../../report/markdown.ts';
import {planMarkdown} from '../../report/plan-markdown.ts';
import {headline} from '../../report/plan-words.ts';
import {approvalFooter} from '../../report/replies.ts';
import {describeApprovers} from '../request/approvers.ts';
import {firstRequestersOf} from '../request/authors.ts';
import {isDefaultFile} from '../request/config-revision.ts';
import type {PlanRequest} from '../request/plan-request.ts';
import {reportPresentStatus} from '../request/publish-status.ts';
import {deferralWarnings, sleepWarnings} from '../request/resume-workflow.ts';
import {differingTargets, recordPlanVerdicts} from '../request/verdicts.ts';
import type {ActionJob, JobResult} from '../run/job.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';
import {findStaleProgressComments} from '../run/stale-progress.ts';

/** `round` counts the applies that had finished on the thread by then. */
export type PlanComment = Comment & {record: PlanRecord; round: number};

interface PlanCommentOptions extends Pick<PlanRecord, 'askedBy' | 'closes' | 'run'> {
  /** Markdown to go above the plan. */
  lead?: string;
  /** The thread's comments, if they have been read already. */
  comments?: Comment[];
}

const MAX_LINE = 8000;

/** The hidden first line of the comment that reports a finished apply. */
export const APPLIED_MARKER = '<!-- nodepool:applied -->';
/** The first release wrote no marker. This is that release's wording, and must not be updated. */
const UNMARKED = '### Applied ';

const reportsApplied = ({ours, body}: Comment) =>
  ours && (body.startsWith(APPLIED_MARKER) || body.startsWith(UNMARKED));

/** The plan comments of any pools file. */
export function plansIn(comments: readonly Comment[]): PlanComment[] {
  let round = 0;
  return comments.flatMap(comment => {
    if (reportsApplied(comment)) round++;
    const record = comment.ours ? parseRecord(comment.body) : undefined;
    return record ? [{...comment, record, round}] : [];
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

/** For a plan that nobody asked for: it is not posted again if it is the thread's latest. */
export async function showPlanIfNew(job: ActionJob, reporter: Reporter, planRequest: PlanRequest, plan: Plan) {
  const comments = reporter.thread ? await listComments(job.repository, reporter.thread, 'recent') : [];
  const latest = ownPlansIn(job, comments).at(-1);
  if (latest?.record.id !== plan.id || latest.edited)
    return showPlan(job, reporter, planRequest, plan, {askedBy: [], comments});
  await publishPlan(job, reporter, planRequest, plan);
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
  const comments = options.comments ?? (thread ? await listComments(job.repository, thread, 'recent') : []);
  const shown = ownPlansIn(job, comments);
  const askedBy = firstRequestersOf(shown, plan.id, comments.filter(reportsApplied).length) ?? options.askedBy;
  const record = {
    formatVersion: 1 as const,
    file: job.inputs.file,
    id: plan.id,
    ...serialiseRequest(planRequest.request),
    askedBy,
    closes: options.closes ?? shown.findLast(({record}) => record.id === plan.id)?.record.closes,
    run: options.run,
    concerns: concernsOf(plan),
    digest: digestOf(reporter.redact(plan)),
  };
  await reporter.reply(await renderPlan(job, reporter, planRequest, plan, {...options, askedBy}), formatRecord(record));
  const superseded = shown.filter(each => !each.minimized && supersedes(record, each.record));
  const fold = (stale: Comment[]) => minimizeComments(job.repository, [...superseded, ...stale].slice(-50));
  await warnOnFailure(job, findStaleProgressComments(job, comments).then(fold));
}

/** Opens the issue for a plan. If that fails, the plan is still in the job summary and the outputs. */
export async function openIssueFor(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  plan: Plan,
  open: () => Promise<Issue>,
): Promise<Issue> {
  try {
    return await open();
  } catch (error) {
    await publishPlan(job, reporter, planRequest, plan);
    reporter.summarise(limit => planMarkdown(reporter.redact(withWarnings(planRequest, plan)), limit));
    throw error;
  }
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
  job.runner.output('headline', headline(plan));
  job.runner.output('plan-file', path);
  job.runtime.log.info('nodepool', `Plan ${plan.id}: ${headline(plan)}.`);
}

function withWarnings({sources: {policy}, scope, warnings}: PlanRequest, plan: Plan): Plan {
  const unsent =
    plan.changes.length > 0 && scope.operation.leavesTargets === 'as-file' && !hasKubeconfigReaders(policy);
  const note = `No kubeconfig will be uploaded, as ${policy.path} lists no "kubeconfig.recipients".`;
  return {
    ...plan,
    warnings: [...emptyPolicyWarnings(policy), ...warnings, ...plan.warnings],
    notes: [...(plan.notes ?? []), ...(unsent ? [note] : [])],
  };
}

export async function renderPlan(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  plan: Plan,
  options: Pick<PlanCommentOptions, 'askedBy' | 'lead'>,
) {
  const lead = blocks(options.lead, !isDefaultFile(job.inputs) && `For ${code(planRequest.sources.file.path)}:`);
  const footer = await footerOf(job, planRequest, plan, options.askedBy);
  const warnings = [
    ...planRequest.warnings,
    ...(await deferralWarnings(job, planRequest, plan)),
    ...(await sleepWarnings(job, planRequest, plan)),
  ];
  const shown = reporter.redact(withWarnings({...planRequest, warnings}, plan));
  return ({maxBytes = 0, fullUrl}: SizeLimit) =>
    blocks(lead, planMarkdown(shown, {footer, fullUrl, maxBytes: maxBytes - Buffer.byteLength(lead) - 2}));
}

async function footerOf(job: ActionJob, planRequest: PlanRequest, plan: Plan, askedBy: string[]): Promise<string> {
  const {origin, request, scope} = planRequest;
  if (scope.targets.length === 0 && origin.pull) return 'This pull request changes no pools.';
  if (plan.changes.length === 0)
    return `Plan ${code(plan.id)} has nothing to apply${heldBackChanges(plan).length > 0 ? ' now' : ''}.`;
  const deleted = deletedTargets(plan);
  const clusters = [...new Set(deleted.map(target => splitTarget(target).cluster))];
  const allowDelete = deleted.join().length > MAX_LINE ? clusters : deleted;
  const name = isDefaultFile(job.inputs) ? undefined : origin.name;
  const command = {kind: 'approve' as const, id: plan.id, ...request, allowDelete, in: name};
  return approvalFooter({command, ...(await describeApprovers(job, planRequest, plan, askedBy))});
}

/** Records what the plan found, and sets a pull request's commit status. */
export async function setStatusFromPlan(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  plan: Plan,
): Promise<void> {
  const {pull} = planRequest.origin;
  if (!pull) return;
  await warnOnFailure(job, recordPlanVerdicts(job, planRequest, pull, plan));
  const isExplained = differingTargets(plan).length > 0 && planRequest.scope.operation.leavesTargets === 'as-file';
  await reportPresentStatus(job, reporter, pull, isExplained ? ['pending', whyPending(plan)] : undefined);
}

function whyPending(plan: Plan): string {
  if (!plan.changes.every(isUpkeep)) return `Awaiting approval: ${headline(plan)}`;
  return heldBackChanges(plan).length > 0 ? `Not applied: ${headline(plan)}` : 'Some hosts could not be reached';
}

// Reports how an apply ended, and how what is left will be finished.
import type {StandingApproval} from '../../approval/standing.ts';
import {Refusal} from '../../base/errors.ts';
import type {Outcome} from '../../plan/progress.ts';
import {blocks, code, text} from '../../report/markdown.ts';
import {outcomeMarkdown} from '../../report/outcome-markdown.ts';
import {failuresOf, outcomeHeadline} from '../../report/outcome-words.ts';
import {approvedBy, standsSentence} from '../../report/standing-markdown.ts';
import type {PlanSession} from '../request/plan-session.ts';
import {hasResumeWorkflow} from '../request/resume-workflow.ts';
import {runUrl, type ActionJob, type JobResult} from '../run/job.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';
import type {Authorization} from './apply.ts';
import {deliverAfterApply} from './kubeconfig.ts';
import {planRemainder} from './remainder.ts';
import {APPLIED_MARKER, postPlan} from './show-plan.ts';

export interface ApplyEnd {
  /** With the changes of earlier runs, if this one resumed them. */
  outcome: Outcome;
  /** Whether this run may have changed anything. */
  hasRun: boolean;
  authorization: Authorization;
  standing: StandingApproval | undefined;
  stopped: string | undefined;
  /** Markdown about the cordons of a standing approval that this run has ended. */
  cordons: string | undefined;
  replan: string;
}

export async function reportOutcome(
  job: ActionJob,
  reporter: Reporter,
  session: PlanSession,
  {outcome, hasRun, authorization, standing, stopped, cordons, replan}: ApplyEnd,
): Promise<JobResult> {
  const {by, unagreed, askedBy, closes, overriddenBy, resumes} = authorization;
  const {origin, sources} = session.planRequest;
  const [applied, deferred] = [outcome.result === 'applied', outcome.result === 'deferred'];
  job.runtime.log.info('nodepool', `${outcomeHeadline(outcome)}.`);
  for (const {message, output} of failuresOf(outcome)) job.runner.fail(new Refusal(message, {output}));

  const isResumed = standing && (resumes !== undefined || (await hasResumeWorkflow(job, origin).catch(() => false)));
  const needsApproval = deferred && !isResumed && reporter.thread !== undefined;
  const remainder = needsApproval ? await planRemainder(job, session, outcome) : undefined;
  const usable = hasRun && (applied || deferred || (outcome.result === 'incomplete' && !stopped));
  const footer = blocks(
    stopped && !applied && text(stopped),
    ...(deferred ? unagreed.map(text) : []),
    isResumed && standsSentence(standing, sources.policy.approvals.standsMs),
    resumes && !applied && !standing && '**The approval has ended.**',
    cordons,
    remainder && 'To finish, approve the plan in the next comment once the wait is over.',
    !applied && !remainder && !isResumed && `Comment ${code(replan)} to plan what is left.`,
    usable && (await deliverAfterApply(job, reporter, session)),
    `${approvedBy(by)}${overriddenBy ? `, with \`--now\` from ${text(overriddenBy)}` : ''}. [The run's log](${runUrl(job)})`,
  );
  await warnOnFailure(
    job,
    reporter.reply(
      limit => outcomeMarkdown(reporter.redact(outcome), {...limit, footer}),
      applied ? APPLIED_MARKER : undefined,
    ),
  );
  if (remainder) {
    const options = {lead: 'What is left of the deferred apply:', askedBy, closes};
    await warnOnFailure(job, postPlan(job, reporter, remainder.planRequest, remainder.plan, options));
  }
  return outcome.result === 'running' ? 'incomplete' : outcome.result;
}

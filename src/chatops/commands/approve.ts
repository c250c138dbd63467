// From an approval to an apply, whether it came as a comment, a dispatch or an environment's review.
import {decide, type Approval, type Case} from '../../approval/decide.ts';
import {serialiseRequest} from '../../approval/plan-record.ts';
import {Refusal} from '../../base/errors.ts';
import {sameJson} from '../../base/json.ts';
import {PlanChanged} from '../../engine/apply.ts';
import {closeIssue} from '../../github/issues.ts';
import {fetchPushers} from '../../github/people.ts';
import {fetchUnmetChecks} from '../../github/statuses.ts';
import {comparePlans} from '../../plan/compare.ts';
import type {Plan} from '../../plan/plan.ts';
import type {OperationRequest} from '../../plan/request.ts';
import {blocks} from '../../report/markdown.ts';
import {planDriftMarkdown} from '../../report/plan-drift-markdown.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import {statusContext} from '../request/commit-status.ts';
import type {Place} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {looking} from '../request/plan-session.ts';
import type {Job, Result} from '../run/job.ts';
import {tolerate, type Reporter} from '../run/reporter.ts';
import {applyApproved} from './apply.ts';
import {publishPlan, showPlan, type ShownPlan} from './show-plan.ts';

interface Offer {
  planId: string;
  request: OperationRequest;
  /** Who made the offer. */
  login: string;
  /** Every approval of that plan on the thread, and the keys of those that started this run. */
  approvals: Approval[];
  triggers: string[];
  /** The thread's plans for this pools file. */
  shown: ShownPlan[];
}

export async function approve(job: Job, reporter: Reporter, place: Place, offer: Offer): Promise<Result> {
  const subject = await resolvePlanRequest(job, place, offer.request);
  const facts = await factsOf(job, subject, offer);
  const showings = offer.shown.filter(({record, edited}) => record.id === offer.planId && !edited);

  // No cluster need be asked to refuse most approvals. One that names an unknown plan is shown the real one.
  const early = decide(facts);
  if (early.kind === 'refused' && showings.length > 0) throw new Refusal(early.reason);

  return looking(job, subject, async look => {
    const {plan} = look.planned;
    const showInstead = (present: Plan, reason: string) =>
      refuseWithPlan(job, reporter, look.subject, offer, present, reason);
    if (early.kind === 'refused') return showInstead(plan, early.reason);
    if (plan.id !== offer.planId) return showInstead(plan, new PlanChanged(offer.planId, plan).message);

    await publishPlan(job, reporter, look.subject, plan);
    const decision = decide({...facts, plan, unmetChecks: await unmetChecks(job, subject)});
    if (decision.kind === 'refused') throw new Refusal(decision.reason);
    if (decision.kind === 'waiting') {
      await reporter.say(noticeMarkdown('Waiting', decision.reason));
      return 'waiting';
    }
    try {
      const result = await applyApproved(job, reporter, look, {...decision, offered: offer.approvals});
      const settles = result === 'applied' && !place.pull && showings.at(-1)?.record.closes;
      if (settles && reporter.thread) await tolerate(job, closeIssue(job.repository, reporter.thread));
      return result;
    } catch (error) {
      if (error instanceof PlanChanged) return showInstead(error.plan, error.message);
      throw error;
    }
  });
}

async function factsOf(job: Job, subject: PlanRequest, offer: Offer): Promise<Case> {
  return {
    policy: subject.sources.policy,
    plan: {id: offer.planId, changes: []},
    approvals: offer.approvals,
    triggers: offer.triggers,
    showings: offer.shown.map(({record, id, at, edited}) => ({planId: record.id, commentId: id, at, edited})),
    authors: await authorsOf(job, subject, offer),
    unmetChecks: [],
    now: job.repository.now(),
  };
}

async function authorsOf(job: Job, {place: {pull}, sources}: PlanRequest, offer: Offer): Promise<string[]> {
  if (sources.policy.approvals.self) return [];
  if (!pull) return askersOf(offer);
  const pushers = await fetchPushers(job.repository, pull.branch, pull.head);
  if (pushers) return [pull.author, ...pushers.map(({login}) => login)];
  throw new Refusal(
    `GitHub does not say who pushed ${pull.head.slice(0, 7)}, so nobody is known to be a second person. ` +
      'Re-run this job in a minute, or push to the branch again.',
  );
}

function askersOf({shown, planId}: Offer): string[] {
  return [...new Set(shown.flatMap(({record}) => (record.id === planId ? record.askedBy : [])))];
}

/** Our own status is left out: it turns green only after the apply. */
function unmetChecks(job: Job, {place, sources}: PlanRequest): Promise<string[]> {
  const names = sources.policy.approvals.checks.filter(name => name !== statusContext(job.inputs, place.name));
  return fetchUnmetChecks(job.repository, place.pull?.head ?? place.tip.sha, names);
}

async function refuseWithPlan(
  job: Job,
  reporter: Reporter,
  subject: PlanRequest,
  offer: Offer,
  plan: Plan,
  reason: string,
) {
  const named = offer.shown.findLast(({record, edited}) => record.id === offer.planId && !edited)?.record;
  const isSameRequest =
    named &&
    sameJson(
      {targets: named.targets, destroy: named.destroy, operation: named.operation},
      serialiseRequest(subject.request),
    );
  const hint =
    named && !isSameRequest ? "\nThe targets or the operation differ from that plan's. Copy its whole line." : '';
  const drift = named?.digest && planDriftMarkdown(comparePlans(named.digest, reporter.hide(plan)));
  // Whoever names other targets than a plan had is asking for a plan of their own.
  const askedBy = isSameRequest ? askersOf(offer) : [offer.login];
  const lead = blocks(noticeMarkdown('Refused', reason + hint), drift, '---');

  job.runner.fail(new Refusal(reason));
  await showPlan(job, reporter, subject, plan, {
    lead,
    askedBy,
    shown: offer.shown,
    closes: isSameRequest && named.closes,
  });
  return 'refused' as const;
}

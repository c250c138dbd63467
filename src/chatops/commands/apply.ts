// Carrying out a plan that `decide` has approved.
import {formatCommand} from '../../approval/command.ts';
import type {Approval} from '../../approval/decide.ts';
import {Refusal} from '../../base/errors.ts';
import {sameJson} from '../../base/json.ts';
import {list} from '../../base/text.ts';
import {applyPlan, changedClusters} from '../../engine/apply.ts';
import {fetchHead} from '../../github/git.ts';
import {getPull} from '../../github/pulls.ts';
import type {Outcome, Progress} from '../../plan/progress.ts';
import {remainingRequest} from '../../plan/request.ts';
import {deletedTargets} from '../../plan/safety.ts';
import {blocks, code, text} from '../../report/markdown.ts';
import {outcomeMarkdown} from '../../report/outcome-markdown.ts';
import {failuresOf, outcomeHeadline} from '../../report/outcome-words.ts';
import {hashOfTarget} from '../request/claim-hash.ts';
import {claimsOfPull, verdictOn} from '../request/commit-status.ts';
import {isDefaultFile, readPolicy, readSnapshot, sameSnapshot} from '../request/config-revision.ts';
import type {PlanRequest} from '../request/plan-request.ts';
import type {Look} from '../request/plan-session.ts';
import {runUrl, type Job, type Result} from '../run/job.ts';
import {Tenure} from '../run/locks.ts';
import {tolerate, type Reporter} from '../run/reporter.ts';
import {Watch} from '../run/watch.ts';
import {deliverAfterApply} from './kubeconfig.ts';
import {settledBy} from './show-plan.ts';

interface Mandate {
  /** Nobody, for an unattended apply. */
  by: string[];
  counted: Approval[];
  offered: Approval[];
}

export async function applyApproved(job: Job, reporter: Reporter, look: Look, mandate: Mandate): Promise<Result> {
  const {subject, planned, gate, workspace} = look;
  const tenure = new Tenure(job, subject);
  const watch = new Watch(job, reporter, tenure.holder);

  async function beforeFirstChange(progress: Progress): Promise<void> {
    const remains = {comment: await watch.show(progress), status: reporter.slot};
    await tenure.begin({
      ...mandate,
      planId: planned.plan.id,
      destinationsIn: target => gate.admittedIn(target),
      remains,
    });
    await reporter.showApplying(`Applying ${planned.plan.id}`);
    watch.start(progress);
  }

  let outcome: Outcome | undefined;
  await tenure.lock(changedClusters(planned.plan), reporter.thread);
  try {
    await refuseIfMoved(job, subject);
    gate.open(planned.plan);
    // `decide` has seen to it that each approver named these.
    const allowDelete = deletedTargets(planned.plan);
    const holder = `${job.run.actor}, in ${runUrl(job)}`;
    outcome = await applyPlan(workspace, planned, {allowDelete, holder, stop: watch.stop, beforeFirstChange});
  } finally {
    await watch.end();
    const applied = outcome?.result === 'applied' ? hashesOf(subject) : undefined;
    await tolerate(job, tenure.release(outcome?.result ?? 'nothing was changed', applied));
  }
  return report(job, reporter, look, {outcome, by: mandate.by, stopped: watch.reason});
}

/** A merge since the plan may have ended a claim, changed the policy or replaced the very files that were planned. */
async function refuseIfMoved(job: Job, {place}: PlanRequest): Promise<void> {
  const kept = 'Nothing was changed, and approvals still count: re-run this job.';
  const tip = await fetchHead(job.repository, place.defaultBranch);
  if (tip !== place.tip.sha) {
    const same =
      sameSnapshot(place.tip, await readSnapshot(job.files, tip, job.inputs)) &&
      sameJson(await readPolicy(job.files, place.tip.sha, job.inputs), await readPolicy(job.files, tip, job.inputs));
    if (!same) throw new Refusal(`The pools or the policy on ${place.defaultBranch} changed during this run. ${kept}`);
  }
  if (!place.pull) return;
  const {state, head} = await getPull(job.repository, place.pull.number);
  if (state !== 'open') throw new Refusal(`The pull request was ${state} during this run. Nothing was changed.`);
  if (head !== place.pull.head) throw new Refusal(`The pull request was pushed to during this run. ${kept}`);
}

function hashesOf(subject: PlanRequest): Map<string, string> {
  const head = subject.place.pull?.proposal.head;
  return new Map(head ? settledBy(subject).map(target => [target, hashOfTarget(head, target)]) : []);
}

interface Ending {
  outcome: Outcome;
  by: string[];
  stopped: string | undefined;
}

async function report(job: Job, reporter: Reporter, look: Look, {outcome, by, stopped}: Ending): Promise<Result> {
  const {subject} = look;
  const {pull} = subject.place;
  const applied = outcome.result === 'applied';
  const headline = outcomeHeadline(outcome);
  job.runtime.log.info('nodepool', `${headline}.`);
  for (const {message, output} of failuresOf(outcome)) job.runner.fail(new Refusal(message, {output}));

  if (pull && applied) {
    const claims = claimsOfPull(await job.state.read(), pull.proposal, pull.number);
    await reporter.conclude(verdictOn(pull.proposal, claims, settledBy(subject)));
  } else await reporter.conclude(['failure', headline]);

  const left = remainingRequest(subject.request, outcome);
  const fileName = isDefaultFile(job.inputs) ? undefined : subject.place.name;
  const usable = applied || (outcome.result === 'incomplete' && !stopped);
  const footer = blocks(
    stopped && !applied && text(stopped),
    !applied && `Comment ${code(formatCommand({kind: 'plan', ...left, in: fileName}))} to plan what is left.`,
    usable && (await deliverAfterApply(job, reporter, look)),
    `${by.length > 0 ? `Approved by ${text(list(by))}` : 'Unattended'}. [The run's log](${runUrl(job)})`,
  );
  await tolerate(
    job,
    reporter.say(room => outcomeMarkdown(reporter.hide(outcome), {...room, footer})),
  );
  return outcome.result === 'running' ? 'incomplete' : outcome.result;
}

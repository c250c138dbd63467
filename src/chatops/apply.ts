// Carrying out a plan that `decide` has approved.
import type {Approval} from '../approval/decide.ts';
import {Refusal} from '../base/errors.ts';
import {sameJson} from '../base/json.ts';
import {list} from '../base/words.ts';
import {applyPlan, changedClusters} from '../commands/apply.ts';
import {tipOf} from '../github/git.ts';
import {getPull} from '../github/pulls.ts';
import type {Outcome, Progress} from '../plan/progress.ts';
import {deletedTargets} from '../plan/safety.ts';
import {blocks, text} from '../report/markdown.ts';
import {outcomeMarkdown} from '../report/outcome-markdown.ts';
import {failuresOf, outcomeHeadline} from '../report/outcome-words.ts';
import {hashOfTarget} from './claim-hash.ts';
import {claimsOfPull, verdictOn} from './commit-status.ts';
import {runUrl, type Job, type Result} from './job.ts';
import {deliverAfterApply} from './kubeconfig.ts';
import {Tenure} from './locks.ts';
import type {Look} from './look.ts';
import {tolerate, type Reporter} from './reporter.ts';
import {settledBy} from './show-plan.ts';
import {readPolicy, readSnapshot, sameSnapshot} from './snapshot.ts';
import type {Subject} from './subject.ts';
import {Watch} from './watch.ts';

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
async function refuseIfMoved(job: Job, {place}: Subject): Promise<void> {
  const kept = 'Nothing was changed, and approvals still count: re-run this job.';
  const tip = await tipOf(job.repository, place.defaultBranch);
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

function hashesOf(subject: Subject): Map<string, string> {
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
  job.surroundings.log.info('nodepool', `${headline}.`);
  for (const {message, output} of failuresOf(outcome)) job.runner.fail(new Refusal(message, {output}));

  if (pull && applied) {
    const claims = claimsOfPull(await job.state.read(), pull.proposal, pull.number);
    await reporter.conclude(verdictOn(pull.proposal, claims, settledBy(subject)));
  } else await reporter.conclude(['failure', headline]);

  const usable = applied || (outcome.result === 'incomplete' && !stopped);
  const footer = blocks(
    stopped && !applied && text(stopped),
    !applied && `Comment \`/deploy pool\` to plan what is left.`,
    usable && (await deliverAfterApply(job, reporter, look)),
    `${by.length > 0 ? `Approved by ${text(list(by))}` : 'Unattended'}. [The run's log](${runUrl(job)})`,
  );
  await tolerate(
    job,
    reporter.say(room => outcomeMarkdown(reporter.hide(outcome), {...room, footer})),
  );
  return outcome.result === 'running' ? 'incomplete' : outcome.result;
}

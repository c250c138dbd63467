// Ends a standing approval, or records why it still waits. Both keep its comment up to date.
import {changesLeftIn, outcomeOf, type StandingApproval} from '../../approval/standing.ts';
import {isLockOn, replaceStanding} from '../../approval/state.ts';
import {messageOf} from '../../base/errors.ts';
import {sameJson} from '../../base/json.ts';
import {list} from '../../base/text.ts';
import type {Policy} from '../../config/policy.ts';
import {liftCordons} from '../../engine/apply.ts';
import type {Workspace} from '../../engine/workspace.ts';
import type {OperationRequest} from '../../plan/request.ts';
import {blocks, clip, code, text} from '../../report/markdown.ts';
import {obstacleMarkdown, standingMarkdown, standsSentence} from '../../report/standing-markdown.ts';
import {isDefaultFile} from '../request/config-revision.ts';
import {fileOfDefaultBranch, type RequestOrigin} from '../request/origin.ts';
import {withClusters} from '../request/plan-session.ts';
import {refreshStatusOf} from '../request/publish-status.ts';
import {replanCommand} from '../request/replan-command.ts';
import {runUrl, type ActionJob} from '../run/job.ts';
import {Reporter, warnOnFailure} from '../run/reporter.ts';

export interface Resumption {
  job: ActionJob;
  reporter: Reporter;
  /** The default branch's. */
  origin: RequestOrigin;
  policy: Policy;
  standing: StandingApproval;
}

/** Returns false if another run holds the lock, or has replaced the record. That run then reports. */
async function replaceRecord(
  {job, standing}: Resumption,
  message: string,
  next: StandingApproval | undefined,
): Promise<boolean> {
  let isOurs = false;
  await job.state.update(message, state => {
    const isLocked = state.locks.some(lock => isLockOn(lock, standing));
    const replaced = isLocked ? state : replaceStanding(state, standing, next);
    isOurs = replaced !== state;
    return replaced;
  });
  return isOurs;
}

/** `next` has the present reasons to wait. Nothing is written if they are those on record. */
export async function keepWaiting(resumption: Resumption, next: StandingApproval): Promise<'deferred'> {
  const {job, reporter, policy, standing} = resumption;
  job.runtime.log.info('nodepool', `Plan ${standing.planId} still waits.${next.obstacle ? ` ${next.obstacle}` : ''}`);
  const isChanged =
    !sameJson(next, standing) && (await replaceRecord(resumption, `Plan ${next.planId} still waits`, next));
  if (isChanged || reporter.isShowingProgress) {
    const state = blocks(obstacleMarkdown(next), standsSentence(next, policy.approvals.standsMs));
    await warnOnFailure(
      job,
      reporter.rewrite(next.comment, limit => standingMarkdown(next, state, limit)),
    );
    if (next.pull) await warnOnFailure(job, refreshStatusOf(job, next.pull.number));
  }
  return 'deferred';
}

/** `request` is undefined if the record cannot be trusted even to name its nodes. */
export async function endStanding(resumption: Resumption, reason: string, request: OperationRequest | undefined) {
  const {job, reporter, origin, policy, standing} = resumption;
  const {planId, thread, comment, pull} = standing;
  if (!(await replaceRecord(resumption, `End the approval of ${planId}\n\n${reporter.redact(reason)}`, undefined)))
    return 'no-changes' as const;
  job.runtime.log.warn('nodepool', `The approval of plan ${planId} has ended. ${reason}`);

  const sources = {file: fileOfDefaultBranch(origin), policy, knownHosts: origin.tip.knownHosts};
  const cordons =
    request && (await withClusters(job, {origin, sources}, ({workspace}) => liftCordonsOf(job, workspace, standing)));
  const fileName = isDefaultFile(job.inputs) ? undefined : origin.name;
  const replan = request ? replanCommand(request, outcomeOf(standing), fileName) : '/deploy pool';
  const why = text(clip(reporter.redact(reason), 2000));
  await warnOnFailure(
    job,
    reporter.rewrite(comment, limit => standingMarkdown(standing, `**The approval has ended.** ${why}`, limit)),
  );
  // An edit notifies nobody.
  reporter.thread = thread;
  const rest = `What is left of plan ${code(planId)} will not be applied. To plan it again, comment ${code(replan)}.`;
  await reporter.reply(blocks('### Approval ended', why, reporter.redact(cordons), rest));
  if (pull) await warnOnFailure(job, refreshStatusOf(job, pull.number));
  return 'no-changes' as const;
}

export async function markSuperseded(job: ActionJob, standing: StandingApproval, planId: string): Promise<void> {
  const state = `**The approval has ended.** [The apply](${runUrl(job)}) of plan ${code(planId)} has taken over.`;
  await new Reporter(job).rewrite(standing.comment, limit => standingMarkdown(standing, state, limit));
}

/** Returns Markdown. No cluster is contacted if no change has waited for a job. */
export async function liftCordonsOf(job: ActionJob, workspace: Workspace, standing: StandingApproval) {
  const changes = changesLeftIn(standing).filter(({mayBeCordoned}) => mayBeCordoned);
  if (changes.length === 0) return undefined;
  try {
    const lifted = await liftCordons(workspace, changes, `${job.run.actor}, in ${runUrl(job)}`);
    return lifted.length > 0 ? `Lifted the cordon of ${list(lifted.map(code), {max: 10})}.` : undefined;
  } catch (error) {
    job.runner.fail(error);
    const message = text(clip(job.runtime.redactor.redact(messageOf(error)), 1000));
    return `**Some nodes may still be cordoned,** until the next apply to their pool: ${message}`;
  }
}

// Plans on a pull request or an issue, for a comment or for `autoplan`.
import {messageOf, partsOf} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {splitTarget, type Target} from '../../config/target.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import {SshError} from '../../ssh/errors.ts';
import type {PlanRequest} from '../request/plan-request.ts';
import {withPlan, type PlanSession} from '../request/plan-session.ts';
import {reportPresentStatus} from '../request/publish-status.ts';
import {recordVerdicts} from '../request/verdicts.ts';
import type {ActionJob, JobResult} from '../run/job.ts';
import type {Reporter} from '../run/reporter.ts';

/** A pull request that cannot be planned without a sudo password is cleared to merge, and is planned afterwards. */
export async function planThread(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  show: (session: PlanSession) => Promise<JobResult>,
): Promise<JobResult> {
  try {
    return await withPlan(job, planRequest, show);
  } catch (error) {
    const {pull} = planRequest.origin;
    const targets = targetsAwaitingPassword(planRequest, error);
    if (!pull || targets.length === 0) throw error;
    await recordVerdicts(job, pull, {matching: targets, afterMerge: true});
    const message =
      `${reporter.redact(messageOf(error))}\nThe commit status does not wait for ${list(targets, {max: 10})}. ` +
      'Plan any other target of this pull request by its name.';
    await reporter.reply(noticeMarkdown('To be planned after the merge', message));
    await reportPresentStatus(job, reporter, pull);
    return 'waiting';
  }
}

/** None if anything else is wrong too. Each host's error starts with its cluster. */
function targetsAwaitingPassword({scope}: PlanRequest, error: unknown): Target[] {
  const parts = partsOf(error);
  const isWithheld = (part: unknown) => part instanceof SshError && part.kind === 'sudo-withheld';
  if (scope.operation.leavesTargets !== 'as-file' || !parts.every(isWithheld)) return [];
  const clusters = parts.map(part => messageOf(part).split(/[/: ]/, 1)[0]);
  return scope.targets.filter(target => clusters.includes(splitTarget(target).cluster));
}

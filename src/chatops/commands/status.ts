// The `status` command: shows nodes, pools, locks and claims, and sets a pull request's commit status.
import {Refusal, UserError} from '../../base/errors.ts';
import {planPools} from '../../engine/plan.ts';
import {readStatus} from '../../engine/status.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {blocks, bullets, code, text} from '../../report/markdown.ts';
import {standingLine} from '../../report/standing-markdown.ts';
import {statusMarkdown} from '../../report/status.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {resolvePlanRequest, resolveTypedTargets, fetchClaimStates, type PlanRequest} from '../request/plan-request.ts';
import {withClusters} from '../request/plan-session.ts';
import {runUrl, type ActionJob, type JobResult} from '../run/job.ts';
import {clearEndedLocks} from '../run/locks.ts';
import type {Reporter} from '../run/reporter.ts';
import {setStatusFromPlan} from './show-plan.ts';

export async function showStatus(
  job: ActionJob,
  reporter: Reporter,
  origin: RequestOrigin,
  words: string[],
): Promise<JobResult> {
  const {planRequest, refusal} = await resolveRequestOrDefaultBranch(job, origin);
  const targets = resolveTypedTargets([planRequest.sources.file], words);
  return withClusters(job, planRequest, async ({workspace}) => {
    const footer = blocks(await readLocksAndClaims(job, origin), refusal && text(refusal));
    const status = reporter.redact(await readStatus(workspace, targets));
    await reporter.reply(limit => statusMarkdown(status, {...limit, footer}));
    if (refusal) await reporter.setFinalStatus(['pending', refusal]);
    else if (origin.pull)
      await setStatusFromPlan(job, reporter, planRequest, (await planPools(workspace, planRequest.scope)).plan);
    for (const message of status.errors) job.runner.fail(new UserError(message));
    return status.errors.length > 0 ? 'incomplete' : 'no-changes';
  });
}

/** Falls back to the default branch, so that `status` works on a pull request that is behind or blocked by a claim. */
async function resolveRequestOrDefaultBranch(
  job: ActionJob,
  origin: RequestOrigin,
): Promise<{planRequest: PlanRequest; refusal?: string}> {
  const everything = {targets: [], operation: CONVERGE};
  try {
    return {planRequest: await resolvePlanRequest(job, origin, everything)};
  } catch (error) {
    if (!(error instanceof Refusal) || !origin.tip.file) throw error;
    return {
      planRequest: await resolvePlanRequest(job, {...origin, pull: undefined}, everything),
      refusal: error.message,
    };
  }
}

async function readLocksAndClaims(job: ActionJob, {name}: RequestOrigin): Promise<string> {
  const locks = await clearEndedLocks(job, lock => lock.name === name);
  const recorded = (await job.state.read()).claims.filter(claim => claim.name === name);
  const claims = (await fetchClaimStates(job, recorded)).filter(({pullState}) => pullState !== 'merged');
  const lines = [
    ...locks.map(
      ({cluster, run, actor}) => `${code(cluster)} is locked by [a run](${runUrl(job, run)}) of ${text(actor)}`,
    ),
    ...claims.map(({target, pull, pullState}) => {
      return `${code(target)} is claimed by #${pull}${pullState === 'closed' ? ', which was closed unmerged' : ''}`;
    }),
  ];
  const waiting = (await job.state.read()).standing?.filter(each => each.name === name).map(standingLine) ?? [];
  return blocks(
    waiting.length > 0 && blocks('**Approved, and waiting**', bullets(waiting, 50)),
    lines.length > 0 ? blocks('**Locks and claims**', bullets(lines, 50)) : 'No locks, and no claims.',
  );
}

// The `status` command: nodes and pools, who holds what, and a pull request's commit status.
import {Refusal, UserError} from '../../base/errors.ts';
import {planPools} from '../../engine/plan.ts';
import {readStatus} from '../../engine/status.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {blocks, bullets, code, text} from '../../report/markdown.ts';
import {statusMarkdown} from '../../report/status.ts';
import type {Place} from '../request/origin.ts';
import {resolvePlanRequest, resolveTyped, withPullStates, type PlanRequest} from '../request/plan-request.ts';
import {reaching} from '../request/plan-session.ts';
import {runUrl, type Job, type Result} from '../run/job.ts';
import {clearEndedLocks} from '../run/locks.ts';
import type {Reporter} from '../run/reporter.ts';
import {concludePlan} from './show-plan.ts';

export async function showStatus(job: Job, reporter: Reporter, place: Place, words: string[]): Promise<Result> {
  const {subject, obstacle} = await readSubjectOrDefault(job, place);
  const targets = resolveTyped([subject.sources.file], words);
  return reaching(job, subject, async ({workspace}) => {
    const footer = blocks(await holdings(job, place), obstacle && text(obstacle));
    const status = reporter.hide(await readStatus(workspace, targets));
    await reporter.say(room => statusMarkdown(status, {...room, footer}));
    if (obstacle) await reporter.conclude(['pending', obstacle]);
    else if (place.pull) await concludePlan(job, reporter, subject, (await planPools(workspace, subject.scope)).plan);
    for (const message of status.errors) job.runner.fail(new UserError(message));
    return status.errors.length > 0 ? 'incomplete' : 'no-changes';
  });
}

/** A pull request that is behind, or that waits for another's claim, is just where the status is wanted. */
async function readSubjectOrDefault(job: Job, place: Place): Promise<{subject: PlanRequest; obstacle?: string}> {
  const everything = {targets: [], operation: CONVERGE};
  try {
    return {subject: await resolvePlanRequest(job, place, everything)};
  } catch (error) {
    if (!(error instanceof Refusal) || !place.tip.file) throw error;
    return {subject: await resolvePlanRequest(job, {...place, pull: undefined}, everything), obstacle: error.message};
  }
}

async function holdings(job: Job, {name}: Place): Promise<string> {
  const locks = await clearEndedLocks(job, lock => lock.name === name);
  const recorded = (await job.state.read()).claims.filter(claim => claim.name === name);
  const claims = (await withPullStates(job, recorded)).filter(({pullState}) => pullState !== 'merged');
  const lines = [
    ...locks.map(
      ({cluster, run, actor}) => `${code(cluster)} is locked by [a run](${runUrl(job, run)}) of ${text(actor)}`,
    ),
    ...claims.map(({target, pull, pullState}) => {
      return `${code(target)} is claimed by #${pull}${pullState === 'closed' ? ', which was closed unmerged' : ''}`;
    }),
  ];
  return lines.length > 0 ? blocks('**Locks and claims**', bullets(lines, 50)) : 'No locks, and no claims.';
}

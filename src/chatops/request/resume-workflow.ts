// Whether the default branch has a scheduled workflow that resumes this pools file's deferred changes.
import {formatDuration} from '../../base/duration.ts';
import {list} from '../../base/text.ts';
import {targetOf} from '../../config/target.ts';
import {isWorkflowFileName, parseWorkflow, resumesOnSchedule, WORKFLOWS_FOLDER} from '../../github/workflow.ts';
import type {Plan} from '../../plan/plan.ts';
import {NO_RESUME_WORKFLOW} from '../../report/standing-markdown.ts';
import type {ActionJob} from '../run/job.ts';
import type {RequestOrigin} from './origin.ts';
import type {PlanRequest} from './plan-request.ts';

/** Each file costs an API call, so the likely names are read first. */
const LIKELY_NAMES = [/resume/, /nodepool/, /./];

export async function hasResumeWorkflow({files, inputs}: ActionJob, {tip}: RequestOrigin): Promise<boolean> {
  const names = (await files.list(tip.sha, WORKFLOWS_FOLDER)).filter(isWorkflowFileName);
  for (const name of new Set(LIKELY_NAMES.flatMap(pattern => names.filter(each => pattern.test(each))))) {
    const workflow = parseWorkflow((await files.readText(tip.sha, `${WORKFLOWS_FOLDER}/${name}`)) ?? '');
    if (workflow && resumesOnSchedule(workflow, inputs.file)) return true;
  }
  return false;
}

/** Why an approval of this plan may not be enough to finish it. */
export async function deferralWarnings(job: ActionJob, {origin, sources}: PlanRequest, plan: Plan): Promise<string[]> {
  const {policy} = sources;
  const {standsMs} = policy.approvals;
  const {changes, schedule = []} = plan;
  if (standsMs === 0 || (schedule.length === 0 && !changes.some(({onJobs}) => onJobs === 'wait'))) return [];
  if (!(await hasResumeWorkflow(job, origin).catch(() => true))) return [NO_RESUME_WORKFLOW];
  const lifetime = `${formatDuration(standsMs)} ("approvals.stands" in ${policy.locate(['approvals', 'stands'])})`;
  return schedule
    .filter(({notBefore}) => notBefore !== null && Date.parse(notBefore) > job.repository.now() + standsMs)
    .map(each => `An approval stands for ${lifetime}, so one given now ends before ${targetOf(each)} may change.`);
}

/** Only `resume` puts a pool to sleep, and wakes it. */
export async function sleepWarnings(job: ActionJob, {origin, sources}: PlanRequest, plan: Plan): Promise<string[]> {
  const sleepers = sources.file.clusters
    .flatMap(({name: cluster, pools}) =>
      pools.flatMap(({name: pool, awake}) => (awake ? targetOf({cluster, pool}) : [])),
    )
    .filter(target => plan.pools.some(pool => targetOf(pool) === target));
  if (sleepers.length === 0 || (await hasResumeWorkflow(job, origin).catch(() => true))) return [];
  return [
    `No scheduled workflow runs "command: resume", so nothing wakes ${list(sleepers, {max: 5})} or puts it to sleep. Add one with "nodepool init --resume".`,
  ];
}

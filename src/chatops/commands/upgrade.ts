// Opens one pull request per cluster, which bumps its versions and shows its plan.
import {UserError} from '../../base/errors.ts';
import {bumpVersions} from '../../config/edit-versions.ts';
import {covers, splitTarget} from '../../config/target.ts';
import {findUpgrades} from '../../engine/upgrade.ts';
import {commitEdit, findBranch, moveBranch} from '../../github/git.ts';
import {fetchPushers} from '../../github/activity.ts';
import {findPull, openPull, updatePull, type Pull} from '../../github/pulls.ts';
import {hasStatus} from '../../github/repository.ts';
import type {VersionBump} from '../../plan/cluster-client.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {blocks} from '../../report/markdown.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import {upgradeMarkdown, upgradeTitle} from '../../report/upgrade-markdown.ts';
import {isDefaultFile, sameBytes} from '../request/config-revision.ts';
import {readOrigin, type RequestOrigin} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {withPlan, withClusters} from '../request/plan-session.ts';
import {trackPullStatus} from '../request/publish-status.ts';
import {worstOf, type ActionJob, type JobResult} from '../run/job.ts';
import {withReporter, type Reporter} from '../run/reporter.ts';
import {showPlanIfNew} from './show-plan.ts';

const SETTING = 'Allow GitHub Actions to create and approve pull requests';

export async function proposeUpgrades(job: ActionJob, origin: RequestOrigin): Promise<JobResult> {
  const planRequest = await resolvePlanRequest(job, origin, {targets: job.inputs.targets, operation: CONVERGE});
  const results: JobResult[] = [];
  for (const cluster of new Set(planRequest.scope.targets.map(target => splitTarget(target).cluster))) {
    results.push(await withReporter(job, reporter => proposeFor(job, reporter, planRequest, cluster)));
  }
  return worstOf(results);
}

async function proposeFor(
  job: ActionJob,
  reporter: Reporter,
  planRequest: PlanRequest,
  cluster: string,
): Promise<JobResult> {
  const {origin, scope, otherClaims} = planRequest;
  const skip = (reason: string): JobResult => {
    job.runtime.log.info(cluster, reason);
    reporter.summarise(noticeMarkdown(`No new upgrade of ${cluster}`, reason));
    return 'no-changes';
  };
  const claim = otherClaims.find(({target, pullState}) => pullState === 'open' && covers(cluster, target));
  if (claim) return skip(`#${claim.pull} claims ${claim.target}, so the upgrade waits until that is merged.`);

  const targets = scope.targets.filter(target => covers(cluster, target));
  const bumps = await withClusters(job, planRequest, ({workspace}) => findUpgrades(workspace, targets));
  const branch = `nodepool/upgrade/${isDefaultFile(job.inputs) ? '' : `${origin.name}.`}${cluster}`;
  const earlier = await findPull(job.repository, branch);
  const open = earlier?.state === 'open' ? earlier : undefined;
  if (open && (await hasManualCommits(job, open)))
    return skip(`Someone has pushed to #${open.number}, so it is left as it is.`);
  if (bumps.length === 0) {
    if (open && targets.includes(cluster)) await updatePull(job.repository, open.number, {state: 'closed'});
    return skip('It is up to date.');
  }
  const title = upgradeTitle(cluster, bumps);
  if (earlier?.state === 'closed' && earlier.title === title)
    return skip(`#${earlier.number} proposed this upgrade, and was closed.`);

  const head = await pushVersionBumps(job, origin, branch, bumps, title);
  const fields = {title, body: reporter.redact(upgradeMarkdown(bumps))};
  if (open && open.head !== head) await updatePull(job.repository, open.number, fields);
  const pull = open ?? (await openOrExplain(job, reporter, {...fields, head: branch, base: origin.defaultBranch}));
  return pull ? planPull(job, reporter, {...pull, head}) : 'incomplete';
}

/** Whether a force-push could discard a person's commit. The first pusher may be the owner of the workflow's token. */
async function hasManualCommits(job: ActionJob, {branch, head}: Pull): Promise<boolean> {
  const pushers = await fetchPushers(job.repository, branch, head);
  const [last, first] = [pushers?.[0], pushers?.at(-1)];
  return !last || (!last.isBot && last.login !== first?.login);
}

async function pushVersionBumps(
  job: ActionJob,
  {tip}: RequestOrigin,
  branch: string,
  bumps: VersionBump[],
  message: string,
): Promise<string> {
  const bytes = bumpVersions(tip.path, tip.bytes ?? Buffer.alloc(0), bumps);
  const present = await findBranch(job.repository, branch);
  if (present && sameBytes(await job.files.read(present, tip.path), bytes)) return present;
  const sha = await commitEdit(job.repository, {parent: tip.sha, path: tip.path, bytes, message});
  const rejection = await moveBranch(job.repository, branch, sha, present ? 'force' : 'create');
  if (rejection && (await findBranch(job.repository, branch)) !== sha) throw rejection;
  return sha;
}

async function openOrExplain(job: ActionJob, reporter: Reporter, fields: Parameters<typeof openPull>[1]) {
  try {
    return await openPull(job.repository, fields);
  } catch (error) {
    if (!hasStatus(error, 403) || !/not permitted to create/i.test(String(error))) throw error;
  }
  const {repositoryUrl} = job.run;
  const [link, settings] = [
    `${repositoryUrl}/compare/${fields.base}...${fields.head}?expand=1`,
    `${repositoryUrl}/settings/actions`,
  ];
  const problem = 'The branch is pushed, but Actions may not open pull requests in this repository.';
  job.runner.fail(new UserError(`${problem} Open it at ${link} or turn on "${SETTING}" at ${settings}`));
  const hint = `[Open it yourself](${link}), or turn on [${SETTING}](${settings}).`;
  reporter.summarise(blocks(noticeMarkdown(fields.title, problem), hint));
  return undefined;
}

async function planPull(job: ActionJob, reporter: Reporter, pull: Pull): Promise<JobResult> {
  const origin = await readOrigin(job, pull);
  job.runtime.log.info('nodepool', `The upgrade is ${pull.url}`);
  reporter.replyOn(pull);
  // A push with the workflow's own token triggers no run, so this run sets the status.
  if (origin.pull) trackPullStatus(job, reporter, origin.pull);
  return withPlan(
    job,
    await resolvePlanRequest(job, origin, {targets: [], operation: CONVERGE}),
    ({planRequest, planned}) => showPlanIfNew(job, reporter, planRequest, planned.plan),
  );
}

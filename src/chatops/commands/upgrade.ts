// One pull request a cluster, which raises its versions and carries its plan.
import {UserError} from '../../base/errors.ts';
import {bumpVersions} from '../../config/edit-versions.ts';
import {covers, splitTarget} from '../../config/target.ts';
import {findUpgrades} from '../../engine/upgrade.ts';
import {listComments} from '../../github/comments.ts';
import {commitEdit, findBranch, moveBranch} from '../../github/git.ts';
import {fetchPushers} from '../../github/people.ts';
import {findPull, openPull, updatePull, type Pull} from '../../github/pulls.ts';
import {hasStatus} from '../../github/repository.ts';
import type {VersionBump} from '../../plan/cluster-client.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {blocks} from '../../report/markdown.ts';
import {noticeMarkdown} from '../../report/replies.ts';
import {upgradeMarkdown, upgradeTitle} from '../../report/upgrade-markdown.ts';
import {answerForPull} from '../events/on-pull-request.ts';
import {isDefaultFile, sameBytes} from '../request/config-revision.ts';
import {readPlace, type Place} from '../request/origin.ts';
import {resolvePlanRequest, type PlanRequest} from '../request/plan-request.ts';
import {looking, reaching} from '../request/plan-session.ts';
import {worstOf, type Job, type Result} from '../run/job.ts';
import {reporting, type Reporter} from '../run/reporter.ts';
import {concludePlan, ownPlansIn, publishPlan, resultOfPlan, showPlan} from './show-plan.ts';

const SETTING = 'Allow GitHub Actions to create and approve pull requests';

export async function proposeUpgrades(job: Job, place: Place): Promise<Result> {
  const subject = await resolvePlanRequest(job, place, {targets: job.inputs.targets, operation: CONVERGE});
  const results: Result[] = [];
  for (const cluster of new Set(subject.scope.targets.map(target => splitTarget(target).cluster))) {
    results.push(await reporting(job, reporter => proposeFor(job, reporter, subject, cluster)));
  }
  return worstOf(results);
}

async function proposeFor(job: Job, reporter: Reporter, subject: PlanRequest, cluster: string): Promise<Result> {
  const {place, scope, otherClaims} = subject;
  const leave = (reason: string): Result => {
    job.runtime.log.info(cluster, reason);
    reporter.summarise(noticeMarkdown(`No new upgrade of ${cluster}`, reason));
    return 'no-changes';
  };
  const claim = otherClaims.find(({target, pullState}) => pullState === 'open' && covers(cluster, target));
  if (claim) return leave(`#${claim.pull} claims ${claim.target}, so the upgrade waits until that is merged.`);

  const targets = scope.targets.filter(target => covers(cluster, target));
  const raises = await reaching(job, subject, ({workspace}) => findUpgrades(workspace, targets));
  const branch = `nodepool/upgrade/${isDefaultFile(job.inputs) ? '' : `${place.name}.`}${cluster}`;
  const earlier = await findPull(job.repository, branch);
  const open = earlier?.state === 'open' ? earlier : undefined;
  if (open && (await wasTouched(job, open)))
    return leave(`Someone has pushed to #${open.number}, so it is left as it is.`);
  if (raises.length === 0) {
    if (open && targets.includes(cluster)) await updatePull(job.repository, open.number, {state: 'closed'});
    return leave('It is up to date.');
  }
  const title = upgradeTitle(cluster, raises);
  if (earlier?.state === 'closed' && earlier.title === title)
    return leave(`#${earlier.number} offered this, and was closed.`);

  const head = await pushRaises(job, place, branch, raises, title);
  const fields = {title, body: reporter.hide(upgradeMarkdown(raises))};
  if (open && open.head !== head) await updatePull(job.repository, open.number, fields);
  const pull = open ?? (await openOrExplain(job, reporter, {...fields, head: branch, base: place.defaultBranch}));
  return pull ? planPull(job, reporter, {...pull, head}) : 'incomplete';
}

/** Whether refreshing the branch could throw away a person's commit. Whoever opened it may be a token's owner. */
async function wasTouched(job: Job, {branch, head}: Pull): Promise<boolean> {
  const pushers = await fetchPushers(job.repository, branch, head);
  const [last, first] = [pushers?.[0], pushers?.at(-1)];
  return !last || (!last.isBot && last.login !== first?.login);
}

async function pushRaises(
  job: Job,
  {tip}: Place,
  branch: string,
  raises: VersionBump[],
  message: string,
): Promise<string> {
  const bytes = bumpVersions(tip.path, tip.bytes ?? Buffer.alloc(0), raises);
  const present = await findBranch(job.repository, branch);
  if (present && sameBytes(await job.files.read(present, tip.path), bytes)) return present;
  const sha = await commitEdit(job.repository, {parent: tip.sha, path: tip.path, bytes, message});
  const objection = await moveBranch(job.repository, branch, sha, present ? 'force' : 'create');
  if (objection && (await findBranch(job.repository, branch)) !== sha) throw objection;
  return sha;
}

async function openOrExplain(job: Job, reporter: Reporter, fields: Parameters<typeof openPull>[1]) {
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

async function planPull(job: Job, reporter: Reporter, pull: Pull): Promise<Result> {
  const place = await readPlace(job, pull);
  job.runtime.log.info('nodepool', `The upgrade is ${pull.url}`);
  reporter.thread = pull.number;
  // What a workflow's own token pushes starts no run that would set the status.
  if (place.pull) answerForPull(job, reporter, place.pull);
  return looking(
    job,
    await resolvePlanRequest(job, place, {targets: [], operation: CONVERGE}),
    async ({subject, planned: {plan}}) => {
      const shown = ownPlansIn(job, await listComments(job.repository, pull.number, 'recent'));
      const latest = shown.at(-1);
      if (latest?.record.id !== plan.id || latest.edited)
        return showPlan(job, reporter, subject, plan, {askedBy: [], shown});
      await publishPlan(job, reporter, subject, plan);
      await concludePlan(job, reporter, subject, plan);
      return resultOfPlan(plan);
    },
  );
}

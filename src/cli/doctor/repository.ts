// Whether the repository's settings make approvals binding, or leave the credentials within any writer's reach.
import {messageOf, UserError} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import type {Policy} from '../../config/policy.ts';
import {fetchDefaultBranch} from '../../github/git.ts';
import {hasStatus, type Repository} from '../../github/repository.ts';
import {fetchDeploymentBranches, fetchSecretNames, needsReview} from '../../github/settings.ts';
import {failed, ok, orElse, unchecked, warning, type CheckResult} from '../../providers/finding.ts';
import type {CredentialJob} from './workflows.ts';

interface Examination {
  repository: Repository;
  branch: string;
  /** A way round the approval. Where one person may approve their own plan, there is none to get round. */
  loophole: (message: string) => CheckResult;
}

export async function checkRepository(
  repository: Repository,
  jobs: readonly CredentialJob[],
  {approvals}: Policy,
): Promise<Record<string, CheckResult[]>> {
  let branch: string;
  try {
    branch = await fetchDefaultBranch(repository);
  } catch (error) {
    return {settings: cannotTell(error, `Check that the token is good for ${repository.owner}/${repository.repo}.`)};
  }
  const examination = {repository, branch, loophole: approvals.self && approvals.count === 1 ? warning : failed};
  const forEachJob = async (check: typeof checkEnvironment) => {
    const verdicts = (await Promise.all(jobs.map(job => check(examination, job).catch(cannotTell)))).flat();
    return [...new Map(verdicts.map(verdict => [verdict.message, verdict])).values()];
  };
  const [environment, secrets, reviews] = await Promise.all([
    forEachJob(checkEnvironment),
    forEachJob(checkSecrets),
    checkReviews(examination).catch(cannotTell),
  ]);
  return {environment, secrets, reviews};
}

export function cannotTell(error: unknown, hint = "Run this with an administrator's token."): CheckResult[] {
  if (!(error instanceof UserError)) throw error;
  const said = messageOf(error).replace(/\. Give the job.*|\.$/, '');
  return [unchecked(`${said}. ${hasStatus(error, 401, 403, 404) ? hint : 'Try again later.'}`)];
}

async function checkEnvironment(
  {repository, branch, loophole}: Examination,
  job: CredentialJob,
): Promise<CheckResult[]> {
  const {environment: name} = job;
  const exposed = "so any writer's branch can use its credentials";
  if (name === undefined)
    return [loophole(`${job.name} has no "environment", ${exposed}. Add "environment: nodepool".`)];
  if (name.includes('${{'))
    return [unchecked(`${job.name} computes its environment. Check that only ${branch} may use it.`)];
  const deployers = await fetchDeploymentBranches(repository, name);
  const hint = `limit it to the branch ${branch}, under Settings, Environments, "Selected branches and tags".`;
  if (deployers === undefined) return [loophole(`There is no environment ${name}. Add it, and ${hint}`)];
  if (deployers === 'any') return [loophole(`The environment ${name} is open, ${exposed}. Edit it and ${hint}`)];
  if (deployers === 'protected') {
    return [loophole(`The environment ${name} takes any protected branch, and all while none is. Edit it and ${hint}`)];
  }
  const others = deployers
    .filter(each => each.name !== branch || each.type !== 'branch')
    .map(each => `${each.type} ${each.name}`);
  if (others.length > 0)
    return [loophole(`The environment ${name} also takes the ${list(others, {max: 5})}. Edit it and ${hint}`)];
  if (deployers.length === 0) return [failed(`The environment ${name} takes no branch. Edit it and ${hint}`)];
  return [ok(`Only ${branch} may use the environment ${name}.`)];
}

async function checkSecrets({repository, loophole}: Examination, job: CredentialJob): Promise<CheckResult[]> {
  const {environment, secrets, keySecret} = job;
  const subject = `repo:${repository.owner}/${repository.repo}:environment:${environment ?? 'nodepool'}`;
  const google = job.usesGoogle
    ? [unchecked(`Google's side is not visible. Let only ${subject} use the service account.`)]
    : [];
  if (secrets.length === 0) return google;
  const open = await fetchSecretNames(repository);
  const exists = environment !== undefined && (await fetchDeploymentBranches(repository, environment)) !== undefined;
  const guarded = exists ? await fetchSecretNames(repository, environment) : [];
  const set = (secret: string) => `gh secret set ${secret} --env ${environment ?? 'nodepool'}`;
  const faults = secrets.flatMap(secret => {
    if (open.includes(secret)) {
      return loophole(
        `Any writer can read the repository's secret ${secret}. Move it: ${set(secret)}; gh secret delete ${secret}`,
      );
    }
    if (secret !== keySecret || guarded.includes(secret)) return [];
    return failed(
      `${secret} is not set, unless the organisation shares it with every writer. Run: ${set(secret)} < KEY`,
    );
  });
  return [
    ...orElse(faults, ok("None of nodepool's is among the repository's own. The organisation's were not read.")),
    ...google,
  ];
}

async function checkReviews({repository, branch, loophole}: Examination): Promise<CheckResult[]> {
  if (await needsReview(repository, branch)) return [ok(`A change to ${branch} needs a review.`)];
  const hint = 'Require a pull request with an approval, under Settings, Rules.';
  return [loophole(`Any writer can change the policy and the workflow on ${branch} unreviewed. ${hint}`)];
}

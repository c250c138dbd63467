// Checks whether the repository's settings enforce approvals, or let any writer reach the credentials.
import {hasRole} from '../../approval/roles.ts';
import {UserError} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import type {Policy} from '../../config/policy.ts';
import {fetchDefaultBranch} from '../../github/git.ts';
import {TURN_ON_ISSUES} from '../../github/issues.ts';
import {fetchRole} from '../../github/people.ts';
import {GitHubError, hasStatus, type Repository} from '../../github/repository.ts';
import {fetchDeploymentBranches, fetchSecretNames, hasIssues, needsReview} from '../../github/settings.ts';
import {failed, ok, orElse, unchecked, warning, type CheckResult} from '../../providers/finding.ts';
import type {CredentialJob} from './workflows.ts';

interface CheckContext {
  repository: Repository;
  branch: string;
  /** Reports a way to bypass approval. It is only a warning if one person may approve their own plan anyway. */
  bypass: (message: string) => CheckResult;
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
    return {settings: asUnchecked(error, `Check that the token has access to ${repository.owner}/${repository.repo}.`)};
  }
  const context = {repository, branch, bypass: approvals.self && approvals.count === 1 ? warning : failed};
  const forEachJob = async (check: typeof checkEnvironment) => {
    const results = (await Promise.all(jobs.map(job => check(context, job).catch(asUnchecked)))).flat();
    return [...new Map(results.map(result => [result.message, result])).values()];
  };
  const [environment, secrets, reviews, issues, approvers] = await Promise.all([
    forEachJob(checkEnvironment),
    forEachJob(checkSecrets),
    checkReviews(context).catch(asUnchecked),
    checkIssues(repository).catch(asUnchecked),
    checkApprovers(repository, approvals).catch(asUnchecked),
  ]);
  return {environment, secrets, reviews, issues, approvers};
}

export function asUnchecked(error: unknown, hint = "Run this with an administrator's token."): CheckResult[] {
  if (!(error instanceof UserError)) throw error;
  const reason = (error instanceof GitHubError ? error.summary : error.message).replace(/\.$/, '');
  return [unchecked(`${reason}. ${hasStatus(error, 401, 403, 404) ? hint : 'Try again later.'}`)];
}

async function checkEnvironment(
  {repository, branch, bypass}: CheckContext,
  job: CredentialJob,
): Promise<CheckResult[]> {
  const {environment: name} = job;
  const exposed = "so any writer's branch can use its credentials";
  if (name === undefined) return [bypass(`${job.name} has no "environment", ${exposed}. Add "environment: nodepool".`)];
  if (name.includes('${{'))
    return [unchecked(`${job.name} computes its environment. Check that only ${branch} may use it.`)];
  const deployers = await fetchDeploymentBranches(repository, name);
  const hint = `limit it to the branch ${branch}, under Settings, Environments, "Selected branches and tags".`;
  if (deployers === undefined) return [bypass(`There is no environment ${name}. Add it, and ${hint}`)];
  if (deployers === 'any')
    return [bypass(`The environment ${name} allows every branch, ${exposed}. Edit it and ${hint}`)];
  if (deployers === 'protected') {
    return [
      bypass(
        `The environment ${name} allows any protected branch, and every branch if none is protected. Edit it and ${hint}`,
      ),
    ];
  }
  const others = deployers
    .filter(each => each.name !== branch || each.type !== 'branch')
    .map(each => `${each.type} ${each.name}`);
  if (others.length > 0)
    return [bypass(`The environment ${name} also allows the ${list(others, {max: 5})}. Edit it and ${hint}`)];
  if (deployers.length === 0) return [failed(`The environment ${name} allows no branch. Edit it and ${hint}`)];
  return [ok(`Only ${branch} may use the environment ${name}.`)];
}

async function checkSecrets({repository, bypass}: CheckContext, job: CredentialJob): Promise<CheckResult[]> {
  const {environment, secrets, keySecret} = job;
  const subject = `repo:${repository.owner}/${repository.repo}:environment:${environment ?? 'nodepool'}`;
  const google = job.usesGoogle
    ? [unchecked(`Google's IAM settings were not checked. Let only ${subject} use the service account.`)]
    : [];
  if (secrets.length === 0) return google;
  const repositorySecrets = await fetchSecretNames(repository);
  const exists = environment !== undefined && (await fetchDeploymentBranches(repository, environment)) !== undefined;
  const environmentSecrets = exists ? await fetchSecretNames(repository, environment) : [];
  const set = (secret: string) => `gh secret set ${secret} --env ${environment ?? 'nodepool'}`;
  const problems = secrets.flatMap(secret => {
    if (repositorySecrets.includes(secret)) {
      return bypass(
        `Any writer can read the repository's secret ${secret}. Move it: ${set(secret)}; gh secret delete ${secret}`,
      );
    }
    if (secret !== keySecret || environmentSecrets.includes(secret)) return [];
    return failed(
      `${secret} is not set, unless the organisation shares it with every writer. Run: ${set(secret)} < KEY`,
    );
  });
  return [
    ...orElse(
      problems,
      ok("None of nodepool's secrets is a repository secret. Organisation secrets were not checked."),
    ),
    ...google,
  ];
}

async function checkReviews({repository, branch, bypass}: CheckContext): Promise<CheckResult[]> {
  if (await needsReview(repository, branch)) return [ok(`A change to ${branch} needs a review.`)];
  const hint = 'Require a pull request with an approval, under Settings, Rules.';
  return [bypass(`Any writer can change the policy and the workflow on ${branch} unreviewed. ${hint}`)];
}

async function checkIssues(repository: Repository): Promise<CheckResult[]> {
  if (await hasIssues(repository)) return [];
  return [failed(`Issues are turned off, so a plan of the default branch cannot be approved. ${TURN_ON_ISSUES}`)];
}

async function checkApprovers(
  repository: Repository,
  {role, users, targets}: Policy['approvals'],
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const login of new Set([...users, ...targets.flatMap(rule => rule.users)])) {
    if (hasRole(await fetchRole(repository, login), role)) continue;
    results.push(
      warning(
        `The policy lists ${login}, who cannot approve without the ${role} role. Grant it, or correct the login.`,
      ),
    );
  }
  return results;
}

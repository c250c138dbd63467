// How a repository is set up. Much of it is shown only to administrators.
import {z} from 'zod';
import {hasStatus, type Repository} from './repository.ts';

/** `any`: every branch may use the environment. A list holds the patterns of the branches and tags that may. */
export type DeploymentBranches = 'any' | 'protected' | {name: string; type: string}[];

const environment = z.object({
  deployment_branch_policy: z.object({protected_branches: z.boolean()}).nullish(),
});

/** Undefined if there is no such environment. */
export async function fetchDeploymentBranches(
  repository: Repository,
  name: string,
): Promise<DeploymentBranches | undefined> {
  const found = await repository.find('GET /environments/{name}', {name}, environment);
  if (!found) return undefined;
  if (!found.deployment_branch_policy) return 'any';
  if (found.deployment_branch_policy.protected_branches) return 'protected';
  const policies = z.object({
    branch_policies: z.array(z.object({name: z.string(), type: z.string().default('branch')})),
  });
  const page = policies.transform(reply => reply.branch_policies);
  return repository.list('GET /environments/{name}/deployment-branch-policies', {name}, page);
}

/** Of an environment, or else of the repository itself. */
export function fetchSecretNames(repository: Repository, name?: string): Promise<string[]> {
  const secrets = z.object({secrets: z.array(z.object({name: z.string()}))});
  const page = secrets.transform(reply => reply.secrets.map(secret => secret.name));
  return name === undefined
    ? repository.list('GET /actions/secrets', {}, page)
    : repository.list('GET /environments/{name}/secrets', {name}, page);
}

const reviews = z.object({required_approving_review_count: z.number().default(0)}).optional();

/** Whether a change reaches the branch only with someone's review, by a ruleset or by classic protection. */
export async function needsReview(repository: Repository, branch: string): Promise<boolean> {
  const rules = z.array(z.object({type: z.string(), parameters: reviews}));
  const all = await repository.list('GET /rules/branches/{branch}', {branch}, rules);
  if (all.some(({type, parameters}) => type === 'pull_request' && parameters?.required_approving_review_count))
    return true;

  const summary = z.object({
    protected: z.boolean(),
    protection: z.object({enabled: z.boolean().optional()}).optional(),
  });
  const found = await repository.call('GET /branches/{branch}', {branch}, summary);
  if (!found.protected || found.protection?.enabled === false) return false;
  try {
    const protection = z.object({required_pull_request_reviews: reviews});
    const classic = await repository.call('GET /branches/{branch}/protection', {branch}, protection);
    return Boolean(classic.required_pull_request_reviews?.required_approving_review_count);
  } catch (error) {
    // Users who are not administrators also get a 404, with another message.
    if (hasStatus(error, 404) && /not protected/i.test(String(error))) return false;
    throw error;
  }
}

export async function hasIssues(repository: Repository): Promise<boolean> {
  return (await repository.call('GET', {}, z.object({has_issues: z.boolean()}))).has_issues;
}

// Checks access and set-up. It changes nothing.
import {readRecipients, type EncryptedKind} from '../../access/encrypt.ts';
import {count} from '../../base/text.ts';
import type {Policy} from '../../config/policy.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {fetchSshKeys} from '../../github/people.ts';
import type {Repository} from '../../github/repository.ts';
import {
  asFailure,
  failed,
  findingsOf,
  ok,
  orElse,
  unchecked,
  warning,
  type CheckResult,
  type Finding,
} from '../../providers/finding.ts';
import {providerOf} from '../../providers/index.ts';
import {readCheckout} from '../checkout.ts';
import {connectToGitHub} from '../github-client.ts';
import {asUnchecked, checkRepository} from './repository.ts';
import {readCredentialJobs} from './workflows.ts';

export async function runDoctor(workspace: Workspace): Promise<Finding[]> {
  const {file, policy, runtime} = workspace;
  const checkout = await readCheckout(runtime.env);
  const github = await connectToGitHub(checkout, runtime);
  const groups = await Promise.all([
    ...file.clusters.map(async cluster => providerOf(cluster).doctor?.(cluster, workspace.contextOf(cluster)) ?? []),
    checkPolicy(policy, github),
    checkGitHub(checkout.root, github, policy).then(
      results => findingsOf('GitHub', results),
      (error: unknown) => findingsOf('GitHub', {workflow: asFailure(error)}),
    ),
  ]);
  return groups.flat();
}

async function checkPolicy({path, kubeconfig, backup}: Policy, github: Repository | string): Promise<Finding[]> {
  const none = warning(
    `There are no recipients, so no kubeconfig is uploaded. Add "@login" to "kubeconfig.recipients" in ${path}.`,
  );
  return findingsOf('policy', {
    recipients: orElse(await checkRecipients('kubeconfig', kubeconfig.recipients, github), none),
    'backup recipients': await checkRecipients('backup', backup.recipients, github),
  });
}

async function checkRecipients(
  kind: EncryptedKind,
  entries: readonly string[],
  github: Repository | string,
): Promise<CheckResult[]> {
  const keys: Record<string, string[]> = {};
  const unknown: CheckResult[] = [];
  for (const login of entries.flatMap(entry => /^@(.+)/.exec(entry)?.[1] ?? [])) {
    try {
      if (typeof github === 'string') unknown.push(unchecked(`@${login}: ${github}`));
      else keys[login] = await fetchSshKeys(github, login);
    } catch (error) {
      unknown.push(...asUnchecked(error, 'Check the token.'));
    }
  }
  const readable = entries.filter(entry => !entry.startsWith('@') || Object.hasOwn(keys, entry.slice(1)));
  const {problems} = readRecipients(readable, keys, kind);
  const good = readable.length - problems.length;
  return [
    ...problems.map(failed),
    ...unknown,
    ...(good > 0 ? [ok(`${count(good, 'recipient')} can open the ${kind}.`)] : []),
  ];
}

async function checkGitHub(
  root: string,
  github: Repository | string,
  policy: Policy,
): Promise<Record<string, CheckResult[]>> {
  const jobs = await readCredentialJobs(root);
  if (jobs.length === 0) {
    return {
      workflow: [unchecked('No job in .github/workflows gives nodepool credentials. "nodepool init" writes one.')],
    };
  }
  return typeof github === 'string' ? {settings: [unchecked(github)]} : checkRepository(github, jobs, policy);
}

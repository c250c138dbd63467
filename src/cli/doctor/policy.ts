// Checks that the people whom the policy names can open what is uploaded for them.
import {readRecipients, type EncryptedKind} from '../../access/encrypt.ts';
import {count} from '../../base/text.ts';
import {grantsFor, type PolicyGrant} from '../../config/grants.ts';
import {hasKubeconfigReaders, type Policy} from '../../config/policy.ts';
import {noGrantsReason} from '../../engine/grants.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {fetchSshKeys} from '../../github/people.ts';
import type {Repository} from '../../github/repository.ts';
import {emptyPolicyWarnings} from '../../plan/safety.ts';
import {shortWindowWarnings} from '../../plan/schedule.ts';
import {failed, findingsOf, ok, unchecked, warning, type CheckResult, type Finding} from '../../providers/finding.ts';
import {asUnchecked} from './repository.ts';

export async function checkPolicy(workspace: Workspace, github: Repository | string): Promise<Finding[]> {
  const {policy} = workspace;
  const {path, kubeconfig, backup} = policy;
  const none = warning(
    `There are no recipients, so no kubeconfig is uploaded. Add "@login" to "kubeconfig.recipients" in ${path}.`,
  );
  const grantees = [...new Set(kubeconfig.grants.map(({to}) => to))];
  return findingsOf('policy', {
    file: emptyPolicyWarnings(policy).map(each => warning(each)),
    windows: shortWindowWarnings(policy).map(each => warning(each)),
    recipients: hasKubeconfigReaders(policy)
      ? await checkRecipients('kubeconfig', kubeconfig.recipients, github)
      : [none],
    grants: [...grantWarnings(workspace).map(warning), ...(await checkRecipients('grant', grantees, github))],
    'backup recipients': await checkRecipients('backup', backup.recipients, github),
  });
}

/** The grants that limit less than they seem to. */
function grantWarnings(workspace: Workspace): string[] {
  const {file, policy} = workspace;
  const {grants} = policy.kubeconfig;
  const unsupported = file.clusters.filter(
    cluster => grantsFor(grants, cluster).length > 0 && !workspace.client(cluster.name).grants,
  );
  return [
    ...unsupported.map(({name}) => noGrantsReason(workspace, name)),
    ...grants.flatMap((grant, index) => {
      const reason = whyUnlimited(grant, policy);
      return reason ? [`${policy.locate(['kubeconfig', 'grants', index])}: ${reason}`] : [];
    }),
  ];
}

function whyUnlimited({to, user, role, namespaces}: PolicyGrant, {kubeconfig}: Policy): string | undefined {
  if (role === 'admin' && namespaces.length === 0) return undefined;
  if (kubeconfig.recipients.some(recipient => recipient.toLowerCase() === to.toLowerCase())) {
    return `${user} can also open the shared admin kubeconfig. Remove them from "kubeconfig.recipients".`;
  }
  if (role === 'view' || (namespaces.length > 0 && !namespaces.includes('kube-system'))) return undefined;
  return `with ${role} in kube-system, ${user} can become a cluster admin. List other "namespaces".`;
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
    ...(good > 0
      ? [ok(`${count(good, 'recipient')} can open ${kind === 'grant' ? 'their own kubeconfig' : `the ${kind}`}.`)]
      : []),
  ];
}

// The kubeconfig command's flags that scope, list and revoke grants.
import {formatDuration} from '../../base/duration.ts';
import {UserError} from '../../base/errors.ts';
import {count} from '../../base/text.ts';
import {grantLifetime, grantNamespaces, grantRole, grantsFor, grantUser, type GrantScope} from '../../config/grants.ts';
import {parseOption} from '../../config/option.ts';
import type {Policy} from '../../config/policy.ts';
import {grantStoreOf, revokeGrants} from '../../engine/grants.ts';
import {removeKubeconfigContext} from '../../engine/kubeconfig.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {grantsText} from '../../report/grants.ts';
import type {Session} from '../session.ts';

export interface GrantFlags {
  user?: string;
  role?: string;
  namespace?: string[];
  expires?: string;
  id?: string;
  json?: boolean;
}

const parseUser = ({user}: GrantFlags) => (user === undefined ? undefined : parseOption('--user', grantUser, user));

/** Undefined for the shared admin account. */
export function parseScope(flags: GrantFlags): GrantScope | undefined {
  const user = parseUser(flags);
  if (user === undefined) {
    if (flags.role === undefined && flags.namespace === undefined) return undefined;
    throw new UserError('--role and --namespace need --user, the name to list and revoke the grant by.');
  }
  const namespaces = flags.namespace?.flatMap(value => value.split(','));
  return {
    user,
    role: parseOption('--role', grantRole, flags.role),
    namespaces: namespaces ? parseOption('--namespace', grantNamespaces, namespaces) : [],
  };
}

export function parseLifetime({expires}: GrantFlags, policy: Policy): number | undefined {
  if (expires === undefined) return undefined;
  const expiresMs = parseOption('--expires', grantLifetime, expires);
  const {maxExpiresMs = Infinity} = policy.kubeconfig;
  if (expiresMs <= maxExpiresMs) return expiresMs;
  throw new UserError(
    `--expires ${expires} is longer than the ${formatDuration(maxExpiresMs)} that "kubeconfig.expires" allows at ` +
      `${policy.locate(['kubeconfig', 'expires'])}. Ask for less, or raise it.`,
  );
}

export async function listGrants(
  {output}: Session,
  workspace: Workspace,
  cluster: string,
  flags: GrantFlags,
): Promise<void> {
  const user = parseUser(flags);
  const all = await grantStoreOf(workspace, cluster).list();
  const grants = all.filter(grant => user === undefined || grant.user === user);
  const none = `${cluster} has no grants${user ? ` for ${user}` : ''}.`;
  output.result(flags.json, {formatVersion: 1, cluster, grants}, paint =>
    grants.length > 0 ? grantsText(grants, paint) : paint(none),
  );
}

export async function revoke(session: Session, workspace: Workspace, cluster: string, flags: GrantFlags) {
  const {output} = session;
  const user = parseUser(flags);
  if (user !== undefined) return revokeUser(session, workspace, cluster, user);
  if (flags.id !== undefined) {
    await revokeGrants(workspace, cluster, ['id', flags.id]);
    return output.printError(paint => paint(`Revoked the grant ${flags.id} on ${cluster}.`));
  }
  await workspace.client(cluster).revokeAccess();
  await removeKubeconfigContext(workspace, cluster);
  output.printError(paint => paint(`Every token that nodepool issued for ${cluster} is revoked.`));
}

async function revokeUser({output}: Session, workspace: Workspace, cluster: string, user: string): Promise<void> {
  const {policy} = workspace;
  if (policy.kubeconfig.recipients.some(recipient => recipient.toLowerCase() === `@${user}`)) {
    output.log.warn(
      cluster,
      `${user} is among the "kubeconfig.recipients" in ${policy.path}, and so may hold the shared admin kubeconfig. ` +
        'Only --revoke without --user ends all of those.',
    );
  }
  const revoked = await revokeGrants(workspace, cluster, ['user', user]);
  output.printError(paint => paint(`Revoked ${count(revoked.length, 'grant')} of ${user} on ${cluster}.`));
  if (grantsFor(policy.kubeconfig.grants, workspace.cluster(cluster)).some(grant => grant.user === user)) {
    output.log.warn(
      cluster,
      `${policy.path} still has a grant for ${user}. Remove it, or the next upload gives them a new kubeconfig.`,
    );
  }
}

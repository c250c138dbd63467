// Scoped kubeconfigs: which clusters have them, and revoking some while the rest keep working.
import {UserError} from '../base/errors.ts';
import {didYouMean, list} from '../base/text.ts';
import type {GrantStore, IssuedGrant} from '../plan/grants.ts';
import type {Workspace} from './workspace.ts';

export function noGrantsReason(workspace: Workspace, cluster: string): string {
  return (
    `${cluster}: grants do not apply to a ${workspace.cluster(cluster).provider} cluster. Its kubeconfig holds no ` +
    'token, and kubectl acts as whoever is logged in to the cloud. Give each person an IAM role or an RBAC binding.'
  );
}

export function grantStoreOf(workspace: Workspace, cluster: string): GrantStore {
  const {grants} = workspace.client(cluster);
  if (!grants) throw new UserError(noGrantsReason(workspace, cluster));
  return grants;
}

/** Returns what it revoked. Matching nothing is an error, so that a mistyped name never looks like a revocation. */
export async function revokeGrants(
  workspace: Workspace,
  cluster: string,
  [key, value]: ['user' | 'id', string],
): Promise<IssuedGrant[]> {
  const store = grantStoreOf(workspace, cluster);
  const grants = await store.list();
  const matching = grants.filter(grant => grant[key] === value);
  if (matching.length === 0) {
    const known = [...new Set(grants.flatMap(grant => grant[key] ?? []))];
    const hint = didYouMean(value, known) || (known.length > 0 ? ` It has grants for ${list(known, {max: 12})}.` : '');
    const missing = `${cluster} has no grant for the ${key} ${JSON.stringify(value.slice(0, 80))}`;
    throw new UserError(`${missing}, so nothing was revoked.${hint}`);
  }
  await store.revoke(matching.map(({id}) => id));
  return matching;
}

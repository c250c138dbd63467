import {buildKubeconfig, entryName, type Kubeconfig} from '../access/kubeconfig.ts';
import {unmergeKubeconfig} from '../access/merge.ts';
import {messageOf} from '../base/errors.ts';
import type {GrantScope} from '../config/grants.ts';
import type {ClusterAccess} from '../plan/cluster-client.ts';
import {grantStoreOf} from './grants.ts';
import type {Workspace} from './workspace.ts';

/** Revokes a grant that is no longer needed. It expires anyway, so a failure is only a warning. */
export async function revokeUnusedGrant(workspace: Workspace, {cluster, user}: ClusterAccess): Promise<void> {
  if (user.kind !== 'token') return;
  try {
    await workspace.client(cluster).revokeAccess(user.grant);
  } catch (error) {
    workspace.runtime.log.warn(cluster, `a token works until ${user.expiresAt}: ${messageOf(error)}`);
  }
}

export interface KubeconfigRequest {
  cluster: string;
  /** Absent for the shared admin account. */
  scope?: GrantScope;
  /** Default: the policy's. */
  expiresMs?: number;
}

export function issueAccess(workspace: Workspace, request: KubeconfigRequest): Promise<ClusterAccess> {
  const {cluster, scope, expiresMs = workspace.policy.kubeconfig.expiresMs} = request;
  return scope
    ? grantStoreOf(workspace, cluster).issue(scope, expiresMs)
    : workspace.client(cluster).grantAccess(expiresMs);
}

/** Hands a new kubeconfig to `deliver`. If that fails, nobody holds the token, and it is revoked. */
export async function issueKubeconfig(
  workspace: Workspace,
  request: KubeconfigRequest,
  deliver: (config: Kubeconfig) => Promise<void>,
): Promise<ClusterAccess> {
  const access = await issueAccess(workspace, request);
  try {
    await deliver(buildKubeconfig([access], workspace.file.owner));
    return access;
  } catch (error) {
    await revokeUnusedGrant(workspace, access);
    throw error;
  }
}

/** Removes a cluster from the user's kubeconfig, and stops its tunnel. */
export async function removeKubeconfigContext(workspace: Workspace, name: string): Promise<void> {
  const {env, log} = workspace.runtime;
  try {
    for (const known of new Set([name, workspace.cluster(name).renamedFrom ?? name])) {
      const files = await unmergeKubeconfig(entryName(workspace.file.owner, known), env);
      for (const file of files) log.info(name, `removed its context from ${file}`);
    }
  } catch (error) {
    log.warn(name, `its context was not removed: ${messageOf(error)}`);
  }
}

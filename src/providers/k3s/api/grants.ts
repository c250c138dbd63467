// The Kubernetes objects of a grant. Its token is bound to a Secret of its own, so deleting that Secret revokes it
// and no other. A scoped grant also has its own ServiceAccount, so a later grant never widens an earlier token.
import {z} from 'zod';
import {UserError} from '../../../base/errors.ts';
import {parseVersionedRecord} from '../../../base/records.ts';
import {compareNames} from '../../../base/text.ts';
import {GRANT_ROLES, type GrantScope} from '../../../config/grants.ts';
import {nameFrom} from '../../../config/names.ts';
import {strings} from '../../../kubernetes/nodes.ts';
import type {IssuedGrant} from '../../../plan/grants.ts';
import type {KubeApi} from './kubectl.ts';

const SHARED_ACCOUNT = 'nodepool-admin';
/** Not a namespace of the grant, where `edit` could create further tokens for its own account. */
const NAMESPACE = 'kube-system';
const RBAC = 'rbac.authorization.k8s.io';
const GRANT = 'nodepool-action/grant';
/** In seconds since 1970. */
const EXPIRES = 'nodepool-action/expires';
const SCOPE = 'nodepool-action/scope';
/** Secrets come first, so that a deletion which is cut off has already revoked the tokens. */
export const GRANT_KINDS = 'secrets,serviceaccounts,rolebindings,clusterrolebindings';

export const expiredSelector = (nowSeconds: number) => `${EXPIRES}<${nowSeconds}`;

/** Without a scope, the grant is a token of the shared admin account. */
export function grantObjects(id: string, expiresAtSeconds: number, scope?: GrantScope) {
  const labels = {[GRANT]: id, [EXPIRES]: String(expiresAtSeconds)};
  const account = scope ? `nodepool-${nameFrom(scope.user)}-${id}` : SHARED_ACCOUNT;
  const secret = `nodepool-grant-${id}`;
  // The shared account has no labels, as it must outlive each of its tokens.
  const metadata = {name: account, ...(scope && {labels})};
  const annotations = scope && {
    [SCOPE]: JSON.stringify({formatVersion: 1, user: scope.user, role: scope.role, namespaces: scope.namespaces}),
  };
  const bind = (role: string, namespace?: string) => ({
    apiVersion: `${RBAC}/v1`,
    kind: namespace ? 'RoleBinding' : 'ClusterRoleBinding',
    metadata: {...metadata, namespace},
    roleRef: {apiGroup: RBAC, kind: 'ClusterRole', name: role},
    subjects: [{kind: 'ServiceAccount', name: account, namespace: NAMESPACE}],
  });
  const {role, namespaces} = scope ?? {role: 'admin', namespaces: []};
  const items = [
    {apiVersion: 'v1', kind: 'Secret', metadata: {name: secret, namespace: NAMESPACE, labels, annotations}},
    {apiVersion: 'v1', kind: 'ServiceAccount', metadata: {...metadata, namespace: NAMESPACE}},
    // Kubernetes' own "admin" is meant for a namespace: it covers neither nodes nor namespaces.
    ...(namespaces.length > 0
      ? namespaces.map(namespace => bind(role, namespace))
      : [bind(role === 'admin' ? 'cluster-admin' : role)]),
  ];
  return {account, secret, items};
}

const namespaceStates = z.array(z.object({status: z.object({phase: z.string()})}).nullable());

/** Returns those that it created. A binding cannot exist without its namespace, and a new cluster has none yet. */
export async function ensureNamespaces(api: KubeApi, cluster: string, names: readonly string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const paths = names.map(name => `/api/v1/namespaces/${name}`);
  const states = await api.read(paths, namespaceStates);
  const terminating = names.find((_name, index) => states[index]?.status.phase === 'Terminating');
  if (terminating) {
    throw new UserError(`${cluster}: the namespace ${terminating} is being deleted. Try again once it is gone.`);
  }
  const missing = names.filter((_name, index) => !states[index]);
  if (missing.length > 0) {
    await api.apply(...missing.map(name => ({apiVersion: 'v1', kind: 'Namespace', metadata: {name}})));
  }
  return missing;
}

const secretList = z.object({
  items: z.array(
    z.object({
      metadata: z.object({
        name: z.string(),
        creationTimestamp: z.string(),
        labels: z.object({[GRANT]: z.string(), [EXPIRES]: z.string().regex(/^\d{1,12}$/)}),
        annotations: strings,
      }),
    }),
  ),
});

const storedScope = z.object({
  formatVersion: z.literal(1),
  user: z.string(),
  role: z.enum(GRANT_ROLES),
  namespaces: z.array(z.string()),
});

export async function listGrants(api: Pick<KubeApi, 'readOne'>, cluster: string, now: number): Promise<IssuedGrant[]> {
  const path = `/api/v1/namespaces/${NAMESPACE}/secrets?labelSelector=${encodeURIComponent(GRANT)}`;
  const {items} = await api.readOne(path, secretList);
  const grants = items.flatMap(({metadata: {name, creationTimestamp, labels, annotations}}): IssuedGrant[] => {
    const expiresAtMs = Number(labels[EXPIRES]) * 1000;
    if (expiresAtMs <= now) return [];
    const stored = annotations[SCOPE];
    const scope =
      stored === undefined
        ? undefined
        : parseVersionedRecord(storedScope, stored, {
            what: `${cluster}: the Secret ${NAMESPACE}/${name}`,
            damagedHint: 'Delete it, which revokes its token.',
          });
    const {user, role, namespaces} = scope ?? {user: null, role: 'admin', namespaces: []};
    const expiresAt = new Date(expiresAtMs).toISOString().replace('.000', '');
    return [{id: labels[GRANT], user, role, namespaces, issuedAt: creationTimestamp, expiresAt}];
  });
  return grants.toSorted((a, b) => compareNames(a.user ?? '', b.user ?? '') || a.issuedAt.localeCompare(b.issuedAt));
}

/** Deletes these grants, or all of them. */
export async function deleteGrants(api: KubeApi, ids?: readonly string[]): Promise<void> {
  const invalid = ids?.find(id => !/^[0-9a-f]{16}$/.test(id));
  if (invalid !== undefined) {
    throw new UserError(`${JSON.stringify(invalid.slice(0, 40))} is not a grant id, which has 16 hex digits.`);
  }
  const selector = ids ? `${GRANT} in (${ids.join()})` : GRANT;
  await api.kubectl(['delete', GRANT_KINDS, '--all-namespaces', '--selector', selector, '--wait=false']);
}

import {expect, test} from 'vitest';
import {deleteGrants, ensureNamespaces, grantObjects, listGrants} from '../../src/providers/k3s/api/grants.ts';

const ID = '0123456789abcdef';
const bindingsOf = scope =>
  grantObjects(ID, 100, scope).items.flatMap(({kind, metadata, roleRef}: any) =>
    roleRef ? [[kind, metadata.namespace, roleRef.name].filter(Boolean).join(' ')] : [],
  );

test.each([
  ['view', [], ['ClusterRoleBinding view']],
  ['edit', ['a', 'b'], ['RoleBinding a edit', 'RoleBinding b edit']],
  ['admin', ['a'], ['RoleBinding a admin']],
  ['admin', [], ['ClusterRoleBinding cluster-admin']],
])('binds %s in %j', (role, namespaces, bindings) => {
  expect(bindingsOf({user: 'ada', role, namespaces})).toEqual(bindings);
});

test("a user's name need not be a valid Kubernetes name", () => {
  const {account} = grantObjects(ID, 100, {user: 'ada_l@example.org', role: 'view', namespaces: []});
  expect(account).toBe(`nodepool-ada-l-example-org-${ID}`);
});

test('revoking or pruning a shared token leaves the account that the others use', () => {
  const labelled = grantObjects(ID, 100).items.filter(({metadata}) => metadata.labels);
  expect(labelled.map(({kind}) => kind)).toEqual(['Secret']);
});

function list(...secrets) {
  const items = secrets.map(({metadata}) => ({metadata: {...metadata, creationTimestamp: '1970-01-01T00:00:00Z'}}));
  return listGrants({readOne: async (_path, schema) => schema.parse({items})}, 'lab', 50_000);
}

test("lists scoped grants and release 1.0.0's tokens, but not those that have expired", async () => {
  const scope: any = {user: 'ada', role: 'edit', namespaces: ['ml']};
  const labels = {'nodepool-action/grant': 'f'.repeat(16), 'nodepool-action/expires': '60'};
  const released = {metadata: {name: `nodepool-grant-${'f'.repeat(16)}`, labels}};
  const [live, expired] = [120, 40].map(expires => grantObjects(ID, expires, scope).items[0]);
  expect(await list(live, expired, released)).toMatchObject([
    {id: 'f'.repeat(16), user: null, role: 'admin', namespaces: [], expiresAt: '1970-01-01T00:01:00Z'},
    {id: ID, ...scope, expiresAt: '1970-01-01T00:02:00Z'},
  ]);
});

test('refuses a grant in a newer format', async () => {
  const [{metadata}] = grantObjects(ID, 100).items;
  const annotations = {'nodepool-action/scope': '{"formatVersion":2}'};
  await expect(list({metadata: {...metadata, annotations}})).rejects.toThrow('written by a newer release');
});

test('changes nothing for an id that would widen the selector, or a namespace that is being deleted', async () => {
  const api: any = {read: async () => [null, {status: {phase: 'Terminating'}}]};
  await expect(deleteGrants(api, [`${ID},x`])).rejects.toThrow('is not a grant id');
  await expect(ensureNamespaces(api, 'lab', ['new', 'old'])).rejects.toThrow('the namespace old is being deleted');
});

// The repository itself, people and their roles, and Apps.
import {baseRole} from '../model/access.ts';
import type {Permissions, User} from '../model/records.ts';
import {notFound, refuse} from '../model/errors.ts';
import {isoSeconds, type State} from '../model/state.ts';
import {appShape, links, repositoryShape, userShape} from '../shapes/accounts.ts';
import {created, list, ok, type Request, type Routes} from './route.ts';

const RANKS = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
const LEGACY_PERMISSIONS: Record<string, string> = {triage: 'read', maintain: 'write'};
const HOUR = 3_600_000;

const findUser = ({state, params}: Request) => state.findUser(params.username!) ?? notFound();

function permissionFlags(role: string) {
  const has = (least: string) => RANKS.indexOf(role) >= RANKS.indexOf(least);
  return {admin: has('admin'), maintain: has('maintain'), push: has('write'), triage: has('triage'), pull: has('read')};
}

function getPermission({state, params}: Request) {
  const user = state.findUser(params.username!) ?? refuse(404, `${params.username} is not a user`);
  const canReadPublicly = user.type === 'User' && !state.identity.private;
  const base = baseRole(user) === 'none' && canReadPublicly ? 'read' : baseRole(user);
  const name = typeof user.role === 'object' ? user.role.name : base.replace('none', '');
  return ok({
    permission: LEGACY_PERMISSIONS[base] ?? base,
    role_name: name,
    user: {...userShape(state, user), role_name: name, permissions: permissionFlags(base)},
  });
}

function profileShape(state: State, user: User) {
  return {
    ...userShape(state, user),
    ...{name: null, company: null, blog: '', location: null, email: null, hireable: null, bio: null},
    ...{public_repos: 0, public_gists: 0, followers: 0, following: 0},
    ...{created_at: state.createdAt, updated_at: state.createdAt},
  };
}

function getViewer({state, token}: Request) {
  if (token.user.type === 'Bot') refuse(403, 'Resource not accessible by integration');
  return ok(profileShape(state, token.user));
}

function listKeys(request: Request) {
  // GitHub drops a key's comment.
  const keys = findUser(request).sshKeys.map((line, index) => ({
    id: index + 1,
    key: line.trim().split(/\s+/, 2).join(' '),
  }));
  return list(request, keys, (_, key) => key);
}

/** Apps write `pull_requests` where workflows write `pull-requests`. */
const renameScopes = (permissions: Permissions, from: string, to: string): Permissions =>
  Object.fromEntries(Object.entries(permissions).map(([scope, level]) => [scope.replaceAll(from, to), level]));

function createInstallationToken({state, app, token, params, body}: Request) {
  if (Number(params.installation_id) !== app!.installationId) notFound();
  const granted: Permissions = {...app!.permissions, metadata: 'read'};
  const permissions = body?.permissions ? renameScopes(body.permissions, '_', '-') : granted;
  if (Object.entries(permissions).some(([scope, level]) => granted[scope] !== 'write' && granted[scope] !== level))
    refuse(422, 'The permissions requested are not granted to this installation.');
  const expiry = state.now() + HOUR;
  return created({
    token: state.issueToken({user: token.user, permissions, expired: () => state.now() > expiry}),
    expires_at: isoSeconds(expiry),
    permissions: renameScopes(permissions, '-', '_'),
    repository_selection: 'selected',
  });
}

function getInstallation({state, app}: Request) {
  const {installationId: id, slug, permissions} = app!;
  const owner = userShape(state, state.user(state.identity.owner));
  // The description requires an enterprise's fields of this account, as well as a user's.
  const dates = {created_at: state.createdAt, updated_at: state.createdAt};
  const account = {...owner, ...dates, name: owner.login, slug: owner.login};
  return ok({
    ...{id, app_id: app!.id, app_slug: slug, account, target_id: account.id, target_type: account.type},
    ...links(`${state.url}/app/installations/${id}`, 'access_tokens repositories html'),
    ...{repository_selection: 'selected', permissions: renameScopes(permissions, '-', '_'), events: []},
    ...dates,
    ...{single_file_name: null, suspended_by: null, suspended_at: null},
  });
}

export const accountRoutes: Routes = {
  'repos/get': [
    'metadata:read',
    ({state, token}) => ok({...repositoryShape(state), permissions: permissionFlags(baseRole(token.user))}),
  ],
  'repos/get-collaborator-permission-level': ['metadata:read', getPermission],
  'users/get-authenticated': ['token', getViewer],
  'users/get-by-username': ['token', request => ok(profileShape(request.state, findUser(request)))],
  'users/list-public-keys-for-user': ['token', listKeys],
  'apps/get-authenticated': ['jwt', ({state, token}) => ok(appShape(state, token.user.login))],
  'apps/get-repo-installation': ['jwt', getInstallation],
  'apps/create-installation-access-token': ['jwt', createInstallationToken],
};

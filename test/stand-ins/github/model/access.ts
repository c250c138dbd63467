// What a token may do.
import type {BaseRole, Permissions, Thread, Token, User} from './records.ts';
import {notFound, ApiError, refuse} from './errors.ts';
import type {State} from './state.ts';

export type RequiredPermission = `${string}:${'read' | 'write'}`;

const WORKFLOW_SCOPES = ['actions', 'checks', 'contents', 'deployments', 'issues', 'pull-requests', 'statuses'];
const NEVER_PUBLIC = ['administration', 'environments', 'secrets'];

const each = (scopes: string[], level: 'read' | 'write'): Permissions =>
  Object.fromEntries(scopes.map(scope => [scope, level]));
export const everyScope = (level: 'read' | 'write') => each(WORKFLOW_SCOPES, level);
export const personalScopes = () => each([...WORKFLOW_SCOPES, ...NEVER_PUBLIC, 'workflows'], 'write');

export const baseRole = ({role}: User): BaseRole => (typeof role === 'string' ? role : role.base);

function permissionsOfRole(user: User): Permissions {
  const role = baseRole(user);
  if (role === 'admin') return personalScopes();
  if (role === 'maintain' || role === 'write') return {...personalScopes(), administration: 'none'};
  return {...everyScope('read'), issues: 'write', 'pull-requests': 'write'};
}

export function requirePermission(state: State, {user, permissions}: Token, permission: RequiredPermission): void {
  const [scope, level] = permission.split(':') as [string, string];
  const grants = (held: Permissions) => held[scope] === 'write' || held[scope] === level;
  const person = user.type === 'User';
  if (person && state.identity.private && baseRole(user) === 'none') notFound();
  if (scope === 'metadata') return;
  if (level === 'read' && !state.identity.private && !NEVER_PUBLIC.includes(scope)) return;
  if (person && !grants(permissionsOfRole(user))) {
    if (NEVER_PUBLIC.includes(scope)) refuse(403, 'Must have admin rights to Repository.');
    notFound();
  }
  if (grants(permissions)) return;
  throw new ApiError(403, `Resource not accessible by ${person ? 'personal access token' : 'integration'}`, {
    headers: {'x-accepted-github-permissions': `${scope.replace('-', '_')}=${level}`},
  });
}

/** The issues API also serves pull requests, but `issues: write` alone does not grant access to them. */
export function requireThreadPermission(state: State, token: Token, thread: Thread, level: 'read' | 'write'): void {
  requirePermission(state, token, `${thread.pull ? 'pull-requests' : 'issues'}:${level}`);
}

// Handles a REST call: checks the permission, validates the request, runs the handler and validates the reply.
import {requirePermission} from '../model/access.ts';
import {notFound, refuse} from '../model/errors.ts';
import {validateReply, validateRequest, type Operation} from '../openapi/index.ts';
import {accountRoutes} from './accounts.ts';
import {checkRoutes} from './checks.ts';
import {contentRoutes} from './contents.ts';
import {gitRoutes} from './git.ts';
import {issueRoutes} from './issues.ts';
import {pullRoutes} from './pulls.ts';
import type {Reply, Request, Routes} from './route.ts';
import {runRoutes} from './runs.ts';
import {settingRoutes} from './settings.ts';

const ROUTES: Routes = {
  ...accountRoutes,
  ...checkRoutes,
  ...contentRoutes,
  ...gitRoutes,
  ...issueRoutes,
  ...pullRoutes,
  ...runRoutes,
  ...settingRoutes,
};

export function handleRest(operation: Operation, request: Request): Reply {
  const {state, token, app, params, query, body} = request;
  const [permission, handler] = ROUTES[operation.id]!;
  if (permission === 'jwt' && !app) refuse(401, 'A JSON web token could not be decoded');
  if (permission !== 'jwt' && app) refuse(401, 'Bad credentials');
  if (params.owner && `${params.owner}/${params.repo}`.toLowerCase() !== state.fullName.toLowerCase()) notFound();
  if (permission !== 'jwt' && permission !== 'token') requirePermission(state, token, permission);

  // GitHub ignores unknown parameters, so no reply would reveal a caller's mistake. Record it as a violation.
  for (const name of Object.keys(query))
    if (!(name in operation.query)) state.violations.push(`${operation.id} has no parameter "${name}".`);
  const problem = validateRequest(operation, query, body);
  if (problem) refuse(422, `Invalid request.\n\n${problem}`);

  const reply = handler(request);
  const replyError = Buffer.isBuffer(reply.body) ? undefined : validateReply(operation, reply.status, reply.body);
  if (replyError) throw new Error(`The reply to ${operation.id} violates GitHub's OpenAPI description: ${replyError}`);
  return reply;
}

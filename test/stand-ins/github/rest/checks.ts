// Commit statuses and check runs.
import type {Check, Status} from '../model/records.ts';
import {resolve} from '../model/refs.ts';
import {invalid, limitLength, notFound, refuse} from '../model/errors.ts';
import type {State} from '../model/state.ts';
import {appShape, nodeId, repositoryShape, userShape} from '../shapes/accounts.ts';
import {listWithCount, created, list, ok, paged, type Request, type Routes} from './route.ts';

const MAX_STATUSES = 1000;
const MAX_ANNOTATIONS = 50;

const commitOf = ({state, params}: Request) =>
  resolve(state, params.ref!) ?? refuse(404, `No commit found for SHA: ${params.ref}`);
const requireCommit = (state: State, sha: string) =>
  state.git.typeOf(sha) === 'commit' ? sha : refuse(422, `No commit found for SHA: ${sha}`);

/** Newest first. */
export const statusesOf = (state: State, sha: string) => state.statuses.filter(each => each.sha === sha).reverse();
const firstOfEach = <T>(items: T[], key: (item: T) => string) =>
  items.filter((item, index) => items.findIndex(other => key(other) === key(item)) === index);

/** The combined status leaves out who set each one. */
function anonymousStatusShape(state: State, status: Status) {
  const {id, context, description, targetUrl, createdAt} = status;
  return {
    ...{id, node_id: nodeId('SC', id), context, state: status.state, description, target_url: targetUrl},
    ...{url: `${state.api}/statuses/${status.sha}`, avatar_url: null, created_at: createdAt, updated_at: createdAt},
  };
}

function statusShape(state: State, status: Status) {
  return {...anonymousStatusShape(state, status), creator: userShape(state, state.user(status.creator))};
}

function createStatus({state, token, params, body}: Request) {
  const sha = requireCommit(state, params.sha!);
  const {context = 'default', description = null, target_url: targetUrl = null} = body;
  limitLength('Status', 'description', description, 140);
  limitLength('Status', 'context', context, 255);
  if (/[\u{10000}-\u{10ffff}]/u.test(description ?? ''))
    invalid('Status', 'description', "description doesn't accept 4-byte Unicode");
  if (targetUrl && !/^https?:\/\//.test(targetUrl))
    invalid('Status', 'target_url', 'target_url must use http(s) scheme');
  if (statusesOf(state, sha).filter(each => each.context === context).length >= MAX_STATUSES)
    invalid('Status', 'context', 'This SHA and context has reached the maximum number of statuses.');
  const origin = {id: state.nextId(), creator: token.user.login, createdAt: state.timestamp()};
  state.statuses.push({...origin, sha, context, state: body.state, description, targetUrl});
  return created(statusShape(state, state.statuses.at(-1)!));
}

function combinedStatus(request: Request) {
  const {state, url} = request;
  const sha = commitOf(request);
  const latest = firstOfEach(statusesOf(state, sha), status => status.context.toLowerCase());
  const any = (...states: string[]) => latest.some(status => states.includes(status.state));
  return paged(request, latest, page => ({
    state: any('error', 'failure') ? 'failure' : any('pending') || latest.length === 0 ? 'pending' : 'success',
    statuses: page.map(status => anonymousStatusShape(state, status)),
    ...{sha, total_count: latest.length, url: url.href, commit_url: `${state.api}/commits/${sha}`},
    repository: repositoryShape(state),
  }));
}

function checkShape(state: State, check: Check) {
  const {id, name, status, conclusion, title = null, summary = null, text = null} = check;
  const url = `${state.api}/check-runs/${id}`;
  return {
    ...{id, node_id: nodeId('CR', id), name, head_sha: check.sha, status, conclusion, url},
    ...{
      html_url: `${state.web}/runs/${id}`,
      details_url: check.detailsUrl ?? null,
      external_id: check.externalId ?? '',
    },
    ...{
      started_at: check.startedAt,
      completed_at: check.completedAt,
      check_suite: {id: check.suite ?? id},
      pull_requests: [],
    },
    output: {title, summary, text, annotations_count: check.annotations.length, annotations_url: `${url}/annotations`},
    app: appShape(state, check.creator),
  };
}

/** Annotations are appended to the check's existing ones. All other fields are replaced. */
function writeCheck({state, token, body}: Request, check: Check): void {
  if (token.user.type !== 'Bot') refuse(403, 'You must authenticate via a GitHub App.');
  if (token.user.login !== check.creator) refuse(403, 'Invalid app_id - check run can only be modified by its app.');
  const {annotations = [], ...output} = body.output ?? {};
  if (annotations.length > MAX_ANNOTATIONS)
    refuse(422, `Invalid request.\n\nNo more than 50 items are allowed; ${annotations.length} were supplied.`);
  for (const each of annotations) {
    limitLength('CheckRun', 'annotations', each.title, 255);
    if (Buffer.byteLength(each.message) > 65_536) invalid('CheckRun', 'annotations', 'message is too long');
    if (each.start_line !== each.end_line && (each.start_column ?? each.end_column) !== undefined)
      invalid('CheckRun', 'annotations', 'columns are only supported when start_line and end_line are the same');
  }
  if (body.status === 'completed' && !(body.conclusion ?? check.conclusion))
    invalid('CheckRun', 'conclusion', 'conclusion is required when status is completed');
  const {name = check.name, external_id: externalId = check.externalId, details_url = check.detailsUrl} = body;
  Object.assign(check, output, {name, externalId, detailsUrl: details_url, status: body.status ?? check.status});
  if (body.conclusion)
    Object.assign(check, {status: 'completed', conclusion: body.conclusion, completedAt: state.timestamp()});
  check.annotations.push(...annotations);
}

export function newCheck(state: State, sha: string, name: string, creator: string): Check {
  const progress = {status: 'queued', conclusion: null, startedAt: state.timestamp(), completedAt: null};
  return {id: state.nextId(), sha, name, creator, ...progress, annotations: []};
}

function createCheck(request: Request) {
  const {state, token, body} = request;
  const check = newCheck(state, requireCommit(state, body.head_sha), body.name, token.user.login);
  writeCheck(request, check);
  state.checks.push(check);
  return created(checkShape(state, check));
}

function updateCheck(request: Request) {
  const check = request.state.checks.find(({id}) => id === Number(request.params.check_run_id)) ?? notFound();
  writeCheck(request, check);
  return ok(checkShape(request.state, check));
}

function listChecks(request: Request) {
  const {state, query} = request;
  const sha = commitOf(request);
  const all = state.checks.filter(check => check.sha === sha).reverse();
  const found = (
    query.filter === 'all' ? all : firstOfEach(all, check => `${check.suite ?? check.creator} ${check.name}`)
  )
    .filter(({name, status}) => name === (query.check_name ?? name) && status === (query.status ?? status))
    .filter(({creator}) => !query.app_id || appShape(state, creator).id === Number(query.app_id));
  return listWithCount(request, 'check_runs', found, checkShape);
}

export const checkRoutes: Routes = {
  'repos/create-commit-status': ['statuses:write', createStatus],
  'repos/list-commit-statuses-for-ref': [
    'statuses:read',
    request => list(request, statusesOf(request.state, commitOf(request)), statusShape),
  ],
  'repos/get-combined-status-for-ref': ['statuses:read', combinedStatus],
  'checks/create': ['checks:write', createCheck],
  'checks/update': ['checks:write', updateCheck],
  'checks/list-for-ref': ['checks:read', listChecks],
};

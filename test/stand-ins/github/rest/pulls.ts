import {pullsOf, resolve, branchHead} from '../model/refs.ts';
import {invalid, notFound, refuse} from '../model/errors.ts';
import {ACTIONS_BOT} from '../model/state.ts';
import {openPull, updateThread} from '../model/threads.ts';
import {commitShape, fileShape} from '../shapes/commits.ts';
import {listedPullShape, pullFiles, pullShape} from '../shapes/threads.ts';
import {selectThreads} from './issues.ts';
import {created, list, ok, type Request, type Routes} from './route.ts';

const MAX_COMMITS = 250;
const MAX_FILES = 3000;

const find = ({state, params}: Request) =>
  pullsOf(state).find(thread => thread.number === Number(params.pull_number)) ?? notFound();

function listPulls(request: Request) {
  const {state, query} = request;
  // A `head` without its "owner:" is ignored rather than refused.
  const head = query.head?.includes(':') ? query.head : undefined;
  const found = selectThreads(pullsOf(state), query, (query.sort ?? 'created') === 'created' ? 'desc' : 'asc')
    .filter(({pull}) => !head || head === `${pull.fork?.login ?? state.identity.owner}:${pull.branch}`)
    .filter(({pull}) => !query.base || query.base === pull.base);
  return list(request, found, listedPullShape);
}

function createPull({state, token, body}: Request) {
  if (token.user.login === ACTIONS_BOT && !state.settings.actionsMayCreatePulls)
    refuse(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  const branch = body.head.replace(`${state.identity.owner}:`, '');
  const head = branchHead(state, branch) ?? invalid('PullRequest', 'head', 'head is invalid');
  const thread = openPull(state, token.user, body, {branch, head, base: body.base, draft: body.draft ?? false});
  return created(pullShape(state, thread));
}

function updatePull(request: Request) {
  const {state, body} = request;
  const thread = find(request);
  const baseSha = body.base && (branchHead(state, body.base) ?? invalid('PullRequest', 'base', 'base is invalid'));
  updateThread(state, thread, body);
  if (baseSha) Object.assign(thread.pull, {base: body.base, baseSha});
  return ok(pullShape(state, thread));
}

function listCommits(request: Request) {
  const {baseSha, head} = find(request).pull;
  return list(request, request.state.git.between(baseSha, head).slice(0, MAX_COMMITS), commitShape);
}

function listFiles(request: Request) {
  const thread = find(request);
  const files = pullFiles(request.state, thread).slice(0, MAX_FILES);
  return list(request, files, (state, file) => fileShape(state, thread.pull.head, file));
}

/**
 * The merged pull request that brought a commit to the default branch, or else the open and merged ones that contain
 * it.
 */
function listForCommit(request: Request) {
  const {state, params} = request;
  const sha = resolve(state, params.commit_sha!) ?? refuse(422, `No commit found for SHA: ${params.commit_sha}`);
  const landed = state.git.ancestry(resolve(state, 'HEAD')!).has(sha);
  const found = pullsOf(state)
    .filter(({pull, closedAt}) => pull.merge || (!landed && !closedAt))
    .filter(({pull}) => pull.merge?.sha === sha || state.git.between(pull.baseSha, pull.head).includes(sha));
  return list(request, found, listedPullShape);
}

export const pullRoutes: Routes = {
  'pulls/get': ['pull-requests:read', request => ok(pullShape(request.state, find(request)))],
  'pulls/list': ['pull-requests:read', listPulls],
  'pulls/create': ['pull-requests:write', createPull],
  'pulls/update': ['pull-requests:write', updatePull],
  'pulls/list-commits': ['pull-requests:read', listCommits],
  'pulls/list-files': ['pull-requests:read', listFiles],
  'repos/list-pull-requests-associated-with-commit': ['pull-requests:read', listForCommit],
};

// Reading the repository: files, commits, comparisons and who pushed.
import {posix} from 'node:path';
import {SYMLINK, TREE, type Entry} from '../model/objects.ts';
import {resolve} from '../model/refs.ts';
import {notFound, refuse} from '../model/errors.ts';
import type {State} from '../model/state.ts';
import {nodeId, userShape} from '../shapes/accounts.ts';
import {commitShape, fileShape} from '../shapes/commits.ts';
import {wantsRaw, wrappedBase64} from './git.ts';
import {ok, paged, type Request, type Routes} from './route.ts';

const MAX_INLINE_FILE_BYTES = 2 ** 20;
const MAX_FOLDER_ENTRIES = 1000;
const MAX_COMPARED_FILES = 300;
const MAX_COMPARED_COMMITS = 250;

function entryShape(state: State, commit: string, path: string, {mode, sha}: Entry) {
  const url = encodeURI(`${state.api}/contents/${path}?ref=${commit}`);
  const [git, html] = [`${state.api}/git/blobs/${sha}`, encodeURI(`${state.web}/blob/${commit}/${path}`)];
  return {
    type: {[TREE]: 'dir', [SYMLINK]: 'symlink'}[mode] ?? 'file',
    size: mode === TREE ? 0 : state.git.content(sha).length,
    ...{name: posix.basename(path), path, sha, url, git_url: git, html_url: html, download_url: null},
    _links: {self: url, git, html},
  };
}

function getContent(request: Request) {
  const {state, params, query} = request;
  const commit = resolve(state, query.ref ?? 'HEAD') ?? refuse(404, `No commit found for the ref ${query.ref}`);
  const path = params.path!;
  let entry = state.git.entryAt(commit, path) ?? notFound();
  if (entry.mode === TREE) {
    const inside = [...state.git.tree(entry.sha)].slice(0, MAX_FOLDER_ENTRIES);
    return ok(inside.map(([name, each]) => entryShape(state, commit, posix.join(path, name), each)));
  }
  if (entry.mode === SYMLINK) {
    const target = state.git.content(entry.sha).toString();
    const found = posix.isAbsolute(target) ? undefined : state.git.entryAt(commit, posix.join(path, '..', target));
    if (!found?.mode.startsWith('100')) return ok({...entryShape(state, commit, path, entry), target});
    entry = found;
  }
  const content = state.git.content(entry.sha);
  if (wantsRaw(request)) return ok(content);
  const fits = content.length <= MAX_INLINE_FILE_BYTES;
  const inline = fits ? {encoding: 'base64', content: wrappedBase64(content)} : {encoding: 'none', content: ''};
  return ok({...entryShape(state, commit, path, entry), ...inline});
}

function getCommit({state, params, accept}: Request) {
  const sha = resolve(state, params.ref!) ?? refuse(422, `No commit found for SHA: ${params.ref}`);
  if (/vnd\.github(\.v3)?\.sha/.test(accept)) return ok(Buffer.from(sha));
  const files = state.git.diff(state.git.commit(sha).parents[0], sha).slice(0, MAX_COMPARED_FILES);
  return ok({...commitShape(state, sha), files: files.map(file => fileShape(state, sha, file))});
}

function compare(request: Request) {
  const {state, params, query, url} = request;
  const find = (name: string) => resolve(state, name.replace(`${state.identity.owner}:`, '')) ?? notFound();
  const [base, head] = [find(params.base!), find(params.head!)];
  const common = state.git.mergeBase(base, head) ?? refuse(404, `No common ancestor between ${base} and ${head}.`);
  const [ahead, behind] = [state.git.between(base, head), state.git.between(head, base)];
  const files = Number(query.page) > 1 ? [] : state.git.diff(common, head).slice(0, MAX_COMPARED_FILES);
  const page = `${state.web}/compare/${base}...${head}`;
  const shape = (commits: string[]) => ({
    ...{url: url.href, html_url: page, permalink_url: page, diff_url: `${page}.diff`, patch_url: `${page}.patch`},
    base_commit: commitShape(state, base),
    merge_base_commit: commitShape(state, common),
    status: ahead.length > 0 ? (behind.length > 0 ? 'diverged' : 'ahead') : behind.length > 0 ? 'behind' : 'identical',
    ...{ahead_by: ahead.length, behind_by: behind.length, total_commits: ahead.length},
    commits: commits.map(sha => commitShape(state, sha)),
    files: files.map(file => fileShape(state, head, file)),
  });
  return query.page || query.per_page ? paged(request, ahead, shape) : ok(shape(ahead.slice(-MAX_COMPARED_COMMITS)));
}

function listActivity(request: Request) {
  const {state, query} = request;
  const found = state.activity
    .filter(({ref}) => !query.ref || ref === query.ref || ref === `refs/heads/${query.ref}`)
    .filter(({actor}) => !query.actor || actor.login === query.actor)
    .filter(({type}) => !query.activity_type || type === query.activity_type);
  const shape = ({type, actor, at, ...rest}: (typeof found)[number]) => ({
    ...rest,
    ...{node_id: nodeId('PSH', rest.id), timestamp: at, activity_type: type, actor: userShape(state, actor)},
  });
  // This list pages by a cursor, and ignores `page`.
  return paged(request, query.direction === 'asc' ? found : found.reverse(), page => page.map(shape), 'after');
}

export const contentRoutes: Routes = {
  'repos/get-content': ['contents:read', getContent],
  'repos/get-commit': ['contents:read', getCommit],
  'repos/compare-commits': ['contents:read', compare],
  'repos/list-activities': ['contents:read', listActivity],
};

// The git database: refs, commits, trees and blobs.
import {requirePermission} from '../model/access.ts';
import {TREE, type Entry} from '../model/objects.ts';
import {moveRef, resolve, signature} from '../model/refs.ts';
import {notFound, refuse} from '../model/errors.ts';
import type {State} from '../model/state.ts';
import {nodeId} from '../shapes/accounts.ts';
import {gitCommitShape} from '../shapes/commits.ts';
import {created, NO_CONTENT, ok, type Request, type Routes} from './route.ts';

// git-check-ref-format's rules.
// oxlint-disable-next-line no-control-regex
const BAD_REF = /[\x00-\x20\x7f~^:?*[\\]|\.\.|@\{|\/[/.]|\.lock(\/|$)|[/.]$/;

export const wrappedBase64 = (content: Buffer) => content.toString('base64').replace(/.{1,60}/g, '$&\n');
export const wantsRaw = ({accept}: Request) => /vnd\.github(\.v3)?\.raw/.test(accept);

function refShape(state: State, ref: string) {
  const sha = state.refs.get(ref) ?? notFound();
  const object = {type: 'commit', sha, url: `${state.api}/git/commits/${sha}`};
  return {ref, node_id: nodeId('REF', ref), url: encodeURI(`${state.api}/git/${ref}`), object};
}

function treeShape(state: State, sha: string, recursive = false) {
  const entries = recursive ? state.git.walk(sha) : [...state.git.tree(sha)];
  const tree = entries.map(([path, entry]) => ({
    path,
    ...entry,
    ...(entry.mode === TREE ? {type: 'tree'} : {type: 'blob', size: state.git.content(entry.sha).length}),
  }));
  return {sha, url: `${state.api}/git/trees/${sha}`, truncated: false, tree};
}

function checkTarget({state, token, body}: Request): void {
  if (state.git.typeOf(body.sha) !== 'commit') refuse(422, 'Object does not exist');
  const changesWorkflows = (sha: string) => {
    const [parent] = state.git.commit(sha).parents;
    const workflows = (commit?: string) => commit && state.git.entryAt(commit, '.github/workflows')?.sha;
    return workflows(sha) !== workflows(parent);
  };
  const fresh = state.git.between(resolve(state, 'HEAD')!, body.sha);
  if (fresh.some(changesWorkflows)) requirePermission(state, token, 'workflows:write');
}

/** The full name of the ref to change, which must exist and be open to direct pushes. */
function writableRef({state, params}: Request): string {
  const ref = `refs/${params.ref}`;
  if (!state.refs.has(ref)) refuse(422, 'Reference does not exist');
  if (ref.startsWith('refs/pull/')) refuse(422, 'refs/pull/* is read-only.');
  const branch = ref.replace('refs/heads/', '');
  if ([state.settings.protection[branch], state.settings.rules[branch]].some(rules => rules?.reviews !== undefined))
    refuse(422, 'Changes must be made through a pull request.');
  checkRestriction(state, ref);
  return ref;
}

/** The reply does not always name the rule. */
function checkRestriction(state: State, ref: string): void {
  if (state.settings.rules[ref.replace('refs/heads/', '')]?.restricted) refuse(422, 'Reference update failed');
}

function createRef(request: Request) {
  const {state, token, body} = request;
  const ref: string = body.ref;
  if (!/^refs\/.+\/./.test(ref)) refuse(422, 'Reference name must start with refs/ and have at least two slashes.');
  if (BAD_REF.test(ref)) refuse(422, `${ref} is not a valid ref name.`);
  checkTarget(request);
  if (state.refs.has(ref)) refuse(422, 'Reference already exists');
  checkRestriction(state, ref);
  if ([...state.refs.keys()].some(other => other.startsWith(`${ref}/`) || ref.startsWith(`${other}/`)))
    refuse(422, 'Reference update failed');
  moveRef(state, ref, body.sha, token.user);
  return created(refShape(state, ref));
}

function updateRef(request: Request) {
  const {state, token, body} = request;
  const ref = writableRef(request);
  checkTarget(request);
  if (!body.force && !state.git.ancestry(body.sha).has(state.refs.get(ref)!))
    refuse(422, 'Update is not a fast forward');
  moveRef(state, ref, body.sha, token.user);
  return ok(refShape(state, ref));
}

function deleteRef(request: Request) {
  const {state, token} = request;
  const ref = writableRef(request);
  if (ref === `refs/heads/${state.identity.defaultBranch}`) refuse(422, 'Cannot delete the default branch');
  moveRef(state, ref, undefined, token.user);
  return NO_CONTENT;
}

function treeOf(state: State, name: string): string | undefined {
  const commit = resolve(state, name);
  if (commit) return state.git.commit(commit).tree;
  return state.git.typeOf(name) === 'tree' ? name : undefined;
}

function createTree({state, body}: Request) {
  const {git} = state;
  const base = body.base_tree && (treeOf(state, body.base_tree) ?? refuse(422, 'base_tree is not a valid tree oid'));
  if (body.tree.length === 0) refuse(422, 'Invalid tree info');
  const edits = body.tree.map(({path = '', mode, sha, content}: any): [string, Entry | null] => {
    if (path.split('/').some((name: string) => ['', '.', '..', '.git'].includes(name)))
      refuse(422, 'tree.path contains a malformed path component');
    if (!mode) refuse(422, 'Must supply a valid tree.mode');
    if ((sha === undefined) === (content === undefined))
      refuse(422, 'Must supply either tree.sha or tree.content. Request will be rejected if both are present.');
    if (content !== undefined) return [path, {mode, sha: git.write('blob', Buffer.from(content))}];
    if (sha === null)
      return base && new Map(git.walk(base)).has(path) ? [path, null] : refuse(422, 'GitRPC::BadObjectState');
    const type = mode === TREE ? 'tree' : 'blob';
    return git.typeOf(sha) === type ? [path, {mode, sha}] : refuse(422, `tree.sha ${sha} is not a valid ${type}`);
  });
  return created(treeShape(state, git.editTree(base, edits)));
}

function createCommit({state, token, body}: Request) {
  const {tree, message, parents = []} = body;
  if (state.git.typeOf(tree) !== 'tree') refuse(422, 'Tree SHA does not exist');
  if (parents.some((sha: string) => state.git.typeOf(sha) !== 'commit'))
    refuse(422, 'Parent SHA does not exist or is not a commit object');
  const author = {...signature(state, token.user), ...body.author};
  const sha = state.git.writeCommit({tree, parents, message, author, committer: {...author, ...body.committer}});
  return created(gitCommitShape(state, sha));
}

function createBlob({state, body}: Request) {
  const sha = state.git.write('blob', Buffer.from(body.content, body.encoding === 'base64' ? 'base64' : 'utf8'));
  return created({sha, url: `${state.api}/git/blobs/${sha}`});
}

function getBlob(request: Request) {
  const {state, params, url} = request;
  const sha = params.file_sha!;
  const content = state.git.typeOf(sha) === 'blob' ? state.git.content(sha) : notFound();
  if (wantsRaw(request)) return ok(content);
  const about = {sha, node_id: nodeId('B', sha), url: url.href, size: content.length};
  return ok({...about, encoding: 'base64', content: wrappedBase64(content)});
}

function getCommit({state, params}: Request) {
  return state.git.typeOf(params.commit_sha!) === 'commit' ? ok(gitCommitShape(state, params.commit_sha!)) : notFound();
}

function getTree({state, params, query}: Request) {
  return ok(treeShape(state, treeOf(state, params.tree_sha!) ?? notFound(), 'recursive' in query));
}

function listMatchingRefs({state, params}: Request) {
  const refs = [...state.refs.keys()].filter(ref => ref.startsWith(`refs/${params.ref}`));
  return ok(refs.sort().map(ref => refShape(state, ref)));
}

export const gitRoutes: Routes = {
  'git/get-ref': ['contents:read', ({state, params}) => ok(refShape(state, `refs/${params.ref}`))],
  'git/list-matching-refs': ['contents:read', listMatchingRefs],
  'git/create-ref': ['contents:write', createRef],
  'git/update-ref': ['contents:write', updateRef],
  'git/delete-ref': ['contents:write', deleteRef],
  'git/get-commit': ['contents:read', getCommit],
  'git/create-commit': ['contents:write', createCommit],
  'git/get-tree': ['contents:read', getTree],
  'git/create-tree': ['contents:write', createTree],
  'git/get-blob': ['contents:read', getBlob],
  'git/create-blob': ['contents:write', createBlob],
};

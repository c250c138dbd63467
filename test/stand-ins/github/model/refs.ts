// Branches and commits, and the side effects of moving a ref.
import {SYMLINK, type Entry, type Signature} from './objects.ts';
import type {PullThread, User} from './records.ts';
import type {State} from './state.ts';

/** A path's new content; null deletes it. */
export type Files = Record<string, string | Uint8Array | {symlink: string} | null>;

export const NO_COMMIT = '0'.repeat(40);

export const pullsOf = (state: State) => state.threads.filter(thread => thread.pull) as PullThread[];
export const branchHead = (state: State, branch: string) => state.refs.get(`refs/heads/${branch}`);
export const branchesOf = (state: State) =>
  [...state.refs.keys()].flatMap(ref => /^refs\/heads\/(.*)/.exec(ref)?.[1] ?? []).sort();

/** The commit that a sha, a branch or a ref names. */
export function resolve(state: State, name: string): string | undefined {
  if (state.git.typeOf(name) === 'commit') return name;
  if (name === 'HEAD') return branchHead(state, state.identity.defaultBranch);
  return ['', 'refs/', 'refs/tags/', 'refs/heads/'].map(prefix => state.refs.get(prefix + name)).find(Boolean);
}

export function signature(state: State, {id, login}: User): Signature {
  return {name: login, email: `${id}+${login}@users.noreply.github.com`, date: state.timestamp()};
}

export function commitTree(state: State, tree: string, parents: string[], user: User, message: string): string {
  const author = signature(state, user);
  return state.git.writeCommit({tree, parents, author, committer: author, message});
}

export function commitFiles(state: State, parent: string | undefined, files: Files, user: User, message: string) {
  const blob = (content: string | Uint8Array) => state.git.write('blob', Buffer.from(content));
  const edits = Object.entries(files).map(([path, content]): [string, Entry | null] => {
    if (content === null) return [path, null];
    if (typeof content === 'object' && 'symlink' in content) return [path, {mode: SYMLINK, sha: blob(content.symlink)}];
    return [path, {mode: '100644', sha: blob(content)}];
  });
  const tree = state.git.editTree(parent && state.git.commit(parent).tree, edits);
  return commitTree(state, tree, parent ? [parent] : [], user, message);
}

export function movePull(state: State, thread: PullThread, head: string): void {
  thread.pull.head = head;
  thread.pull.baseSha = branchHead(state, thread.pull.base) ?? thread.pull.baseSha;
  thread.updatedAt = state.timestamp();
  state.refs.set(`refs/pull/${thread.number}/head`, head);
}

/** Creates, moves or (with no sha) deletes a ref. A branch's open pull requests follow it. */
export function moveRef(state: State, ref: string, sha: string | undefined, actor: User, kind?: 'pr_merge'): void {
  const before = state.refs.get(ref);
  if (sha) state.refs.set(ref, sha);
  else state.refs.delete(ref);
  if (!ref.startsWith('refs/heads/') || before === sha) return;

  let type = sha ? 'branch_creation' : 'branch_deletion';
  if (before && sha) type = kind ?? (state.git.ancestry(sha).has(before) ? 'push' : 'force_push');
  const ends = {before: before ?? NO_COMMIT, after: sha ?? NO_COMMIT};
  state.activity.push({id: state.nextId(), ref, ...ends, type, actor, at: state.timestamp()});

  for (const thread of pullsOf(state)) {
    if (thread.closedAt || thread.pull.fork || `refs/heads/${thread.pull.branch}` !== ref) continue;
    if (sha) movePull(state, thread, sha);
    // GitHub closes a pull request whose branch is deleted, or is left with no commit of its own.
    if (!sha || state.git.ancestry(thread.pull.baseSha).has(sha)) thread.closedAt = state.timestamp();
  }
}

/** The commit that merging would make now, or undefined if there is a conflict. */
export function testMerge(state: State, {pull, createdAt}: PullThread): string | undefined {
  const base = branchHead(state, pull.base) ?? pull.baseSha;
  const tree = state.git.mergeTree(base, pull.head);
  const author = {name: 'GitHub', email: 'noreply@github.com', date: createdAt};
  const message = `Merge ${pull.head} into ${base}`;
  return tree && state.git.writeCommit({tree, parents: [base, pull.head], author, committer: author, message});
}

// Issues, pull requests and comments, under the same rules whether a test or the API changes them.
import type {CommentRecord, PullRecord, PullThread, Thread, User} from './records.ts';
import {movePull, pullsOf, branchHead} from './refs.ts';
import {invalid, limitLength} from './errors.ts';
import {isoSeconds, type State} from './state.ts';

const MAX_BODY_LENGTH = 65_536;

export interface ThreadText {
  title?: string;
  body?: string | null;
}

function checkText({title, body}: ThreadText): void {
  if (title?.trim() === '') invalid('Issue', 'title', 'title cannot be blank');
  limitLength('Issue', 'title', title, 256);
  limitLength('Issue', 'body', body, MAX_BODY_LENGTH);
}

export function openThread(state: State, user: User, {title = '', body}: ThreadText): Thread {
  checkText({title, body});
  const times = {createdAt: state.timestamp(), updatedAt: state.timestamp(), closedAt: null};
  const ids = {id: state.nextId(), number: state.threads.length + 1};
  const thread = {...ids, title, body: body || null, user, labels: [], stateReason: null, ...times};
  state.threads.push(thread);
  return thread;
}

export function openPull(state: State, user: User, text: ThreadText, pull: Omit<PullRecord, 'baseSha'>): PullThread {
  const {branch, base, fork, head} = pull;
  const baseSha = branchHead(state, base) ?? invalid('PullRequest', 'base', 'base is invalid');
  const same = (other: PullRecord) => other.branch === branch && other.base === base && other.fork === fork;
  if (pullsOf(state).some(thread => !thread.closedAt && same(thread.pull)))
    invalid('PullRequest', 'head', `A pull request already exists for ${state.identity.owner}:${branch}.`);
  if (state.git.ancestry(baseSha).has(head)) invalid('PullRequest', 'head', `No commits between ${base} and ${branch}`);
  if (!state.git.mergeBase(baseSha, head))
    invalid('PullRequest', 'head', `The ${branch} branch has no history in common with ${base}`);
  const thread = Object.assign(openThread(state, user, text), {pull: {...pull, baseSha}});
  movePull(state, thread, head);
  return thread;
}

export function updateThread(
  state: State,
  thread: Thread,
  change: ThreadText & {state?: string; state_reason?: string},
): void {
  checkText(change);
  if (change.state === 'open' && thread.closedAt) {
    const {pull} = thread;
    if (pull) {
      const head = pull.fork ? pull.head : branchHead(state, pull.branch);
      if (pull.merge || !head) invalid('PullRequest', 'state', 'state cannot be changed.');
      movePull(state, thread as PullThread, head);
    }
    Object.assign(thread, {closedAt: null, stateReason: 'reopened'});
  }
  if (change.state === 'closed' && !thread.closedAt)
    Object.assign(thread, {closedAt: state.timestamp(), stateReason: change.state_reason ?? 'completed'});
  thread.title = change.title ?? thread.title;
  if (change.body !== undefined) thread.body = change.body || null;
  thread.updatedAt = state.timestamp();
}

/** Creates any labels that do not exist yet. */
export function setLabels(state: State, thread: Thread, names: string[]): void {
  for (const name of names) limitLength('Label', 'name', name, 50);
  for (const name of names)
    if (!state.labels.has(name)) state.labels.set(name, {id: state.nextId(), color: 'ededed', description: ''});
  thread.labels = [...new Set(names)];
}

export const commentsOn = (state: State, thread: Thread) =>
  state.comments.filter(comment => comment.thread === thread && !comment.deletedBy);

function checkComment(body: string): void {
  if (body.trim() === '') invalid('IssueComment', 'body', 'Body cannot be blank');
  limitLength('IssueComment', 'body', body, MAX_BODY_LENGTH);
}

export function addComment(state: State, thread: Thread, user: User, body: string): CommentRecord {
  checkComment(body);
  const createdAt = state.timestamp();
  const comment = {id: state.nextId(), thread, user, body, createdAt, updatedAt: createdAt, reactions: []};
  state.comments.push(comment);
  thread.updatedAt = createdAt;
  return comment;
}

/** An edit is dated at least a second after the comment. With `withinTheSecond`, `updated_at` does not reveal it. */
export function editComment(state: State, comment: CommentRecord, by: User, body: string, withinTheSecond = false) {
  checkComment(body);
  if (!withinTheSecond) comment.updatedAt = isoSeconds(Math.max(state.now(), Date.parse(comment.createdAt) + 1000));
  comment.edit = {at: comment.updatedAt, by, from: comment.body};
  comment.body = body;
}

// Issues, labels, comments and reactions. The permission depends on whether the thread is a pull request.
import {requireThreadPermission} from '../model/access.ts';
import type {CommentRecord, Thread} from '../model/records.ts';
import {limitLength, notFound, ApiError, refuse} from '../model/errors.ts';
import type {State} from '../model/state.ts';
import {addComment, commentsOn, editComment, openThread, setLabels, updateThread} from '../model/threads.ts';
import {nodeId, userShape} from '../shapes/accounts.ts';
import {commentShape, issueShape, labelShape} from '../shapes/threads.ts';
import {created, list, NO_CONTENT, ok, type Reply, type Request, type Routes} from './route.ts';

type Level = 'read' | 'write';

function onThread(level: Level, handler: (request: Request, thread: Thread) => Reply): Routes[string] {
  const handle = (request: Request) => {
    const thread = request.state.threads[Number(request.params.issue_number) - 1] ?? notFound();
    requireThreadPermission(request.state, request.token, thread, level);
    return handler(request, thread);
  };
  return ['metadata:read', handle];
}

function onComment(level: Level, handler: (request: Request, comment: CommentRecord) => Reply): Routes[string] {
  const handle = (request: Request) => {
    const {state, token, params} = request;
    const comment = state.comments.find(each => each.id === Number(params.comment_id) && !each.deletedBy) ?? notFound();
    requireThreadPermission(state, token, comment.thread, level);
    return handler(request, comment);
  };
  return ['metadata:read', handle];
}

/** The `state`, `sort` and `direction` that lists of issues and of pull requests share. */
export function selectThreads<T extends Thread>(threads: T[], query: Record<string, string>, direction = 'desc'): T[] {
  const wanted = query.state ?? 'open';
  const found = threads.filter(thread => wanted === 'all' || wanted === (thread.closedAt ? 'closed' : 'open'));
  if (query.sort === 'updated') found.sort((a, b) => a.updatedAt.localeCompare(b.updatedAt));
  return (query.direction ?? direction) === 'asc' ? found : found.reverse();
}

const names = (labels: (string | {name: string})[]) =>
  labels.map(each => (typeof each === 'string' ? each : each.name));
const labelsOf = (state: State, thread: Thread) => ok(thread.labels.map(name => labelShape(state, name)));
const since = ({query}: Request, item: {updatedAt: string}) =>
  !query.since || Date.parse(item.updatedAt) >= Date.parse(query.since);

function listIssues(request: Request) {
  const {state, query} = request;
  const found = selectThreads(state.threads, query)
    .filter(thread => !query.creator || thread.user === state.findUser(query.creator))
    .filter(thread => !query.labels || query.labels.split(',').every(name => thread.labels.includes(name)))
    .filter(thread => since(request, thread));
  return list(request, found, issueShape);
}

function createIssue({state, token, body}: Request) {
  if (!state.settings.hasIssues) refuse(410, 'Issues has been disabled in this repository.');
  for (const name of names(body.labels ?? [])) limitLength('Label', 'name', name, 50);
  const thread = openThread(state, token.user, {title: String(body.title), body: body.body});
  setLabels(state, thread, names(body.labels ?? []));
  return created(issueShape(state, thread));
}

function createLabel({state, body}: Request) {
  const {name, color = 'ededed', description = ''} = body;
  limitLength('Label', 'name', name, 50);
  limitLength('Label', 'description', description, 100);
  if (state.labels.has(name))
    throw new ApiError(422, 'Validation Failed', {
      errors: [{resource: 'Label', code: 'already_exists', field: 'name'}],
    });
  state.labels.set(name, {id: state.nextId(), color, description});
  return created(labelShape(state, name));
}

function reactionShape(state: State, {id, user, content, createdAt}: CommentRecord['reactions'][number]) {
  return {id, node_id: nodeId('REA', id), user: userShape(state, user), content, created_at: createdAt};
}

export const issueRoutes: Routes = {
  'issues/list-for-repo': ['issues:read', listIssues],
  'issues/create': ['issues:write', createIssue],
  'issues/get': onThread('read', ({state}, thread) => ok(issueShape(state, thread))),
  'issues/update': onThread('write', ({state, body}, thread) => {
    updateThread(state, thread, {...body, title: body.title?.toString()});
    if (body.labels) setLabels(state, thread, names(body.labels));
    return ok(issueShape(state, thread));
  }),

  'issues/create-label': ['issues:write', createLabel],
  'issues/get-label': [
    'issues:read',
    ({state, params}) => (state.labels.has(params.name!) ? ok(labelShape(state, params.name!)) : notFound()),
  ],
  'issues/add-labels': onThread('write', ({state, body}, thread) => {
    setLabels(state, thread, [...thread.labels, ...names(body.labels ?? [])]);
    return labelsOf(state, thread);
  }),
  'issues/remove-label': onThread('write', ({state, params}, thread) => {
    if (!thread.labels.includes(params.name!)) refuse(404, 'Label does not exist');
    thread.labels = thread.labels.filter(name => name !== params.name);
    return labelsOf(state, thread);
  }),

  'issues/list-comments': onThread('read', (request, thread) => {
    const comments = commentsOn(request.state, thread).filter(comment => since(request, comment));
    return list(request, comments, commentShape);
  }),
  'issues/create-comment': onThread('write', ({state, token, body}, thread) =>
    created(commentShape(state, addComment(state, thread, token.user, body.body))),
  ),
  'issues/get-comment': onComment('read', ({state}, comment) => ok(commentShape(state, comment))),
  'issues/update-comment': onComment('write', ({state, token, body}, comment) => {
    editComment(state, comment, token.user, body.body);
    return ok(commentShape(state, comment));
  }),
  'issues/delete-comment': onComment('write', ({token}, comment) => {
    comment.deletedBy = token.user;
    return NO_CONTENT;
  }),

  'reactions/list-for-issue-comment': onComment('read', (request, comment) => {
    const found = comment.reactions.filter(({content}) => content === (request.query.content ?? content));
    return list(request, found, reactionShape);
  }),
  'reactions/create-for-issue-comment': onComment('write', ({state, token: {user}, body: {content}}, comment) => {
    const existing = comment.reactions.find(each => each.user === user && each.content === content);
    if (existing) return ok(reactionShape(state, existing));
    comment.reactions.push({id: state.nextId(), user, content, createdAt: state.timestamp()});
    return created(reactionShape(state, comment.reactions.at(-1)!));
  }),
  'reactions/delete-for-issue-comment': onComment('write', ({params}, comment) => {
    comment.reactions = comment.reactions.filter(({id}) => id !== Number(params.reaction_id));
    return NO_CONTENT;
  }),
};

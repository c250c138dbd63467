import {requirePermission, requireThreadPermission} from '../model/access.ts';
import type {CommentRecord, ReviewRecord, Thread, Token, User} from '../model/records.ts';
import {resolve} from '../model/refs.ts';
import {refuse} from '../model/errors.ts';
import {opinionatedReviews, reviewDecision} from '../model/reviews.ts';
import type {State} from '../model/state.ts';
import {commentsOn} from '../model/threads.ts';
import {nodeId, repositoryShape, userShape} from '../shapes/accounts.ts';
import {commentShape, threadNodeId, threadUrl} from '../shapes/threads.ts';

const MAX_BLOB_TEXT_BYTES = 512_000;

interface Paging {
  first?: number;
  last?: number;
  after?: string;
  before?: string;
}

function connection<T extends {id: number}>(
  all: T[],
  {first, last, after, before}: Paging,
  shape: (item: T) => object,
) {
  const size = first ?? last ?? refuse(422, 'You must provide a `first` or `last` value to properly paginate.');
  if (first && last) refuse(422, 'Passing both `first` and `last` to paginate is not supported.');
  if (size > 100) refuse(422, `Requesting ${size} records on the connection exceeds the limit of 100 records.`);
  const cursor = (item?: T) => item && btoa(String(item.id));
  const range = all.filter(({id}) => (!after || id > Number(atob(after))) && (!before || id < Number(atob(before))));
  const page = last ? range.slice(-last) : range.slice(0, size);
  return {
    totalCount: all.length,
    nodes: page.map(shape),
    edges: page.map(item => ({cursor: cursor(item), node: shape(item)})),
    pageInfo: {
      startCursor: cursor(page[0]),
      endCursor: cursor(page.at(-1)),
      hasPreviousPage: page.length > 0 && page[0] !== all[0],
      hasNextPage: page.length > 0 && page.at(-1) !== all.at(-1),
    },
  };
}

function gitObject(state: State, oid: string | undefined): object | null {
  const type = oid && state.git.typeOf(oid);
  if (!oid || !type) return null;
  if (type === 'tree') return {__typename: 'Tree', oid};
  if (type === 'commit') {
    const {message, tree} = state.git.commit(oid);
    return {__typename: 'Commit', oid, message, tree: {oid: tree}};
  }
  const content = state.git.content(oid);
  const isBinary = content.subarray(0, 8000).includes(0);
  const text = isBinary ? null : content.toString('utf8', 0, MAX_BLOB_TEXT_BYTES);
  const isTruncated = !isBinary && content.length > MAX_BLOB_TEXT_BYTES;
  return {__typename: 'Blob', oid, byteSize: content.length, isBinary, isTruncated, text};
}

/** `REVISION` or `REVISION:PATH`. A symlink is not followed: its blob holds the target's name. */
function revision(state: State, expression: string): string | undefined {
  const [, name, path] = /^([^:]*)(?::(.*))?$/s.exec(expression)!;
  const commit = resolve(state, name!);
  return commit && path !== undefined ? state.git.entryAt(commit, path)?.sha : commit;
}

/** The query and mutation fields, for one caller. */
export function rootOf(state: State, token: Token) {
  // A bot's login has the "[bot]" suffix when it is the viewer, but not when it is an author.
  const actor = (user: User) => ({
    __typename: user.type,
    ...{id: userShape(state, user).node_id, databaseId: user.id, login: user.login.replace('[bot]', '')},
  });
  const authoredFields = ({user, body, createdAt, updatedAt}: Thread | CommentRecord) => ({
    ...{author: actor(user), viewerDidAuthor: user === token.user, body: body ?? '', createdAt, updatedAt},
  });

  function comment(record: CommentRecord) {
    requireThreadPermission(state, token, record.thread, 'read');
    const {node_id: id, html_url: url} = commentShape(state, record);
    return {
      __typename: 'IssueComment',
      ...authoredFields(record),
      ...{id, url, databaseId: record.id, fullDatabaseId: String(record.id)},
      ...{editor: record.edit && actor(record.edit.by), lastEditedAt: record.edit?.at},
      ...{isMinimized: Boolean(record.minimized), minimizedReason: record.minimized},
    };
  }

  const review = (record: ReviewRecord) => ({...record, fullDatabaseId: String(record.id), author: actor(record.user)});

  function thread(record: Thread) {
    requireThreadPermission(state, token, record, 'read');
    const {number, title, pull, closedAt} = record;
    return {
      __typename: pull ? 'PullRequest' : 'Issue',
      ...authoredFields(record),
      ...{id: threadNodeId(record), url: threadUrl(state, record), number, title, closed: Boolean(closedAt)},
      state: pull?.merge ? 'MERGED' : closedAt ? 'CLOSED' : 'OPEN',
      ...{merged: Boolean(pull?.merge), isDraft: pull?.draft, isCrossRepository: Boolean(pull?.fork)},
      ...{baseRefName: pull?.base, baseRefOid: pull?.baseSha, headRefName: pull?.branch, headRefOid: pull?.head},
      comments: (paging: Paging) => connection(commentsOn(state, record), paging, comment),
      reviewDecision: () => reviewDecision(state, pull!),
      reviews: ({states, ...paging}: Paging & {states?: string[]}) =>
        connection(
          (pull!.reviews ?? []).filter(each => states?.includes(each.state) ?? true),
          paging,
          review,
        ),
      latestOpinionatedReviews: ({writersOnly, ...paging}: Paging & {writersOnly: boolean}) =>
        connection(opinionatedReviews(pull!, writersOnly), paging, review),
    };
  }

  const numbered = (kind: string, fits: (record: Thread) => boolean) => (args: {number: number}) =>
    thread(
      state.threads.find(record => record.number === args.number && fits(record)) ??
        refuse(404, `Could not resolve to ${kind} with the number of ${args.number}.`),
    );

  function object(oid: string | undefined) {
    requirePermission(state, token, 'contents:read');
    return gitObject(state, oid);
  }

  function ref(name: string) {
    const target = object(state.refs.get(name) ?? state.refs.get(`refs/heads/${name}`));
    return target && {name: name.replace('refs/heads/', ''), target};
  }

  const findComment = (id: string) =>
    state.comments.find(record => nodeId('IC', record.id) === id && !record.deletedBy) ??
    refuse(404, `Could not resolve to a node with the global id of '${id}'`);

  function node(id: string) {
    const record = state.threads.find(each => threadNodeId(each) === id);
    return record ? thread(record) : comment(findComment(id));
  }

  return {
    viewer: () => ({...actor(token.user), login: token.user.login}),
    node: ({id}: {id: string}) => node(id),
    nodes: ({ids}: {ids: string[]}) =>
      ids.map(id => {
        try {
          return node(id);
        } catch (error) {
          // An error in a list becomes a null there, and the other items stay.
          return error;
        }
      }),
    repository({owner, name}: {owner: string; name: string}) {
      if (`${owner}/${name}`.toLowerCase() !== state.fullName.toLowerCase())
        refuse(404, `Could not resolve to a Repository with the name '${owner}/${name}'.`);
      requirePermission(state, token, 'metadata:read');
      return {
        ...{id: repositoryShape(state).node_id, isPrivate: state.identity.private, nameWithOwner: state.fullName},
        defaultBranchRef: () => ref(state.identity.defaultBranch),
        ref: ({qualifiedName}: {qualifiedName: string}) => ref(qualifiedName),
        object: ({expression = '', oid}: {expression?: string; oid?: string}) =>
          object(oid ?? revision(state, expression)),
        issue: numbered('an Issue', record => !record.pull),
        pullRequest: numbered('a PullRequest', record => Boolean(record.pull)),
        issueOrPullRequest: numbered('an issue or pull request', () => true),
      };
    },
    minimizeComment({input}: {input: {subjectId: string; classifier: string; clientMutationId?: string}}) {
      const record = findComment(input.subjectId);
      requireThreadPermission(state, token, record.thread, 'write');
      record.minimized = input.classifier.toLowerCase().replace('_', '-');
      return {clientMutationId: input.clientMutationId, minimizedComment: comment(record)};
    },
  };
}

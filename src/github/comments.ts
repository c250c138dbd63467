// The comments of a pull request or an issue. They are listed through GraphQL, because only it reports edits reliably.
import {randomUUID} from 'node:crypto';
import {z} from 'zod';
import {account, graphqlAuthor, timestamp, type Account, type Repository} from './repository.ts';

export interface Comment {
  id: number;
  nodeId: string;
  body: string;
  author: Account;
  at: number;
  edited: boolean;
  minimized: boolean;
  /** Written under the identity of this token. Other workflows share it. */
  ours: boolean;
}

/** A comment that may hold a command. */
export interface CommandComment {
  id: number;
  thread: number;
  onPull: boolean;
  body: string;
  author: Account;
  at: number;
}

const PAGE = `comments(last: 100, before: $cursor) {
  pageInfo { hasPreviousPage startCursor }
  nodes { id fullDatabaseId body createdAt lastEditedAt isMinimized author { __typename login } }
}`;

const QUERY = `query($owner: String!, $repo: String!, $thread: Int!, $cursor: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $thread) { ... on Issue { ${PAGE} } ... on PullRequest { ${PAGE} } }
  }
}`;

const node = z.object({
  id: z.string(),
  fullDatabaseId: z.coerce.number(),
  body: z.string(),
  createdAt: timestamp,
  lastEditedAt: z.string().nullable(),
  isMinimized: z.boolean(),
  author: graphqlAuthor,
});

function commentFrom(each: z.output<typeof node>, viewer: string): Comment {
  const {fullDatabaseId: id, id: nodeId, body, createdAt: at, isMinimized: minimized, author} = each;
  return {id, nodeId, body, at, minimized, author, edited: each.lastEditedAt !== null, ours: author.login === viewer};
}

const comments = z.object({
  pageInfo: z.object({hasPreviousPage: z.boolean(), startCursor: z.string().nullable()}),
  nodes: z.array(node),
});
const page = z
  .object({viewer: z.object({login: z.string()}), repository: z.object({issueOrPullRequest: z.object({comments})})})
  .transform(({viewer, repository}) => {
    const {pageInfo, nodes} = repository.issueOrPullRequest.comments;
    return {pageInfo, nodes: nodes.map(each => commentFrom(each, viewer.login))};
  });

/** Oldest first. `recent` is the last hundred, which cost one call. */
export async function listComments(
  repository: Repository,
  thread: number,
  which: 'all' | 'recent',
): Promise<Comment[]> {
  const {owner, repo} = repository;
  const all: Comment[] = [];
  let cursor: string | null = null;
  do {
    const reply: z.output<typeof page> = await repository.graphql(QUERY, {owner, repo, thread, cursor}, page);
    all.unshift(...reply.nodes);
    cursor = which === 'all' && reply.pageInfo.hasPreviousPage ? reply.pageInfo.startCursor : null;
  } while (cursor !== null);
  return all;
}

const restComment = z.object({
  id: z.number(),
  body: z.string().default(''),
  user: account,
  created_at: timestamp,
  issue_url: z.string(),
  html_url: z.string(),
});

function commandCommentFrom(comment: z.output<typeof restComment>): CommandComment {
  const {id, body, user: author, created_at: at} = comment;
  const thread = Number(comment.issue_url.split('/').at(-1));
  return {id, body, author, at, thread, onPull: /\/pull\/\d+#/.test(comment.html_url)};
}

export async function fetchCommandComment(
  repository: Repository,
  id: number,
): Promise<(CommandComment & {edited: boolean}) | undefined> {
  const comment = await repository.find('GET /issues/comments/{id}', {id}, restComment);
  if (!comment) return undefined;
  // REST's timestamps are unreliable: an edit can fall in the same second, and an unedited comment's two can differ.
  const command = commandCommentFrom(comment);
  const listed = (await listComments(repository, command.thread, 'all')).find(each => each.id === id);
  return listed && {...command, body: listed.body, edited: listed.edited};
}

/** Returns the comment's id. It is posted exactly once, even if a request fails and is retried. */
export async function postComment(repository: Repository, thread: number, text: string): Promise<number> {
  const marker = `<!-- ${randomUUID()} -->`;
  const lookUp = async () => (await listComments(repository, thread, 'recent')).find(({body}) => body.includes(marker));
  const parameters = {thread, body: `${text}\n\n${marker}`};
  return (await repository.create('POST /issues/{thread}/comments', parameters, z.object({id: z.number()}), lookUp)).id;
}

export function editComment(repository: Repository, id: number, body: string): Promise<void> {
  return repository.write('PATCH /issues/comments/{id}', {id, body});
}

export function react(repository: Repository, id: number, content: 'eyes' | 'rocket' | '+1' | 'confused') {
  return repository.write('POST /issues/comments/{id}/reactions', {id, content});
}

/** Hides the comments as outdated, in one call. */
export async function minimizeComments(repository: Repository, minimized: readonly Comment[]): Promise<void> {
  if (minimized.length === 0) return;
  const ids = Object.fromEntries(minimized.map(({nodeId}, index) => [`c${index}`, nodeId]));
  const names = Object.keys(ids);
  const minimize = (name: string) =>
    `${name}: minimizeComment(input: {subjectId: $${name}, classifier: OUTDATED}) { clientMutationId }`;
  const mutation = `mutation(${names.map(name => `$${name}: ID!`).join(', ')}) { ${names.map(minimize).join(' ')} }`;
  await repository.graphql(mutation, ids, z.unknown());
}

// The event that started a run, reduced to what the handlers need.
import {z} from 'zod';
import {UserError} from '../../base/errors.ts';
import type {CommandComment} from '../../github/comments.ts';
import {pull, type Pull} from '../../github/pulls.ts';
import {account, timestamp, type Account} from '../../github/repository.ts';

export interface SubmittedReview {
  id: number;
  body: string;
  author: Account;
}

export type Trigger =
  | {kind: 'comment'; action: string; comment: CommandComment}
  | {kind: 'pull'; action: string; pull: Pull; /** Whether its commits or its base are new. */ isMoved: boolean}
  | {kind: 'review'; action: string; pull: Pull; review: SubmittedReview}
  | {kind: 'merge-group'; base: string; head: string; pullNumber: number | undefined}
  | {kind: 'workflow_dispatch' | 'repository_dispatch' | 'schedule' | 'push' | 'other'};

const commentEvent = z
  .object({
    action: z.string(),
    issue: z.object({number: z.number(), pull_request: z.object({}).nullish()}),
    comment: z.object({id: z.number(), body: z.string(), user: account, created_at: timestamp}),
  })
  .transform(({action, issue, comment: {id, body, user: author, created_at: at}}): Trigger => {
    const comment = {id, body, author, at, thread: issue.number, onPull: Boolean(issue.pull_request)};
    return {kind: 'comment', action, comment};
  });

const pullEvent = z
  .object({
    action: z.string().default(''),
    pull_request: pull,
    changes: z.object({base: z.unknown().optional()}).optional(),
  })
  .transform(({action, pull_request: found, changes}): Trigger => {
    const isMoved = ['opened', 'synchronize', 'reopened'].includes(action) || changes?.base !== undefined;
    return {kind: 'pull', action, pull: found, isMoved};
  });

const reviewEvent = z
  .object({
    action: z.string(),
    pull_request: pull,
    review: z.object({id: z.number(), body: z.string().nullable(), user: account}),
  })
  .transform(({action, pull_request: found, review: {id, body, user}}): Trigger => {
    return {kind: 'review', action, pull: found, review: {id, body: body ?? '', author: user}};
  });

const mergeGroupEvent = z
  .object({merge_group: z.object({base_sha: z.string(), head_sha: z.string(), head_ref: z.string()})})
  .transform(({merge_group: group}): Trigger => {
    const pullNumber = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1]) || undefined;
    return {kind: 'merge-group', base: group.base_sha, head: group.head_sha, pullNumber};
  });

export function triggerOf(event: string, payload: unknown): Trigger {
  const read = (schema: z.ZodType<Trigger>) => {
    const parsed = schema.safeParse(payload);
    if (parsed.success) return parsed.data;
    throw new UserError(`The payload is not that of a ${event} event.`, {output: z.prettifyError(parsed.error)});
  };
  switch (event) {
    case 'issue_comment':
      return read(commentEvent);
    case 'pull_request':
    case 'pull_request_target':
      return read(pullEvent);
    case 'pull_request_review':
      return read(reviewEvent);
    case 'merge_group':
      return read(mergeGroupEvent);
    case 'workflow_dispatch':
    case 'repository_dispatch':
    case 'schedule':
    case 'push':
      return {kind: event};
    default:
      return {kind: 'other'};
  }
}

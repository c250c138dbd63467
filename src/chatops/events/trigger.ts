// The event that started a run, reduced to what the handlers need.
import {z} from 'zod';
import {UserError} from '../../base/errors.ts';
import type {CommandComment} from '../../github/comments.ts';
import {pull, type Pull} from '../../github/pulls.ts';
import {account, timestamp} from '../../github/repository.ts';

export type Trigger =
  | {kind: 'comment'; action: string; comment: CommandComment}
  | {kind: 'pull'; pull: Pull}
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
  .object({pull_request: pull})
  .transform((event): Trigger => ({kind: 'pull', pull: event.pull_request}));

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

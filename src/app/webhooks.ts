// Routes each webhook to its handler.
import type {Context, Probot} from 'probot';
import {z} from 'zod';
import {triggerOf} from '../chatops/events/trigger.ts';
import {Files} from '../github/files.ts';
import {Repository} from '../github/repository.ts';
import {describeError, type Delivery} from './delivery.ts';
import {onComment} from './on-comment.ts';
import {onMergeGroup, onPullRequest, onRerun} from './on-pull-request.ts';
import {onReview} from './on-review.ts';
import type {KeyedMutex} from './keyed-mutex.ts';

const envelope = z.object({repository: z.object({full_name: z.string(), default_branch: z.string()})});

/** Returns a log line that says what it did, or undefined if it ignored the event. */
type WebhookHandler = (delivery: Delivery) => Promise<string | undefined>;

export function subscribe(probot: Probot, mutex: KeyedMutex): void {
  async function handle(
    context: Pick<Context, 'id' | 'octokit' | 'log' | 'repo'> & {payload: unknown},
    handler: WebhookHandler,
  ) {
    const {id, octokit, log} = context;
    const {full_name: name, default_branch: defaultBranch} = envelope.parse(context.payload).repository;
    const repository = new Repository(octokit, context.repo());
    const delivery = {id, octokit, repository, files: new Files(repository), defaultBranch};
    const done = await mutex
      .runExclusive(id, () => handler(delivery))
      .catch((error: unknown) => {
        // The middleware would respond with a GitHubError's own status. A plain Error gives 500: a failed delivery.
        throw new Error(`${name}: ${describeError(error)}`);
      });
    if (done) log.info(`${name}: ${done}`);
  }

  function byTrigger(name: string, payload: unknown): WebhookHandler {
    return async delivery => {
      const trigger = triggerOf(name, payload);
      if (trigger.kind === 'comment') return onComment(delivery, trigger.comment);
      if (trigger.kind === 'pull') return onPullRequest(delivery, trigger.pull, trigger.isMoved);
      if (trigger.kind === 'review') return onReview(delivery, trigger);
      return trigger.kind === 'merge-group' ? onMergeGroup(delivery, trigger) : undefined;
    };
  }

  probot.on(
    [
      'issue_comment.created',
      'pull_request.opened',
      'pull_request.synchronize',
      'pull_request.reopened',
      'pull_request.closed',
      'pull_request_review.submitted',
      'merge_group.checks_requested',
    ],
    context => handle(context, byTrigger(context.name, context.payload)),
  );
  probot.on('pull_request.edited', async context => {
    if (context.payload.changes?.base) await handle(context, byTrigger(context.name, context.payload));
  });
  // An app that may write checks receives these two events without subscribing.
  probot.on('check_run.rerequested', context =>
    handle(context, delivery => onRerun(delivery, context.payload.check_run.head_sha)),
  );
  probot.on('check_suite.rerequested', context =>
    handle(context, delivery => onRerun(delivery, context.payload.check_suite.head_sha)),
  );
}

// The app's handling of a comment. The run that it dispatches trusts none of this, and checks everything again.
import {ignoresPullRequest, parseComment, type Command} from '../approval/command.ts';
import {hasRole} from '../approval/roles.ts';
import {allOrThrow, UserError} from '../base/errors.ts';
import {list} from '../base/text.ts';
import {isListed} from '../chatops/events/on-comment.ts';
import {readOrigin} from '../chatops/request/origin.ts';
import type {CommandComment} from '../github/comments.ts';
import {fetchRole} from '../github/people.ts';
import {fetchPull} from '../github/pulls.ts';
import {helpMarkdown, syntaxErrorMarkdown, noticeMarkdown} from '../report/replies.ts';
import {describeError, type Delivery} from './delivery.ts';
import {dispatch} from './dispatch.ts';
import {withReactionLock, type ReactionContent} from './reaction.ts';
import {replyOnce} from './reply.ts';
import {readWorkflows, type Workflow} from './workflows.ts';

export async function onComment(delivery: Delivery, comment: CommandComment): Promise<string | undefined> {
  const command = parseComment(comment.body);
  if (!command || comment.author.isBot) return undefined;
  try {
    return `comment ${comment.id}: ${await handleCommand(delivery, comment, command)}`;
  } catch (error) {
    // The short form may be meant for another tool, so reply only if a dispatch was attempted.
    if ('short' in command && !(error instanceof NotStarted)) throw error;
    const message = `${describeError(error)}\nOnce that is fixed, comment again, or redeliver the webhook.`;
    await postReply(delivery, comment, noticeMarkdown('Not started', message)).catch(() => undefined);
    throw error;
  }
}

/** A dispatch failed. By then the comment is known to be meant for nodepool. */
class NotStarted extends UserError {}

async function handleCommand(delivery: Delivery, comment: CommandComment, command: Command): Promise<string> {
  const reply = (content: ReactionContent, markdown: string, outcome: string) =>
    withReactionLock(delivery, comment.id, content, () => postReply(delivery, comment, markdown).then(() => outcome));

  const workflows = await readWorkflows(delivery);
  const triggered = workflows.find(workflow => workflow.triggered.length > 0);
  if (triggered) return `left to ${triggered.name}, which runs on issue_comment.`;

  const {login} = comment.author;
  if (!hasRole(await fetchRole(delivery.repository, login), 'write')) {
    const refusal = `Node pool commands need write access, which ${login} does not have.`;
    return 'short' in command ? refusal : reply('confused', noticeMarkdown('Refused', refusal), refusal);
  }
  if (command.kind === 'help') return reply('+1', helpMarkdown(), 'answered with help.');
  if (command.kind === 'mistake') return reply('confused', syntaxErrorMarkdown(command.message), 'not understood.');

  const {selected, names} = await selectWorkflows(delivery, workflows, comment, command);
  if (selected.length === 0 && 'short' in command) return 'no pools file has that target.';
  if (workflows.length === 0) {
    throw new UserError(
      `No workflow on ${delivery.defaultBranch} passes comment-id to the nodepool action. ` +
        "Copy nodepool's examples/workflows/app.yml into .github/workflows, and merge it.",
    );
  }
  if (selected.length === 0) {
    const message = `No pools file is named "${command.in}". --in takes ${list(names, {conjunction: 'or'})}.`;
    return reply('confused', syntaxErrorMarkdown(message), 'not understood.');
  }
  return withReactionLock(delivery, comment.id, 'eyes', async isRetry => {
    await allOrThrow(selected.map(workflow => dispatch(delivery, workflow, comment, isRetry))).catch(
      (error: unknown) => {
        throw new NotStarted(describeError(error));
      },
    );
    return `dispatched to ${list(selected.map(({name}) => name))}.`;
  });
}

/** Returns the workflows that would act on the command, and the names of all pools files. */
async function selectWorkflows(delivery: Delivery, workflows: Workflow[], comment: CommandComment, command: Command) {
  if (command.in === undefined && !('short' in command)) return {selected: workflows, names: []};
  const pull =
    comment.onPull && !ignoresPullRequest(command) ? await fetchPull(delivery.repository, comment.thread) : undefined;
  const proposed = pull?.state === 'open' && pull.base === delivery.defaultBranch ? pull : undefined;
  const [selected, names] = [new Set<Workflow>(), new Set<string>()];
  for (const workflow of workflows) {
    for (const inputs of workflow.dispatched) {
      // If the file's path is only known at run time, the run decides.
      const origin = inputs && (await readOrigin({...delivery, inputs}, proposed));
      if (origin) names.add(origin.name);
      if (origin && (command.in ?? origin.name) !== origin.name) continue;
      if (origin && 'short' in command && !isListed(origin, command.targets)) continue;
      selected.add(workflow);
    }
  }
  return {selected: [...selected], names: [...names]};
}

function postReply({repository}: Delivery, {thread, id}: CommandComment, markdown: string): Promise<void> {
  return replyOnce(repository, thread, `comment ${id}`, markdown);
}

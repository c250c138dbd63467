// A comment, as far as the app takes it. The run that it starts believes none of this, and decides again.
import {parseComment, type Command} from '../approval/command.ts';
import {hasRole} from '../approval/roles.ts';
import {allOrThrow, UserError} from '../base/errors.ts';
import {list} from '../base/text.ts';
import {isListed} from '../chatops/events/on-comment.ts';
import {readPlace} from '../chatops/request/origin.ts';
import type {CommandComment} from '../github/comments.ts';
import {fetchRole} from '../github/people.ts';
import {getPull} from '../github/pulls.ts';
import {helpMarkdown, mistakeMarkdown, noticeMarkdown} from '../report/replies.ts';
import {explain, type Delivery} from './delivery.ts';
import {dispatch} from './dispatch.ts';
import {reactAnd, type Content} from './reaction.ts';
import {replyOnce} from './reply.ts';
import {readWorkflows, type Workflow} from './workflows.ts';

export async function onComment(delivery: Delivery, remark: CommandComment): Promise<string | undefined> {
  const command = parseComment(remark.body);
  if (!command || remark.author.isBot) return undefined;
  try {
    return `comment ${remark.id}: ${await answer(delivery, remark, command)}`;
  } catch (error) {
    // The short form may have been meant for another tool, unless it got as far as a dispatch.
    if ('short' in command && !(error instanceof NotStarted)) throw error;
    const message = `${explain(error)}\nWhen that is mended, comment again, or redeliver the webhook.`;
    await say(delivery, remark, noticeMarkdown('Not started', message)).catch(() => undefined);
    throw error;
  }
}

/** A dispatch failed, so the comment is known to have been meant for us. */
class NotStarted extends UserError {}

async function answer(delivery: Delivery, remark: CommandComment, command: Command): Promise<string> {
  const reply = (content: Content, markdown: string, outcome: string) =>
    reactAnd(delivery, remark.id, content, () => say(delivery, remark, markdown).then(() => outcome));

  const workflows = await readWorkflows(delivery);
  const triggered = workflows.find(workflow => workflow.triggered.length > 0);
  if (triggered) return `left to ${triggered.name}, which runs on issue_comment.`;

  const {login} = remark.author;
  if (!hasRole(await fetchRole(delivery.repository, login), 'write')) {
    const refusal = `Node pool commands need write access, which ${login} does not have.`;
    return 'short' in command ? refusal : reply('confused', noticeMarkdown('Refused', refusal), refusal);
  }
  if (command.kind === 'help') return reply('+1', helpMarkdown(), 'answered with help.');
  if (command.kind === 'mistake') return reply('confused', mistakeMarkdown(command.message), 'not understood.');

  const {meant, names} = await choose(delivery, workflows, remark, command);
  if (meant.length === 0 && 'short' in command) return 'no pools file has that target.';
  if (workflows.length === 0) {
    throw new UserError(
      `No workflow on ${delivery.defaultBranch} passes comment-id to the nodepool action. ` +
        "Copy nodepool's examples/workflows/app.yml into .github/workflows, and merge it.",
    );
  }
  if (meant.length === 0) {
    const mistake = `No pools file is named "${command.in}". --in takes ${list(names, {conjunction: 'or'})}.`;
    return reply('confused', mistakeMarkdown(mistake), 'not understood.');
  }
  return reactAnd(delivery, remark.id, 'eyes', async again => {
    await allOrThrow(meant.map(workflow => dispatch(delivery, workflow, remark, again))).catch((error: unknown) => {
      throw new NotStarted(explain(error));
    });
    return `has its run of ${list(meant.map(({name}) => name))}.`;
  });
}

/** The workflows with a job that would act on the command, and the pools files' names. */
async function choose(delivery: Delivery, workflows: Workflow[], remark: CommandComment, command: Command) {
  if (command.in === undefined && !('short' in command)) return {meant: workflows, names: []};
  const pull = remark.onPull ? await getPull(delivery.repository, remark.thread) : undefined;
  const proposed = pull?.state === 'open' && pull.base === delivery.defaultBranch ? pull : undefined;
  const [meant, names] = [new Set<Workflow>(), new Set<string>()];
  for (const workflow of workflows) {
    for (const inputs of workflow.dispatched) {
      // Where only a run can tell which file it has, it is left to the run.
      const place = inputs && (await readPlace({...delivery, inputs}, proposed));
      if (place) names.add(place.name);
      if (place && (command.in ?? place.name) !== place.name) continue;
      if (place && 'short' in command && !isListed(place, command.targets)) continue;
      meant.add(workflow);
    }
  }
  return {meant: [...meant], names: [...names]};
}

function say({repository}: Delivery, {thread, id}: CommandComment, markdown: string): Promise<void> {
  return replyOnce(repository, thread, `comment ${id}`, markdown);
}

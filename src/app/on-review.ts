// Dispatches the workflow for an approval line in a review. The run checks everything again.
import {parseComment} from '../approval/command.ts';
import {allOrThrow} from '../base/errors.ts';
import {list} from '../base/text.ts';
import {reasonToIgnoreReview} from '../chatops/events/hand-over.ts';
import type {Trigger} from '../chatops/events/trigger.ts';
import {noticeMarkdown} from '../report/replies.ts';
import type {Delivery} from './delivery.ts';
import {dispatchForPull} from './dispatch.ts';
import {replyOnce} from './reply.ts';
import {readWorkflows} from './workflows.ts';

export async function onReview(delivery: Delivery, {pull, review}: Extract<Trigger, {kind: 'review'}>) {
  if (!parseComment(review.body)) return undefined;
  const subject = `review ${review.id}`;
  const reason = await reasonToIgnoreReview(delivery.repository, pull, review);
  if (reason) return `${subject}: ${reason}`;
  const workflows = await readWorkflows(delivery);
  const triggered = workflows.find(workflow => workflow.triggered.length > 0);
  if (triggered) return `${subject}: left to ${triggered.name}, which runs on issue_comment.`;

  const selected = workflows.filter(({inputs}) => inputs.includes('review-id'));
  if (selected.length === 0) {
    const message =
      `No workflow on ${delivery.defaultBranch} has the input review-id. Post the approval as a comment, ` +
      "or update the workflow from nodepool's examples/workflows/app.yml.";
    await replyOnce(delivery.repository, pull.number, subject, noticeMarkdown('Not started', message));
    return `${subject}: no workflow takes reviews.`;
  }
  await allOrThrow(selected.map(workflow => dispatchForPull(delivery, workflow, pull.number, review.id)));
  return `${subject}: dispatched to ${list(selected.map(({name}) => name))}.`;
}

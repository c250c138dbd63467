// Dispatches the workflow: for a comment at most once, and for a pull request or a review.
import {z} from 'zod';
import {parseComment} from '../approval/command.ts';
import {UserError} from '../base/errors.ts';
import type {CommandComment} from '../github/comments.ts';
import {hasStatus} from '../github/repository.ts';
import {dispatchWorkflow} from '../github/runs.ts';
import {describeError, type Delivery} from './delivery.ts';
import type {Workflow} from './workflows.ts';

const titles = z
  .object({workflow_runs: z.array(z.object({display_title: z.string()}))})
  .transform(reply => reply.workflow_runs.map(run => run.display_title));

/**
 * `isRetry`: an earlier delivery reacted to the comment. If runs have no titles, that is the only sign of a duplicate.
 */
export async function dispatch(
  delivery: Delivery,
  workflow: Workflow,
  comment: CommandComment,
  isRetry: boolean,
): Promise<void> {
  const {repository, defaultBranch: ref} = delivery;
  const lookUp = async () => {
    if (!workflow.titled)
      throw new UserError('GitHub did not respond. Check the Actions tab to see whether the run started.');
    return (await hasRun(delivery, workflow, comment)) || undefined;
  };
  try {
    if (workflow.titled ? await hasRun(delivery, workflow, comment) : isRetry) return;
    const isStop = parseComment(comment.body)?.kind === 'stop' && workflow.inputs.includes('stop');
    const inputs = {'comment-id': String(comment.id), ...(isStop && {stop: 'true'})};
    const parameters = {workflow: workflow.name, ref, inputs};
    await repository.create('POST /actions/workflows/{workflow}/dispatches', parameters, z.unknown(), lookUp);
  } catch (error) {
    throw new UserError(`${workflow.name}: ${describeError(error).replace(/\s+/g, ' ')}${hintFor(error, ref)}`);
  }
}

/** A repeat does no harm, as a run neither posts the same plan twice nor uses an approval twice. */
export async function dispatchForPull(delivery: Delivery, {name}: Workflow, pull: number, review?: number) {
  const inputs = {'pull-request': String(pull), ...(review !== undefined && {'review-id': String(review)})};
  await dispatchWorkflow(delivery.repository, name, delivery.defaultBranch, inputs).catch((error: unknown) => {
    throw new UserError(`${name}: ${describeError(error)}`);
  });
}

async function hasRun({repository}: Delivery, {name}: Workflow, {id, at}: CommandComment): Promise<boolean> {
  const includesCommentId = (all: string[]) => all.some(title => title.split(/\D+/).includes(String(id)));
  const created = `>=${new Date(at).toISOString().slice(0, 19)}Z`;
  const parameters = {workflow: name, event: 'workflow_dispatch', created};
  return includesCommentId(
    await repository.list('GET /actions/workflows/{workflow}/runs', parameters, titles, includesCommentId),
  );
}

function hintFor(error: unknown, branch: string): string {
  if (hasStatus(error, 404) || /disabled/i.test(describeError(error)))
    return "\nEnable Actions in the repository's settings, and the workflow on the Actions tab.";
  if (!hasStatus(error, 422)) return '';
  return `\nOn ${branch} it needs a workflow_dispatch trigger with the input comment-id, and no other input that is required and has no default.`;
}

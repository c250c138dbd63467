import {UserError} from '../../../base/errors.ts';
import type {GkeStep} from '../change.ts';
import {markOf} from '../marks.ts';
import {runGkeOperation} from './run-gke-operation.ts';
import {findLivePool, type GkeStepContext} from './context.ts';

/** The plan may be an hour old by now, so the node pool's ownership labels are checked again first. */
export async function deletePool(
  context: GkeStepContext,
  {pool, mark}: Extract<GkeStep, {kind: 'delete'}>,
): Promise<void> {
  const live = await findLivePool(context, pool);
  if (!live) return;
  if (markOf(live) !== mark)
    throw new UserError(
      `${context.where}: the ownership labels of ${pool} have changed since the plan, so it was not deleted. Plan again.`,
    );

  context.logInfo(`deleting ${pool}`);
  const command = ['container', 'node-pools', 'delete', pool, `--cluster=${context.cluster.gkeName}`];
  await runGkeOperation(context, {pool, command, type: 'DELETE_NODE_POOL'});
}

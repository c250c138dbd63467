import {UserError} from '../../../base/errors.ts';
import type {GkeStep} from '../change.ts';
import {statusMessageOf} from '../observe/pool-facts.ts';
import {explainShortage, runGkeOperation} from './run-gke-operation.ts';
import type {GkeStepContext} from './context.ts';

/**
 * An old node pool may be deleted once this succeeds, so the new one's status is checked as well as its operation's.
 */
export async function createPool(
  context: GkeStepContext,
  {pool, flags, beta}: Extract<GkeStep, {kind: 'create'}>,
): Promise<void> {
  context.logInfo(`creating ${pool}`);
  const command = [
    ...(beta ? ['beta'] : []),
    'container',
    'node-pools',
    'create',
    pool,
    `--cluster=${context.cluster.gkeName}`,
    ...flags,
  ];
  await runGkeOperation(context, {pool, command, type: 'CREATE_NODE_POOL'});

  const created = (await context.live.next()).nodePools.find(({name}) => name === pool);
  if (!created)
    throw new UserError(`${context.where}: GKE reported ${pool} as created, but does not list it. Plan again.`);
  if (created.status.includes('ERROR'))
    throw new UserError(
      `${context.where}: ${pool} is in ${created.status}: ${explainShortage(statusMessageOf(created))}`,
    );
}

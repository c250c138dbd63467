import type {GkeStep} from '../change.ts';
import {flagOf} from '../gcloud/flags.ts';
import {runGkeOperation} from './run-gke-operation.ts';
import type {GkeStepContext} from './context.ts';

export async function changePool(
  context: GkeStepContext,
  {kind, pool, flags}: Extract<GkeStep, {kind: 'update' | 'resize' | 'upgrade'}>,
): Promise<void> {
  const {gkeName} = context.cluster;
  const isUpdate = kind === 'update';
  context.logInfo(`${kind} ${(isUpdate ? flags.map(flagOf) : flags).join(' ')}`);
  const subject = isUpdate
    ? ['node-pools', kind, pool, `--cluster=${gkeName}`]
    : ['clusters', kind, gkeName, `--node-pool=${pool}`];
  const type = kind === 'resize' ? 'SET_NODE_POOL_SIZE' : 'UPGRADE_NODES';
  await runGkeOperation(context, {pool, command: ['container', ...subject, ...flags], type});
}

import {UserError} from '../../../base/errors.ts';
import {noDelays, retry} from '../../../base/retry.ts';
import {patchOf, type NodeMetadata} from '../../../kubernetes/node-metadata.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {isUnverified, UNVERIFIED} from '../../../kubernetes/verification.ts';
import {ApiStatusError} from '../api/kubectl.ts';
import type {NodeHost} from '../diff/tasks.ts';
import type {Execution} from './execution.ts';

const MAX_CONFLICTS = 10;

/** Sets a Node's labels and taints, and returns it to service, in one patch. `known` avoids reading it again. */
export async function applyLabelsAndTaints(
  execution: Execution,
  work: NodeMetadata & {machine: NodeHost},
  known?: KubeNode,
): Promise<void> {
  const {name} = work.machine;
  const retryIf = (error: unknown) => error instanceof ApiStatusError && error.reason === 'Conflict';
  await retry(execution.context.clock, {delaysMs: noDelays(MAX_CONFLICTS), retryIf}, async attempt => {
    const node = (attempt === 1 && known) || (await execution.watch.node(name));
    if (!node)
      throw new UserError(
        `${execution.context.cluster.name}: the Node ${name} was deleted during the apply. Plan again.`,
      );
    const patch = patchOf(node, work, {uncordon: true});
    if (!patch && !isUnverified(node)) return;
    const annotations = {...patch?.metadata.annotations, [UNVERIFIED]: null};
    await execution.api.patch(['node', name], {...patch, metadata: {...patch?.metadata, annotations}});
  });
}

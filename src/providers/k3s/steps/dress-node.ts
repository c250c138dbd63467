import {UserError} from '../../../base/errors.ts';
import {patchOf, type Dress} from '../../../kubernetes/node-metadata.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {ApiRefusal} from '../api/kubectl.ts';
import type {Machine} from '../diff/agenda.ts';
import type {Execution} from './execution.ts';

const MAX_CONFLICTS = 10;

/** Sets a Node's labels and taints, and lifts a cordon of ours, in one write. `known` saves reading it. */
export async function dressNode(
  execution: Execution,
  work: Dress & {machine: Machine},
  known?: KubeNode,
): Promise<void> {
  const {name} = work.machine;
  for (let tries = 0; ; tries++) {
    const node = (tries === 0 && known) || (await execution.watch.node(name));
    if (!node)
      throw new UserError(`${execution.site.cluster.name}: the Node ${name} was deleted meanwhile. Plan again.`);
    const patch = patchOf(node, work, {uncordon: true});
    try {
      if (patch) await execution.api.patch(['node', name], patch);
      return;
    } catch (error) {
      if (!(error instanceof ApiRefusal) || error.reason !== 'Conflict' || tries === MAX_CONFLICTS) throw error;
    }
  }
}

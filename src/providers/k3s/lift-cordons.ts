// Returns to service the nodes that were cordoned for a change that will no longer be made.
import {UserError} from '../../base/errors.ts';
import {hasOurCordon} from '../../kubernetes/nodes.ts';
import {isUnverified} from '../../kubernetes/verification.ts';
import {observe, type ClusterContext} from './observe/observe.ts';
import {returnToService} from './steps/cordon.ts';

/** A node that has yet to be verified stays cordoned. */
export async function liftCordons(context: ClusterContext, names: readonly string[]): Promise<string[]> {
  const {observed, api} = await observe(context);
  if (!observed.apiState) throw observed.apiError ?? new UserError(`${context.cluster.name}: it is not running.`);
  const nodes = [...observed.apiState.nodes.values()].filter(
    node => names.includes(node.name) && hasOurCordon(node) && !isUnverified(node),
  );
  for (const node of nodes) await returnToService({api}, node);
  return nodes.map(({name}) => name);
}

// Takes a Node out of service and puts it back. nodepool removes only the cordons that it has set.
import {CORDONED, hasOurCordon, type KubeNode} from '../../../kubernetes/nodes.ts';
import {isUnverified, UNVERIFIED, type Baseline} from '../../../kubernetes/verification.ts';
import {ignoreStatus} from '../api/kubectl.ts';
import type {Execution} from './execution.ts';

export async function cordon(execution: Execution, name: string): Promise<void> {
  const node = await execution.watch.node(name);
  if (node) await takeOutOfService(execution, node, {cordons: true});
}

/** Cordons the Node and records its baseline, in one patch. A cordon that someone else set does not become ours. */
export async function takeOutOfService(
  {api}: Execution,
  node: KubeNode,
  {cordons, baseline}: {cordons: boolean; baseline?: Baseline},
): Promise<void> {
  const addsCordon = cordons && !node.unschedulable;
  const annotations = {
    ...(addsCordon && {[CORDONED]: 'true'}),
    ...(baseline && !isUnverified(node) && {[UNVERIFIED]: JSON.stringify(baseline)}),
  };
  if (Object.keys(annotations).length === 0) return;
  await api.patch(['node', node.name], {metadata: {annotations}, spec: addsCordon ? {unschedulable: true} : {}});
}

/** A node that has yet to be verified stays cordoned. */
export async function uncordon(execution: Execution, name: string): Promise<void> {
  const node = await execution.watch.node(name);
  if (!isUnverified(node)) await returnToService(execution, node);
}

/** Removes our cordon and the recorded baseline. */
export async function returnToService({api}: Pick<Execution, 'api'>, node: KubeNode | undefined): Promise<void> {
  if (!node || !(hasOurCordon(node) || isUnverified(node))) return;
  const annotations = {[CORDONED]: null, [UNVERIFIED]: null};
  const spec = hasOurCordon(node) ? {unschedulable: null} : {};
  await ignoreStatus('NotFound', api.patch(['node', node.name], {metadata: {annotations}, spec}));
}

// Keeps new jobs off a node pool whose change waits for the running ones.
import pLimit from 'p-limit';
import {allOrThrow, UserError} from '../../../base/errors.ts';
import type {JsonObject} from '../../../base/json.ts';
import {CORDONED, NODES} from '../../../kubernetes/nodes.ts';
import {CORDON_LABEL, FOR_SLEEP} from '../marks.ts';
import {readNodes, type PoolNode} from '../observe/workloads.ts';
import {findLivePool, type GkeStepContext} from './context.ts';
import {setLabels} from './set-labels.ts';

const MAX_PATCHES = 10;

/** A node that someone else has cordoned gets no annotation, so it is never uncordoned. */
export function cordonNodes(context: GkeStepContext, pool: string): Promise<void> {
  const patch = {metadata: {annotations: {[CORDONED]: 'true'}}, spec: {unschedulable: true}};
  return patchNodes(context, pool, node => !node.unschedulable, patch);
}

export async function uncordonPool(context: GkeStepContext, pool: string): Promise<void> {
  const patch = {metadata: {annotations: {[CORDONED]: null}}, spec: {unschedulable: null}};
  await patchNodes(context, pool, node => CORDONED in node.annotations, patch);
  await setLabels(context, pool, {[CORDON_LABEL]: undefined});
}

/** A cordon that a change needs must outlast the morning, so sleep never takes it over. */
export async function setCordonLabel(context: GkeStepContext, pool: string, isForSleep: boolean): Promise<void> {
  if (isForSleep && (await findLivePool(context, pool))?.config.labels[CORDON_LABEL]) return;
  await setLabels(context, pool, {[CORDON_LABEL]: isForSleep ? FOR_SLEEP : 'true'});
}

async function patchNodes(
  {api, where}: GkeStepContext,
  pool: string,
  needs: (node: PoolNode) => boolean,
  patch: JsonObject,
): Promise<void> {
  const limit = pLimit(MAX_PATCHES);
  try {
    const nodes = (await readNodes(api, [pool])).filter(needs);
    await allOrThrow(
      nodes.map(({name}) => limit(() => api.request('PATCH', `${NODES}/${encodeURIComponent(name)}`, patch))),
    );
  } catch (cause) {
    if (!(cause instanceof UserError)) throw cause;
    throw new UserError(`${where}: cannot change the cordon of its nodes at ${api.server}: ${cause.message}`, {cause});
  }
}

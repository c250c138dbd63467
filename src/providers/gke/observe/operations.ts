import {z} from 'zod';
import {locationFlags, type GkeClusterAddress} from '../gcloud/address.ts';
import {oneLine} from '../gcloud/errors.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {operation, type GkeOperation} from './replies.ts';

/** The operations on a cluster and its pools, oldest first. */
export async function listOperations(gcloud: Gcloud, address: GkeClusterAddress): Promise<GkeOperation[]> {
  const command = ['container', 'operations', 'list', ...locationFlags(address)];
  const all = await gcloud.read(command, z.array(operation), Object.keys(operation.shape).join(','));
  return all
    .filter(({targetLink}) => `${targetLink}/`.includes(`/${address.location}/clusters/${address.gkeName}/`))
    .sort((a, b) => Date.parse(a.startTime) - Date.parse(b.startTime));
}

export function isOnPool({targetLink}: GkeOperation, pool: string): boolean {
  return targetLink.endsWith(`/nodePools/${pool}`);
}

/** `DONE` only means that an operation has ended. It failed or was cancelled if it has an error or a status message. */
export function failureOf({status, error, statusMessage}: GkeOperation): string | undefined {
  if (status !== 'DONE' || (!error && !statusMessage)) return undefined;
  return oneLine(error?.message || statusMessage || 'GKE gave no reason.');
}

/**
 * After a failed upgrade, the node pool's `version` may not be what its nodes run. Most other rolling updates also have
 * the type UPGRADE_NODES.
 */
export function hasUnfinishedUpgrade(operations: readonly GkeOperation[], pool: string): boolean {
  const types = ['CREATE_NODE_POOL', 'UPGRADE_NODES', 'AUTO_UPGRADE_NODES'];
  const last = operations.findLast(each => isOnPool(each, pool) && types.includes(each.operationType));
  return last?.operationType === 'UPGRADE_NODES' && failureOf(last) !== undefined;
}

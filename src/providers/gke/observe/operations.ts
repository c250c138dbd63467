import {z} from 'zod';
import {locationFlags, type GkeClusterAddress} from '../gcloud/address.ts';
import {oneLine} from '../gcloud/errors.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {operation, type GkeOperation} from './replies.ts';

/** CANCELLED and ABORTED, in Google's status codes. */
const CANCELLED_CODES = [1, 10];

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

/** How far a rolling update has come. Undefined for an operation that recreates no nodes, such as a label update. */
export function progressOf({progress: {metrics}}: GkeOperation): {done: number; total: number} | undefined {
  // The API's reference writes `nodes total`, and its responses `NODES_TOTAL`.
  const metric = (name: RegExp) => metrics.find(each => name.test(each.name))?.intValue;
  const total = metric(/^nodes.total$/i);
  // `NODES_DONE` also counts the nodes that failed.
  return total ? {done: metric(/^nodes.complete$/i) ?? metric(/^nodes.done$/i) ?? 0, total} : undefined;
}

/**
 * After a rolling update that ended early, the node pool's `version` and settings may not be what its nodes have.
 * GKE's own upgrades, and most other updates, also have the type UPGRADE_NODES.
 */
export function unfinishedRollout(
  operations: readonly GkeOperation[],
  pool: string,
): 'failed' | 'cancelled' | undefined {
  const isRollout = (each: GkeOperation) => each.operationType === 'UPGRADE_NODES' && progressOf(each);
  const last = operations.findLast(
    each => isOnPool(each, pool) && (each.operationType === 'CREATE_NODE_POOL' || isRollout(each)),
  );
  const failure = last && isRollout(last) && failureOf(last);
  if (!failure) return undefined;
  return CANCELLED_CODES.includes(last.error?.code ?? 0) || /aborted|cancell?ed/i.test(failure)
    ? 'cancelled'
    : 'failed';
}

/** A failed rolling update is resumed. A cancelled one was stopped on purpose. */
export function hasUnfinishedUpgrade(operations: readonly GkeOperation[], pool: string): boolean {
  return unfinishedRollout(operations, pool) === 'failed';
}

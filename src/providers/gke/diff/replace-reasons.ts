import {sameJson} from '../../../base/json.ts';
import {deviceIn, type Capacity, type GkePool} from '../config/pool.ts';
import {scopeUrls} from '../config/scopes.ts';
import {chipsOfNode} from '../devices/catalogue.ts';
import {isMultiHost, type Device} from '../devices/device.ts';
import {isArm, needsHyperdisk} from '../devices/machines.ts';
import {EXTRA_ARGS_LABEL, hashOfExtraArgs} from '../marks.ts';
import {chipsOfPool, deviceOfPool, reservationOf, settingsOf, topologyOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';

/** GKE adds these for a cluster that has logging and monitoring. */
const ADDED_SCOPES = ['logging-write', 'monitoring'].flatMap(alias => scopeUrls(alias) ?? []);

/** The differences from the file that GKE cannot apply in place. `unmarked` is true for a node pool being adopted. */
export function reasonsToReplace(pool: GkePool, live: NodePool, project: string, unmarked: boolean): string[] {
  const now = settingsOf(live, project);
  const device = deviceIn(pool);
  const differs = <T>(wanted: T | undefined, actual: T) => wanted !== undefined && !sameJson(wanted, actual);
  const otherMachine = pool.machineType !== now.machineType && !canChangeMachine(pool, live, project);
  const otherShape = otherMachine || (device !== undefined && !hasTopology(live, device));
  const gpus = pool.accelerator?.type === undefined ? undefined : [pool.accelerator.type, pool.accelerator.count ?? 1];
  const isPlaced = topologyOf(live) !== undefined || live.placementPolicy.policyName !== '';
  const otherArgs =
    pool.extraArgs.length > 0 && !unmarked && live.config.labels[EXTRA_ARGS_LABEL] !== hashOfExtraArgs(pool);
  const oldShape = deviceOfPool(live)?.name ?? now.machineType;
  return [
    otherShape && `${oldShape} to ${pool.device ?? pool.machineType}`,
    pool.capacity &&
      !allows(pool.capacity, now.capacity) &&
      `${describeCapacity(now.capacity)} to ${describeCapacity(pool.capacity)}`,
    !otherShape && differs(gpus, [now.accelerator?.type, now.accelerator?.count]) && 'different GPUs',
    !otherShape && differs(pool.accelerator?.driver, now.accelerator?.driver) && 'different GPU driver',
    isPlaced && differs(pool.zones, now.zones) && `moves to ${pool.zones?.join(', ')}`,
    differs(pool.serviceAccount, now.serviceAccount) && `service account ${pool.serviceAccount}`,
    pool.scopes && !hasScopes(now.scopes, pool.scopes) && 'different scopes',
    differs(pool.networks, now.networks) && 'different networks',
    differs(pool.maxPodsPerNode, now.maxPodsPerNode) && `${pool.maxPodsPerNode} pods per node`,
    differs(pool.hostMaintenanceInterval, now.hostMaintenanceInterval) &&
      `host maintenance ${pool.hostMaintenanceInterval}`,
    otherArgs && 'different extraArgs',
  ].filter(reason => typeof reason === 'string');
}

export function describeCapacity(capacity: Capacity): string {
  return typeof capacity === 'string' ? capacity : `reservation ${capacity.reservations.join(' or ')}`;
}

/**
 * GKE can change the machine type in place, except with accelerators, a reservation, another CPU architecture or
 * another disk family.
 */
function canChangeMachine(pool: GkePool, live: NodePool, project: string): boolean {
  const accelerated =
    chipsOfPool(live) ?? chipsOfNode(pool.machineType, pool.accelerator) ?? /^[ag]\d/.exec(pool.machineType);
  const isAlike = [isArm, needsHyperdisk].every(has => has(pool.machineType) === has(live.config.machineType));
  return !accelerated && !reservationOf(live, project) && isAlike;
}

function hasTopology(live: NodePool, device: Device): boolean {
  const topology = topologyOf(live);
  if (device.kind !== 'TPU') return true;
  if (topology !== undefined) return topology === device.topology;
  if (!isMultiHost(device)) return live.placementPolicy.policyName === '';
  // A workload policy that we did not create, and whose name does not contain the topology.
  return live.placementPolicy.policyName !== '' && [0, device.vmsPerSlice].includes(live.initialNodeCount);
}

function allows(wanted: Capacity, actual: Capacity): boolean {
  if (typeof wanted === 'string' || typeof actual === 'string') return wanted === actual;
  // A node pool in one of a reservation's blocks counts as using that reservation.
  return actual.reservations.every(path => wanted.reservations.some(each => `${path}/`.startsWith(`${each}/`)));
}

function hasScopes(actual: readonly string[], wanted: readonly string[]): boolean {
  return (
    wanted.every(scope => actual.includes(scope)) &&
    actual.every(scope => wanted.includes(scope) || ADDED_SCOPES.includes(scope))
  );
}

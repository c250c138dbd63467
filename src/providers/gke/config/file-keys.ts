import {formatDuration} from '../../../base/duration.ts';
import type {FileKeys, PoolFileKeys} from '../../../plan/difference.ts';
import type {GkeCluster} from './cluster.ts';
import {deviceIn, hoursKey, type Capacity, type GkePool} from './pool.ts';
import {scopeAliases} from './scopes.ts';

/** Only the fields that the model spells differently from the file need a line here. */
export function fileKeys({name, gkeName, pools, ...keys}: GkeCluster): FileKeys {
  return {
    cluster: {...keys, name: gkeName === name ? undefined : gkeName},
    pools: pools.map(poolKeys),
    defaults: {cluster: {xpk: false, pathways: false}},
  };
}

function poolKeys(pool: GkePool): PoolFileKeys {
  const device = deviceIn(pool);
  return {
    ...pool,
    // A device sets the machine type, and a CPU device also sets the node count.
    machineType: device ? undefined : pool.machineType,
    nodes: device?.kind === 'CPU' && pool.nodes === device.vmsPerSlice ? undefined : pool.nodes,
    capacity: capacityKey(pool.capacity),
    fallback: pool.fallback?.map(step => ({...step, capacity: capacityKey(step.capacity)})),
    maxRunDuration: asDuration(pool.maxRunDuration),
    rollout: pool.rollout && {...pool.rollout, jobsTimeout: asDuration(pool.rollout.jobsTimeout)},
    awake: pool.awake && hoursKey(pool.awake),
    resourceLabels: showIfEmpty(pool.resourceLabels),
    sysctls: showIfEmpty(pool.sysctls),
    tags: showIfEmpty(pool.tags),
    scopes: showIfEmpty(pool.scopes && scopeAliases(pool.scopes)),
    networks: showIfEmpty(pool.networks),
  };
}

function capacityKey(capacity: Capacity | undefined): unknown {
  if (typeof capacity !== 'object') return capacity;
  const {reservations} = capacity;
  return {reservation: reservations.length === 1 ? reservations[0] : reservations};
}

function asDuration(value: number | string | undefined): string | undefined {
  return typeof value === 'number' ? formatDuration(value) : value;
}

/** A difference leaves out what is empty. For these keys that clears the setting, whereas omitting the key keeps it. */
function showIfEmpty(value: object | string | undefined): unknown {
  return typeof value === 'object' && Object.keys(value).length === 0 ? JSON.stringify(value) : value;
}

import type {FileKeys, PoolFileKeys} from '../../../plan/difference.ts';
import type {GkeCluster} from './cluster.ts';
import {deviceIn, type Capacity, type GkePool} from './pool.ts';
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

/** A difference leaves out empty lists. For these keys `[]` clears the setting, whereas omitting the key keeps it. */
function showIfEmpty(value: unknown): unknown {
  return Array.isArray(value) && value.length === 0 ? '[]' : value;
}

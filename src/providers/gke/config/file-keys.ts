import type {FileKeys, PoolFileKeys} from '../../../plan/difference.ts';
import type {GkeCluster} from './cluster.ts';
import type {GkePool} from './pool.ts';

/** Only the fields that the model spells differently from the file need a line here. */
export function fileKeys({name, gkeName, pools, ...keys}: GkeCluster): FileKeys {
  return {cluster: {...keys, name: gkeName === name ? undefined : gkeName}, pools: pools.map(poolKeys)};
}

function poolKeys({machineType, capacity, ...keys}: GkePool): PoolFileKeys {
  return {
    ...keys,
    // A device sets the machine type.
    machineType: keys.device === undefined ? machineType : undefined,
    capacity: typeof capacity === 'object' ? {reservation: capacity.reservations.join(', ')} : capacity,
  };
}

import {isHoldInForce} from '../../kubernetes/holds.ts';
import type {ResourceStatus} from '../../plan/cluster-client.ts';
import {hostsInMaintenance} from './diff/maintenance-hosts.ts';
import type {PlanInput} from './diff/plan-builder.ts';

/** Whatever state such a host is in, it is the one that the file asks for, so it counts as healthy. */
export function maintenanceStatuses(input: PlanInput): ResourceStatus[] {
  return hostsInMaintenance(input).map(({pool, host, name, reason, node}) => ({
    pool: pool.name,
    name,
    state: node && !isHoldInForce(node, 'maintenance') ? 'maintenance, not drained yet' : 'maintenance',
    healthy: true,
    version: node?.version ?? null,
    machine: host.address,
    nodes: input.observed.apiState ? Number(node !== undefined) : null,
    accelerators: null,
    maintenance: reason,
  }));
}

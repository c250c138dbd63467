// The hosts in maintenance. They may be switched off, so they are never contacted, and are known only from the API.
import {endpointOf, type Host} from '../../../config/host.ts';
import {OWNER_LABEL} from '../../../config/labels.ts';
import type {K3sNode} from '../api/nodes.ts';
import {SERVERS, type K3sCluster, type K3sPool} from '../config/cluster.ts';
import type {ApiState} from '../observe/state.ts';
import type {PlanInput} from './plan-builder.ts';

export interface MaintenanceHost {
  pool: K3sPool;
  host: Host;
  reason: string;
  /** Its node's name, or else the best name that the file has for it. */
  name: string;
  /** Whether the cluster has a member record or a Node for it. */
  isKnown: boolean;
  node?: K3sNode;
}

export function hostsInMaintenance(input: Pick<PlanInput, 'cluster' | 'owner' | 'observed'>): MaintenanceHost[] {
  const {apiState = {members: [], nodes: new Map()}, listed} = input.observed;
  return nodesOfHosts(input, apiState, new Set(listed.flatMap(({facts}) => facts?.mark?.name ?? [])));
}

/** Finds the node of each host in maintenance. `answering` names the nodes that are known to be on other hosts. */
export function nodesOfHosts(
  {cluster, owner}: Pick<PlanInput, 'cluster' | 'owner'>,
  {members, nodes}: Pick<ApiState, 'members' | 'nodes'>,
  answering: ReadonlySet<string>,
): MaintenanceHost[] {
  const hosts = cluster.pools.flatMap(pool =>
    pool.hosts.flatMap(host => (host.maintenance === undefined ? [] : {pool, host, reason: host.maintenance})),
  );
  if (hosts.length === 0) return [];
  const listedAt = new Set(cluster.pools.flatMap(pool => pool.hosts.map(endpointOf)));
  const candidates = members.filter(({name}) => !answering.has(name));
  const atEndpoint = new Map(candidates.map(member => [endpointOf(member.ssh), member]));
  const recorded = new Map(members.map(member => [member.name, member]));
  // These are for a host that is not adopted yet, or whose address has changed in the file.
  const unclaimed = [...nodes.values()].filter(({name, labels}) => {
    const ssh = recorded.get(name)?.ssh;
    return (
      !answering.has(name) && (ssh ? !listedAt.has(endpointOf(ssh)) : cluster.adopt || labels[OWNER_LABEL] === owner)
    );
  });
  return hosts.map(each => {
    const {host} = each;
    const name = (atEndpoint.get(endpointOf(host)) ?? unclaimed.find(node => isNodeOf(host, node)))?.name;
    if (name === undefined) return {...each, name: host.name ?? host.address, isKnown: false};
    return {...each, name, isKnown: true, node: nodes.get(name)};
  });
}

function isNodeOf({name, address, nodeIp}: Host, node: K3sNode): boolean {
  return name === undefined
    ? address.toLowerCase() === node.name || (nodeIp ?? address) === node.address
    : name === node.name;
}

export function serversInMaintenance({pools}: K3sCluster): Host[] {
  return pools.find(pool => pool.name === SERVERS)?.hosts.filter(host => host.maintenance !== undefined) ?? [];
}

// Resolves the targets of an operation that can be narrowed to single nodes.
import {list} from '../../../base/text.ts';
import {endpointOf} from '../../../config/host.ts';
import {hostsInMaintenance, type MaintenanceHost} from './maintenance-hosts.ts';
import {reasonOf, type MissingNode} from './missing-nodes.ts';
import type {ObservedNode} from './observed-nodes.ts';
import {changeDueEverywhere, refuse, skip, type PlanBuilder} from './plan-builder.ts';

/**
 * The listed nodes that the scope names, by node name or by listed address. A host that is unreachable or not ours is
 * reported as skipped, and a name that matches no host of its pool is refused. A host in maintenance is only noted.
 */
export function selectNodes(
  builder: PlanBuilder,
  nodes: readonly ObservedNode[],
  missingNodes: readonly MissingNode[],
): ObservedNode[] {
  const {cluster, scope, observed} = builder;
  const nodeAt = new Map(nodes.map(node => [node.host, node]));
  const recordedNames = new Map(missingNodes.flatMap(({ssh, name}) => (ssh ? [[endpointOf(ssh), name]] : [])));
  const away = hostsInMaintenance(builder);
  const hosts = observed.listed.map(({pool, host, fault}) => {
    const node = nodeAt.get(host);
    const name = node?.name ?? recordedNames.get(endpointOf(host)) ?? host.name ?? host.address;
    return {pool: pool.name, node, fault, name, aliases: [name, host.name, host.address]};
  });

  const formerPools = missingNodes
    .map(({pool}) => pool)
    .filter(pool => !cluster.pools.some(each => each.renamedFrom === pool));
  const pools = new Set([...cluster.pools.map(pool => pool.name), ...formerPools]);
  return [...pools]
    .filter(pool => scope.includes(pool))
    .flatMap(pool => {
      const inPool = hosts.filter(host => host.pool === pool);
      const requested = scope.nodesIn(pool);
      const left = away.filter(
        each => each.pool.name === pool && (requested?.some(name => isCalled(each, name)) ?? true),
      );
      for (const {name, reason} of left) {
        builder.notes.push(`${cluster.name}/${pool} ${name} is in maintenance (${reason}), so it is left alone.`);
      }
      const named = requested?.filter(name => !left.some(each => isCalled(each, name)));
      const valid = list(
        inPool.map(host => host.name),
        {max: 50},
      );
      for (const unknown of named?.filter(name => !inPool.some(host => host.aliases.includes(name))) ?? []) {
        const hint = valid ? `Its nodes are ${valid}.` : 'The pools file lists no hosts for it.';
        refuse(builder, `${cluster.name}/${pool} has no node "${unknown}". ${hint}`);
      }
      return inPool.filter(host => named?.some(name => host.aliases.includes(name)) ?? true);
    })
    .flatMap(({pool, node, fault, name}) => {
      if (!node)
        skip(
          builder,
          pool,
          name,
          fault ? reasonOf(fault) : 'its k3s does not belong to this cluster.',
          changeDueEverywhere(scope),
        );
      return node ?? [];
    });
}

function isCalled({name, host}: MaintenanceHost, word: string): boolean {
  return [name, host.name, host.address].includes(word);
}

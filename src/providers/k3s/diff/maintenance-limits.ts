// The changes to other nodes that must wait until a maintenance has ended. They are held back, and the rest go ahead.
import {list} from '../../../base/text.ts';
import {MAX_MINORS_BEHIND} from '../config/cluster.ts';
import {etcdMembersOf, quorumOf} from './control-plane.ts';
import {hostsInMaintenance} from './maintenance-hosts.ts';
import type {MissingNode} from './missing-nodes.ts';
import {holdBack, type PlanBuilder} from './plan-builder.ts';
import type {Install, Task, Tasks} from './tasks.ts';
import {compareTags, minorOf} from './versions.ts';

/** Why no server may restart, if one in maintenance has used up etcd's tolerance. */
export function reasonToKeepServers(builder: PlanBuilder, missingNodes: readonly MissingNode[]): string | undefined {
  const members = etcdMembersOf(builder, missingNodes).map(({name}) => name);
  const away = missingNodes.flatMap(({name, state}) => (state === 'maintenance' && members.includes(name) ? name : []));
  if (away.length === 0) return undefined;
  if (members.length - away.length > quorumOf(members.length)) return undefined;
  return `with ${list(away)} in maintenance, etcd would lose its quorum if another server restarted. End the maintenance first.`;
}

/** A host in maintenance returns with the release that it has, so the others keep within Kubernetes' skew of that. */
export function withinSkew(
  builder: PlanBuilder,
  {joins, updates}: Pick<Tasks, 'joins' | 'updates'>,
): Pick<Tasks, 'joins' | 'updates'> {
  const {cluster, observed} = builder;
  const limiting = hostsInMaintenance(builder)
    .flatMap(({node}) => (node && !cluster.gone.includes(node.name) ? node : []))
    .filter(node => node.isServer || minorOf(cluster.version) - minorOf(node.version) > MAX_MINORS_BEHIND);
  if (limiting.length === 0) return {joins, updates};

  const mayRise = limiting.every(node => node.isServer);
  const rising = new Set(updates.filter(({work}) => mayRise && work.versions.length > 0).map(task => task.resource));
  const [ceiling = cluster.version] = [...(observed.apiState?.nodes.values() ?? [])]
    .filter(node => node.isServer && !rising.has(node.name))
    .map(node => node.version)
    .sort(compareTags);
  const names = list(
    limiting.map(({name, version}) => `${name} (${version})`),
    {max: 5},
  );
  const rule = mayRise
    ? 'the servers are upgraded together, and no node may be newer than they are'
    : `no agent may fall more than ${MAX_MINORS_BEHIND} minor versions behind the servers`;
  const fits = (task: Task<Install>) => {
    if (compareTags(task.work.versions.at(-1) ?? ceiling, ceiling) <= 0) return true;
    holdBack(builder, task, `${rule}. End the maintenance of ${names} first.`);
    return false;
  };
  return {joins: joins.filter(fits), updates: updates.filter(fits)};
}

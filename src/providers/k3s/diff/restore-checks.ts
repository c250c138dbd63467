// The reasons to refuse a restore. All of them are found before anything is stopped.
import {list} from '../../../base/text.ts';
import type {FoundBackup} from '../backups/manifest.ts';
import {SERVERS} from '../config/cluster.ts';
import {mergeConfigs} from '../observe/config-files.ts';
import {addressIn} from '../observe/former-servers.ts';
import {unitOf} from '../observe/mark.ts';
import {serversInMaintenance} from './maintenance-hosts.ts';
import type {MissingNode} from './missing-nodes.ts';
import {caOf, type ObservedNode} from './observed-nodes.ts';
import {refuse, type PlanBuilder} from './plan-builder.ts';
import {changedKeys, criticalOf} from './settings.ts';

export function checkBackup(builder: PlanBuilder, backup: FoundBackup, nodes: readonly ObservedNode[]): void {
  const {cluster, owner, locate} = builder;
  const what = `the backup ${backup.name}`;
  if (backup.owner !== owner || ![cluster.name, cluster.renamedFrom].includes(backup.cluster)) {
    const hint = backup.owner === owner ? ` If it was renamed, add "renamedFrom: ${backup.cluster}".` : '';
    const other = `the cluster ${backup.cluster} of the owner ${backup.owner}`;
    return refuse(builder, `${cluster.name}: ${what} is of another cluster: ${other}.${hint}`);
  }
  const foreign = nodes.filter(node => node.ownership === 'ours' && (caOf(node) ?? backup.ca) !== backup.ca);
  if (foreign.length > 0) {
    const hosts = list(
      foreign.map(node => node.host.address),
      {max: 5},
    );
    return refuse(
      builder,
      `${cluster.name}: ${what} is of another cluster of the same name: its CA is not the one on ${hosts}. ` +
        'To replace the present cluster with it, destroy that first.',
    );
  }
  if (backup.version !== cluster.version) {
    refuse(builder, `${locate(['version'])}: ${what} is of ${backup.version}. Set "version" to that, to restore it.`);
  }
  const {fromHost, fromFile} = backup.settings;
  const wanted = cluster.pools.find(pool => pool.name === SERVERS)?.config ?? {};
  const [before, after] = [fromFile, wanted].map(config => criticalOf(mergeConfigs([fromHost, config]), false));
  for (const key of changedKeys(before ?? {}, after ?? {})) {
    const value = String(before?.[key]) || "k3s's default";
    refuse(builder, `${locate(['serverConfig', key])}: ${what} needs "${key}" as it was then: ${value}.`);
  }
}

export function checkHostsForRestore(
  builder: PlanBuilder,
  nodes: readonly ObservedNode[],
  missingNodes: readonly MissingNode[],
): void {
  const {cluster, observed} = builder;
  const unreachable = observed.listed.flatMap(({pool, fault}) => (pool.name === SERVERS && fault) || []);
  for (const {address} of serversInMaintenance(cluster)) {
    refuse(builder, `${cluster.name}/${SERVERS} ${address}: it is in maintenance.`);
  }
  if (unreachable.length > 0 || serversInMaintenance(cluster).length > 0) {
    builder.problems.push(...unreachable);
    refuse(
      builder,
      `${cluster.name}: a restore needs every listed server, as one that returned later would have its old data. ` +
        'Take a lost one out of "servers", or list another host in its place.',
    );
  }
  for (const {name, ssh} of missingNodes.filter(each => each.state === 'leaving')) {
    const hint = 'List it until the restore is done. If it is broken, switch it off and add it to "gone".';
    refuse(
      builder,
      `${cluster.name}: the file no longer lists ${name} (${ssh?.address}), which is still a node. ${hint}`,
    );
  }
  for (const {ownership, where, facts, machine} of nodes) {
    const {mark} = facts;
    if (ownership === 'to-adopt') refuse(builder, `${where}: it is not adopted yet. Apply the pools file first.`);
    else if (mark && (mark.role !== machine.role || mark.name !== machine.name || mark.stage === 'removing')) {
      const state = mark.stage === 'removing' ? 'half removed' : `the ${mark.role} ${mark.name}`;
      const hint = `List it as it was, or make it blank: run ${unitOf(mark.role, facts.k3s)}-uninstall.sh there, and remove /etc/nodepool.`;
      refuse(builder, `${where}: it is ${state}, which a restore does not change. ${hint}`);
    }
  }
}

export function checkFormerServers(builder: PlanBuilder): void {
  const {name} = builder.cluster;
  for (const {address, isRunning} of builder.observed.formerServers ?? []) {
    if (isRunning) {
      const problem = `a server of this cluster is still running at ${address}, and a restore without it would split the cluster.`;
      refuse(builder, `${name}: ${problem} List it in "servers", or run k3s-uninstall.sh there.`);
    } else {
      builder.warnings.push(
        `${name}: it had a server at ${address}. If that still has its data, wipe it before it is switched on again.`,
      );
    }
  }
}

/** A flag in a unit overrides every file, so a node with `--server` there can join only through that address. */
export function checkServerFlags(builder: PlanBuilder, nodes: readonly ObservedNode[], first: ObservedNode): void {
  const allowed = [...first.facts.addresses, first.host.address, builder.cluster.apiAddress];
  for (const {facts, where, machine} of nodes.filter(node => node !== first)) {
    const address = addressIn(facts.k3s?.flags.server);
    if (!address || allowed.includes(address)) continue;
    const hint = `Remove --server from ${unitOf(machine.role, facts.k3s)}.service there.`;
    refuse(builder, `${where}: its unit joins through ${address}, but the restore starts on ${first.name}. ${hint}`);
  }
}

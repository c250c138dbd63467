// What a plan says about a cluster's backups.
import {SERVERS} from '../config/cluster.ts';
import {configOf} from '../config/host-settings.ts';
import {plannedConfigOf} from '../observe/planned-config.ts';
import type {ControlPlane} from './control-plane.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {isOn, settingPath} from './settings.ts';

export function wantsEtcd({cluster}: Pick<PlanBuilder, 'cluster'>): boolean {
  return cluster.datastore === 'etcd' || (cluster.pools.find(pool => pool.name === SERVERS)?.hosts.length ?? 0) > 1;
}

export function addBackupNotes(builder: PlanBuilder, {etcd, joinServers}: ControlPlane): void {
  const {cluster, observed, scope} = builder;
  const [server] = joinServers;
  if (!server || observed.apiError) return;
  const config = plannedConfigOf(server);
  const hasEtcd = etcd || wantsEtcd(builder);
  const snapshotKey = Object.keys(configOf(server)).find(key => /^etcd-(s3|snapshot)/.test(key));
  if (snapshotKey && !hasEtcd && scope.includes(SERVERS)) {
    const where = builder.locate(settingPath(server, snapshotKey));
    builder.warnings.push(
      `${where}: "${snapshotKey}" has no effect: with one server k3s uses SQLite, which takes no snapshots. Set "datastore: etcd".`,
    );
  }
  if (observed.apiState && !observed.apiState.exportedBackup && !(hasEtcd && isOn(config['etcd-s3']))) {
    builder.notes.push(
      `${cluster.name} has never had a backup off its machines. To take one: nodepool backup ${cluster.name} --output FILE`,
    );
  }
}

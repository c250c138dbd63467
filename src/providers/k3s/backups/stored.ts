// The backups that a cluster's servers store.
import {createdAtOf, type BackupInfo} from '../../../plan/backups.ts';
import {SERVERS} from '../config/cluster.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import {isOurs, type ObservedHost} from '../observe/state.ts';
import type {PlanInput} from '../diff/plan-builder.ts';
import {tryParseManifest, type StoredBackup} from './manifest.ts';

export type BackupOnServer = StoredBackup & {server: ObservedHost & {facts: HostFacts}};

/** Newest first. */
export function storedBackupsOf(
  {owner, cluster}: Pick<PlanInput, 'owner' | 'cluster'>,
  listed: readonly ObservedHost[],
): BackupOnServer[] {
  const backups = listed.flatMap(server => {
    if (!server.facts || server.pool.name !== SERVERS || !isOurs(server.facts.mark, owner, cluster)) return [];
    return server.facts.backups.map(backup => ({...backup, server}));
  });
  return backups.sort((a, b) => (a.name === b.name ? 0 : a.name < b.name ? 1 : -1));
}

export function infoOf(cluster: string, server: string, backup: StoredBackup): BackupInfo {
  const {version = null, datastore = null, bytes = null} = tryParseManifest(backup) ?? {};
  return {cluster, name: backup.name, createdAt: createdAtOf(backup.name), server, version, datastore, bytes};
}

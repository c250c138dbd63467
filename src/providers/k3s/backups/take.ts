import {randomBytes} from 'node:crypto';
import {isIP} from 'node:net';
import {UserError} from '../../../base/errors.ts';
import {apiPortOf, backedUpSettingsOf, effectiveConfigOf, isOn} from '../diff/settings.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {ClusterContext} from '../observe/observe.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import type {RemoteHost} from '../steps/remote-host.ts';
import {parseManifest} from './manifest.ts';

export type BackupKind = 'manual' | 'before-upgrade' | 'before-etcd' | 'before-restore';

interface BackupRequest {
  kind: BackupKind;
  facts: HostFacts;
  /** The newest release that a server has run on this data. An older one could not restore it. */
  version: string;
  /** The servers' addresses. */
  servers: readonly string[];
}

const WARNINGS: Record<string, string> = {
  'not-in-s3': 'k3s could not upload its snapshot to S3. The backup on this server is complete. Check "etcd-s3".',
  stopped: 'k3s is not running, so this is a copy of the data as it was left. Older backups are all kept.',
  'no-quorum': "etcd has no quorum, so this is a copy of this server's data, which may lack the last writes.",
};

export function snapshotFolderOf({k3s}: HostFacts): string {
  return String((k3s && effectiveConfigOf(k3s)['etcd-snapshot-dir']) ?? '');
}

/** Works whether k3s is running or not. */
export async function takeBackup(context: ClusterContext, remote: RemoteHost, request: BackupRequest) {
  const {kind, facts, version} = request;
  const servers = request.servers.filter(address => isIP(address));
  const {owner, cluster, clock} = context;
  const {k3s} = facts;
  const ca = k3s?.ca ?? facts.mark?.ca;
  if (!k3s || !ca) throw new UserError(`${remote.where}: it has no k3s to back up.`);
  const time = new Date(clock.now()).toISOString().replace(/\D/g, '').slice(0, 14);
  const name = `${time}-${randomBytes(2).toString('hex')}-${kind}`;
  const fields = {
    formatVersion: 1,
    name,
    owner,
    cluster: cluster.name,
    ca,
    version,
    servers,
    settings: backedUpSettingsOf(k3s),
  };
  const s3 = isOn(effectiveConfigOf(k3s)['etcd-s3']) ? 's3' : '';
  const args = [remote.id, name, JSON.stringify(fields), String(apiPortOf({}, k3s)), snapshotFolderOf(facts), s3];
  const [manifest = '', word = ''] = (await remote.runDetached('take a backup', SCRIPTS.takeBackup, args)).split('\n');
  parseManifest(manifest, `${remote.where}: the manifest of the new backup`);
  const warning = Object.hasOwn(WARNINGS, word) ? WARNINGS[word] : undefined;
  if (warning) context.log.warn(remote.where, warning);
  return {name, manifest, warning: warning && `${remote.where}: ${warning}`};
}

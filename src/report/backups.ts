import {ageOf, type BackupInfo} from '../plan/backups.ts';
import type {ClusterStatus} from '../plan/cluster-client.ts';
import {code, fenced} from './markdown.ts';
import {columns, type Paint} from './terminal.ts';

function sizeOf(bytes: number | null): string {
  return bytes === null ? '' : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

export function backupListText(cluster: string, backups: readonly BackupInfo[], now: number, paint: Paint): string {
  if (backups.length === 0) return paint(`The servers of ${cluster} have no backups.`);
  const rows = backups.map(({name, version, datastore, bytes, server}) => {
    return [name, ageOf(name, now), version ?? '', datastore ?? '', sizeOf(bytes), server];
  });
  const lines = columns([['NAME', 'AGE', 'VERSION', 'DATASTORE', 'SIZE', 'SERVER'], ...rows]);
  return lines.map(line => paint(line)).join('\n');
}

/** The line of `status` about a cluster's backups, if its provider takes any. */
export function backupStatusLines({cluster, backups}: ClusterStatus): string[] {
  if (!backups) return [];
  const {newest, exported} = backups;
  const stored = newest ? `its newest backup is ${newest.age} old (${newest.name})` : 'its servers have no backup';
  const copied = exported ? `The last one to leave its machines is ${exported.age} old` : 'None has left its machines';
  return [`${cluster}: ${stored}.${exported === undefined ? '' : ` ${copied}.`}`];
}

interface UploadedBackup {
  info: BackupInfo;
  url: string;
  days: number;
  restoreCommand: string;
}

export function uploadedBackupMarkdown({info, url, days, restoreCommand}: UploadedBackup): string {
  const what = `[${code(info.name)}](${url}), ${sizeOf(info.bytes)}`;
  const lead = `**Backup of ${code(info.cluster)}:** ${what}, is encrypted and kept for ${days} ${days === 1 ? 'day' : 'days'}.`;
  return `${lead} To restore it, comment on an issue:\n${fenced(restoreCommand)}`;
}

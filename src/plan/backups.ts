// Backups of a cluster's datastore, as shared code sees them.
import type {Readable} from 'node:stream';
import {count} from '../base/text.ts';

/** The UTC time, four random hex digits and, except in release 1.0.0, why it was taken. */
export const BACKUP_NAME = /^\d{14}-[0-9a-f]{4}(-[-a-z]{1,30})?$/;

export interface BackupInfo {
  cluster: string;
  name: string;
  createdAt: string;
  /** The node that stores it. */
  server: string;
  /** These three are null for a backup without a readable manifest. */
  version: string | null;
  datastore: string | null;
  bytes: number | null;
}

/** A backup in nodepool's memory, on its way to or from an encrypted file. */
export interface BackupContent {
  /** One line of JSON, with the `formatVersion`, and the archive's `bytes` and `sha256`. It holds no secret. */
  manifest: string;
  openArchive(): Promise<Readable>;
}

export interface NewBackup extends BackupContent {
  info: BackupInfo;
  /** Records in the cluster that a backup has left its machines. */
  recordExport(): Promise<void>;
}

export interface BackupStore {
  /** Takes and verifies a backup, which stays on a server. */
  create(): Promise<NewBackup>;
  /** Newest first. */
  list(): Promise<BackupInfo[]>;
}

export function createdAtOf(name: string): string {
  return name.replace(/^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d).*/, '$1-$2-$3T$4:$5:$6Z');
}

/** `5 minutes`, `3 hours`, `12 days`. */
export function ageOf(name: string, now: number): string {
  const minutes = Math.max(0, Math.floor((now - Date.parse(createdAtOf(name))) / 60_000));
  if (minutes < 120) return count(minutes, 'minute');
  return minutes < 48 * 60 ? count(Math.floor(minutes / 60), 'hour') : count(Math.floor(minutes / 1440), 'day');
}

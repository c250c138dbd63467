// A backup's manifest: what it is a backup of, and the checksum of its archive. It holds no secret.
import {isIP} from 'node:net';
import {z} from 'zod';
import {parseVersionedRecord, tryParseVersionedRecord} from '../../../base/records.ts';
import type {Host} from '../../../config/host.ts';
import {NAME} from '../../../config/names.ts';
import {BACKUP_NAME, type BackupContent} from '../../../plan/backups.ts';
import {parseK3sVersion} from '../config/version.ts';
import {checksum} from '../observe/mark.ts';

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const settings = z.record(z.string(), z.union([scalar, z.array(scalar)]));

const manifest = z.object({
  formatVersion: z.literal(1),
  name: z.string().regex(BACKUP_NAME),
  owner: z.string().regex(NAME),
  cluster: z.string().regex(NAME),
  ca: checksum,
  version: z.string().refine(parseK3sVersion),
  /** The IP addresses of its servers. */
  servers: z.array(z.string().refine(isIP)).max(20),
  /** The settings that all servers share: those from the pools file, and those that another tool wrote. */
  settings: z.object({fromFile: settings, fromHost: settings}),
  datastore: z.enum(['sqlite', 'etcd']),
  /** The size of the unpacked data. */
  dataBytes: z.int().min(0),
  /** The size and the checksum of the archive. */
  bytes: z.int().min(0),
  sha256: checksum,
});

export type BackupManifest = z.output<typeof manifest>;

/** A folder among a server's backups. Those from release 1.0.0 have no manifest. */
export interface StoredBackup {
  name: string;
  manifest?: string;
}

/** The backup that a restore names, found and verified. */
export interface FoundBackup extends Omit<BackupManifest, 'formatVersion' | 'bytes' | 'sha256'> {
  /** Null for a backup from release 1.0.0. */
  sha256: string | null;
  /** The server that stores it, or its decrypted file. */
  source: Host | BackupContent;
}

export function parseManifest(text: string, what: string): BackupManifest {
  return parseVersionedRecord(manifest, text, {what, damagedHint: 'Use another backup.'});
}

export function tryParseManifest({manifest: text = ''}: StoredBackup): BackupManifest | undefined {
  return tryParseVersionedRecord(manifest, text);
}

import {cpSync, existsSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {CACHE} from '../../support/tools.ts';

const SEGMENT_BYTES = {built: 64_000_000n, wanted: 4_000_000n};

/**
 * Returns a copy of etcd that preallocates 8 MB for its write-ahead log instead of 128 MB, for which it has no flag.
 * It stands in for SQLite too, and a backup would copy all those zeros where k3s has a database of a few megabytes.
 */
export function withSmallLog(prefix: string): string {
  const copy = join(CACHE, `etcd-with-segments-of-${SEGMENT_BYTES.wanted}`);
  if (existsSync(copy)) return copy;
  const partial = `${copy}.unfinished`;
  cpSync(join(prefix, 'bin'), join(partial, 'bin'), {recursive: true});
  const bytes = readFileSync(join(partial, 'bin/etcd'));
  // The last match is the variable wal.SegmentSizeBytes. The only other one is in read-only data.
  bytes.writeBigInt64LE(
    SEGMENT_BYTES.wanted,
    bytes.lastIndexOf(Buffer.from(BigInt64Array.of(SEGMENT_BYTES.built).buffer)),
  );
  writeFileSync(join(partial, 'bin/etcd'), bytes);
  renameSync(partial, copy);
  return copy;
}

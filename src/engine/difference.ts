import type {PoolsRevision} from '../plan/changed-targets.ts';
import {compareRevisions, type Difference} from '../plan/difference.ts';
import {providerOf} from '../providers/index.ts';

/** What one pools file asks for that another did not, in the file's own keys. */
export function differenceOf(before: PoolsRevision, after: PoolsRevision): Difference {
  return compareRevisions(before, after, cluster => providerOf(cluster).fileKeys(cluster));
}

// Between deleting a node pool and creating it again, the settings that the file does not state exist nowhere. GKE has
// no place for notes, so they are saved in the metadata of an empty node pool, where a later run finds them.
import {z} from 'zod';
import {canonicalJson, isRecord} from '../../../base/json.ts';
import {tryParseVersionedRecord} from '../../../base/records.ts';
import {textOf, valueAt} from '../fields/field.ts';
import {KNOWN_PATHS} from '../fields/unknown.ts';
import {nodePool, type NodePool} from './replies.ts';

export const SAVED_LABEL = 'nodepool-action/settings-of';
export const SAVED_METADATA = 'nodepool-action-settings';

/** The status of a node pool that was read from saved settings. Its `initialNodeCount` is the size that it had. */
export const SAVED = 'SAVED';

const record = z.object({formatVersion: z.literal(1), nodePool});

export function holdsSavedSettings(live: NodePool): boolean {
  return SAVED_LABEL in live.config.labels;
}

/** Only the known settings are saved: others could not be restored, and metadata may hold secrets. */
export function encodeSettings(live: NodePool, nodesPerZone: number | undefined): string {
  const pick = (value: unknown, path: string): unknown => {
    if (KNOWN_PATHS.has(path)) return value;
    if (!isRecord(value)) return undefined;
    const entries = Object.entries(value).map(([key, item]) => [key, pick(item, path ? `${path}.${key}` : key)]);
    return entries.some(([, item]) => item !== undefined) ? Object.fromEntries(entries) : undefined;
  };
  const saved = Object.assign({}, pick(live.raw, ''), {name: live.name, status: SAVED, initialNodeCount: nodesPerZone});
  return Buffer.from(canonicalJson({formatVersion: 1, nodePool: saved})).toString('base64url');
}

/** The node pool whose settings `holder` has. Undefined if they are damaged, or were written by a newer release. */
export function decodeSettings(holder: NodePool): NodePool | undefined {
  return tryParseVersionedRecord(record, Buffer.from(encodedSettingsIn(holder), 'base64url').toString())?.nodePool;
}

export function encodedSettingsIn(holder: NodePool): string {
  return textOf(valueAt(holder.raw, `config.metadata.${SAVED_METADATA}`));
}

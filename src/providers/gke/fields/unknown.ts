// Finds the settings of a live node pool that no field describes, so that a plan can say when they will be lost.
import {isRecord, type Json} from '../../../base/json.ts';
import type {GkePool} from '../config/pool.ts';
import {flagNameOf} from '../gcloud/flags.ts';
import type {NodePool} from '../observe/replies.ts';
import {FIELDS, SHAPE_KEYS, showValue} from './index.ts';

export const KNOWN_PATHS: ReadonlySet<string> = new Set([...SHAPE_KEYS, ...FIELDS].flatMap(({paths}) => paths));

/** What GKE reports or derives, and what nodepool sets on every node pool. */
const NOT_SETTINGS = new Set([
  ...'name status statusMessage conditions selfLink etag initialNodeCount instanceGroupUrls'.split(' '),
  ...'podIpv4CidrSize updateInfo kubeletCertInfo management.upgradeOptions config.effectiveCgroupMode'.split(' '),
  ...['network', 'networkTierConfig', 'podIpv4CidrBlock', 'podIpv4RangeUtilization'].map(key => `networkConfig.${key}`),
  'nodeDrainConfig.respectPdbDuringNodePoolDeletion',
  'config.metadata.disable-legacy-endpoints',
]);

const MAX_VALUE_LENGTH = 60;
/** Only these kinds of value are shown. Other text, and any metadata, may hold a secret. */
const PLAIN_VALUE = /^(true|[\d.]+s?|[A-Z][A-Z\d_]+)$/;

/** Each as its path in the API's NodePool, with the value if that is harmless: `config.gpuDirectConfig.strategy: RDMA`. */
export function unknownSettings(live: NodePool, pool?: GkePool): string[] {
  const setAgain = (pool?.extraArgs ?? []).flatMap(metadataKeysIn).map(key => `config.metadata.${key}`);
  const walk = (path: string, value: unknown): string[] => {
    if (KNOWN_PATHS.has(path) || NOT_SETTINGS.has(path) || isUnset(value)) return [];
    if (isRecord(value))
      return Object.entries(value).flatMap(([key, item]) => walk(path ? `${path}.${key}` : key, item));
    if (path.startsWith('config.metadata.')) return setAgain.includes(path) ? [] : [path];
    const shown = showValue(value as Json);
    return [shown.length <= MAX_VALUE_LENGTH && PLAIN_VALUE.test(shown) ? `${path}: ${shown}` : path];
  };
  return walk('', live.raw).sort();
}

/** gcloud splits the entries at commas, or at the delimiter that a leading `^DELIMITER^` names. */
function metadataKeysIn(argument: string): string[] {
  if (!['metadata', 'metadata-from-file'].includes(flagNameOf(argument))) return [];
  const [, delimiter = ',', entries = ''] = /^[^=]*=(?:\^([^^]+)\^)?(.*)$/s.exec(argument) ?? [];
  return entries.split(delimiter).map(entry => entry.replace(/=.*/s, ''));
}

function isUnset(value: unknown): boolean {
  if (typeof value === 'string') return /^$|UNSPECIFIED$/.test(value);
  return !value || (Array.isArray(value) && value.length === 0);
}

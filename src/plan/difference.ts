// What one pools file asks for that another did not. It needs no credentials, and so knows nothing of the clusters.
import {canonicalJson, isRecord} from '../base/json.ts';
import type {Cluster} from '../config/cluster.ts';
import {formatEndpoint, nodeIpsOf, type Host} from '../config/host.ts';
import {formatTaint, type Taint} from '../config/labels.ts';
import {targetOf, type Target} from '../config/target.ts';
import {byName, type PoolsRevision} from './changed-targets.ts';

export interface TargetDifference {
  target: Target;
  /** A pool that is `removed` will be deleted. A cluster that is `unmanaged` is left running. */
  kind: 'added' | 'changed' | 'removed' | 'unmanaged';
  /** Such as `version: v1.33.4+k3s1 → v1.34.3+k3s1`. */
  lines: string[];
}

export interface Difference {
  targets: TargetDifference[];
  warnings: string[];
}

/** A cluster in the pools file's own keys and values. */
export interface FileKeys {
  /** Without its pools. */
  cluster: object;
  pools: PoolFileKeys[];
  /** The values that the model fills in for omitted keys. An added or removed target does not list them. */
  defaults?: {cluster?: object; pool?: object};
}

type HostFileKeys = Host & {config?: object};

export interface PoolFileKeys {
  name: string;
  renamedFrom?: string;
  /** Each host and each taint gets a line of its own. */
  hosts?: readonly HostFileKeys[];
  taints?: readonly Taint[];
  [key: string]: unknown;
}

export function compareRevisions(
  before: PoolsRevision,
  after: PoolsRevision,
  fileKeys: (cluster: Cluster) => FileKeys,
): Difference {
  const targets = pairUp(before.file?.clusters, after.file?.clusters).flatMap(([old, cluster]): TargetDifference[] => {
    if (!cluster) return old ? [{target: old.name, kind: 'unmanaged', lines: []}] : [];
    const [oldKeys, keys] = [old && fileKeys(old), fileKeys(cluster)];
    const own = compare(
      cluster.name,
      oldKeys && flatten(oldKeys.cluster),
      flatten(keys.cluster),
      keys.defaults?.cluster,
    );
    const pools = pairUp(oldKeys?.pools, keys.pools).flatMap(([oldPool, pool]) => {
      const target = targetOf({cluster: cluster.name, pool: (pool ?? oldPool)?.name});
      const differences = compare(
        target,
        oldPool && flattenPool(oldPool),
        pool && flattenPool(pool),
        keys.defaults?.pool,
      );
      const newKey = differences.length === 0 && before.hostKeys?.get(target) !== after.hostKeys?.get(target);
      return newKey && !cluster.renamedFrom ? [{target, kind: 'changed' as const, lines: ['a host key']}] : differences;
    });
    return [...own, ...pools];
  });
  return {targets, warnings: [...unmanagedWarnings(targets), ...ownerWarnings(before, after)]};
}

function unmanagedWarnings(targets: readonly TargetDifference[]): string[] {
  return targets
    .filter(({kind}) => kind === 'unmanaged')
    .map(({target}) => `${target} is no longer managed, but keeps running. To delete it, plan "${target} --destroy".`);
}

function ownerWarnings({file: old}: PoolsRevision, {file}: PoolsRevision): string[] {
  if (!old || !file || old.owner === file.owner || old.clusters.length === 0) return [];
  return [`"name" changes from ${old.owner} to ${file.owner}. Nodes marked as ${old.owner}'s must be adopted again.`];
}

/** Pairs each item with its previous version, by name or by `renamedFrom`. */
function pairUp<T extends {name: string; renamedFrom?: string}>(before?: readonly T[], after: readonly T[] = []) {
  const unpaired = byName(before);
  const pairs = after.map((item): [T | undefined, T | undefined] => {
    const old = unpaired.get(item.name) ?? unpaired.get(item.renamedFrom ?? '');
    if (old) unpaired.delete(old.name);
    return [old, item];
  });
  return [...pairs, ...[...unpaired.values()].map((old): [T, undefined] => [old, undefined])];
}

type FlatKeys = Map<string, string>;

function compare(
  target: Target,
  old: FlatKeys | undefined,
  flat: FlatKeys | undefined,
  defaults: object = {},
): TargetDifference[] {
  const line = ([key, value]: [string, string]) => (value ? `${key}: ${value}` : key);
  const flatDefaults = flatten(defaults);
  const all = (of: FlatKeys) => [...of].filter(([key, value]) => flatDefaults.get(key) !== value).map(line);
  if (!old || !flat) return [{target, kind: flat ? 'added' : 'removed', lines: all(flat ?? old ?? new Map())}];
  const lines = [...new Set([...old.keys(), ...flat.keys()])].flatMap(key => {
    const [from, to] = [old.get(key), flat.get(key)];
    if (from === to) return [];
    if (from === undefined) return [`adds ${line([key, to ?? ''])}`];
    return [to === undefined ? `removes ${line([key, from])}` : `${key}: ${from || 'defaults'} → ${to || 'defaults'}`];
  });
  return lines.length > 0 ? [{target, kind: 'changed', lines}] : [];
}

function flattenPool({name: _name, hosts = [], taints = [], ...keys}: PoolFileKeys): FlatKeys {
  const flat = flatten(keys);
  for (const host of hosts) flattenHost(host, flat);
  for (const taint of taints) flat.set(`taint ${formatTaint(taint)}`, '');
  return flat;
}

function flattenHost(host: HostFileKeys, flat: FlatKeys): void {
  const {address, port, user, jump, name, nodeIp, dataDir, maintenance, config, labels, taints = []} = host;
  const key = `host ${formatEndpoint({address, port})}`;
  const notes = [
    user && `as ${user}`,
    name && `named ${name}`,
    nodeIp && `node IP ${nodeIpsOf(host).join(' and ')}`,
    jump && `through ${jump}`,
    dataDir && `data in ${dataDir}`,
  ];
  flat.set(key, notes.filter(Boolean).join(', '));
  flatten({maintenance, config, labels}, `${key} `, flat);
  for (const taint of taints) flat.set(`${key} taint ${formatTaint(taint)}`, '');
}

/** Flattens a value to `rollout.drain.timeout` and the like. */
function flatten(value: object, prefix = '', flat: FlatKeys = new Map()): FlatKeys {
  for (const [key, item] of Object.entries<unknown>({...value})) {
    if (item === undefined || (Array.isArray(item) && item.length === 0)) continue;
    if (isRecord(item)) flatten(item, `${prefix}${key}.`, flat);
    else flat.set(prefix + key, typeof item === 'string' && item !== '' ? item : canonicalJson(item));
  }
  return flat;
}

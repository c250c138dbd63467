// The pools file, its host keys and the policy, as one commit has them.
import {decodeText} from '../config/encoding.ts';
import {parseEndpoint, type Host} from '../config/host.ts';
import {parsePolicy, type Policy} from '../config/policy.ts';
import {DEFAULT_POOLS_PATH, knownHostsPath, parsePoolsFile, spellingsOf, type PoolsFile} from '../config/pools-file.ts';
import {ConfigError} from '../config/problems.ts';
import {splitTarget, targetOf, type Target} from '../config/target.ts';
import type {Files} from '../github/files.ts';
import {KnownHosts, knownHostsName} from '../ssh/known-hosts.ts';

export interface Paths {
  file: string;
  policy: string;
}

export interface Snapshot {
  sha: string;
  /** With the ending that this commit uses. */
  path: string;
  bytes: Buffer | undefined;
  /** Undefined if there is none, or if it is not valid. */
  file: PoolsFile | undefined;
  /** Why it is not valid. This is kept rather than thrown, so that a pull request can mend a broken default branch. */
  problem: ConfigError | undefined;
  knownHosts: string;
  hostKeys: ReadonlyMap<Target, string>;
}

export async function readYaml(files: Files, sha: string, wanted: string): Promise<{path: string; bytes?: Buffer}> {
  for (const path of spellingsOf(wanted)) {
    const bytes = await files.read(sha, path);
    if (bytes) return {path, bytes};
  }
  return {path: wanted};
}

export async function readSnapshot(files: Files, sha: string, paths: Paths): Promise<Snapshot> {
  const {path, bytes} = await readYaml(files, sha, paths.file);
  const knownHosts = decodeText((await files.read(sha, knownHostsPath(path))) ?? '');
  try {
    const file = bytes && parsePoolsFile(path, bytes);
    return {sha, path, bytes, file, problem: undefined, knownHosts, hostKeys: hostKeysOf(file, knownHosts)};
  } catch (problem) {
    if (!(problem instanceof ConfigError)) throw problem;
    return {sha, path, bytes, file: undefined, problem, knownHosts, hostKeys: new Map()};
  }
}

export async function readPolicy(files: Files, sha: string, paths: Paths): Promise<Policy> {
  const {path, bytes} = await readYaml(files, sha, paths.policy);
  return parsePolicy(path, bytes);
}

export function sameBytes(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b;
}

export function sameSnapshot(a: Snapshot, b: Snapshot): boolean {
  return sameBytes(a.bytes, b.bytes) && a.knownHosts === b.knownHosts;
}

/** The names of any other file's status, artifacts and branches hold its `name`. */
export function isDefaultFile({file}: Paths): boolean {
  return spellingsOf(DEFAULT_POOLS_PATH).includes(file);
}

/** Each k3s pool, with its hosts. */
export function hostsByPool(file: PoolsFile | undefined): [Target, Host[]][] {
  return (file?.clusters ?? []).flatMap(cluster => {
    if (cluster.provider !== 'k3s') return [];
    return cluster.pools.map((pool): [Target, Host[]] => [
      targetOf({cluster: cluster.name, pool: pool.name}),
      pool.hosts,
    ]);
  });
}

/** What the file says of a target: a cluster, a pool, or nothing. */
export function definitionOf(file: PoolsFile | undefined, target: Target): object | undefined {
  const {cluster: name, pool} = splitTarget(target);
  const cluster = file?.clusters.find(each => each.name === name);
  return pool === undefined ? cluster : cluster?.pools.find(each => each.name === pool);
}

function hostKeysOf(file: PoolsFile | undefined, knownHosts: string): Map<Target, string> {
  const known = new KnownHosts(knownHosts);
  const keysOf = (host: Host) =>
    [host, ...(host.jump?.split(',') ?? []).flatMap(hop => parseEndpoint(hop) ?? [])]
      .flatMap(({address, port = 22}) => known.keysOf(knownHostsName(address, port)))
      .map(key => key.fingerprint);
  return new Map(hostsByPool(file).map(([pool, hosts]) => [pool, [...new Set(hosts.flatMap(keysOf))].sort().join()]));
}

// The pools file, its host keys and the policy at one commit.
import {parseEndpoint, type Host} from '../../config/host.ts';
import {DEFAULT_POLICY_PATH, parsePolicy, type Policy} from '../../config/policy.ts';
import {DEFAULT_POOLS_PATH, knownHostsPath, yamlVariantsOf, type PoolsFile} from '../../config/pools-file.ts';
import {ConfigError} from '../../config/problems.ts';
import {splitTarget, targetOf, type Target} from '../../config/target.ts';
import {parsePoolsFile, readYamlFile, type YamlFile} from '../../engine/config.ts';
import type {Files} from '../../github/files.ts';
import {KnownHosts, knownHostsName} from '../../ssh/known-hosts.ts';

export interface ConfigPaths {
  file: string;
  policy: string;
}

export interface ConfigRevision {
  sha: string;
  /** With the extension that this commit uses. */
  path: string;
  bytes: Buffer | undefined;
  /** Undefined if there is none, or if it is not valid. */
  file: PoolsFile | undefined;
  /** Why it is not valid. This is kept rather than thrown, so that a pull request can fix a broken default branch. */
  problem: ConfigError | undefined;
  knownHosts: string;
  hostKeys: ReadonlyMap<Target, string>;
}

/** An input at its default value may not have been set at all, so it does not choose between .yaml and .yml. */
export function readYaml(files: Files, sha: string, wanted: string): Promise<YamlFile> {
  const isNamed = wanted !== DEFAULT_POOLS_PATH && wanted !== DEFAULT_POLICY_PATH;
  return readYamlFile(path => files.read(sha, path), wanted, {isNamed});
}

export async function readConfigRevision(files: Files, sha: string, paths: ConfigPaths): Promise<ConfigRevision> {
  const {path, bytes, text, conflict} = await readYaml(files, sha, paths.file);
  const knownHosts = (await files.readText(sha, knownHostsPath(path))) ?? '';
  try {
    if (conflict) throw conflict;
    const file = text === undefined ? undefined : parsePoolsFile(path, text);
    return {sha, path, bytes, file, problem: undefined, knownHosts, hostKeys: hostKeysOf(file, knownHosts)};
  } catch (problem) {
    if (!(problem instanceof ConfigError)) throw problem;
    return {sha, path, bytes, file: undefined, problem, knownHosts, hostKeys: new Map()};
  }
}

export async function readPolicy(files: Files, sha: string, paths: ConfigPaths): Promise<Policy> {
  const {path, text, conflict} = await readYaml(files, sha, paths.policy);
  if (conflict) throw conflict;
  return parsePolicy(path, text);
}

export function sameBytes(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b;
}

export function sameRevision(a: ConfigRevision, b: ConfigRevision): boolean {
  return sameBytes(a.bytes, b.bytes) && a.knownHosts === b.knownHosts && a.problem?.message === b.problem?.message;
}

/** Any other file has its `name` in the names of its status, artifacts and branches. */
export function isDefaultFile({file}: ConfigPaths): boolean {
  return yamlVariantsOf(DEFAULT_POOLS_PATH).includes(file);
}

/** Each pool that has SSH hosts, with those hosts. */
export function hostsByPool(file: PoolsFile | undefined): [Target, readonly Host[]][] {
  return (file?.clusters ?? []).flatMap(cluster =>
    cluster.pools.flatMap(({name, hosts}): [Target, readonly Host[]][] =>
      hosts ? [[targetOf({cluster: cluster.name, pool: name}), hosts]] : [],
    ),
  );
}

/** The target's entry in the file: a cluster, a pool, or undefined. */
export function definitionOf(file: PoolsFile | undefined, target: Target): object | undefined {
  const {cluster: name, pool} = splitTarget(target);
  const cluster = file?.clusters.find(each => each.name === name);
  return pool === undefined ? cluster : cluster?.pools.find(each => each.name === pool);
}

function hostKeysOf(file: PoolsFile | undefined, knownHosts: string): Map<Target, string> {
  const known = new KnownHosts(knownHosts);
  const keysOf = (host: Host) =>
    [host, ...(host.jump?.split(',') ?? []).flatMap(hop => parseEndpoint(hop) ?? [])]
      .flatMap(({address, port = 22}) => known.keysAndAuthoritiesOf(knownHostsName(address, port)))
      .map(key => key.fingerprint);
  return new Map(hostsByPool(file).map(([pool, hosts]) => [pool, [...new Set(hosts.flatMap(keysOf))].sort().join()]));
}

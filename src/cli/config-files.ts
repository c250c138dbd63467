// Finds the pools file, its host keys and the policy on disk.
import {existsSync} from 'node:fs';
import {dirname, join, relative, resolve} from 'node:path';
import {UserError} from '../base/errors.ts';
import {readFileIfExists, readTextIfExists} from '../base/files.ts';
import {DEFAULT_POLICY_PATH} from '../config/policy.ts';
import {DEFAULT_POOLS_PATH, knownHostsPath} from '../config/pools-file.ts';
import {parsePoolsAndPolicy, readYamlFile, type YamlFile} from '../engine/config.ts';
import type {ConfigFiles} from '../engine/workspace.ts';

export interface FileOptions {
  file?: string;
  policy?: string;
}

export async function readConfigFiles(options: FileOptions): Promise<ConfigFiles> {
  const pools = await readPoolsFile(options);
  const policy = options.policy === undefined ? await findPolicy(pools.path) : await readYaml(options.policy, true);
  if (pools.text === undefined) {
    throw new UserError(`There is no ${pools.path}. Name the pools file with --file, or run "nodepool init".`);
  }
  if (!policy.bytes && options.policy)
    throw new UserError(`There is no ${policy.path}. Check the path after --policy.`);
  return {
    ...parsePoolsAndPolicy({path: pools.path, content: pools.text}, {path: policy.path, content: policy.text}),
    knownHosts: (await readTextIfExists(knownHostsPath(pools.path))) ?? '',
  };
}

export function readPoolsFile({file}: FileOptions): Promise<YamlFile> {
  return readYaml(file ?? DEFAULT_POOLS_PATH, file !== undefined);
}

/** Searches upwards from the pools file, so that the policy applies whatever the working directory is. */
async function findPolicy(poolsPath: string): Promise<YamlFile> {
  for (let folder = dirname(resolve(poolsPath)); ; folder = dirname(folder)) {
    const path = relative('.', join(folder, DEFAULT_POLICY_PATH));
    const policy = existsSync(dirname(path)) ? await readYaml(path, false) : undefined;
    if (policy?.bytes) return policy;
    if (existsSync(join(folder, '.git')) || folder === dirname(folder)) return readYaml(DEFAULT_POLICY_PATH, false);
  }
}

async function readYaml(path: string, isNamed: boolean): Promise<YamlFile> {
  const file = await readYamlFile(readFileIfExists, path, {isNamed});
  if (file.conflict) throw file.conflict;
  return file;
}

import {decodeText} from '../base/encoding.ts';
import {parsePolicy, type Policy} from '../config/policy.ts';
import {parsePoolsFileWith, yamlVariantsOf, type PoolsFile} from '../config/pools-file.ts';
import {ConfigError, type Problem} from '../config/problems.ts';
import {PROVIDERS} from '../providers/index.ts';

/** Reads from a folder or from a commit. Undefined if there is no such file. */
export type ReadFile = (path: string) => Promise<Buffer | undefined>;

export interface YamlFile {
  /** With the extension that is in use. */
  path: string;
  /** Undefined if there is no such file. */
  bytes: Buffer | undefined;
  text: string | undefined;
  /** Set if the file exists with both extensions. It is not thrown, so that a pull request can remove one of them. */
  conflict?: ConfigError;
}

/** Reads a file as .yaml or .yml. If both exist, that is a conflict, unless the user named one of them. */
export async function readYamlFile(read: ReadFile, path: string, {isNamed}: {isNamed: boolean}): Promise<YamlFile> {
  const [, otherPath] = yamlVariantsOf(path);
  const bytes = await read(path);
  if (otherPath === undefined || (bytes && isNamed)) return loaded(path, bytes);
  const otherBytes = await read(otherPath);
  if (!otherBytes) return loaded(path, bytes);
  if (!bytes) return loaded(otherPath, otherBytes);
  const message = `both ${path} and ${otherPath} exist. Remove one of them.`;
  return {...loaded(path, bytes), conflict: new ConfigError([{file: otherPath, line: 1, column: 1, message}])};
}

function loaded(path: string, bytes: Buffer | undefined): YamlFile {
  return {path, bytes, text: bytes && decodeText(bytes)};
}

/** Throws a `ConfigError` with every problem of the file. */
export function parsePoolsFile(path: string, content: string): PoolsFile {
  return parsePoolsFileWith(path, content, PROVIDERS);
}

/** Throws one `ConfigError` with the problems of the pools file and of the policy. */
export function parsePoolsAndPolicy(
  pools: {path: string; content: string},
  policyFile: {path: string; content: string | undefined},
): {file: PoolsFile; policy: Policy} {
  let problems: Problem[] = [];
  function attempt<T>(parse: () => T): T | undefined {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      problems = [...problems, ...error.problems];
      return undefined;
    }
  }
  const file = attempt(() => parsePoolsFile(pools.path, pools.content));
  const policy = attempt(() => parsePolicy(policyFile.path, policyFile.content));
  if (!file || !policy) throw new ConfigError(problems);
  return {file, policy};
}

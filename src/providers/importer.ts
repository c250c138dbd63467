import type {JsonObject} from '../base/json.ts';
import type {Cluster} from '../config/cluster.ts';
import type {Credentials} from '../config/credentials.ts';
import type {PoolsFile} from '../config/pools-file.ts';
import type {ConnectContext, RuntimeContext} from './context.ts';
import type {HelpExample, OptionValues, ProviderOption} from './option.ts';

/** A subcommand of `nodepool import`. It changes nothing on a cluster. */
export interface Importer {
  name: string;
  description: string;
  argument: {name: string; description: string};
  /** Besides `--into`, `--name` and `--cluster`, which every importer has. */
  options: readonly ProviderOption[];
  example: HelpExample;
  run(argument: string, options: OptionValues, session: ImportSession): Promise<void>;
}

/** What the command line does for an importer. */
export interface ImportSession {
  runtime: RuntimeContext;
  /** Refuses names that the destination has already, so call it before contacting anything. */
  open(clusters: string[]): Promise<ImportWriter>;
}

export interface ImportWriter {
  /** The destination's `name`. */
  owner: string;
  /** Validates the result and writes it. `next` tells the user what to run then. */
  write(result: ImportResult, next?: string): Promise<void>;
  /** Has the user confirm the keys of the file's hosts, then writes what `read` finds on them, and pins the keys. */
  writeFromHosts(
    hosts: {file: PoolsFile; credentials: Credentials},
    read: (contextOf: (cluster: Cluster) => ConnectContext) => Promise<ImportResult>,
  ): Promise<void>;
}

export interface ImportResult {
  /** By name, as a pools file holds them. */
  clusters: Record<string, JsonObject>;
  /** What could not be carried over, and what the user has to know. */
  notes: string[];
}

/** A key with nothing in it is left out of the file. */
export function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.values(value).some(item => item !== undefined) ? value : undefined;
}

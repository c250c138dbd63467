import {isRecord} from '../base/json.ts';
import type {Cluster, ClusterReader, OnHost} from './cluster.ts';
import {MAX_HOSTS} from './host-range.ts';
import {endpointOf, formatEndpoint} from './host.ts';
import {name, namedEntries} from './names.ts';
import {refuseIniInventory, refuseOtherYaml} from './other-tools.ts';
import {ConfigError, formatPosition} from './problems.ts';
import {oneOf} from './values.ts';
import {YamlDocument} from './yaml/document.ts';
import {Field} from './yaml/field.ts';
import type {Path} from './yaml/spans.ts';

export const DEFAULT_OWNER = 'default';
export const DEFAULT_POOLS_PATH = 'nodepools.yaml';

export interface PoolsFile<C extends Cluster = Cluster> {
  path: string;
  /** The file's `name`. */
  owner: string;
  clusters: C[];
  /** `nodepools.yaml:12:7` for a path such as `['clusters', 'lab', 'version']`, or for the nearest thing above it. */
  locate(path: Path): string;
}

export const owner = name.optional().describe('Who owns these pools. It marks every node. Default: `default`.');

/** Throws a `ConfigError` with every problem of the file. */
export function parsePoolsFileWith<C extends Cluster>(
  path: string,
  content: string,
  readers: readonly ClusterReader<C>[],
): PoolsFile<C> {
  const providerName = oneOf(...readers.map(reader => reader.name));
  refuseIniInventory(path, content);
  const document = new YamlDocument(path, content);
  refuseOtherYaml(document);
  return Field.read(document, root => {
    for (const [key] of root.entries()) {
      if (!['name', 'clusters'].includes(key) && !key.startsWith('x-')) root.unknownKey(key, ['name', 'clusters']);
    }
    if (root.value === undefined || (isRecord(root.value) && !('clusters' in root.value))) {
      root.problem('the file has no "clusters". Add them, or run "nodepool init" for a file to start from.');
    }
    const onHost = duplicateHostChecker();
    const clusters = namedEntries(root.at('clusters'), 'cluster').flatMap(([key, entry]): C[] => {
      const field = entry.within(key);
      const provider = field.at('provider').parse(providerName);
      const reader = readers.find(each => each.name === provider);
      return reader ? [reader.readCluster(key, field, onHost)] : [];
    });
    const locate = (at: Path) => formatPosition(document.locate(at));
    return {path, owner: root.at('name').parse(owner) ?? DEFAULT_OWNER, clusters, locate};
  });
}

/** Where a pools file's host keys are kept: `nodepools.known_hosts` for `nodepools.yaml`. */
export function knownHostsPath(poolsPath: string): string {
  return `${poolsPath.replace(/\.ya?ml$/i, '')}.known_hosts`;
}

/** The paths to try for a YAML file, in order: people use both extensions. */
export function yamlVariantsOf(path: string): string[] {
  const other = path.replace(/\.ya?ml$/, ending => (ending === '.yml' ? '.yaml' : '.yml'));
  return other === path ? [path] : [path, other];
}

function duplicateHostChecker(): OnHost {
  const seen = new Map<string, Field>();
  let hosts = 0;
  const once = (key: string, field: Field, message: (line: number) => string) => {
    const first = seen.get(key);
    if (first) field.problem(message(first.line));
    else seen.set(key, field);
  };
  return ({address, port, jump, name: node}, field, cluster) => {
    if (++hosts > MAX_HOSTS) {
      // Parsing ends here, as a small file of ranges could expand to millions of hosts.
      const message = 'the file is over the limit of 5,000 hosts. Split it.';
      throw new ConfigError([{...field.document.locate(field.path), message}]);
    }
    once(endpointOf({address, port, jump}), field, line => {
      return `${formatEndpoint({address, port})} is listed on line ${line} too. A host can be in only one pool: remove one.`;
    });
    if (node === undefined) return;
    once(
      `${cluster}/${node}`,
      field.at('name'),
      line => `the host on line ${line} is named "${node}" too. Rename one.`,
    );
  };
}

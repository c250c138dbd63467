// Where an import goes: to stdout, or into a pools file.
import {decodeText} from '../../base/encoding.ts';
import {UserError} from '../../base/errors.ts';
import {readFileIfExists, replaceFile} from '../../base/files.ts';
import {list} from '../../base/text.ts';
import {name} from '../../config/names.ts';
import {parseOption} from '../../config/option.ts';
import type {PoolsFile} from '../../config/pools-file.ts';
import {ConfigError} from '../../config/problems.ts';
import {addClusters, poolsText} from '../../config/write-pools.ts';
import {parsePoolsFile} from '../../engine/config.ts';
import type {ImportResult} from '../../providers/importer.ts';
import {readCheckout} from '../checkout.ts';
import type {Output} from '../output.ts';

export interface ImportDestination {
  into?: string;
  owner: string;
  existing?: {content: Buffer; file: PoolsFile};
}

/** Checks the options and the existing file before any host is contacted. */
export async function openDestination(
  options: {into?: string; name?: string},
  clusters: string[],
): Promise<ImportDestination> {
  const {into} = options;
  const givenName = parseOption('--name', name.optional(), options.name);
  const content = into === undefined ? undefined : await readFileIfExists(into);
  const text = content ? decodeText(content) : '';
  if (into === undefined || !content || text.trim() === '') {
    return {into, owner: givenName ?? (await readCheckout(process.env)).suggestedName};
  }
  const file = parsePoolsFile(into, text);
  if (givenName !== undefined && givenName !== file.owner) {
    throw new UserError(`${into} is named "${file.owner}" already, and its nodes carry that name. Leave out --name.`);
  }
  const taken = file.clusters.find(cluster => clusters.includes(cluster.name))?.name;
  if (taken !== undefined) {
    const hint = 'Give the new one another name with --cluster.';
    throw new UserError(`${file.locate(['clusters', taken])}: the file has a cluster "${taken}" already. ${hint}`);
  }
  return {into, owner: file.owner, existing: {content, file}};
}

export async function writeImport(
  {into, owner, existing}: ImportDestination,
  {clusters, notes}: ImportResult,
  output: Output,
) {
  const content = existing
    ? addClusters(existing.file.path, existing.content, clusters)
    : Buffer.from(poolsText(owner, clusters));
  try {
    parsePoolsFile(into ?? 'the result', decodeText(content));
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const reasons = error.problems.map(problem => problem.message).join('\n');
    throw new UserError(`Nothing was written, as the pools file would not be valid:\n${reasons}`, {cause: error});
  }
  // It holds no secret, and the redactor would mask a login that is also someone's password.
  if (into === undefined) process.stdout.write(content);
  else await replaceFile(into, content);
  for (const note of notes) output.printError(paint => paint(note, 'yellow'));
  if (into !== undefined) output.printError(paint => paint(`Added ${list(Object.keys(clusters))} to ${into}.`));
}

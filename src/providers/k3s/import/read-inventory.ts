// Finds and reads the files of an inventory.
import {readdir} from 'node:fs/promises';
import {dirname, extname, join, resolve} from 'node:path';
import {briefMessageOf, errorCodeOf, UserError} from '../../../base/errors.ts';
import {readTextIfExists} from '../../../base/files.ts';
import {readAnsibleDefaults} from './ansible-config.ts';
import type {AnsibleFiles, SourceFile, VariablesFile} from './inventory/ansible-inventory.ts';
import type {Inventory} from './inventory/inventory.ts';
import {parseSkypilot} from './inventory/skypilot.ts';

/** In the order in which Ansible tries them. It reads only the first that exists. */
const EXTENSIONS = ['', '.yml', '.yaml', '.json'];
/** What Ansible skips in an inventory folder. */
const NOT_A_SOURCE = /^\.|^(host_vars|group_vars|vars_plugins)$|(~|\.(py[co]|swp|bak|rpm|md|txt|rst|orig|cfg|retry))$/;

export async function readInventory(tool: Inventory['tool'], path: string, env: NodeJS.ProcessEnv): Promise<Inventory> {
  if (tool === 'skypilot') return parseSkypilot(path, (await readSource(path)).content);
  // Loaded on demand, so that no other command waits for the Jinja library.
  const {parseAnsible} = await import('./inventory/ansible.ts');
  return parseAnsible(path, await readAnsibleFiles(path, env));
}

async function readAnsibleFiles(path: string, env: NodeJS.ProcessEnv): Promise<AnsibleFiles> {
  const sources = await readSources(path);
  const folder = (await namesIn(path)) ? path : dirname(path);
  // Ansible also reads the variables beside the playbook, or in the current folder if there is no playbook.
  const folders = resolve(folder) === resolve('.') ? [folder] : [folder, '.'];
  const variables = folders.flatMap(each => ['group_vars', 'host_vars'].map(kind => readVariables(each, kind)));
  const notes: string[] = [];
  return {
    sources,
    variables: (await Promise.all(variables)).flat(),
    defaults: await readAnsibleDefaults(folder, env, notes),
    notes,
  };
}

async function readSource(path: string): Promise<SourceFile> {
  const content = await readTextIfExists(path);
  if (content === undefined) throw new UserError(`There is no ${path}. Check the path.`);
  return {path, content};
}

async function readSources(path: string): Promise<SourceFile[]> {
  const names = (await namesIn(path))?.filter(name => !NOT_A_SOURCE.test(name));
  if (!names) return [await readSource(path)];
  return (await Promise.all(names.map(name => readSources(join(path, name))))).flat();
}

/** Ansible accepts a file or a folder of files for each group and host. */
async function readVariables(folder: string, kind: string): Promise<VariablesFile[]> {
  const names = new Set(await namesIn(join(folder, kind)));
  const files: VariablesFile[] = [];
  for (const owner of new Set([...names].map(name => name.replace(/\.(ya?ml|json)$/, '')))) {
    const name = owner + EXTENSIONS.find(extension => names.has(owner + extension));
    for (const file of await readVariablesAt(join(folder, kind, name)))
      files.push({...file, folder, of: `${kind}/${owner}`});
  }
  return files;
}

async function readVariablesAt(path: string): Promise<SourceFile[]> {
  const names = (await namesIn(path))?.filter(name => EXTENSIONS.includes(extname(name)));
  if (!names) return [await readSource(path)];
  return (await Promise.all(names.map(name => readVariablesAt(join(path, name))))).flat();
}

/** Undefined only if there is no such folder. Hidden files and editors' backups are left out. */
async function namesIn(path: string): Promise<string[] | undefined> {
  try {
    return (await readdir(path)).filter(name => !/^\.|~$/.test(name)).sort();
  } catch (error) {
    if (errorCodeOf(error) === 'ENOENT' || errorCodeOf(error) === 'ENOTDIR') return undefined;
    throw new UserError(`Cannot read ${path}: ${briefMessageOf(error)}.`, {cause: error});
  }
}

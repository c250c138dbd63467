import {readdir} from 'node:fs/promises';
import {dirname, join} from 'node:path';
import {UserError} from '../../../base/errors.ts';
import {readTextIfExists} from '../../../base/files.ts';
import {parseAnsible, type VariablesFile} from './inventory/ansible.ts';
import type {Inventory} from './inventory/inventory.ts';
import {parseSkypilot} from './inventory/skypilot.ts';

const EXTENSION = /\.(ya?ml|json)$/;

export async function readInventory(tool: Inventory['tool'], path: string): Promise<Inventory> {
  const content = await readTextIfExists(path);
  if (content === undefined) throw new UserError(`There is no ${path}. Check the path.`);
  if (tool === 'skypilot') return parseSkypilot(path, content);
  const beside = await Promise.all(['group_vars', 'host_vars'].map(kind => readVariables(dirname(path), kind)));
  return parseAnsible(path, content, beside.flat());
}

/** Ansible accepts a file or a folder of files for each group and host. */
async function readVariables(folder: string, kind: string): Promise<VariablesFile[]> {
  const namesIn = (path: string) =>
    readdir(path).then(
      names => names.filter(name => !/^\.|~$/.test(name)).sort(),
      () => undefined,
    );
  const files: VariablesFile[] = [];
  for (const name of (await namesIn(join(folder, kind))) ?? []) {
    const own = join(folder, kind, name);
    const inside = (await namesIn(own))?.filter(each => EXTENSION.test(each) || !each.includes('.'));
    for (const path of inside?.map(each => join(own, each)) ?? [own]) {
      const content = (await namesIn(path)) ? undefined : await readTextIfExists(path);
      if (content !== undefined) files.push({of: `${kind}/${name.replace(EXTENSION, '')}`, path, content});
    }
  }
  return files;
}

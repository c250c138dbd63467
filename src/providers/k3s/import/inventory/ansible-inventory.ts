// Combines an inventory's files into each host's variables, as `ansible-inventory --list` does. Does no I/O.
import {UserError} from '../../../../base/errors.ts';
import {isRecord} from '../../../../base/json.ts';
import {formatPosition} from '../../../../config/problems.ts';
import {readAnsibleYaml} from './ansible-data.ts';
import {AnsibleGroups, type AnsibleVariables} from './ansible-groups.ts';
import {isIni, readIniInventory} from './ansible-ini.ts';
import {readYamlInventory} from './ansible-yaml.ts';
import {dynamicInventoryError} from './inventory.ts';

export interface SourceFile {
  path: string;
  content: string;
}

/** A file under `group_vars` or `host_vars`. */
export interface VariablesFile extends SourceFile {
  /** Such as `group_vars/all`. */
  of: string;
  /** The folder that holds `group_vars`. */
  folder?: string;
}

export interface AnsibleFiles {
  /** The inventory file, or the files of an inventory folder. */
  sources: SourceFile[];
  variables?: VariablesFile[];
  /** From ansible.cfg. */
  defaults?: AnsibleVariables;
  notes?: string[];
}

export interface AnsibleHost {
  /** Not yet evaluated. */
  variables: AnsibleVariables;
  groupNames: string[];
  /** Whether an encrypted file may set more variables. */
  hasVault: boolean;
}

export const ENCRYPTED = /^\s*\$ANSIBLE_VAULT/;

export function combineInventory({sources, variables = [], defaults}: AnsibleFiles, notes: string[]) {
  const groups = new AnsibleGroups();
  for (const {path, content} of sources) {
    if (ENCRYPTED.test(content)) throw new UserError(`${path} is encrypted. Import a copy from "ansible-vault view".`);
    if (content.startsWith('#!') || path.endsWith('.toml')) throw dynamicInventoryError(path);
    (isIni(path, content) ? readIniInventory : readYamlInventory)(path, content, groups);
  }
  for (const position of groups.skipped)
    notes.push(`${formatPosition(position)}: Ansible ignores this key. A group has "hosts", "children" and "vars".`);

  const files = loadVariablesFiles(variables, groups, notes);
  const folders = [...new Set(variables.map(file => file.folder))];
  const filesOf = (...owners: string[]) =>
    folders.flatMap(folder => owners.flatMap(owner => files.get(owner)?.filter(file => file.folder === folder) ?? []));
  const ranked = groups.ranked();
  const hosts = [...groups.hosts].map(([name, host]): [string, AnsibleHost] => {
    const own = ranked.filter(group => group.has(name));
    const groupNames = own.map(group => group.name).filter(group => group !== 'all');
    // Ansible's order of precedence, lowest first.
    const layers: {variables?: AnsibleVariables}[] = [
      {variables: defaults ?? {}},
      ...own,
      ...filesOf('group_vars/all'),
      ...filesOf(...groupNames.map(group => `group_vars/${group}`)),
      host,
      ...filesOf(`host_vars/${name}`),
    ];
    const merged = Object.fromEntries(layers.flatMap(layer => Object.entries(layer.variables ?? {})));
    return [name, {variables: merged, groupNames: groupNames.sort(), hasVault: layers.some(each => !each.variables)}];
  });
  return {groups, hosts: new Map(hosts)};
}

/** By owner. An encrypted file has no `variables`. */
function loadVariablesFiles(files: VariablesFile[], groups: AnsibleGroups, notes: string[]) {
  const loaded = new Map<string, {folder?: string; variables?: AnsibleVariables}[]>();
  for (const {of, folder, path, content} of files) {
    const [kind, name = ''] = of.split('/');
    if (name !== 'all' && !(kind === 'group_vars' ? groups.groups : groups.hosts).has(name)) continue;
    const variables = ENCRYPTED.test(content) ? undefined : (readAnsibleYaml(path, content).value ?? {});
    if (variables === undefined) notes.push(`${path} is encrypted, and was not read.`);
    else if (!isRecord(variables)) throw new UserError(`${path} is not a mapping. Write one "name: value" per line.`);
    loaded.set(of, [...(loaded.get(of) ?? []), {folder, variables}]);
  }
  return loaded;
}

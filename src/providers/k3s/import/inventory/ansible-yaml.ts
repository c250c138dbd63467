import {isRecord} from '../../../../base/json.ts';
import {ConfigError} from '../../../../config/problems.ts';
import {readAnsibleYaml} from './ansible-data.ts';
import type {AnsibleGroups} from './ansible-groups.ts';
import {textOf} from './foreign-yaml.ts';
import {dynamicInventoryError} from './inventory.ts';

export function readYamlInventory(file: string, text: string, groups: AnsibleGroups): void {
  const document = readAnsibleYaml(file, text);
  const root = document.value;
  if (isRecord(root) && typeof root.plugin === 'string') throw dynamicInventoryError(file);
  if (root === null) return;

  function mappingAt(path: string[], value: unknown): Record<string, unknown> {
    if (isRecord(value)) return value;
    if ((value ?? '') === '') return {};
    const message = 'this must be a mapping: one "key: value" per line, indented below it.';
    throw new ConfigError([{...document.locate(path, 'key'), message}]);
  }

  function readGroup(name: string, path: string[], value: unknown): void {
    const group = groups.group(name);
    const parts = isRecord(value) ? value : {};
    const partOf = (key: string) => {
      // Ansible accepts a single name in place of a mapping.
      const lone = key === 'vars' ? undefined : textOf(parts[key]);
      return lone === undefined ? mappingAt([...path, key], parts[key]) : {[lone]: null};
    };
    for (const key of Object.keys(parts)) {
      if (key === 'vars') groups.addVariables(name, partOf(key));
      else if (key === 'hosts') {
        for (const [pattern, own] of Object.entries(partOf(key))) {
          const at = [...path, key, pattern];
          groups.addHosts(name, pattern, mappingAt(at, own), document.locate(at, 'key'));
        }
      } else if (key === 'children') {
        for (const [child, own] of Object.entries(partOf(key))) {
          // Every group is below "all", whether or not the file says so.
          if (name !== 'all') group.children.add(child);
          readGroup(child, [...path, key, child], own);
        }
      } else groups.skipped.push(document.locate([...path, key], 'key'));
    }
  }

  for (const [name, value] of Object.entries(mappingAt([], root))) readGroup(name, [name], value);
}

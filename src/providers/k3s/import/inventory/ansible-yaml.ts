import {isRecord} from '../../../../base/json.ts';
import {Field} from '../../../../config/yaml/field.ts';
import {AnsibleGroups, type AnsibleVariables} from './ansible-groups.ts';
import {readForeignYaml, textOf} from './foreign-yaml.ts';

export function readYamlInventory(path: string, text: string): AnsibleGroups {
  const groups = new AnsibleGroups();

  function readGroup(name: string, field: Field): void {
    const group = groups.group(name);
    groups.addVariables(name, variablesIn(field.at('vars')));
    for (const [pattern, host] of namesIn(field.at('hosts'))) {
      groups.addHosts(name, pattern, variablesIn(host), host.document.locate(host.path, 'key'));
    }
    for (const [childName, child] of namesIn(field.at('children'))) {
      // Every group is below "all", whether or not the file says so.
      if (name !== 'all') group.children.add(childName);
      readGroup(childName, child);
    }
  }

  Field.read(readForeignYaml(path, text), root => {
    for (const [name, field] of isRecord(root.value) ? root.entries() : []) readGroup(name, field);
  });
  return groups;
}

/** Ansible accepts a single name in place of a mapping. */
function namesIn(field: Field): [string, Field][] {
  const lone = textOf(field.value);
  return lone === undefined ? field.entries() : [[lone, field]];
}

function variablesIn({value}: Field): AnsibleVariables {
  return isRecord(value) ? value : {};
}

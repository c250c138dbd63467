import {ConfigError} from '../../../../config/problems.ts';
import {AnsibleGroups} from './ansible-groups.ts';
import {shellWords} from './shell-words.ts';

const SECTION = /^\[([^\s:[\]]+)(?::(\w+))?\]\s*(?:[#;].*)?$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)\s*=(.*)$/s;

export function isIni(text: string): boolean {
  const first = /^[ \t]*[^\s#;].*/m.exec(text)?.[0].trim() ?? '';
  const isYaml = /^(---|%|\{|[^\s=]+:(\s|$))/.test(first);
  return !isYaml && text.split(/\r\n?|\n/).some(line => SECTION.test(line.trim()));
}

export function readIniInventory(file: string, text: string): AnsibleGroups {
  const groups = new AnsibleGroups();
  let [group, part] = ['ungrouped', 'hosts'];
  for (const [index, line] of text
    .split(/\r\n?|\n/)
    .map(each => each.trim())
    .entries()) {
    if (/^([#;]|$)/.test(line)) continue;
    const position = {file, line: index + 1, column: 1};
    const syntaxError = (message: string) => new ConfigError([{...position, message}]);
    const section = SECTION.exec(line);
    if (section) {
      [, group = '', part = 'hosts'] = section;
      if (!['hosts', 'vars', 'children'].includes(part))
        throw syntaxError('write [name], [name:vars] or [name:children].');
      groups.group(group);
    } else if (part === 'vars') {
      const [, name, value = ''] = ASSIGNMENT.exec(line) ?? [];
      if (name === undefined) throw syntaxError('this is not a variable. Write name=value.');
      groups.addVariables(group, {[name]: unquoted(value.trim())});
    } else {
      const [name, ...words] = shellWords(line, {comments: true}) ?? [];
      if (name === undefined) throw syntaxError('this line has an unclosed quote. Close it.');
      const pairs = words.map((word): [string, string] => {
        const [, variable, value = ''] = ASSIGNMENT.exec(word) ?? [];
        if (variable === undefined)
          throw syntaxError('only name=value may follow the name. Put a value with spaces in quotes.');
        return [variable, value];
      });
      if (part === 'hosts') groups.addHosts(group, name, Object.fromEntries(pairs), position);
      else if (group !== 'all') groups.group(group).children.add(name);
    }
  }
  return groups;
}

/** Ansible reads a value as a Python literal where it is one, so a comment may follow a string or a number. */
function unquoted(value: string): string {
  const [, single, double, number] = /^(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|(\d+))\s*(?:#.*)?$/.exec(value) ?? [];
  return (
    (single ?? double)?.replace(/\\([n"'\\])/g, (_, letter: string) => (letter === 'n' ? '\n' : letter)) ??
    number ??
    value
  );
}

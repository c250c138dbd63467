import {ConfigError} from '../../../../config/problems.ts';
import {readAnsibleYaml} from './ansible-data.ts';
import type {AnsibleGroups} from './ansible-groups.ts';
import {shellWords} from './shell-words.ts';

const SECTION = /^\[([^\s:[\]]+)(?::(\w+))?\]\s*(?:[#;].*)?$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)\s*=(.*)$/s;

export function isIni(file: string, text: string): boolean {
  const first = /^[ \t]*[^\s#;].*/m.exec(text)?.[0].trim() ?? '';
  const isYaml = /^(---|%|\{|[^\s=]+:(\s|$))/.test(first);
  return !isYaml && (!/\.(ya?ml|json)$/.test(file) || text.split(/\r\n?|\n/).some(line => SECTION.test(line.trim())));
}

export function readIniInventory(file: string, text: string, groups: AnsibleGroups): void {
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
      groups.addVariables(group, {[name]: literalOf(value.trim())});
    } else {
      const [name, ...words] = shellWords(line, {comments: true}) ?? [];
      if (name === undefined) throw syntaxError('this line has an unclosed quote. Close it.');
      const pairs = words.map((word): [string, unknown] => {
        const [, variable, value = ''] = ASSIGNMENT.exec(word) ?? [];
        if (variable === undefined)
          throw syntaxError('only name=value may follow the name. Put a value with spaces in quotes.');
        return [variable, literalOf(value)];
      });
      if (part === 'hosts') groups.addHosts(group, name, Object.fromEntries(pairs), position);
      else if (group !== 'all') groups.group(group).children.add(name);
    }
  }
}

const STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g;
const LITERAL = new RegExp(
  String.raw`^(?:(${STRING.source})|(True|False|None|0|-?[1-9]\d{0,14}|\[.*\]|\{.*\}))\s*(?:#.*)?$`,
);

/** Ansible reads a value as a Python literal where it is one, so a comment may follow it. `false` is only text. */
function literalOf(value: string): unknown {
  const [, string, other] = LITERAL.exec(value) ?? [];
  if (string !== undefined) return unquoted(string);
  if (other === undefined || /[^-\d\s.,:[\]{}]|\{\{/.test(other.replace(STRING, '').replace(/True|False|None/g, '')))
    return value;
  const asYaml = other.replace(new RegExp(`${STRING.source}|None`, 'g'), token =>
    token === 'None' ? 'null' : JSON.stringify(unquoted(token)),
  );
  try {
    return readAnsibleYaml('', asYaml).value;
  } catch {
    return value;
  }
}

function unquoted(string: string): string {
  return string.slice(1, -1).replace(/\\([n"'\\])/g, (_, letter: string) => (letter === 'n' ? '\n' : letter));
}

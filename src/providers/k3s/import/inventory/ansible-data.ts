// YAML as Ansible loads it: the last of a repeated key wins, `yes` and `off` are booleans, and it has two tags of its own.
import {defineScalarTag, loadAll, NOT_RESOLVED, parseEvents, YAMLException} from 'js-yaml';
import {ConfigError, type Position} from '../../../../config/problems.ts';
import {AS_TYPED} from '../../../../config/yaml/scalars.ts';
import {indexSpans, spansAlong, type Path} from '../../../../config/yaml/spans.ts';
import {readForeignYaml} from './foreign-yaml.ts';
import {UNKNOWN} from './inventory.ts';

const MAX_NODES = 200_000;

const identify = () => false;
const SCHEMA = AS_TYPED.withTags(
  defineScalarTag('tag:yaml.org,2002:bool', {
    implicit: true,
    identify,
    resolve(source) {
      if (/^([Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/.test(source)) return true;
      return /^([Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/.test(source) ? false : NOT_RESOLVED;
    },
  }),
  defineScalarTag('!vault', {identify, resolve: () => UNKNOWN}),
  // Such a value is not a template, so each opening delimiter becomes an expression that prints it.
  defineScalarTag('!unsafe', {identify, resolve: source => source.replace(/\{(?=[{%#])/g, "{{ '{' }}")}),
);

export function loadAnsibleYaml(file: string, text: string): unknown {
  const value = construct(file, text);
  let nodes = 0;
  // Counts with a budget, so that an alias bomb or a cycle ends at the limit.
  for (const waiting = [value]; waiting.length > 0;) {
    const next = waiting.pop();
    if (typeof next === 'object' && next !== null) for (const child of Object.values(next)) waiting.push(child);
    if (++nodes + waiting.length <= MAX_NODES) continue;
    const message = 'the file is over the limit of 200,000 YAML nodes once its aliases expand. Split it.';
    throw new ConfigError([{file, line: 1, column: 1, message}]);
  }
  return value;
}

function construct(file: string, text: string): unknown {
  try {
    return loadAll(text, {schema: SCHEMA, json: true, maxTotalMergeKeys: MAX_NODES}).reduce(onlyDocument, null);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // The exception quotes the source, which may hold a password. The stricter reader explains the mistake without it.
    readForeignYaml(file, text);
    throw new ConfigError([{file, line: 1, column: 1, message: 'this is not YAML that Ansible reads. Correct it.'}]);
  }
}

function onlyDocument(first: unknown, next: unknown): unknown {
  if (first !== null && next !== null) throw new YAMLException('several documents');
  return first ?? next;
}

/** Returns a function that gives the position of a key. */
export function keyLocator(file: string, text: string): (path: Path) => Position {
  const root = indexSpans(text, parseEvents(text, {}));
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), match => match.index + match[0].length)];
  return path => {
    const offset = Math.max(0, spansAlong(root, path).at(-1)?.keyStart ?? 0);
    const line = lineStarts.findLastIndex(start => start <= offset);
    return {file, line: line + 1, column: offset - (lineStarts[line] ?? 0) + 1};
  };
}

import {constructFromEvents, parseEvents, YAMLException, type Schema} from 'js-yaml';
import {hasRange} from '../host-range.ts';
import {ConfigError, type Position} from '../problems.ts';
import {AS_TYPED} from './scalars.ts';
import {indexSpans, spansAlong, type Path, type Span} from './spans.ts';

const MAX_BYTES = 1024 * 1024;
const MAX_NODES = 200_000;

/** How another tool reads its YAML, where that differs from a pools file. */
export interface YamlDialect {
  schema?: Schema;
  /** The last of a repeated key wins. */
  allowsRepeatedKeys?: boolean;
  allowsAnySize?: boolean;
}

/** One YAML document: its value, and where each part of that value is written. */
export class YamlDocument {
  readonly file: string;
  readonly text: string;
  /** Null for a file that holds nothing but comments. */
  readonly value: unknown;
  readonly #dialect: YamlDialect;
  #root: Span | undefined;
  #lineStarts: number[] | undefined;

  constructor(file: string, content: string, dialect: YamlDialect = {}) {
    this.file = file;
    this.#dialect = dialect;
    if (!dialect.allowsAnySize && Buffer.byteLength(content) > MAX_BYTES) {
      throw new ConfigError([{file, line: 1, column: 1, message: 'the file is over the limit of 1 MiB. Split it.'}]);
    }
    this.text = content;
    this.value = this.#load();
  }

  /** The spans from the root down the path, as far as it exists. */
  spans(path: Path): Span[] {
    this.#root ??= indexSpans(this.text, parseEvents(this.text, {}));
    return spansAlong(this.#root, path);
  }

  /** The position of a scalar. For anything else, that of its key, or of the nearest ancestor's. */
  locate(path: Path, part: 'key' | 'value' = 'value'): Position {
    const spans = this.spans(path);
    const {scalar, start = 0, keyStart = start} = spans.at(-1) ?? {};
    const atValue = part === 'value' && spans.length > path.length && scalar && start >= 0;
    return this.#positionOf(atValue ? start : keyStart);
  }

  #load(): unknown {
    const documents = this.#construct().filter(document => document !== null);
    if (documents.length > 1) {
      const second = [...this.text.matchAll(/^---/gm)].at(-1)?.index ?? 0;
      throw this.#error(second, 'the file holds several YAML documents. Remove this "---" and join them.');
    }
    if (exceedsNodeLimit(documents[0], MAX_NODES)) {
      throw this.#error(0, 'the file is over the limit of 200,000 YAML nodes once its aliases expand. Split it.');
    }
    return documents[0] ?? null;
  }

  #construct(): unknown[] {
    try {
      const {schema = AS_TYPED, allowsRepeatedKeys: json = false} = this.#dialect;
      const options = {source: this.text, schema, json, maxTotalMergeKeys: MAX_NODES};
      return constructFromEvents(parseEvents(this.text, {}), options);
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      // The exception's message quotes the source, which may be another tool's file with a password in it.
      throw this.#error(...explainSyntax(this.text, error.mark?.position ?? 0, error.reason));
    }
  }

  #error(offset: number, message: string): ConfigError {
    return new ConfigError([{...this.#positionOf(offset), message}]);
  }

  #positionOf(offset: number): Position {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), match => match.index + match[0].length)];
    let [low, high] = [0, this.#lineStarts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return {file: this.file, line: low + 1, column: Math.max(0, offset - (this.#lineStarts[low] ?? 0)) + 1};
  }
}

/** Parses an edited text, to compare it with the intended value. Undefined if the edit broke it. */
export function valueIfValid(file: string, text: string): unknown {
  try {
    return new YamlDocument(file, text).value;
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}

/** Counts with a budget, so that an alias bomb or a cycle costs no more than a file at the limit. */
function exceedsNodeLimit(root: unknown, budget: number): boolean {
  const waiting = [root];
  let seen = 1;
  while (waiting.length > 0 && seen <= budget) {
    const value = waiting.pop();
    if (typeof value !== 'object' || value === null) continue;
    const children: unknown[] = Object.values(value);
    seen += children.length * (Array.isArray(value) ? 1 : 2);
    for (const child of children) waiting.push(child);
  }
  return seen > budget;
}

const SYNTAX_CAUSES: [RegExp, string][] = [
  [/^<{7} /m, 'the file has a merge conflict. Resolve it.'],
  [/(?<=^ *)\t(?=[ \t]*[^\s#])/m, 'a tab indents this line, which YAML does not allow. Indent with spaces.'],
  [/(?<=^ *|[-:])\u00a0/m, 'this is a no-break space, probably pasted from a web page. Use plain spaces.'],
  [/^```/m, 'this is a Markdown fence, pasted along with the YAML. Remove it, and the one at the end.'],
];

function explainSyntax(text: string, offset: number, reason: string): [offset: number, message: string] {
  if (reason.includes('duplicated mapping key')) return [offset, 'this key is written twice here. Remove one.'];
  if (reason.includes('maxTotalMergeKeys')) return [offset, 'merge keys expand past the limit of 200,000 YAML nodes.'];
  for (const [pattern, message] of SYNTAX_CAUSES) {
    const match = pattern.exec(text);
    if (match) return [match.index, message];
  }
  const line = text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1)[0] ?? '';
  if (hasRange(line) && (text[offset - 1] === ']' || !reason.includes('indentation'))) {
    return [offset, "YAML reads this range's brackets as a list. Put the host in quotes: 'gpu-[01:12].example.com'."];
  }
  if (text[offset] === '@') return [offset, 'YAML reserves "@" at the start of a value. Put the value in quotes.'];
  // These reasons quote the value, which may be a password.
  if (/\b(tag|alias|anchor)\b/.test(reason)) {
    return [offset, 'YAML reads this as an unknown tag or alias. Put a value that starts with !, * or & in quotes.'];
  }
  return [offset, `this is not valid YAML (${reason}). Check the indentation, quotes and brackets here.`];
}

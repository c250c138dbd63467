// Writes the text of a pools file, as a person would lay it out.
import {decodeText, encodeLike} from '../base/encoding.ts';
import {UserError} from '../base/errors.ts';
import {isRecord, sameJson, type JsonObject} from '../base/json.ts';
import {formatPosition} from './problems.ts';
import {valueIfValid, YamlDocument} from './yaml/document.ts';

const WIDTH = 100;
const SCHEMAS = 'https://raw.githubusercontent.com/org/nodepool-action/v1/schemas';

export function schemaLine(file: 'nodepools' | 'policy'): string {
  return `# yaml-language-server: $schema=${SCHEMAS}/${file}.schema.json`;
}

export function poolsText(owner: string, clusters: JsonObject): string {
  return [schemaLine('nodepools'), ...linesOf({name: owner, clusters}, '', -1), ''].join('\n');
}

/** A value on one line. Text that some YAML reader could take for anything else is quoted. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (isRecord(value))
    return `{${entriesOf(value)
      .map(([key, item]) => `${inline(key)}: ${inline(item)}`)
      .join(', ')}}`;
  const isPlain =
    typeof value === 'string' &&
    /^\w[-\w.@+/=]*$/.test(value) &&
    !/^(true|false|null|yes|no|on|off|y|n|\d{4}-\d\d-\d\d)$/i.test(value) &&
    Number.isNaN(Number(value.replaceAll('_', '')));
  return isPlain ? value : JSON.stringify(value);
}

function entriesOf(mapping: Record<string, unknown>): [string, unknown][] {
  return Object.entries(mapping).filter(([, value]) => value !== undefined);
}

/** `depth` is 0 for a cluster's own name. Clusters and pools are always written in block style. */
function linesOf(mapping: Record<string, unknown>, indent: string, depth: number, parent = ''): string[] {
  return entriesOf(mapping).flatMap(([key, value]) => {
    const head = `${indent}${inline(key)}:`;
    const line = `${head} ${inline(value)}`;
    const isBlock = depth <= 0 || key === 'pools' || parent === 'pools';
    if (Array.isArray(value) && line.length > WIDTH)
      return [head, ...value.map(item => `${indent}  - ${inline(item)}`)];
    if (!isRecord(value) || entriesOf(value).length === 0 || (!isBlock && line.length <= WIDTH)) return [line];
    return [head, ...linesOf(value, `${indent}  `, depth + 1, key)];
  });
}

/** Returns the file with these clusters added and every other byte unchanged. */
export function addClusters(path: string, content: Uint8Array, clusters: JsonObject): Buffer {
  const document = new YamlDocument(path, decodeText(content));
  const before = isRecord(document.value) ? document.value : {};
  const present = isRecord(before.clusters) ? before.clusters : {};
  const text = withClusters(document, clusters);
  const bytes = encodeLike(content, text);
  if (bytes && sameJson(valueIfValid(path, text), {...before, clusters: {...clusters, ...present}})) return bytes;
  const position = formatPosition(document.locate(['clusters'], 'key'));
  const cause = bytes ? 'of the way that "clusters" is written' : 'the file is not valid UTF-8';
  throw new UserError(`${position}: cannot add a cluster here, because ${cause}. Leave out --into, and paste it in.`);
}

function withClusters(document: YamlDocument, clusters: JsonObject): string {
  const {text} = document;
  const [root, span] = document.spans(['clusters']);
  const {start = -1, keyStart = 0, children} = span ?? {};
  const [first] = children?.values() ?? [];
  if (text[start] === '{' && (first || text[root?.start ?? 0] === '{')) {
    return `${text.slice(0, start + 1)}${JSON.stringify(clusters).slice(1, -1)}${first ? ', ' : ''}${text.slice(start + 1)}`;
  }
  const indentAt = (offset: number) => /^ */.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
  const outer = indentAt(keyStart);
  const indent = first ? indentAt(first.keyStart ?? start) : `${outer}  `;
  const [keyLine = '', ...below] = text.slice(keyStart).split(/(?<=\n)/);
  const next = below.findIndex(line => !line.startsWith(`${outer} `) && /^\s*[^\s#]/.test(line));
  const size =
    below.slice(0, next < 0 ? undefined : next).findLastIndex(line => line.startsWith(`${outer} `) && line.trim()) + 1;
  const kept = text.slice(0, keyStart) + keyLine.replace(/: +(\{ *\}|null|~)/, ':') + below.slice(0, size).join('');
  const end = text.includes('\r\n') ? '\r\n' : '\n';
  const added = linesOf(clusters, indent, 0).map(line => line + end);
  return [kept, kept.endsWith('\n') ? '' : end, ...added, ...below.slice(size)].join('');
}

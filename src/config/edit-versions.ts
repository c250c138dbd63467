import {decodeText, encodeLike} from '../base/encoding.ts';
import {UserError} from '../base/errors.ts';
import {isRecord, sameJson} from '../base/json.ts';
import {formatPosition} from './problems.ts';
import {valueIfValid, YamlDocument} from './yaml/document.ts';
import type {Path} from './yaml/spans.ts';

export interface VersionEdit {
  cluster: string;
  /** Null for the cluster's own `version`. */
  pool: string | null;
  to: string;
}

interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Returns the file with these versions set and every other byte unchanged. */
export function bumpVersions(path: string, content: Uint8Array, edits: readonly VersionEdit[]): Buffer {
  const document = new YamlDocument(path, decodeText(content));
  const wanted: unknown = JSON.parse(JSON.stringify(document.value));
  // Aliases of one anchor share one position, which is edited once.
  const splices = new Map<number, Splice>();
  for (const edit of edits) {
    const owner = pathOf(edit).reduce((value, key) => (isRecord(value) ? value[key] : undefined), wanted);
    if (isRecord(owner)) owner.version = edit.to;
    const splice = spliceFor(document, pathOf(edit), edit.to);
    if (splice) splices.set(splice.start, splice);
  }
  const text = [...splices.values()]
    .sort((a, b) => b.start - a.start)
    .reduce((source, splice) => source.slice(0, splice.start) + splice.text + source.slice(splice.end), document.text);

  const bytes = encodeLike(content, text);
  if (bytes && sameJson(valueIfValid(path, text), wanted)) return bytes;
  const cause = bytes ? 'an anchor or alias ties it to other values' : 'the file is not valid UTF-8';
  const lines = edits.map(edit => {
    const position = formatPosition(document.locate([...pathOf(edit), 'version']));
    return `${position}: cannot edit the version automatically, because ${cause}. Write "version: ${edit.to}" by hand.`;
  });
  throw new UserError(lines.join('\n'));
}

function pathOf({cluster, pool}: VersionEdit): string[] {
  return ['clusters', cluster, ...(pool === null ? [] : ['pools', pool])];
}

function spliceFor(document: YamlDocument, path: Path, version: string): Splice | undefined {
  const {text} = document;
  const [mapping, value] = document.spans([...path, 'version']).slice(path.length);
  if (value?.scalar && value.start >= 0) return {start: value.start, end: value.scalar.valueEnd, text: version};
  const insert = (at: number, added: string) => ({start: at, end: at, text: added});
  if (value?.keyStart !== undefined) return insert(text.indexOf(':', value.keyStart) + 1, ` ${version}`);
  if (!mapping?.children) return undefined;
  if (text[mapping.start] === '{') return insert(mapping.start + 1, `version: ${version}, `);
  const lineStart = text.lastIndexOf('\n', mapping.start) + 1;
  const indentation = /^ */.exec(text.slice(lineStart))?.[0];
  return insert(lineStart, `${indentation}version: ${version}${text[lineStart - 2] === '\r' ? '\r\n' : '\n'}`);
}

// Where a host's files hold secrets. Tasks and plans carry only their names, until a step writes the file.
import {isRecord, valueAt, type JsonObject} from '../../base/json.ts';
import {isSecretRef, valueOf, type SecretRef, type Secrets} from '../../config/secrets.ts';

export interface SecretUse {
  /** The keys that lead to it in the file. */
  path: string[];
  ref: SecretRef;
}

/** The files that may hold secrets: `registries.yaml`, and the servers' S3 keys. */
export type SecretFile = 'registries' | 'secrets';

export function secretUsesIn(file: SecretFile, content: JsonObject): SecretUse[] {
  const entries = (value: unknown) => (isRecord(value) ? Object.entries(value) : []);
  const usesAt = (path: string[]) =>
    entries(valueAt(content, path)).flatMap(([key, ref]) => (isSecretRef(ref) ? {path: [...path, key], ref} : []));
  // Elsewhere in registries.yaml, as in a mirror's `rewrite`, "secret" is an ordinary key.
  return file === 'secrets'
    ? usesAt([])
    : entries(content.configs).flatMap(([name]) => usesAt(['configs', name, 'auth']));
}

/** A copy of the content, with its value in place of each `{secret: NAME}`. */
export function withValues(file: SecretFile, content: JsonObject, secrets: Secrets): JsonObject {
  const copy = structuredClone(content);
  for (const use of secretUsesIn(file, content)) {
    const parent = valueAt(copy, use.path.slice(0, -1));
    if (isRecord(parent)) parent[use.path.at(-1) ?? ''] = valueOf(use.ref, secrets) ?? null;
  }
  return copy;
}

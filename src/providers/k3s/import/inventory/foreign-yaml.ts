import {YamlDocument} from '../../../../config/yaml/document.ts';

export function readForeignYaml(path: string, content: string): YamlDocument {
  // Ansible's own tags become spaces, which keeps every position. A vault's text still shows what it is.
  const text = content.replace(/(?<=[:-] )!(vault|unsafe)(?=\s)/g, tag => ' '.repeat(tag.length));
  return new YamlDocument(path, text);
}

/** A scalar as it was typed. Undefined if it is empty, or no scalar. */
export function textOf(value: unknown): string | undefined {
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isScalar && value !== '' ? String(value) : undefined;
}

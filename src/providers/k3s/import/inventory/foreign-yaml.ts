import {isScalar} from '../../../../base/json.ts';
import {YamlDocument} from '../../../../config/yaml/document.ts';

export function readForeignYaml(path: string, content: string): YamlDocument {
  // Ansible's YAML tags are replaced by spaces to keep positions. A vault value is still recognisable by its header.
  const text = content.replace(/(?<=[:-] )!(vault|unsafe)(?=\s)/g, tag => ' '.repeat(tag.length));
  return new YamlDocument(path, text);
}

/** A scalar as it was typed. Undefined if it is empty or not a scalar. */
export function textOf(value: unknown): string | undefined {
  return isScalar(value) && value !== '' ? String(value) : undefined;
}

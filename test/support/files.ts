import {decodeText} from '../../src/base/encoding.ts';
import {parsePoolsFile} from '../../src/engine/config.ts';

/** A pools file with one k3s cluster, `lab`. `more` holds further keys of it, written without indentation. */
export function labYaml(more = '') {
  const keys = `provider: k3s\nversion: v1.34.3+k3s1\nservers: [10.0.0.11]\n${more}`;
  return `clusters:\n  lab:\n${keys.replace(/^(?=.)/gm, '    ')}`;
}

export const pools = (yaml: string | Uint8Array) => parsePoolsFile('nodepools.yaml', decodeText(Buffer.from(yaml)));

/** The lines of the error that `read` throws. */
export function errorsOf(read: () => unknown): string[] {
  try {
    read();
  } catch (error) {
    return error.message.split('\n');
  }
  return [];
}

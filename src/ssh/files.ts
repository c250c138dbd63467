import {readFileSync} from 'node:fs';

/** Like ssh, this takes a file that cannot be read for an empty one. */
export function readIfPresent(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

/** Like ssh, this takes a file that cannot be read for an empty one. */
export function readIfPresent(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** The paths in a folder, or none if it cannot be read. */
export function listIfPresent(folder: string): string[] {
  try {
    return readdirSync(folder).map(name => join(folder, name));
  } catch {
    return [];
  }
}

// Where the main step keeps what the post step would have to clear up.
import {existsSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Leftovers} from '../chatops/run/leftovers.ts';

const pathIn = (folder: string) => join(folder, 'leftovers.json');

/** At once and whole, as the process may be killed at any moment. */
export function writeJournal(folder: string, left: Leftovers): void {
  const path = pathIn(folder);
  writeFileSync(`${path}.new`, JSON.stringify(left));
  renameSync(`${path}.new`, path);
}

/** The JSON that was written, unless nothing is left. */
export function readJournal(folder: string): string | undefined {
  const text = existsSync(pathIn(folder)) ? readFileSync(pathIn(folder), 'utf8') : '{}';
  return text === '{}' ? undefined : text;
}

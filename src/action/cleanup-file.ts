// Where the main step keeps what the post step would have to clear up.
import {existsSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {CleanupTasks} from '../chatops/run/cleanup-tasks.ts';

const pathIn = (folder: string) => join(folder, 'leftovers.json');

/** At once and whole, as the process may be killed at any moment. */
export function writeCleanupFile(folder: string, tasks: CleanupTasks): void {
  const path = pathIn(folder);
  writeFileSync(`${path}.new`, JSON.stringify(tasks));
  renameSync(`${path}.new`, path);
}

/** The JSON that was written, unless nothing is left. */
export function readCleanupFile(folder: string): string | undefined {
  const text = existsSync(pathIn(folder)) ? readFileSync(pathIn(folder), 'utf8') : '{}';
  return text === '{}' ? undefined : text;
}

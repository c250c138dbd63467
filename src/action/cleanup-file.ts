// The file in which the main step records cleanup tasks for the post step.
import {existsSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {CleanupTasks} from '../chatops/run/cleanup-tasks.ts';

const pathIn = (folder: string) => join(folder, 'leftovers.json');

/** Writes synchronously and atomically, because the process may be killed at any moment. */
export function writeCleanupFile(folder: string, tasks: CleanupTasks): void {
  const path = pathIn(folder);
  writeFileSync(`${path}.new`, JSON.stringify(tasks));
  renameSync(`${path}.new`, path);
}

/** Returns the tasks as JSON, or undefined if there are none. */
export function readCleanupFile(folder: string): string | undefined {
  const text = existsSync(pathIn(folder)) ? readFileSync(pathIn(folder), 'utf8') : '{}';
  return text === '{}' ? undefined : text;
}

// `--log-dir`: a file for each node's output.
import {appendFileSync, mkdirSync} from 'node:fs';
import {join} from 'node:path';
import type {CommandRunner} from '../../access/runner/runner.ts';
import {briefMessageOf, UserError} from '../../base/errors.ts';

/** Creates the files before anything runs. Returns the function that appends to one. */
export function openNodeLogs(folder: string, runners: readonly CommandRunner[]) {
  const paths = new Map<CommandRunner, string>();
  const taken = new Set<string>();
  for (const runner of runners) {
    // A host chooses its own hostname, and several may share one.
    const name = runner.name.replace(/[^\w.-]/g, '_');
    let unique = name;
    for (let copy = 2; taken.has(unique); copy++) unique = `${name}-${copy}`;
    taken.add(unique);
    paths.set(runner, join(folder, `${unique}.log`));
  }
  const append = (runner: CommandRunner, text: string) => appendFileSync(paths.get(runner) ?? '', text);
  try {
    mkdirSync(folder, {recursive: true});
    for (const runner of runners) append(runner, '');
  } catch (error) {
    throw new UserError(
      `Cannot write logs to ${folder}: ${briefMessageOf(error)}. Name another folder after --log-dir.`,
    );
  }
  return append;
}

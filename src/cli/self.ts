import {realpathSync} from 'node:fs';
import type {CommandLine} from '../access/tunnel/spec.ts';

/** The command that runs this program from any folder, whether or not it is on the PATH. */
export function thisProgram(): CommandLine {
  return [process.execPath, realpathSync(process.argv[1] ?? '')];
}

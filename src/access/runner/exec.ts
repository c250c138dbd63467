// Runs a command on one runner, or on many.
import {createInterface} from 'node:readline';
import type {Readable, Writable} from 'node:stream';
import {finished} from 'node:stream/promises';
import pLimit from 'p-limit';
import {messageOf, UserError} from '../../base/errors.ts';
import type {CommandRunner} from './runner.ts';

const MAX_CONCURRENCY = 256;

export function exitCodeOf(runner: CommandRunner, exitCode: number | undefined): number {
  if (exitCode === undefined) throw new UserError(`${runner.name}: the connection was lost.`);
  return exitCode;
}

/** Connects the command to the given streams, byte for byte. */
export async function execPiped(
  runner: CommandRunner,
  command: readonly string[],
  streams: {stdin: Readable | undefined; stdout: Writable; stderr: Writable},
): Promise<number> {
  const running = await runner.start(command);
  if (streams.stdin) streams.stdin.pipe(running.stdin);
  else running.stdin.end();
  const outputs = (['stdout', 'stderr'] as const).map(name => {
    running[name].pipe(streams[name], {end: false});
    return finished(running[name]);
  });
  try {
    const [exitCode] = await Promise.all([running.exited, ...outputs]);
    return exitCodeOf(runner, exitCode);
  } finally {
    streams.stdin?.destroy();
  }
}

interface ExecResult {
  name: string;
  exitCode: number;
  /** Why the command did not run to its end. */
  error?: string;
}

/** Runs the command on all runners in parallel. One that fails does not stop the others. */
export function execOnAll(
  runners: readonly CommandRunner[],
  command: readonly string[],
  onLine: (name: string, line: string, stream: 'stdout' | 'stderr') => void,
): Promise<ExecResult[]> {
  const limit = pLimit(MAX_CONCURRENCY);
  async function exec(runner: CommandRunner): Promise<ExecResult> {
    const {name} = runner;
    try {
      const running = await runner.start(command);
      running.stdin.end();
      const outputs = (['stdout', 'stderr'] as const).map(async stream => {
        for await (const line of createInterface({input: running[stream], crlfDelay: Infinity}))
          onLine(name, line, stream);
      });
      const [exitCode] = await Promise.all([running.exited, ...outputs]);
      return {name, exitCode: exitCodeOf(runner, exitCode)};
    } catch (error) {
      return {name, exitCode: 1, error: messageOf(error)};
    }
  }
  return Promise.all(runners.map(runner => limit(exec, runner)));
}

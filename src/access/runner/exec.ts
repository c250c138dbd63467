// Runs a command on one runner, or on many.
import type {Readable, Writable} from 'node:stream';
import {finished} from 'node:stream/promises';
import pLimit from 'p-limit';
import {messageOf, UserError} from '../../base/errors.ts';
import type {CommandRunner} from './runner.ts';

const MAX_CONCURRENCY = 256;
const MAX_LINE_LENGTH = 65_536;

/** The C shells cannot be given both a login and a command, so their users get the POSIX shell's. */
const LOGIN = `case \${SHELL:=$(command -v bash || echo sh)} in
  */fish) exec "$SHELL" -l -c 'exec $argv' -- "$@" ;;
  *csh) SHELL=sh ;;
esac
exec "$SHELL" -l -c 'exec "$@"' sh "$@"`;

/** The command, after the profile of the user's shell has set its environment. */
export function inLoginShell(command: readonly string[]): string[] {
  return ['sh', '-c', LOGIN, 'sh', ...command];
}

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

/** The whole lines of each chunk. A longer line than the limit is broken, so that memory stays bounded. */
async function* linesOf(input: Readable): AsyncGenerator<string[]> {
  let rest = '';
  for await (const chunk of input.setEncoding('utf8')) {
    // A CR at the end may be the first half of a CRLF.
    const lines = (rest + String(chunk)).split(/\r?\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE_LENGTH) {
      lines.push(rest);
      rest = '';
    }
    if (lines.length > 0) yield lines;
  }
  if (rest) yield [rest.replace(/\r$/, '')];
}

/** Nothing more is read from the runner's stream until this resolves. */
type OnLines = (runner: CommandRunner, lines: string[], stream: 'stdout' | 'stderr') => Promise<void>;

/** Runs the command on all runners, `parallel` at a time. One that fails does not stop the others. */
export function execOnAll(
  runners: readonly CommandRunner[],
  command: readonly string[],
  onLines: OnLines,
  parallel = MAX_CONCURRENCY,
): Promise<ExecResult[]> {
  const limit = pLimit(parallel);
  async function exec(runner: CommandRunner): Promise<ExecResult> {
    const {name} = runner;
    try {
      const running = await runner.start(command);
      running.stdin.end();
      const outputs = (['stdout', 'stderr'] as const).map(async stream => {
        for await (const lines of linesOf(running[stream])) await onLines(runner, lines, stream);
      });
      const [exitCode] = await Promise.all([running.exited, ...outputs]);
      return {name, exitCode: exitCodeOf(runner, exitCode)};
    } catch (error) {
      return {name, exitCode: 1, error: messageOf(error)};
    }
  }
  return Promise.all(runners.map(runner => limit(exec, runner)));
}

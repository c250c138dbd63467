// The real rsync, over a runner's own connection.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {posix} from 'node:path';
import {createInterface} from 'node:readline';
import type {Duplex, Readable} from 'node:stream';
import {text} from 'node:stream/consumers';
import type {Clock} from '../../base/clock.ts';
import {errorCodeOf, UserError} from '../../base/errors.ts';
import type {Log} from '../../base/log.ts';
import {retry} from '../../base/retry.ts';
import {isUnreachable, lastLines} from '../../ssh/errors.ts';
import type {Exclusions} from './ignored.ts';
import type {CommandRunner} from './runner.ts';

export interface Transfer {
  direction: 'up' | 'down';
  /** Absolute, so that rsync cannot take it for a flag or a host. */
  local: string;
  remote: string;
  exclusions?: Exclusions;
  /** Called with text such as `45%, 1.20G at 12.00MB/s`. It needs rsync 3.1. */
  onProgress?: (text: string) => void;
}

/** What rsync runs in place of ssh. It tells us the remote command on fd 3, and joins rsync to fds 4 and 5. */
const BRIDGE = `sh -c 'shift; echo "$@" >&3; exec 6<&0; cat <&6 >&4 2>/dev/null & exec cat <&5' sh`;
/** Arguments: whether to start from the home folder, a folder to make, and the command. */
const REMOTE = '[ -z "$1" ] || cd || exit; [ -z "$2" ] || mkdir -p -- "$2" || exit; shift 2; exec "$@"';
// With -s the paths travel in rsync's protocol, and no shell ever reads them. With -p, a folder's mode would be
// forced on the one that takes its contents, and sshd refuses logins to a home that its group can write to.
const FLAGS = ['-rlEtOzs', '--partial-dir=.rsync-partial', '--blocking-io', `--rsh=${BRIDGE}`];

/** A percentage is true only if every file is listed first. */
const PROGRESS_FLAGS = ['--info=progress2', '--no-inc-recursive', '--human-readable'];

const RETRY_DELAYS_MS = [1000, 3000];
const NOT_FOUND = 127;
const VANISHED_FILES = 24;
/** rsync's exit codes for a socket, a broken stream and a timeout. */
const BROKEN_CONNECTION = [10, 12, 30];
/** If the remote side printed an error of its own, a retry would fail in the same way. */
const REMOTE_ERROR = /^(mkdir|sh|rsync: \[\w+\] (?!.*(Broken pipe|reset by peer)))/m;

interface TransferResult {
  exitCode: number;
  /** Undefined if the connection was lost before the remote side exited. */
  remoteExitCode: number | undefined;
  output: string;
}

async function startRsync(args: string[], onProgress: Transfer['onProgress']) {
  const rsync = spawn('rsync', [...FLAGS, ...(onProgress ? PROGRESS_FLAGS : []), ...args], {
    stdio: Array(6).fill('pipe'),
  });
  await once(rsync, 'spawn').catch((error: unknown) => {
    throw errorCodeOf(error) === 'ENOENT' ? new UserError('sync needs rsync 3.1 or newer. Install it.') : error;
  });
  const pipes = rsync.stdio as unknown as [Duplex, Duplex, Duplex, Duplex, Duplex, Duplex];
  const [stdin, stdout, stderr, request, toRemote, fromRemote] = pipes;
  // Either side may close first; the exit codes say why.
  for (const pipe of pipes) pipe.on('error', () => {});
  stdout.on('data', (chunk: Buffer) => {
    const [, bytes, percentage, rate] = [...chunk.toString().matchAll(/(\S+) +(\d+%) +(\S+\/s)/g)].at(-1) ?? [];
    if (rate) onProgress?.(`${percentage}, ${bytes} at ${rate}`);
  });
  const exited = new Promise<number>(resolve => rsync.once('exit', code => resolve(code ?? 1)));
  const stop = () => {
    rsync.kill();
    for (const pipe of pipes) pipe.destroy();
  };
  return {stdin, request, toRemote, fromRemote, exited, output: text(stderr).catch(() => ''), stop};
}

async function firstLine(input: Readable): Promise<string | undefined> {
  for await (const line of createInterface({input})) return line;
  return undefined;
}

async function transferOnce(
  runner: CommandRunner,
  {direction, local, remote, exclusions, onProgress}: Transfer,
): Promise<TransferResult> {
  const fromHome = /^(~(\/|$)|$)/.test(remote);
  const relative = fromHome ? remote.replace(/^~\/*/, '') : remote;
  const path = relative.startsWith('/') ? relative : `./${relative}`;
  const paths = direction === 'up' ? [local, `remote:${path}`] : [`remote:${path}`, local];
  const setUp = [fromHome ? 'home' : '', direction === 'up' ? posix.dirname(path) : ''];

  const localRsync = await startRsync([...(exclusions?.flags ?? []), ...paths], onProgress);
  try {
    localRsync.stdin.end(exclusions?.input);
    const command = await firstLine(localRsync.request);
    if (command === undefined)
      return {exitCode: await localRsync.exited, remoteExitCode: undefined, output: await localRsync.output};
    const remoteRsync = await runner.start(['sh', '-c', REMOTE, 'sh', ...setUp, ...command.split(' ')]);
    const remoteOutput = text(remoteRsync.stderr);
    localRsync.toRemote.pipe(remoteRsync.stdin);
    remoteRsync.stdout.pipe(localRsync.fromRemote);
    // An rsync that is stuck writing to a dead connection does not see that it has ended.
    remoteRsync.stdout.once('end', () => localRsync.toRemote.unpipe().resume());

    const exitCode = await localRsync.exited;
    if (!remoteRsync.stdout.readableEnded) {
      remoteRsync.close();
      remoteRsync.stdout.unpipe().resume();
    }
    const remoteExitCode = await remoteRsync.exited;
    // Over ssh, rsync learns of a remote failure from ssh's exit code, which the bridge does not have.
    return {
      exitCode: exitCode || (remoteExitCode ?? 0),
      remoteExitCode,
      output: (await remoteOutput) + (await localRsync.output),
    };
  } finally {
    localRsync.stop();
  }
}

class BrokenTransfer extends UserError {}

/** Retries when the connection breaks, and resumes partly transferred files. */
export async function sync(
  runner: CommandRunner,
  transfer: Transfer,
  {log, clock}: {log: Log; clock: Clock},
): Promise<void> {
  const {name} = runner;
  const policy = {
    delaysMs: RETRY_DELAYS_MS,
    retryIf: (error: unknown) => error instanceof BrokenTransfer || isUnreachable(error),
    onRetry: () => log.warn(name, 'the connection failed; trying again'),
  };
  await retry(clock, policy, async () => {
    const {exitCode, remoteExitCode, output: stderr} = await transferOnce(runner, transfer);
    if (exitCode === 0 && remoteExitCode === 0) return;
    if (exitCode === VANISHED_FILES) return log.warn(name, 'some files vanished while they were being copied');
    if (remoteExitCode === NOT_FOUND) throw new UserError(`${name}: rsync is not installed there. Install it.`);
    const output = lastLines(stderr);
    if (exitCode === 0 || (BROKEN_CONNECTION.includes(exitCode) && !REMOTE_ERROR.test(stderr))) {
      throw new BrokenTransfer(`${name}: the connection keeps breaking.`, {output});
    }
    throw new UserError(`${name}: rsync failed with exit code ${exitCode}.`, {output});
  });
}

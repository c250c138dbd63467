// The real k3s holds all of Kubernetes in one process, so these programs start and end with the stand-in.
import {execFileSync, spawn, type ChildProcess} from 'node:child_process';
import {once} from 'node:events';
import {closeSync, mkdirSync, openSync} from 'node:fs';
import {basename} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {read} from './files.ts';
import {fatal} from './log.ts';

const LOG_FOLDER = '/var/log/k3s-lab';
const GRACE_MS = 1500;

interface Options {
  env?: Record<string, string>;
  /** Is sent SIGTERM at a stop, and given a moment, where others are killed. */
  stopsGracefully?: boolean;
  /** Takes the program's output. By default its end is the stand-in's end. */
  onExit?: (output: string) => void;
}

const running = new Map<ChildProcess, Options>();
let isStopping = false;

export function startChild(program: string, args: readonly string[], options: Options = {}): void {
  if (isStopping) return;
  mkdirSync(LOG_FOLDER, {recursive: true});
  const logFile = `${LOG_FOLDER}/${basename(program)}.log`;
  const output = openSync(logFile, 'w', 0o600);
  const child = spawn('setpriv', ['--pdeathsig', 'KILL', program, ...args], {
    // Collecting garbage less often trades memory, of which a lab has plenty, for processor time.
    env: {PATH: process.env.PATH, GOGC: '400', GOMEMLIMIT: '600MiB', ...options.env},
    stdio: ['ignore', output, output],
  });
  closeSync(output);
  running.set(child, options);
  child.on('exit', () => {
    running.delete(child);
    if (!isStopping) (options.onExit ?? (text => exitAfter(program, text)))(read(logFile));
  });
}

export function exitAfter(program: string, output: string): never {
  const lines = output.trim().split('\n');
  const causeAt = lines.findLastIndex(line => /^Error: |command failed|"fatal"|"panic"/.test(line));
  // A cause may run over several lines. With none found, the index is -1, which gives the last line.
  const cause = lines.slice(causeAt).slice(0, 5).join(' ');
  fatal(`${basename(program)} exited: ${cause}`);
}

export async function stop(): Promise<never> {
  isStopping = true;
  const exits = [...running].map(([child, {stopsGracefully}]) => {
    child.kill(stopsGracefully ? 'SIGTERM' : 'SIGKILL');
    return once(child, 'exit');
  });
  void sleep(GRACE_MS).then(() => running.forEach((_, child) => child.kill('SIGKILL')));
  await Promise.all(exits);
  process.exit(0);
}

export function initService(role: 'server' | 'agent'): void {
  if (process.getuid?.() !== 0) fatal(`${role} must run as root, or with --rootless`);
  // Like k3s, it hides its arguments, which may hold a token.
  process.title = `k3s ${role}`;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void stop());
}

export function notifyReady(): void {
  if (process.env.NOTIFY_SOCKET) execFileSync('systemd-notify', ['--ready']);
}

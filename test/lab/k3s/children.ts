// The real k3s runs all of Kubernetes in one process, so these child processes start and stop with the stand-in.
import {execFileSync, spawn, type ChildProcess} from 'node:child_process';
import {once} from 'node:events';
import {closeSync, mkdirSync, openSync} from 'node:fs';
import {basename} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {read} from './files.ts';
import {fatal, shutDown} from './log.ts';
import {proxyVariables} from './proxy.ts';

const LOG_FOLDER = '/var/log/k3s-lab';
const GRACE_MS = 1500;

interface Options {
  env?: Record<string, string>;
  /** On stop, the child gets SIGTERM and a grace period instead of SIGKILL. */
  stopsGracefully?: boolean;
  /** Called with the child's output when it exits. By default the stand-in exits too. */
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
    // Less frequent garbage collection saves CPU time at the cost of memory, which a lab has to spare.
    env: {PATH: process.env.PATH, GOGC: '400', GOMEMLIMIT: '600MiB', ...proxyVariables(), ...options.env},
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
  // The cause may span several lines. If none is found, the index is -1, which selects the last line.
  const cause = lines.slice(causeAt).slice(0, 5).join(' ');
  shutDown(`${basename(program)} exited: ${cause}`);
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

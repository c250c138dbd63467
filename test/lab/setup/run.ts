import {spawn} from 'node:child_process';
import {randomBytes} from 'node:crypto';
import {once} from 'node:events';
import {constants} from 'node:os';
import {delimiter, dirname} from 'node:path';
import {isatty} from 'node:tty';
import {CACHE, tool} from '../../support/tools.ts';
import {HOME} from '../layout.ts';
import {REAL_K3S_DIR} from '../mirror/releases.ts';
import {Lab} from './lab.ts';
import {initOf} from './processes.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Variables that would expose the caller's own credentials, folders or network. */
const PRIVATE = /^(SSH_AUTH_SOCK|SSH_AGENT_PID|KUBECONFIG|NODEPOOL_.*|NODE_EXTRA_CA_CERTS|XDG_.*|.*_proxy)$/i;

export function labEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !PRIVATE.test(name));
  const path = [dirname(tool('kubectl')), dirname(tool('age')), process.env.PATH, '/usr/sbin', '/sbin'];
  const folders = {HOME, NODEPOOL_TEST_CACHE: CACHE, LAB_K3S_DIR: REAL_K3S_DIR};
  return {...Object.fromEntries(kept), ...folders, PATH: path.join(delimiter)};
}

/** Runs the command inside the lab on the caller's terminal, and returns its exit code. */
export async function runInLab(lab: Lab, command: readonly string[], directory: string, env = {}): Promise<number> {
  const child = spawn(...lab.enter(command, directory), {stdio: 'inherit', env: {...labEnvironment(), ...env}});
  // nsenter does not forward signals to the command. On a terminal, the command has already received the Ctrl-C.
  const forward = (signal: NodeJS.Signals) => {
    if (signal !== 'SIGINT' || !isatty(0)) process.kill(initOf(child.pid!) ?? child.pid!, signal);
  };
  for (const signal of SIGNALS) process.on(signal, forward);
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  for (const signal of SIGNALS) process.off(signal, forward);
  return code ?? 128 + constants.signals[signal];
}

/** Runs the command in a new lab with no hosts, and returns its exit code. */
export async function runInNewLab(command: readonly string[]): Promise<number> {
  const lab = new Lab(`run-${randomBytes(4).toString('hex')}`);
  await lab.up('attached');
  // A second Ctrl-C must not cut the clean-up short.
  const ignore = () => {};
  for (const signal of SIGNALS) process.on(signal, ignore);
  try {
    return await runInLab(lab, command, process.cwd());
  } finally {
    await lab.down();
    for (const signal of SIGNALS) process.off(signal, ignore);
  }
}

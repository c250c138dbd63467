// The exec plugin: kubectl runs it for a token, and it first sees to it that the tunnel is up.
import {spawn} from 'node:child_process';
import type {Clock} from '../../base/clock.ts';
import {UserError} from '../../base/errors.ts';
import {poll} from '../../base/retry.ts';
import {list} from '../../base/text.ts';
import type {SshEnvironment} from '../../ssh/route.ts';
import {editKubeconfig, kubeconfigPaths, readKubeconfig} from '../files.ts';
import type {Kubeconfig} from '../kubeconfig.ts';
import {configureTunnels} from './configure.ts';
import {ask, type Answer} from './control.ts';
import {EXEC_API, tunnelOf, type CommandLine, type Tunnel} from './spec.ts';

interface Machine {
  cli: CommandLine;
  env: SshEnvironment;
  clock: Clock;
}

/** A client that runs for long then asks again, and so restarts a tunnel that has ended. */
const ASK_AGAIN_MS = 60_000;
const MAX_STARTS = 3;

/** Of several that start at once, one gets the port, and the others end. */
async function startDaemon(tunnel: Tunnel, {cli: [program, ...args], env, clock}: Machine): Promise<Answer> {
  const options = {env, detached: true, stdio: 'ignore', windowsHide: true} as const;
  const daemon = spawn(program, [...args, 'tunnel', '--serve'], options);
  let ended = false;
  daemon
    .on('error', () => (ended = true))
    .on('exit', () => (ended = true))
    .unref();
  const answer = await poll(clock, {timeoutMs: 60_000, intervalMs: 25}, async () => {
    const isLastChance = ended;
    const latest = await ask(tunnel, 'check');
    return latest.state !== 'absent' || isLastChance ? latest : undefined;
  });
  return answer ?? {state: 'absent'};
}

async function bringUp(tunnel: Tunnel, machine: Machine): Promise<Answer> {
  let answer = await ask(tunnel, 'check');
  // A tunnel that is just ending hangs up, as a stranger would.
  if (answer.state === 'taken') answer = await ask(tunnel, 'check');
  for (let starts = 0; answer.state === 'absent' && starts < MAX_STARTS; starts++) {
    answer = await startDaemon(tunnel, machine);
  }
  return answer;
}

/**
 * kubectl has read the address already, and a plugin can tell it no other, so a new port serves only its next call.
 * Nor does it say which file it read. Those that hold this token are that file, or copies of it.
 */
async function moveToFreePort(tunnel: Tunnel, {cli, env}: Machine): Promise<string> {
  const twinIn = ({users}: Kubeconfig) =>
    users.map(({user}) => tunnelOf(user)).find(other => other?.name === tunnel.name && other.token === tunnel.token);
  const moved: string[] = [];
  for (const file of new Set([...(tunnel.file ? [tunnel.file] : []), ...kubeconfigPaths(env)])) {
    if (!twinIn(await readKubeconfig(file))) continue;
    await editKubeconfig(file, async config =>
      twinIn(config)?.port === tunnel.port ? configureTunnels(config, {cli, file, only: tunnel.name}) : config,
    );
    moved.push(file);
  }
  return moved.length > 0
    ? `It has a free one now in ${list(moved)}: run the command again.`
    : 'Name the kubeconfig in KUBECONFIG, and it will be moved to a free one.';
}

/** The ExecCredential to print. The token is given out only once our own tunnel is known to hold the port. */
export async function tunnelCredential(tunnel: Tunnel, machine: Machine): Promise<object> {
  const now = machine.clock.now();
  if (Date.parse(tunnel.expiresAt) <= now) {
    throw new UserError(`This kubeconfig expired at ${tunnel.expiresAt}. Get a new one with "nodepool kubeconfig".`);
  }
  const answer = await bringUp(tunnel, machine);
  switch (answer.state) {
    case 'ready': {
      const expirationTimestamp = new Date(machine.clock.now() + ASK_AGAIN_MS).toISOString().replace(/\.\d+/, '');
      return {apiVersion: EXEC_API, kind: 'ExecCredential', status: {token: tunnel.token, expirationTimestamp}};
    }
    case 'failed':
      throw new UserError(`The tunnel reaches no server.\n${answer.message}`);
    case 'taken':
    case 'absent':
      throw new UserError(`The tunnel cannot have port ${tunnel.port}. ${await moveToFreePort(tunnel, machine)}`);
  }
}

// The exec plugin: kubectl runs it for a token, and it first makes sure that the tunnel is up.
import {spawn} from 'node:child_process';
import type {Clock} from '../../base/clock.ts';
import {UserError} from '../../base/errors.ts';
import {poll} from '../../base/retry.ts';
import {list} from '../../base/text.ts';
import type {SshEnvironment} from '../../ssh/route.ts';
import {editKubeconfig, kubeconfigPaths, readKubeconfig} from '../files.ts';
import type {Kubeconfig} from '../kubeconfig.ts';
import {configureTunnels} from './configure.ts';
import {sendControlRequest, type TunnelStatus} from './control.ts';
import {EXEC_API, tunnelOf, type CommandLine, type Tunnel} from './spec.ts';

interface PluginContext {
  cli: CommandLine;
  env: SshEnvironment;
  clock: Clock;
}

/** A long-running client calls the plugin again after this, which restarts a tunnel that has exited. */
const CREDENTIAL_TTL_MS = 60_000;
const MAX_STARTS = 3;

/** If several start at once, one binds the port and the others exit. */
async function startDaemon(
  tunnel: Tunnel,
  {cli: [program, ...args], env, clock}: PluginContext,
): Promise<TunnelStatus> {
  const options = {env, detached: true, stdio: 'ignore', windowsHide: true} as const;
  const daemon = spawn(program, [...args, 'tunnel', '--serve'], options);
  let ended = false;
  daemon
    .on('error', () => (ended = true))
    .on('exit', () => (ended = true))
    .unref();
  const status = await poll(clock, {timeoutMs: 60_000, intervalMs: 25}, async () => {
    const isLastChance = ended;
    const latest = await sendControlRequest(tunnel, 'check');
    return latest.state !== 'absent' || isLastChance ? latest : undefined;
  });
  return status ?? {state: 'absent'};
}

async function ensureTunnel(tunnel: Tunnel, context: PluginContext): Promise<TunnelStatus> {
  let status = await sendControlRequest(tunnel, 'check');
  // A tunnel that is shutting down closes the connection, just as an unrelated listener would.
  if (status.state === 'taken') status = await sendControlRequest(tunnel, 'check');
  for (let starts = 0; status.state === 'absent' && starts < MAX_STARTS; starts++) {
    status = await startDaemon(tunnel, context);
  }
  return status;
}

/**
 * kubectl has read the address already, and a plugin can tell it no other, so a new port serves only its next call.
 * Nor does it say which file it read. Those that hold this token are that file, or copies of it.
 */
async function moveToFreePort(tunnel: Tunnel, {cli, env}: PluginContext): Promise<string> {
  const findSameTunnel = ({users}: Kubeconfig) =>
    users.map(({user}) => tunnelOf(user)).find(other => other?.name === tunnel.name && other.token === tunnel.token);
  const moved: string[] = [];
  for (const file of new Set([...(tunnel.file ? [tunnel.file] : []), ...kubeconfigPaths(env)])) {
    if (!findSameTunnel(await readKubeconfig(file))) continue;
    await editKubeconfig(file, async config =>
      findSameTunnel(config)?.port === tunnel.port ? configureTunnels(config, {cli, file, only: tunnel.name}) : config,
    );
    moved.push(file);
  }
  return moved.length > 0
    ? `It was moved to a free port in ${list(moved)}: run the command again.`
    : 'Name the kubeconfig in KUBECONFIG, and it will be moved to a free one.';
}

/** The ExecCredential to print. The token is given out only once our own tunnel is known to hold the port. */
export async function tunnelCredential(tunnel: Tunnel, context: PluginContext): Promise<object> {
  const now = context.clock.now();
  if (Date.parse(tunnel.expiresAt) <= now) {
    throw new UserError(`This kubeconfig expired at ${tunnel.expiresAt}. Get a new one with "nodepool kubeconfig".`);
  }
  const status = await ensureTunnel(tunnel, context);
  switch (status.state) {
    case 'ready': {
      const expirationTimestamp = new Date(context.clock.now() + CREDENTIAL_TTL_MS).toISOString().replace(/\.\d+/, '');
      return {apiVersion: EXEC_API, kind: 'ExecCredential', status: {token: tunnel.token, expirationTimestamp}};
    }
    case 'failed':
      throw new UserError(`The tunnel cannot reach any server.\n${status.message}`);
    case 'taken':
    case 'absent':
      throw new UserError(`The tunnel cannot listen on port ${tunnel.port}. ${await moveToFreePort(tunnel, context)}`);
  }
}

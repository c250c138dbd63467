// Configures a kubeconfig's tunnels for this machine.
import {createServer} from 'node:net';
import type {Kubeconfig} from '../kubeconfig.ts';
import {sendControlRequest} from './control.ts';
import {randomPort, tunnelEntries, tunnelOf, type CommandLine, type Tunnel} from './spec.ts';

function isFree(port: number): Promise<boolean> {
  const server = createServer();
  return new Promise(resolve => {
    server.once('error', () => resolve(false));
    server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
  });
}

async function freePort(excluded: ReadonlySet<number>): Promise<number> {
  for (let tries = 0; ; tries++) {
    const port = randomPort();
    if (tries > 100 || (!excluded.has(port) && (await isFree(port)))) return port;
  }
}

interface TunnelOptions extends Pick<Tunnel, 'file' | 'keyFile'> {
  cli: CommandLine;
  /** The only entry to configure. Default: all. */
  only?: string;
}

/** Gives each tunnel a free port and this copy of the command line. */
export async function configureTunnels(config: Kubeconfig, {cli, only, ...files}: TunnelOptions): Promise<Kubeconfig> {
  const configured = structuredClone(config);
  const ports = new Set<number>();
  for (const entry of configured.users) {
    const tunnel = tunnelOf(entry.user);
    if (!tunnel || (only !== undefined && entry.name !== only)) continue;
    const port = await freePort(ports);
    ports.add(port);
    const {server, user} = tunnelEntries(cli, {...tunnel, ...files, port});
    entry.user = user;
    for (const each of configured.clusters) if (each.name === entry.name) each.cluster = {...each.cluster, server};
  }
  return configured;
}

export async function stopTunnels(users: Kubeconfig['users']): Promise<void> {
  await Promise.all(users.flatMap(({user}) => tunnelOf(user) ?? []).map(tunnel => sendControlRequest(tunnel, 'stop')));
}

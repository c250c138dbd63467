// Fits a kubeconfig's tunnels to this machine.
import {createServer} from 'node:net';
import type {Kubeconfig} from '../kubeconfig.ts';
import {ask} from './control.ts';
import {randomPort, tunnelEntries, tunnelOf, type CommandLine, type Tunnel} from './spec.ts';

function isFree(port: number): Promise<boolean> {
  const server = createServer();
  return new Promise(resolve => {
    server.once('error', () => resolve(false));
    server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
  });
}

async function freePort(not: ReadonlySet<number>): Promise<number> {
  for (let tries = 0; ; tries++) {
    const port = randomPort();
    if (tries > 100 || (!not.has(port) && (await isFree(port)))) return port;
  }
}

interface Settling extends Pick<Tunnel, 'file' | 'keyFile'> {
  cli: CommandLine;
  /** The one entry to settle. Default: all. */
  only?: string;
}

/** Gives each tunnel a free port and this copy of the command line. */
export async function configureTunnels(config: Kubeconfig, {cli, only, ...files}: Settling): Promise<Kubeconfig> {
  const settled = structuredClone(config);
  const ports = new Set<number>();
  for (const entry of settled.users) {
    const tunnel = tunnelOf(entry.user);
    if (!tunnel || (only !== undefined && entry.name !== only)) continue;
    const port = await freePort(ports);
    ports.add(port);
    const {server, user} = tunnelEntries(cli, {...tunnel, ...files, port});
    entry.user = user;
    for (const each of settled.clusters) if (each.name === entry.name) each.cluster = {...each.cluster, server};
  }
  return settled;
}

export async function stopTunnels(users: Kubeconfig['users']): Promise<void> {
  await Promise.all(users.flatMap(({user}) => tunnelOf(user) ?? []).map(tunnel => ask(tunnel, 'stop')));
}

import {createInterface} from 'node:readline';
import type {Connection} from '../../../ssh/connection.ts';
import type {SshSession} from '../../../ssh/session.ts';
import {SCRIPTS} from '../shell/scripts.ts';

export const ETCD_PORTS = [2379, 2380];

interface Blocked {
  from: Connection;
  ports: number[];
}

/**
 * Which of `peers` cannot connect to `ports` of the host at `address`. Unused ports get a temporary listener, because
 * a firewall's rejection is indistinguishable from a closed port. It needs no root and leaves nothing behind.
 */
export async function findBlocked(
  host: Connection,
  {address, ports}: {address: string; ports: number[]},
  peers: readonly Connection[],
): Promise<Blocked[]> {
  if (peers.length === 0) return [];
  const numbers = ports.map(String);
  const listener = await host.open(SCRIPTS.listen, {args: numbers});
  try {
    if ((await firstLine(listener)) !== 'listening') return [];
    const probes = peers.map(async from => {
      const output = await from.output(SCRIPTS.probe, {args: [address, ...numbers], repeatable: true});
      return {from, ports: ports.filter(port => output.split('\n').includes(String(port)))};
    });
    return (await Promise.all(probes)).filter(probe => probe.ports.length > 0);
  } finally {
    listener.stdin.end();
    await listener.exited;
  }
}

/** The first line that a long-running script prints. Empty if it exits first, or prints nothing for a minute. */
export async function firstLine(session: SshSession): Promise<string> {
  session.stderr.resume();
  const lines = createInterface({input: session.stdout});
  const deadline = setTimeout(() => session.close(), 60_000);
  const line = await new Promise<string>(resolve => lines.once('line', resolve).once('close', () => resolve('')));
  clearTimeout(deadline);
  lines.close();
  session.stdout.resume();
  return line;
}

import {once} from 'node:events';
import {createServer, type AddressInfo, type Socket} from 'node:net';
import {errorCodeOf, messageOf, UserError} from '../../base/errors.ts';
import type {Log} from '../../base/log.ts';
import {splice} from '../splice.ts';
import type {CommandRunner} from './runner.ts';

interface PortMapping {
  /** 0 for any free one. */
  local: number;
  remote: number;
}

/** Reads `LOCAL:REMOTE`, `PORT` for the same on both sides, or `:REMOTE` for any free local port. */
export function parsePorts(text: string): PortMapping {
  const [, local, remote] = /^(?:(\d*):)?(\d+)$/.exec(text) ?? [];
  const ports = {local: Number(local ?? remote), remote: Number(remote)};
  if (ports.remote > 0 && Math.max(ports.local, ports.remote) <= 65_535) return ports;
  throw new UserError(`${JSON.stringify(text)} is not LOCAL:REMOTE. Write two ports, such as 8080:80.`);
}

/** Listens on loopback only. Each connection goes through the runner, which reconnects if it has to. */
export async function forwardPort(
  runner: CommandRunner,
  {local, remote}: PortMapping,
  log: Log,
): Promise<PortMapping & {close(): void}> {
  const sockets = new Set<Socket>();
  const server = createServer({allowHalfOpen: true, noDelay: true}, socket => {
    sockets.add(socket);
    socket.on('error', () => socket.destroy()).once('close', () => sockets.delete(socket));
    runner.connect(remote).then(
      stream => splice(socket, stream),
      (error: unknown) => {
        socket.destroy();
        log.warn(`port ${remote}`, messageOf(error));
      },
    );
  });
  await once(server.listen(local, '127.0.0.1'), 'listening').catch((error: unknown) => {
    const cause = {EADDRINUSE: 'it is in use', EACCES: 'that needs root'}[errorCodeOf(error) ?? ''] ?? messageOf(error);
    throw new UserError(`Cannot listen on port ${local}: ${cause}. Choose another, or write :${remote} for any.`);
  });
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return {local: (server.address() as AddressInfo).port, remote, close};
}

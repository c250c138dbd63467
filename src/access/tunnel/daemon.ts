// The process that holds a tunnel open between calls of kubectl.
import {once} from 'node:events';
import {createServer, type Socket} from 'node:net';
import {messageOf} from '../../base/errors.ts';
import type {SshPool} from '../../ssh/pool.ts';
import {splice} from '../splice.ts';
import {sendControlResponse, parseControlRequest} from './control.ts';
import type {Tunnel} from './spec.ts';
import {Upstream} from './upstream.ts';

const FIRST_BYTES_MS = 60_000;
const TLS_HANDSHAKE = 0x16;

/** Exits on a stop request, when it has had no connection for `idleMs`, or when it cannot reach any server. */
export async function serveTunnel(tunnel: Tunnel, ssh: SshPool, idleMs: number): Promise<void> {
  const cluster = tunnel.name.split('/').at(-1) ?? '';
  const upstream = new Upstream(
    tunnel.servers.map(target => ssh.host(target, cluster)),
    tunnel.apiPort,
  );
  const sockets = new Set<Socket>();
  const server = createServer({allowHalfOpen: true, noDelay: true});
  const idle = setTimeout(() => sockets.size === 0 && server.close(), idleMs).unref();

  function stop(requester: Socket): undefined {
    server.close();
    for (const socket of sockets) if (socket !== requester) socket.destroy();
  }

  async function check(): Promise<string | undefined> {
    try {
      (await upstream.open()).destroy().resume();
      return undefined;
    } catch (error) {
      // The next call starts over, with whatever key or agent the user has by then.
      server.close();
      return messageOf(error);
    }
  }

  async function serve(socket: Socket, first: Buffer): Promise<void> {
    const request = parseControlRequest(tunnel, first);
    if (request)
      return sendControlResponse(tunnel, socket, request === 'check' ? check() : Promise.resolve(stop(socket)));
    // Anything but TLS is another tunnel's plugin, asking whether this port is its own.
    if (first[0] !== TLS_HANDSHAKE) return void socket.destroy();
    socket.pause().unshift(first);
    splice(socket, await upstream.open());
  }

  server.on('connection', socket => {
    const drop = () => socket.destroy();
    sockets.add(socket);
    socket.on('error', drop).once('end', drop).setTimeout(FIRST_BYTES_MS, drop);
    socket.once('close', () => {
      sockets.delete(socket);
      idle.refresh();
    });
    socket.once('data', (first: Buffer) => {
      socket.off('end', drop).setTimeout(0);
      serve(socket, first).catch(drop);
    });
  });
  await once(server.listen(tunnel.port, '127.0.0.1'), 'close');
}

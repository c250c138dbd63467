// HTTP servers on loopback that end with the test.
import {once} from 'node:events';
import {createServer, type RequestListener} from 'node:http';
import type {AddressInfo} from 'node:net';
import type {Duplex} from 'node:stream';
import {onTestFinished} from 'vitest';
import {passOn} from '../ssh/relay.ts';

export async function startHttpServer(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const {port} = server.address() as AddressInfo;
  return {server, port, url: `http://127.0.0.1:${port}`};
}

/** A proxy that hands each CONNECT's socket to `onConnect`, and records its target. */
export async function startProxy(onConnect: (socket: Duplex) => void) {
  const {server, url} = await startHttpServer();
  const targets: string[] = [];
  server.on('connect', (request, socket) => {
    targets.push(request.url);
    onConnect(socket.on('error', () => {}));
  });
  return {url, targets};
}

/** For `startProxy`: tunnels to a port on loopback, whatever the target is. */
export const tunnelTo = (port: number) => (socket: Duplex) => {
  socket.write('HTTP/1.1 200 OK\r\n\r\n');
  passOn(socket, port);
};

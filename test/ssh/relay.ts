// A TCP relay in front of an sshd, through which a test can inject network faults.
import {connect, createServer, type Socket} from 'node:net';
import type {Duplex} from 'node:stream';
import {onTestFinished} from 'vitest';
import {freePort, type Sshd} from './sshd.ts';

export async function listen(onConnection: (socket: Socket) => void) {
  const port = await freePort();
  const server = createServer(socket => onConnection(socket.on('error', () => {}))).listen(port, '127.0.0.1');
  onTestFinished(() => void server.close());
  return port;
}

/** Joins a connection to a port on loopback. Either side may end with a reset. */
export function passOn(near: Duplex, port: number): Socket {
  const far = connect(port, '127.0.0.1');
  for (const side of [near, far]) side.on('error', () => {});
  near.pipe(far).pipe(near);
  return far;
}

export async function relayTo(sshd: Sshd) {
  const pairs: [near: Socket, far: Socket][] = [];
  const port = await listen(near => pairs.push([near, passOn(near, sshd.target.port)]));
  onTestFinished(() => pairs.flat().forEach(socket => socket.destroy()));
  return {
    target: {...sshd.target, port},
    credentials: {sshKey: sshd.key.text, knownHosts: `* ${sshd.hostKeys[0].public}`},
    /** What we send on the connections that are open now no longer arrives. */
    stall: () => pairs.forEach(([near]) => near.unpipe()),
  };
}

// A tunnel takes requests on the port that it forwards. So there is no state on disk to go stale, holding the port is
// the only lock, and no other listener can impersonate it.
import {connect, type Socket} from 'node:net';
import {canonicalJson, sha256} from '../../base/json.ts';
import type {Tunnel} from './spec.ts';

export type ControlRequest = 'check' | 'stop';

export type TunnelStatus =
  | {state: 'absent'}
  /** Something else listens there. */
  | {state: 'taken'}
  | {state: 'ready'}
  | {state: 'failed'; message: string};

const GREETING_TIMEOUT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 300_000;

const proof = (tunnel: Tunnel, purpose: string) => `${sha256(purpose + canonicalJson(tunnel))}\n`;
/** Two line ends, which make a web server answer at once. */
const requestText = (tunnel: Tunnel, request: ControlRequest) => `${proof(tunnel, request)}\n`;

export function parseControlRequest(tunnel: Tunnel, bytes: Buffer): ControlRequest | undefined {
  return (['check', 'stop'] as const).find(request => bytes.toString() === requestText(tunnel, request));
}

/** Sends the proof of identity at once, and then the result: empty on success, or the error message. */
export async function sendControlResponse(
  tunnel: Tunnel,
  socket: Socket,
  work: Promise<string | undefined>,
): Promise<void> {
  socket.write(proof(tunnel, 'answer'));
  socket.end(`${(await work) ?? ''}\0`);
}

export function sendControlRequest(tunnel: Tunnel, request: ControlRequest): Promise<TunnelStatus> {
  const greeting = proof(tunnel, 'answer');
  const socket = connect({host: '127.0.0.1', port: tunnel.port, timeout: GREETING_TIMEOUT_MS});
  let connected = false;
  let received = '';
  socket.setEncoding('utf8').write(requestText(tunnel, request));
  socket.on('connect', () => (connected = true)).on('timeout', () => socket.destroy());
  socket.on('data', (text: string) => {
    received += text;
    if (received.startsWith(greeting)) socket.setTimeout(ANSWER_TIMEOUT_MS);
    else if (!greeting.startsWith(received)) socket.destroy();
  });
  return new Promise(resolve =>
    socket
      .on('error', () => {})
      .on('close', () => {
        const message = received.slice(greeting.length, -1);
        if (!received.startsWith(greeting)) resolve({state: connected ? 'taken' : 'absent'});
        else if (!received.endsWith('\0')) resolve({state: 'absent'});
        else resolve(message ? {state: 'failed', message} : {state: 'ready'});
      }),
  );
}

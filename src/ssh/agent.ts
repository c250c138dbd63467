// The ssh-agent protocol. ssh2's own client and server drop the certificates and security keys that an agent lists.
import {sign} from 'node:crypto';
import {once} from 'node:events';
import {connect, createServer, type Socket} from 'node:net';
import type {ParsedKey} from 'ssh2';
import {strings, uint32, WireReader} from './wire.ts';

const [FAILURE, LIST, LIST_REPLY, SIGN, SIGN_REPLY] = [5, 11, 12, 13, 14];
const RSA_SHA2_512 = 4;
const LIST_TIMEOUT_MS = 10_000;

const message = (type: number, ...fields: Buffer[]) => Buffer.concat([Buffer.of(type), ...fields]);

async function* readMessages(socket: Socket): AsyncGenerator<Buffer> {
  let pending = Buffer.alloc(0);
  for await (const chunk of socket as AsyncIterable<Buffer>) {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= 4 && pending.length >= 4 + pending.readUInt32BE()) {
      const end = 4 + pending.readUInt32BE();
      yield pending.subarray(4, end);
      pending = pending.subarray(end);
    }
  }
}

async function ask(agent: string, request: Buffer, signal: AbortSignal): Promise<Buffer> {
  const socket = connect({path: agent, signal});
  socket.write(strings(request));
  for await (const reply of readMessages(socket)) return reply;
  throw new Error('ssh-agent closed the connection.');
}

/** The public keys and certificates that an agent holds. */
export async function listIdentities(agent: string): Promise<Buffer[]> {
  const reply = await ask(agent, message(LIST), AbortSignal.timeout(LIST_TIMEOUT_MS));
  if (reply[0] !== LIST_REPLY) throw new Error('ssh-agent refused to list its keys.');
  const reader = new WireReader(reply.subarray(1));
  return Array.from({length: reader.uint32()}, () => {
    const [blob, _comment] = [reader.string(), reader.string()];
    return blob;
  });
}

/** An unsigned integer in its shortest form, with a leading zero where it would look negative. */
function mpint(bytes: Buffer): Buffer {
  const digits = bytes.subarray(bytes.findIndex(byte => byte !== 0));
  return digits.readUInt8() < 0x80 ? digits : Buffer.concat([Buffer.of(0), digits]);
}

function signatureOf(key: ParsedKey, data: Buffer, flags: number): Buffer {
  const pem = key.getPrivatePEM();
  if (key.type === 'ssh-ed25519') return strings(key.type, sign(null, data, pem));
  if (key.type === 'ssh-rsa') {
    const bits = flags & RSA_SHA2_512 ? 512 : 256;
    return strings(`rsa-sha2-${bits}`, sign(`sha${bits}`, data, pem));
  }
  const hash = `sha${key.type.slice(-3).replace('521', '512')}`;
  const pair = sign(hash, data, {key: pem, dsaEncoding: 'ieee-p1363'});
  return strings(key.type, strings(mpint(pair.subarray(0, pair.length / 2)), mpint(pair.subarray(pair.length / 2))));
}

/**
 * Lets ssh sign with keys that are only in this process's memory. ssh takes one agent, so the identities of the user's
 * own are served too. Returns a function that stops it.
 */
export async function serveAgent(path: string, keys: ParsedKey[], userAgent: string | undefined): Promise<() => void> {
  const stopped = new AbortController();

  async function answer(request: Buffer): Promise<Buffer> {
    if (request[0] === LIST) {
      const blobs = [...keys.map(key => key.getPublicSSH()), ...(userAgent ? await listIdentities(userAgent) : [])];
      const distinct = blobs.filter((blob, index) => blobs.findIndex(other => other.equals(blob)) === index);
      return message(LIST_REPLY, uint32(distinct.length), ...distinct.map(blob => strings(blob, '')));
    }
    if (request[0] !== SIGN) return message(FAILURE);
    const reader = new WireReader(request.subarray(1));
    const [blob, data, flags] = [reader.string(), reader.string(), reader.uint32()];
    const key = keys.find(each => each.getPublicSSH().equals(blob));
    if (key) return message(SIGN_REPLY, strings(signatureOf(key, data, flags)));
    return userAgent ? ask(userAgent, request, stopped.signal) : message(FAILURE);
  }

  async function serve(socket: Socket): Promise<void> {
    stopped.signal.addEventListener('abort', () => socket.destroy());
    for await (const request of readMessages(socket)) {
      socket.write(strings(await answer(request).catch(() => message(FAILURE))));
    }
  }

  const server = createServer(socket => void serve(socket).catch(() => socket.destroy()));
  await once(server.listen({path, signal: stopped.signal}), 'listening');
  return () => stopped.abort();
}

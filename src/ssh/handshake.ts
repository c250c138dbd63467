// One attempt to reach a host with ssh2, check its key and log in.
import {spawn} from 'node:child_process';
import {connect} from 'node:net';
import {Duplex} from 'node:stream';
import ssh2, {type Client, type ServerHostKeyAlgorithm} from 'ssh2';
import {errorCodeOf} from '../base/errors.ts';
import {lastLines, SshError} from './errors.ts';
import type {AuthOptions} from './keyring.ts';
import {hostKeyOf, type HostKey} from './known-hosts.ts';
import {
  AGENT_REFUSED,
  authenticationError,
  THROTTLED_BANNER,
  throttledError,
  timedOut,
  unreachable,
} from './login-errors.ts';
import {streamOf} from './process-stream.ts';
import type {Route, SshEnvironment} from './route.ts';
import {Ssh2Login} from './ssh2-login.ts';

export interface HandshakeOptions {
  /** The types of the host's known keys. A host has several keys, and must be asked for one of these types. */
  keyTypes: string[];
  verifyHostKey: (key: HostKey) => Error | undefined;
  auth: AuthOptions;
}

const ALGORITHMS: ServerHostKeyAlgorithm[] = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ecdsa-sha2-nistp384',
  'ecdsa-sha2-nistp521',
  'rsa-sha2-512',
  'rsa-sha2-256',
];

const NETWORK_ERRORS: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was reset',
  EHOSTUNREACH: 'there is no route to the host',
  ENETUNREACH: 'there is no route to its network',
  ENOTFOUND: 'its name does not resolve',
  EAI_AGAIN: 'its name could not be looked up',
};

const KEEPALIVE_MS = 10_000;
const IDLE_TIMEOUT_MS = 40_000;
const IDLE_CHECK_MS = 5000;

/** ssh2 and the host share no key exchange, host key type or cipher. No login has been attempted. */
export class NoCommonAlgorithm extends SshError {}

export function openSocket({hostname, port, proxyCommand}: Route, env: SshEnvironment): Duplex {
  // Without noDelay every command waits 40 ms for an acknowledgement.
  if (!proxyCommand) return connect({host: hostname, port, noDelay: true});
  const proxy = spawn('/bin/sh', ['-c', `exec ${proxyCommand}`], {env});
  let output = '';
  proxy.stderr.on('data', (chunk: Buffer) => (output = lastLines(`${output}\n${chunk.toString()}`, 3)));
  const socket = streamOf(proxy).once('close', () => proxy.stderr.destroy());
  proxy.on('error', error => socket.destroy(error));
  proxy.on('close', () => socket.destroy(new Error(`ProxyCommand ended${output && ` (${output})`}`)));
  return socket;
}

/** A jump host's channel as a socket. Unlike the channel, it closes without waiting for that host to agree. */
export function socketOver(channel: Duplex): Duplex {
  const push = (chunk: Buffer) => socket.push(chunk) || channel.pause();
  const socket = new Duplex({
    read: () => channel.resume(),
    writev(writes, done) {
      const bytes = Buffer.concat(writes.map(({chunk}: {chunk: Buffer}) => chunk));
      // Deferred: ssh2 writes while it encrypts, and all its ChaCha20 connections share one buffer for the nonce.
      process.nextTick(() => channel.write(bytes, () => done()));
    },
    destroy(error, done) {
      channel.off('data', push).destroy().resume();
      done(error);
    },
  });
  channel.on('data', push).on('end', () => socket.push(null));
  channel.on('error', () => socket.destroy());
  return socket;
}

/** ssh2 counts only replies to its keep-alives, which wait behind any upload. Like OpenSSH, count any byte received. */
function onIdleTimeout(socket: Duplex, onTimeout: () => void): void {
  let idleMs = 0;
  const timer = setInterval(() => (idleMs += IDLE_CHECK_MS) >= IDLE_TIMEOUT_MS && onTimeout(), IDLE_CHECK_MS).unref();
  socket.on('data', () => (idleMs = 0)).once('close', () => clearInterval(timer));
}

/**
 * After a login ssh2 has an OpenSSH server sign with each of its host keys, for an event that nodepool does not use.
 * That costs both ends milliseconds. ssh2 has no option for it, but uses no extension of a server it cannot identify.
 */
function skipHostKeyProofs(client: Client): void {
  Object.assign(client, {_remoteVer: undefined});
}

function toSshError(error: Error & {level?: string}, route: Route, auth: AuthOptions): SshError {
  if (error.level === 'client-authentication' || /too many authentication/i.test(error.message)) {
    return authenticationError(route, auth, error.message);
  }
  if (/no matching/.test(error.message)) return new NoCommonAlgorithm('settings', `${error.message}.`);
  if (error.level !== 'client-timeout')
    return unreachable(route, NETWORK_ERRORS[errorCodeOf(error) ?? ''] ?? error.message);
  return timedOut(route);
}

export function handshake(
  socket: Duplex,
  route: Route,
  {keyTypes, verifyHostKey, auth}: HandshakeOptions,
): Promise<Ssh2Login> {
  const isKnown = (algorithm: string) => keyTypes.includes(algorithm.startsWith('rsa-') ? 'ssh-rsa' : algorithm);
  const client = new ssh2.Client();
  const problems = new Set(auth.problems);
  let hostKey: HostKey | undefined;
  const disconnect = () => {
    client.end();
    socket.destroy();
  };

  return new Promise((resolve, reject) => {
    const fail = (error: Error) => {
      reject(error);
      setImmediate(disconnect);
    };
    client.on('error', error => {
      // When the agent will not sign with one key, ssh2 goes on to the next.
      if (error.level === 'agent') problems.add(AGENT_REFUSED);
      else fail(toSshError(error, route, {...auth, problems: [...problems]}));
    });
    client.once('close', () => reject(unreachable(route, 'the host closed the connection')));
    // When a host disconnects, a jump host leaves our side open, and ssh2 stops its timers and waits forever.
    client.once('end', disconnect);
    client.once('ready', () => {
      skipHostKeyProofs(client);
      onIdleTimeout(socket, disconnect);
      if (hostKey) resolve(new Ssh2Login(client, hostKey, disconnect));
    });
    client.connect({
      sock: socket,
      username: route.user,
      // Like ssh, ask first for no credential, which Tailscale SSH grants. sshd does not count that as a failure.
      authHandler: [{type: 'none', username: route.user}, ...auth.methods],
      algorithms: {serverHostKey: ALGORITHMS.toSorted((a, b) => Number(isKnown(b)) - Number(isKnown(a)))},
      readyTimeout: route.connectTimeoutMs,
      keepaliveInterval: KEEPALIVE_MS,
      keepaliveCountMax: Infinity,
      hostVerifier(blob: Buffer) {
        hostKey = hostKeyOf(route.knownAs, blob);
        const error = verifyHostKey(hostKey);
        if (error) fail(error);
        return !error;
      },
    });
    // ssh2 has paused the socket by now, so this listener takes no bytes away from it.
    socket.once('data', (first: Buffer) => THROTTLED_BANNER.test(first.toString('latin1')) && fail(throttledError()));
  });
}

// An authenticated connection. ssh2 provides it by default, and the system's OpenSSH where ssh2 cannot log in.
import type {Duplex, Readable} from 'node:stream';
import type {ReadStream, WriteStream} from 'node:tty';
import {SshError} from './errors.ts';
import type {PresentedKey} from './known-hosts.ts';

export interface SshLogin {
  hostKey: PresentedKey;
  /** The fingerprints of the known keys and authorities, one of which the host has matched. */
  verifiedBy: string[];
  exec(command: string): Promise<Channel>;
  /** Runs the command, or else the login shell, on the local terminal. Returns its exit code as `Channel.exited` does. */
  attach(command: string | undefined, terminal: Terminal): Promise<number | undefined>;
  forward(address: string, port: number): Promise<Duplex>;
  onClose(listener: () => void): void;
  /** Ends the connection at once, whether or not the host still answers. */
  disconnect(): void;
}

export interface Channel {
  /** The command's stdin and stdout. Destroying it closes the channel. */
  stream: Duplex;
  stderr: Readable;
  /** The exit code, or undefined if the connection was lost. Never rejects. */
  exited: Promise<number | undefined>;
}

export interface Terminal {
  stdin: ReadStream;
  stdout: WriteStream;
  /** The value of TERM. */
  term: string;
}

export const connectionLost = () => new SshError('unreachable', 'the connection was lost.');

export const forwardingFailed = (address: string, port: number, reason: string) =>
  new SshError('forwarding', `cannot reach ${address} port ${port} from there (${reason}).`);

export function forwardingForbidden(address: string, port: number): SshError {
  const hint = 'Allow it with AllowTcpForwarding and PermitOpen in sshd_config, and in the options of the key.';
  return new SshError('forwarding-forbidden', `sshd forbids forwarding to ${address} port ${port}. ${hint}`);
}

export class SessionRefused extends SshError {
  constructor() {
    super('failed', 'sshd refused to open a session. Check its MaxSessions.');
  }
}

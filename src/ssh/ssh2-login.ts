// Commands, terminals and port forwards over an ssh2 client.
import type {Duplex} from 'node:stream';
import type {Client, ClientCallback, ClientChannel} from 'ssh2';
import {messageOf} from '../base/errors.ts';
import {isRecord} from '../base/json.ts';
import {SshError} from './errors.ts';
import type {HostKey} from './known-hosts.ts';
import {
  connectionLost,
  forwardingFailed,
  forwardingForbidden,
  SessionRefused,
  type Channel,
  type SshLogin,
  type Terminal,
} from './login.ts';

const ADMINISTRATIVELY_PROHIBITED = 1;
/** A shell's convention for a process that a signal ended, without the number, which differs between systems. */
const KILLED = 128;

/** The reason that sshd gave for not opening a channel; none if the connection itself failed. */
const openFailureCodeOf = (error: unknown) =>
  isRecord(error) && typeof error.reason === 'number' ? error.reason : undefined;

function openChannel(request: (done: ClientCallback) => void): Promise<ClientChannel> {
  return new Promise((resolve, reject) => request((error, channel) => (error ? reject(error) : resolve(channel))));
}

function openSession(request: (done: ClientCallback) => void): Promise<ClientChannel> {
  return openChannel(request).catch((error: unknown) => {
    if (/pseudo-terminal/.test(messageOf(error))) {
      const hint = 'Check its PermitTTY, and the options of the key.';
      throw new SshError('failed', `sshd refused to allocate a terminal. ${hint}`);
    }
    throw openFailureCodeOf(error) === undefined ? connectionLost() : new SessionRefused();
  });
}

function waitForExit(channel: ClientChannel): Promise<number | undefined> {
  return new Promise(resolve =>
    channel.once('close', (code?: number | null) => {
      // sshd sends the exit code ahead of the last output, and ssh2 ends the streams of a lost connection normally.
      const closedCleanly = isRecord(channel.outgoing) && channel.outgoing.state === 'closed';
      if (closedCleanly) resolve(code === null ? KILLED : code);
      else resolve(undefined);
    }),
  );
}

export class Ssh2Login implements SshLogin {
  readonly hostKey: HostKey;
  readonly verifiedBy: string[];
  readonly disconnect: () => void;
  readonly #client: Client;
  #hasDisabledNagle = false;

  constructor(client: Client, hostKey: HostKey, disconnect: () => void) {
    this.#client = client;
    this.hostKey = hostKey;
    this.verifiedBy = [hostKey.fingerprint];
    this.disconnect = disconnect;
  }

  async exec(command: string): Promise<Channel> {
    const channel = await openSession(done => this.#client.exec(command, done));
    return {stream: channel, stderr: channel.stderr, exited: waitForExit(channel)};
  }

  async attach(command: string | undefined, {stdin, stdout, term}: Terminal): Promise<number | undefined> {
    const pty = {term, rows: stdout.rows, cols: stdout.columns};
    const channel = await openSession(done =>
      command === undefined ? this.#client.shell(pty, done) : this.#client.exec(command, {pty}, done),
    );
    const resize = () => channel.setWindow(stdout.rows, stdout.columns, 0, 0);
    stdout.on('resize', resize);
    channel.on('error', () => {});
    stdin.setRawMode(true).pipe(channel).pipe(stdout);
    try {
      return await waitForExit(channel);
    } finally {
      stdout.off('resize', resize);
      stdin.setRawMode(false).unpipe(channel).pause();
    }
  }

  forward(address: string, port: number): Promise<Duplex> {
    return openChannel(done => this.#client.forwardOut('127.0.0.1', 0, address, port, done)).catch((error: unknown) => {
      if (openFailureCodeOf(error) === undefined) throw connectionLost();
      if (openFailureCodeOf(error) === ADMINISTRATIVELY_PROHIBITED) throw forwardingForbidden(address, port);
      throw forwardingFailed(address, port, messageOf(error).replace(/^.*failure: /, ''));
    });
  }

  onClose(listener: () => void): void {
    this.#client.on('error', listener).once('end', listener).once('close', listener);
  }

  /** sshd turns Nagle's delay off only once a session starts. A jump host that allows no session is merely slower. */
  disableNagle(): void {
    if (this.#hasDisabledNagle) return;
    this.#hasDisabledNagle = true;
    this.#client.exec('true', (error, channel) => error || channel.resume().end());
  }
}

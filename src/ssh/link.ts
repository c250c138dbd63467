// The one connection to a host, made on first use and again after it drops.
import type {Duplex} from 'node:stream';
import pLimit, {type LimitFunction} from 'p-limit';
import type {Client, ClientCallback, ClientChannel} from 'ssh2';
import type {Clock} from '../base/clock.ts';
import {messageOf} from '../base/errors.ts';
import {isRecord} from '../base/json.ts';
import {retry} from '../base/retry.ts';
import {isUnreachable, SshError} from './errors.ts';
import {handshake, openSocket, socketOver, unreachable, type HandshakeOptions, type SshLogin} from './handshake.ts';
import type {Keyring} from './keyring.ts';
import type {HostKey} from './known-hosts.ts';
import type {Route, SshEnvironment} from './route.ts';
import type {HostKeyTrust} from './trust.ts';

/** Shared by all the links of a run. */
export interface LinkContext {
  env: SshEnvironment;
  clock: Clock;
  trust: HostKeyTrust;
  keyring: Keyring;
  /** Limits concurrent handshakes, so that none times out while waiting for the CPU. */
  handshakes: LimitFunction;
  /** The run is over: work that is still in progress must not reconnect. */
  closed: boolean;
}

const CONNECT_RETRY_DELAYS_MS = [250, 1000];
const SESSION_RETRY_DELAYS_MS = [20, 100, 500, 1000, 2000, 4000];
const ADMINISTRATIVELY_PROHIBITED = 1;

/** The reason that sshd gave for not opening a channel; none if the connection itself failed. */
const openFailureCodeOf = (error: unknown) =>
  isRecord(error) && typeof error.reason === 'number' ? error.reason : undefined;

export const connectionLost = () => new SshError('unreachable', 'the connection was lost.');

export class Link {
  readonly route: Route;
  /** sshd allows ten sessions, but frees each one a little after we see it close. */
  readonly commands = pLimit(4);
  readonly #jump: Link | undefined;
  readonly #context: LinkContext;
  #login: Promise<SshLogin> | undefined;
  #socket: Duplex | undefined;
  #hasOpenedSession = false;

  constructor(route: Route, jump: Link | undefined, context: LinkContext) {
    this.route = route;
    this.#jump = jump;
    this.#context = context;
  }

  login(): Promise<SshLogin> {
    if (this.#login) return this.#login;
    if (this.#context.closed) return Promise.reject(new SshError('failed', 'the run has ended.'));
    const isCurrent = () => this.#login === login;
    const forget = () => {
      if (isCurrent()) this.#login = undefined;
    };
    const login: Promise<SshLogin> = this.#logIn(isCurrent);
    login.then(({client}) => client.on('error', forget).once('end', forget).once('close', forget), forget);
    return (this.#login = login);
  }

  disconnect(): void {
    const login = this.#login;
    this.#login = undefined;
    // This runs after the disconnect below, and aborts a handshake that is still in progress.
    const socket = this.#socket;
    if (login) setImmediate(() => socket?.destroy());
    login?.then(
      ({disconnect}) => disconnect(),
      () => {},
    );
  }

  /** The trusted keys of its jump hosts, then its own. */
  trustedKeysOnRoute(): HostKey[] {
    const {trust} = this.#context;
    const keys = trust.expected(this.route)?.keys.filter(key => !trust.revocationError(this.route, key)) ?? [];
    return [...(this.#jump?.trustedKeysOnRoute() ?? []), ...keys];
  }

  /** Fetches the key that the host presents, trusted or not, without logging in. */
  async scan(): Promise<HostKey> {
    const seen = new Error('The key has been seen.');
    let presented: HostKey | undefined;
    const verifyHostKey = (key: HostKey) => ((presented = key), seen);
    const auth = {methods: [], sources: [], problems: []};
    const error = await this.#connect({verifyHostKey, auth}, () => true).catch((thrown: unknown) => thrown);
    if (!presented) throw error;
    return presented;
  }

  async #logIn(isWanted: () => boolean): Promise<SshLogin> {
    const {trust, keyring} = this.#context;
    const auth = await keyring.authOptionsFor(this.route);
    this.#hasOpenedSession = false;
    return this.#connect({verifyHostKey: key => trust.verifyHostKey(this.route, key), auth}, isWanted);
  }

  async #connect(options: Omit<HandshakeOptions, 'keyTypes'>, isWanted: () => boolean): Promise<SshLogin> {
    const {clock, trust, handshakes} = this.#context;
    const keyTypes = trust.expected(this.route)?.keys.map(key => key.type) ?? [];
    const deadline = clock.now() + this.route.connectTimeoutMs;
    const retryIf = (error: unknown, attempt: number) =>
      isUnreachable(error) &&
      !(error instanceof JumpLoginError) &&
      isWanted() &&
      (attempt === 1 || clock.now() <= deadline);
    return retry(clock, {delaysMs: CONNECT_RETRY_DELAYS_MS, retryIf}, async attempt => {
      if (attempt > 1 && !isWanted()) throw connectionLost();
      await this.#connectJumpHost();
      const socket = this.#jump && (await this.#socketThrough(this.#jump));
      return handshakes(() => {
        if (!isWanted()) {
          socket?.destroy();
          throw connectionLost();
        }
        this.#socket = socket ?? openSocket(this.route, this.#context.env);
        return handshake(this.#socket, this.route, {...options, keyTypes});
      });
    });
  }

  async #connectJumpHost(): Promise<void> {
    const jump = this.#jump;
    if (!jump) return;
    const {client} = await jump.login().catch((error: unknown) => {
      if (!(error instanceof SshError)) throw error;
      throw new JumpLoginError(error.kind, `jump host ${jump.route.address}: ${error.reason}`);
    });
    if (jump.#hasOpenedSession) return;
    jump.#hasOpenedSession = true;
    // sshd turns Nagle's delay off only once a session starts. A host that allows no session is merely slower.
    client.exec('true', (error, channel) => error || channel.resume().end());
  }

  async #socketThrough(jump: Link): Promise<Duplex> {
    try {
      return socketOver(await jump.forward(this.route.hostname, this.route.port, this.route.connectTimeoutMs));
    } catch (error) {
      const cause = `jump host ${jump.route.address}: ${messageOf(error)}`;
      if (error instanceof ForwardingForbidden) throw new SshError('forwarding-forbidden', cause);
      throw unreachable(this.route, cause.replace(/\.$/, ''));
    }
  }

  /** A channel, and the login that it belongs to. Retries while the host is at its MaxSessions limit. */
  session(request: (client: Client, done: ClientCallback) => void): Promise<SshLogin & {channel: ClientChannel}> {
    const retryIf = (error: unknown) => error instanceof SessionRefused;
    return retry(this.#context.clock, {delaysMs: SESSION_RETRY_DELAYS_MS, retryIf}, async () => {
      const login = await this.login();
      try {
        return {...login, channel: await this.#channel(done => request(login.client, done))};
      } catch (error) {
        if (/pseudo-terminal/.test(messageOf(error))) {
          throw new SshError(
            'failed',
            'sshd refused to allocate a terminal. Check its PermitTTY, and the options of the key.',
          );
        }
        throw openFailureCodeOf(error) === undefined ? connectionLost() : new SessionRefused();
      }
    });
  }

  async forward(address: string, port: number, timeoutMs = this.route.connectTimeoutMs): Promise<Duplex> {
    const {client} = await this.login();
    const opening = this.#channel(done => client.forwardOut('127.0.0.1', 0, address, port, done));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new SshError('unreachable', `no answer from ${address} port ${port}.`));
        opening.then(
          channel => channel.destroy(),
          () => {},
        );
      }, timeoutMs);
      const toSshError = (error: unknown) => {
        if (openFailureCodeOf(error) === undefined) return connectionLost();
        if (openFailureCodeOf(error) === ADMINISTRATIVELY_PROHIBITED) return new ForwardingForbidden(address, port);
        const reason = messageOf(error).replace(/^.*failure: /, '');
        return new SshError('forwarding', `cannot reach ${address} port ${port} from there (${reason}).`);
      };
      void opening.then(resolve, error => reject(toSshError(error))).finally(() => clearTimeout(timer));
    });
  }

  #channel(request: (done: ClientCallback) => void): Promise<ClientChannel> {
    return new Promise((resolve, reject) => request((error, channel) => (error ? reject(error) : resolve(channel))));
  }
}

/** The jump host's own link has already retried the login. */
class JumpLoginError extends SshError {}

class SessionRefused extends SshError {
  constructor() {
    super('failed', 'sshd refused to open a session. Check its MaxSessions.');
  }
}

class ForwardingForbidden extends SshError {
  constructor(address: string, port: number) {
    const hint = 'Allow it with AllowTcpForwarding and PermitOpen in sshd_config, and in the options of the key.';
    super('forwarding-forbidden', `sshd forbids forwarding to ${address} port ${port}. ${hint}`);
  }
}

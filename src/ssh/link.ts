// The one connection to a host, made on first use and again after it drops.
import type {Duplex} from 'node:stream';
import pLimit, {type LimitFunction} from 'p-limit';
import type {Client, ClientCallback, ClientChannel} from 'ssh2';
import type {Clock} from '../base/clock.ts';
import {messageOf} from '../base/errors.ts';
import {isRecord} from '../base/json.ts';
import {retry} from '../base/retry.ts';
import {isUnreachable, SshError} from './errors.ts';
import {handshake, openSocket, socketOver, unreachable, type Expectations, type Login} from './handshake.ts';
import type {Keyring} from './keyring.ts';
import type {HostKey} from './known-hosts.ts';
import type {Route, SshEnvironment} from './route.ts';
import type {HostKeyTrust} from './trust.ts';

/** What all the links of a run share. */
export interface Network {
  env: SshEnvironment;
  clock: Clock;
  trust: HostKeyTrust;
  keyring: Keyring;
  /** Bounds the handshakes under way, so that none runs out of time merely waiting for the processor. */
  handshakes: LimitFunction;
  /** The run is over: work that is still under way must not connect again. */
  closed: boolean;
}

const CONNECT_RETRY_DELAYS_MS = [250, 1000];
const SESSION_RETRY_DELAYS_MS = [20, 100, 500, 1000, 2000, 4000];
const ADMINISTRATIVELY_PROHIBITED = 1;

/** The reason that sshd gave for not opening a channel; none if the connection itself failed. */
const refusalOf = (error: unknown) => (isRecord(error) && typeof error.reason === 'number' ? error.reason : undefined);

export const connectionLost = () => new SshError('unreachable', 'the connection was lost.');

export class Link {
  readonly route: Route;
  /** sshd allows ten sessions, but frees each one a little after we see it close. */
  readonly commands = pLimit(4);
  readonly #jump: Link | undefined;
  readonly #network: Network;
  #login: Promise<Login> | undefined;
  #socket: Duplex | undefined;
  #warmed = false;

  constructor(route: Route, jump: Link | undefined, network: Network) {
    this.route = route;
    this.#jump = jump;
    this.#network = network;
  }

  login(): Promise<Login> {
    if (this.#login) return this.#login;
    if (this.#network.closed) return Promise.reject(new SshError('failed', 'the run has ended.'));
    const isCurrent = () => this.#login === login;
    const forget = () => {
      if (isCurrent()) this.#login = undefined;
    };
    const login: Promise<Login> = this.#logIn(isCurrent);
    login.then(({client}) => client.on('error', forget).once('end', forget).once('close', forget), forget);
    return (this.#login = login);
  }

  disconnect(): void {
    const login = this.#login;
    this.#login = undefined;
    // After hangUp has had its turn, this ends a handshake that is still under way.
    const socket = this.#socket;
    if (login) setImmediate(() => socket?.destroy());
    login?.then(
      ({hangUp}) => hangUp(),
      () => {},
    );
  }

  /** The trusted keys of its jump hosts, then its own. */
  keysOnTheWay(): HostKey[] {
    const {trust} = this.#network;
    const keys = trust.expected(this.route)?.keys.filter(key => !trust.revocation(this.route, key)) ?? [];
    return [...(this.#jump?.keysOnTheWay() ?? []), ...keys];
  }

  /** The key that the host shows, believed or not. Nothing is sent to the host. */
  async scan(): Promise<HostKey> {
    const seen = new Error('The key has been seen.');
    let shown: HostKey | undefined;
    const objection = (key: HostKey) => ((shown = key), seen);
    const logins = {methods: [], sources: [], problems: []};
    const error = await this.#dial({objection, logins}, () => true).catch((thrown: unknown) => thrown);
    if (!shown) throw error;
    return shown;
  }

  async #logIn(isWanted: () => boolean): Promise<Login> {
    const {trust, keyring} = this.#network;
    const logins = await keyring.loginsFor(this.route);
    this.#warmed = false;
    return this.#dial({objection: key => trust.objection(this.route, key), logins}, isWanted);
  }

  async #dial(expectations: Omit<Expectations, 'keyTypes'>, isWanted: () => boolean): Promise<Login> {
    const {clock, trust, handshakes} = this.#network;
    const keyTypes = trust.expected(this.route)?.keys.map(key => key.type) ?? [];
    const deadline = clock.now() + this.route.connectTimeoutMs;
    const retryIf = (error: unknown, attempt: number) =>
      isUnreachable(error) &&
      !(error instanceof JumpLoginError) &&
      isWanted() &&
      (attempt === 1 || clock.now() <= deadline);
    return retry(clock, {delaysMs: CONNECT_RETRY_DELAYS_MS, retryIf}, async attempt => {
      if (attempt > 1 && !isWanted()) throw connectionLost();
      await this.#reachJump();
      const socket = this.#jump && (await this.#socketThrough(this.#jump));
      return handshakes(() => {
        if (!isWanted()) {
          socket?.destroy();
          throw connectionLost();
        }
        this.#socket = socket ?? openSocket(this.route, this.#network.env);
        return handshake(this.#socket, this.route, {...expectations, keyTypes});
      });
    });
  }

  async #reachJump(): Promise<void> {
    const jump = this.#jump;
    if (!jump) return;
    const {client} = await jump.login().catch((error: unknown) => {
      if (!(error instanceof SshError)) throw error;
      throw new JumpLoginError(error.kind, `jump host ${jump.route.address}: ${error.reason}`);
    });
    if (jump.#warmed) return;
    jump.#warmed = true;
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

  /** A channel, and the login that it belongs to. A host that is short of sessions is given time to free one. */
  session(request: (client: Client, done: ClientCallback) => void): Promise<Login & {channel: ClientChannel}> {
    const retryIf = (error: unknown) => error instanceof SessionRefused;
    return retry(this.#network.clock, {delaysMs: SESSION_RETRY_DELAYS_MS, retryIf}, async () => {
      const login = await this.login();
      try {
        return {...login, channel: await this.#channel(done => request(login.client, done))};
      } catch (error) {
        if (/pseudo-terminal/.test(messageOf(error))) {
          throw new SshError('failed', 'sshd gives no terminal. Check its PermitTTY, and the options of the key.');
        }
        throw refusalOf(error) === undefined ? connectionLost() : new SessionRefused();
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
      const explain = (error: unknown) => {
        if (refusalOf(error) === undefined) return connectionLost();
        if (refusalOf(error) === ADMINISTRATIVELY_PROHIBITED) return new ForwardingForbidden(address, port);
        const said = messageOf(error).replace(/^.*failure: /, '');
        return new SshError('forwarding', `cannot reach ${address} port ${port} from there (${said}).`);
      };
      void opening.then(resolve, error => reject(explain(error))).finally(() => clearTimeout(timer));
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
    super('failed', 'sshd will not open a session. Check its MaxSessions.');
  }
}

class ForwardingForbidden extends SshError {
  constructor(address: string, port: number) {
    const hint = 'Allow it with AllowTcpForwarding and PermitOpen in sshd_config, and in the options of the key.';
    super('forwarding-forbidden', `sshd forbids forwarding to ${address} port ${port}. ${hint}`);
  }
}

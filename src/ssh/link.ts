// The one connection to a host, made on first use and again after it drops.
import type {Duplex} from 'node:stream';
import pLimit, {type LimitFunction} from 'p-limit';
import type {Clock} from '../base/clock.ts';
import {retry} from '../base/retry.ts';
import {isUnreachable, SshError} from './errors.ts';
import {handshake, NoCommonAlgorithm, openSocket, socketOver, type HandshakeOptions} from './handshake.ts';
import {NO_CREDENTIALS, type AuthOptions, type Keyring} from './keyring.ts';
import type {HostKey} from './known-hosts.ts';
import {notForwarded} from './login-errors.ts';
import {connectionLost, SessionRefused, type SshLogin} from './login.ts';
import {logInWithOpenSsh, scanWithOpenSsh, type OpenSshAttempt, type ScanResult} from './openssh/connect.ts';
import {OpenSshLogin} from './openssh/login.ts';
import type {Route, SshEnvironment} from './route.ts';
import {Ssh2Login} from './ssh2-login.ts';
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
const HOST_CERTIFICATE = 'a host certificate';
const ALGORITHMS = 'its choice of algorithms';

export class Link {
  readonly route: Route;
  /** sshd allows ten sessions, but frees each one a little after we see it close. */
  readonly commands = pLimit(4);
  readonly #jump: Link | undefined;
  readonly #context: LinkContext;
  #login: Promise<SshLogin> | undefined;
  #abortHandshake: (() => void) | undefined;
  /** Why this link uses OpenSSH. Once it does, it always does. */
  #openSshReason: string | undefined;
  /** A second connection to a jump host that ssh2 serves, for the hosts behind it that need OpenSSH. */
  #openSshTwin: Link | undefined;

  constructor(route: Route, jump: Link | undefined, context: LinkContext) {
    this.route = route;
    this.#jump = jump;
    this.#context = context;
    this.#openSshReason = route.openSshOption && `${route.openSshOption} in ssh's config`;
  }

  login(): Promise<SshLogin> {
    if (this.#login) return this.#login;
    if (this.#context.closed) return Promise.reject(new SshError('failed', 'the run has ended.'));
    const isCurrent = () => this.#login === login;
    const forget = () => {
      if (isCurrent()) this.#login = undefined;
    };
    const login: Promise<SshLogin> = this.#logIn(isCurrent);
    login.then(established => established.onClose(forget), forget);
    return (this.#login = login);
  }

  disconnect(): void {
    const login = this.#login;
    this.#login = undefined;
    // This runs after the disconnect below, and aborts a handshake that is still in progress.
    if (login && this.#abortHandshake) setImmediate(this.#abortHandshake);
    login?.then(
      established => established.disconnect(),
      () => {},
    );
    this.#openSshTwin?.disconnect();
  }

  /** The known_hosts entries that its jump hosts need, then its own. */
  trustedKeysOnRoute(): HostKey[] {
    const {keys, authorities, revoked} = this.#context.trust.trustedKeys(this.route);
    const own = [...keys, ...authorities, ...(authorities.length > 0 ? revoked : [])];
    return [...(this.#jump?.trustedKeysOnRoute() ?? []), ...own];
  }

  /** Fetches the key that the host presents, trusted or not, without logging in. */
  async scan(): Promise<ScanResult> {
    const trusted = this.#context.trust.trustedKeys(this.route);
    const withOpenSsh = (reason: string) =>
      this.#connectOpenSsh(
        reason,
        attempt => scanWithOpenSsh(attempt, trusted),
        () => true,
      );
    const reason = this.#openSshReason ?? (trusted.authorities.length > 0 ? HOST_CERTIFICATE : undefined);
    if (reason) return withOpenSsh(reason);

    const seen = new Error('The key has been seen.');
    let presented: HostKey | undefined;
    const verifyHostKey = (key: HostKey) => ((presented = key), seen);
    const error = await this.#connectSsh2({verifyHostKey, auth: NO_CREDENTIALS}, () => true).catch(
      (thrown: unknown) => thrown,
    );
    if (presented) return {key: presented};
    if (error instanceof NoCommonAlgorithm) return withOpenSsh(ALGORITHMS);
    throw error;
  }

  /** Why ssh2 will not do, as far as that is known without connecting. */
  async #findOpenSshReason(auth?: AuthOptions): Promise<string | undefined> {
    const {keys, authorities} = this.#context.trust.trustedKeys(this.route);
    if (keys.length === 0 && authorities.length > 0) this.#openSshReason ??= HOST_CERTIFICATE;
    return (this.#openSshReason ??= (auth ?? (await this.#context.keyring.authOptionsFor(this.route))).needsOpenSsh);
  }

  /** ssh2 hands over to OpenSSH only before it has offered a credential, so no login is ever tried twice. */
  async #logIn(isWanted: () => boolean): Promise<SshLogin> {
    const {trust, keyring} = this.#context;
    const auth = await keyring.authOptionsFor(this.route);
    let reason = await this.#findOpenSshReason(auth);
    if (!reason) {
      try {
        return await this.#connectSsh2({verifyHostKey: key => trust.verifyHostKey(this.route, key), auth}, isWanted);
      } catch (error) {
        const isUntrusted =
          error instanceof SshError && error.kind === 'host-key' && !(error instanceof JumpLoginError);
        if (error instanceof NoCommonAlgorithm) reason = ALGORITHMS;
        else if (isUntrusted && trust.trustedKeys(this.route).authorities.length > 0) reason = HOST_CERTIFICATE;
        else throw error;
      }
    }
    this.#openSshReason = reason;
    return this.#connectOpenSsh(reason, attempt => logInWithOpenSsh(attempt, auth), isWanted);
  }

  #withRetries<T>(isWanted: () => boolean, connect: () => Promise<T>): Promise<T> {
    const {clock} = this.#context;
    const deadline = clock.now() + this.route.connectTimeoutMs;
    const retryIf = (error: unknown, attempt: number) =>
      isUnreachable(error) &&
      !(error instanceof JumpLoginError) &&
      isWanted() &&
      (attempt === 1 || clock.now() <= deadline);
    return retry(clock, {delaysMs: CONNECT_RETRY_DELAYS_MS, retryIf}, async attempt => {
      if (attempt > 1 && !isWanted()) throw connectionLost();
      return connect();
    });
  }

  #connectSsh2(options: Omit<HandshakeOptions, 'keyTypes'>, isWanted: () => boolean): Promise<SshLogin> {
    const {trust, handshakes, env} = this.#context;
    const keyTypes = trust.acceptedKeys(this.route).map(key => key.type);
    return this.#withRetries(isWanted, async () => {
      const forwarded = this.#jump && (await this.#socketThrough(this.#jump));
      return handshakes(() => {
        if (!isWanted()) {
          forwarded?.destroy();
          throw connectionLost();
        }
        const socket = forwarded ?? openSocket(this.route, env);
        this.#abortHandshake = () => socket.destroy();
        return handshake(socket, this.route, {...options, keyTypes});
      });
    });
  }

  #connectOpenSsh<T>(
    reason: string,
    connect: (attempt: OpenSshAttempt) => Promise<T>,
    isWanted: () => boolean,
  ): Promise<T> {
    const {trust, handshakes, env} = this.#context;
    const onStart = (abort: () => void) => (isWanted() ? (this.#abortHandshake = abort) : abort());
    return this.#withRetries(isWanted, async () => {
      const link = this.#jump;
      const jump = link && (await link.#asJumpHost(link.#openSshLogin(reason)));
      return handshakes(() => {
        if (!isWanted()) throw connectionLost();
        return connect({route: this.route, env, trust, jump, reason, onStart});
      });
    });
  }

  async #openSshLogin(reason: string): Promise<OpenSshLogin> {
    const own = (await this.#findOpenSshReason()) && (await this.login());
    if (own instanceof OpenSshLogin) return own;
    this.#openSshTwin ??= new Link(this.route, this.#jump, this.#context);
    this.#openSshTwin.#openSshReason = reason;
    return this.#openSshTwin.#openSshLogin(reason);
  }

  #asJumpHost<T>(login: Promise<T>): Promise<T> {
    return login.catch((error: unknown) => {
      if (!(error instanceof SshError)) throw error;
      throw new JumpLoginError(error.kind, `jump host ${this.route.address}: ${error.reason}`);
    });
  }

  async #socketThrough(jump: Link): Promise<Duplex> {
    const login = await jump.#asJumpHost(jump.login());
    if (login instanceof Ssh2Login) login.disableNagle();
    try {
      return socketOver(await jump.forward(this.route.hostname, this.route.port, this.route.connectTimeoutMs));
    } catch (error) {
      throw error instanceof SshError ? notForwarded(this.route, error) : error;
    }
  }

  /** Opens a session on the current login. Retries while the host is at its MaxSessions limit. */
  session<T>(open: (login: SshLogin) => Promise<T>): Promise<T> {
    const retryIf = (error: unknown) => error instanceof SessionRefused;
    return retry(this.#context.clock, {delaysMs: SESSION_RETRY_DELAYS_MS, retryIf}, async () =>
      open(await this.login()),
    );
  }

  async forward(address: string, port: number, timeoutMs = this.route.connectTimeoutMs): Promise<Duplex> {
    const opening = (await this.login()).forward(address, port);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new SshError('unreachable', `no answer from ${address} port ${port}.`));
        opening.then(
          channel => channel.destroy(),
          () => {},
        );
      }, timeoutMs);
      void opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}

/** The jump host's own link has already retried the login. */
class JumpLoginError extends SshError {}

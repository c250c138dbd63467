// Runs commands, terminals and port forwards on one host.
import {Readable, type Duplex} from 'node:stream';
import type {Clock} from '../base/clock.ts';
import {formatDuration} from '../base/duration.ts';
import type {Log} from '../base/log.ts';
import type {Redactor} from '../base/redactor.ts';
import {noDelays, retry} from '../base/retry.ts';
import type {Credentials} from '../config/credentials.ts';
import {capture, type CaptureOptions} from './capture.ts';
import {destinationOf} from './destination.ts';
import {isUnreachable, lastLines, SshError} from './errors.ts';
import type {PresentedKey} from './known-hosts.ts';
import type {Link} from './link.ts';
import type {Terminal} from './login.ts';
import {forAnyLoginShell} from './quote.ts';
import {launch, type LaunchOptions, type Privilege, type SshSession, type Sudo} from './session.ts';
import {needsPassword, passwordWithheld, sudoPasswordFor, wrongPassword} from './sudo.ts';

interface OpenOptions {
  args?: readonly string[];
  as?: Privilege;
}

export interface RunOptions extends OpenOptions, CaptureOptions {
  timeoutMs?: number;
  /** In place of `timeoutMs`: the script may run for any time, as long as it prints a line this often. */
  idleTimeoutMs?: number;
  /** The script is idempotent, so it is retried if the connection drops while it runs. */
  repeatable?: boolean;
}

export interface RunResult extends Pick<SshSession, 'sudoError'> {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export interface ConnectionContext {
  credentials: Credentials;
  clock: Clock;
  log: Log;
  redactor: Redactor;
  maySendPassword(destination: string): boolean;
}

const DEFAULT_TIMEOUT_MS = 120_000;
const MAX_ATTEMPTS = 3;

export class Connection {
  readonly where: string;
  readonly #scope: string;
  readonly #findLink: () => Promise<Link>;
  readonly #context: ConnectionContext;
  #link: Link | undefined;
  /** A wrong password is not sent twice: a few failures lock the account. */
  #passwordRejection: SshError | undefined;

  constructor(address: string, scope: string, findLink: () => Promise<Link>, context: ConnectionContext) {
    this.where = `${scope} ${address}`.trim();
    this.#scope = scope;
    this.#findLink = findLink;
    this.#context = context;
  }

  hostKey(): Promise<PresentedKey> {
    return this.#withLink(async link => (await link.login()).hostKey);
  }

  /** The known_hosts lines of the host and its jump hosts. It does not connect. */
  knownHosts(): Promise<string> {
    return this.#withLink(async link =>
      link
        .trustedKeysOnRoute()
        .map(({line}) => `${line}\n`)
        .join(''),
    );
  }

  destination(): Promise<string> {
    const {credentials} = this.#context;
    return this.#withLink(async link =>
      destinationOf(link.route, (await link.login()).verifiedBy, this.#scope, credentials),
    );
  }

  /** Runs a POSIX sh script. A non-zero exit code is returned, not thrown. */
  run(script: string, options: RunOptions = {}): Promise<RunResult> {
    const {timeoutMs = DEFAULT_TIMEOUT_MS, idleTimeoutMs, repeatable = false, input} = options;
    // The host's own timeout is slightly longer, so that the client always reports the timeout first.
    const timeoutSeconds = idleTimeoutMs ? 0 : Math.ceil(timeoutMs / 1000) + 2;
    const {clock, log} = this.#context;
    let isSafeToRetry = false;
    const policy = {
      delaysMs: noDelays(MAX_ATTEMPTS - 1),
      retryIf: (error: unknown) => isSafeToRetry && isUnreachable(error),
      onRetry: () => log.warn(this.where, 'the connection was lost; connecting again'),
    };
    const runOnce = async (link: Link) => {
      // A failed login has already been retried.
      isSafeToRetry = false;
      await link.login();
      isSafeToRetry = true;
      return withTimeout(idleTimeoutMs ?? timeoutMs, async (signal, restartTimer) => {
        const session = await this.#launch(link, {script, timeoutSeconds, signal}, options);
        isSafeToRetry = repeatable && !(input instanceof Readable);
        const onLine: CaptureOptions['onLine'] = (...line) => {
          restartTimer();
          options.onLine?.(...line);
        };
        const output = await capture(session, idleTimeoutMs ? {...options, onLine} : options);
        return {...output, sudoError: session.sudoError};
      });
    };
    return this.#withLink(link => link.commands(() => retry(clock, policy, () => runOnce(link))));
  }

  /** Returns a script's stdout. A non-zero exit code is an error. */
  async output(script: string, options: RunOptions = {}): Promise<string> {
    const {exitCode, stdout, stderr} = await this.run(script, options);
    if (exitCode === 0) return stdout;
    const output = lastLines(this.#context.redactor.redact(stderr));
    throw new SshError('failed', `a command failed with exit code ${exitCode}.`, this.where, output || undefined);
  }

  /** Starts a script with no timeout. Its stdin ends when the connection does. */
  open(script: string, options: OpenOptions = {}): Promise<SshSession> {
    return this.#withLink(async link => {
      await link.login();
      return withTimeout(DEFAULT_TIMEOUT_MS, signal =>
        this.#launch(link, {script, timeoutSeconds: 0, signal}, options),
      );
    });
  }

  /** A TCP connection made from the host. */
  forward(address: string, port: number): Promise<Duplex> {
    return this.#withLink(link => link.forward(address, port));
  }

  /**
   * Runs the script, or else the login shell, on the local terminal. The script is visible to `ps` on the host.
   * Returns the exit code, or undefined if the connection was lost.
   */
  attach(script: string | undefined, terminal: Terminal): Promise<number | undefined> {
    const command = script === undefined ? undefined : forAnyLoginShell(script);
    return this.#withLink(link => link.session(login => login.attach(command, terminal)));
  }

  /** The next use connects again, as after a reboot or a change of the user's groups. */
  disconnect(): void {
    this.#link?.disconnect();
  }

  async #withLink<T>(work: (link: Link) => Promise<T>): Promise<T> {
    try {
      return await work((this.#link ??= await this.#findLink()));
    } catch (error) {
      if (!(error instanceof SshError)) throw error;
      throw new SshError(error.kind, this.#context.redactor.redact(error.reason), this.where);
    }
  }

  async #launch(link: Link, what: Pick<LaunchOptions, 'script' | 'timeoutSeconds' | 'signal'>, options: OpenOptions) {
    const {args = [], as = 'user'} = options;
    const request = {...what, args, as, sudo: this.#sudo(link)};
    const session = await launch(link, request).catch(async (error: unknown) => {
      // sudo reports that a user is not a sudoer only after it has read the password, and then exits.
      const isRefusal = error instanceof SshError && (error.kind === 'sudo-denied' || error.kind === 'sudo-locked');
      if (as !== 'root-if-possible' || !isRefusal) throw error;
      return {...(await launch(link, {...request, as: 'user'})), sudoError: error};
    });
    return {...session, sudoError: session.sudoError?.withHost(this.where)};
  }

  #sudo({route}: Link): Sudo {
    const {credentials} = this.#context;
    const password = sudoPasswordFor(route.address, this.#scope, credentials);
    return {
      password: ({verifiedBy}) => {
        if (!password) return needsPassword(route.user);
        if (this.#passwordRejection) return this.#passwordRejection;
        // sudo reads one line, so the rest would reach it as a second guess.
        if (/[\r\n]/.test(password.value)) return wrongPassword(route.user, password);
        const destination = destinationOf(route, verifiedBy, this.#scope, credentials);
        return this.#context.maySendPassword(destination) ? password.value : passwordWithheld();
      },
      rejected: () =>
        (this.#passwordRejection = password ? wrongPassword(route.user, password) : needsPassword(route.user)),
    };
  }
}

function withTimeout<T>(
  timeoutMs: number,
  work: (signal: AbortSignal, restartTimer: () => void) => Promise<T>,
): Promise<T> {
  const deadline = new AbortController();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const error = new SshError('timeout', `a command did not finish within ${formatDuration(timeoutMs)}.`);
      reject(error);
      deadline.abort(error);
    }, timeoutMs);
    void work(deadline.signal, () => timer.refresh())
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

// The SSH connections of one run.
import pLimit from 'p-limit';
import type {SshTarget} from '../config/host.ts';
import {Connection, type ConnectionContext} from './connection.ts';
import {Keyring} from './keyring.ts';
import {Link, type LinkContext} from './link.ts';
import type {ScanResult} from './openssh/connect.ts';
import {resolveRoute, type Route, type SshEnvironment} from './route.ts';
import {HostKeyTrust} from './trust.ts';

export interface SshPoolOptions extends ConnectionContext {
  /** The text of the repository's known_hosts file. */
  knownHosts: string;
  env: SshEnvironment;
}

export class SshPool {
  readonly #options: SshPoolOptions;
  readonly #linkContext: LinkContext;
  readonly #connections = new Map<string, Connection>();
  readonly #links = new Map<string, Link>();

  constructor(options: SshPoolOptions) {
    const {credentials, redactor, knownHosts, env, clock} = options;
    const {sshKey, sshKeyPassphrase, sudoPassword, sudoPasswords} = credentials;
    for (const secret of [sshKey, sshKeyPassphrase, sudoPassword, ...Object.values(sudoPasswords)])
      redactor.add(secret);
    const trust = new HostKeyTrust(knownHosts, credentials.knownHosts);
    this.#options = options;
    this.#linkContext = {
      env,
      clock,
      trust,
      keyring: new Keyring(credentials, clock, env),
      handshakes: pLimit(64),
      closed: false,
    };
  }

  /** `scope` is the host's `cluster/pool`, or its cluster. Nothing connects until the host is used. */
  host(target: SshTarget, scope: string): Connection {
    const {address, user, port, jump} = target;
    const key = JSON.stringify([address, user, port, jump, scope]);
    const findLink = async () => this.#linkTo(await resolveRoute(target, this.#linkContext.env));
    const connection = this.#connections.get(key) ?? new Connection(address, scope, findLink, this.#options);
    this.#connections.set(key, connection);
    return connection;
  }

  /** Fetches the key that a host presents, without logging in to it. Its jump hosts must be known already. */
  scan(route: Route): Promise<ScanResult> {
    return this.#linkTo(route).scan();
  }

  close(): void {
    this.#linkContext.closed = true;
    for (const link of [...this.#links.values()].reverse()) link.disconnect();
  }

  #linkTo(route: Route): Link {
    const link =
      this.#links.get(route.id) ?? new Link(route, route.jump && this.#linkTo(route.jump), this.#linkContext);
    this.#links.set(route.id, link);
    return link;
  }
}

// Verifies host keys against the known_hosts sources of a run.
import {list} from '../base/text.ts';
import {formatEndpoint} from '../config/host.ts';
import {SshError} from './errors.ts';
import {readIfPresent} from './files.ts';
import {hostKeyOf, KnownHosts, knownHostsName, type HostKey, type PresentedKey} from './known-hosts.ts';
import type {Route} from './route.ts';

interface KnownHostsSource {
  name: string;
  hosts: KnownHosts;
}

export interface TrustedKeys {
  keys: HostKey[];
  /** Any key that one of these has certified for the host's name is trusted too. */
  authorities: HostKey[];
  revoked: HostKey[];
}

export function fingerprintsOf({keys, authorities}: TrustedKeys): string[] {
  return [...keys.map(key => key.fingerprint), ...authorities.map(key => `ca:${key.fingerprint}`)].sort();
}

/** The command that accepts whatever key the host has now. */
export function replaceCommand({address, port}: Route): string {
  return `nodepool pin --replace ${formatEndpoint({address, port: port === 22 ? undefined : port})}`;
}

export class HostKeyTrust {
  readonly #explicit: KnownHostsSource[];
  readonly #files = new Map<string, KnownHostsSource>();

  constructor(pinned: string, input = '') {
    this.#explicit = [
      {name: "the repository's known_hosts file", hosts: new KnownHosts(pinned)},
      {name: 'the known-hosts input (NODEPOOL_KNOWN_HOSTS)', hosts: new KnownHosts(input)},
    ];
  }

  #sources(route: Route): KnownHostsSource[] {
    return [...this.#explicit, ...this.#ownFiles(route)];
  }

  #ownFiles(route: Route): KnownHostsSource[] {
    return route.knownHostsFiles.map(name => {
      const source = this.#files.get(name) ?? {name, hosts: new KnownHosts(readIfPresent(name))};
      this.#files.set(name, source);
      return source;
    });
  }

  /** The first source that lists a host decides, so a pin means the same on a laptop as on a runner. */
  expected(route: Route): {keys: HostKey[]; source: string} | undefined {
    for (const {name, hosts} of this.#sources(route)) {
      const keys = hosts.keysOf(route.knownAs);
      if (keys.length > 0) return {keys, source: name};
    }
    return undefined;
  }

  /**
   * Like ssh, this accepts on any port the keys that the user's own files list for port 22, unless the port has its
   * own. A different key is then unknown, not changed: the port may lead to another machine.
   */
  acceptedKeys(route: Route): HostKey[] {
    const withAnyPort = ({hosts}: KnownHostsSource) =>
      hosts
        .keysOf(route.hostname.toLowerCase())
        .map(({base64}) => hostKeyOf(route.knownAs, Buffer.from(base64, 'base64')));
    const hasAlias = route.knownAs !== knownHostsName(route.hostname, route.port);
    return this.expected(route)?.keys ?? (hasAlias ? [] : this.#ownFiles(route).flatMap(withAnyPort));
  }

  /** The first source that lists any decides, but none can override a key that an earlier source pins. */
  #authorities(route: Route): {keys: HostKey[]; source: string} | undefined {
    for (const {name, hosts} of this.#sources(route)) {
      const keys = hosts.keysOf(route.knownAs, '@cert-authority');
      if (keys.length > 0) return {keys, source: name};
      if (hosts.keysOf(route.knownAs).length > 0) return undefined;
    }
    return undefined;
  }

  trustedKeys(route: Route): TrustedKeys {
    const revoked = this.#sources(route).flatMap(({hosts}) => hosts.keysOf(route.knownAs, '@revoked'));
    const unrevoked = (keys: HostKey[] = []) => keys.filter(key => !revoked.some(({base64}) => base64 === key.base64));
    return {
      keys: unrevoked(this.acceptedKeys(route)),
      authorities: unrevoked(this.#authorities(route)?.keys),
      revoked,
    };
  }

  #revokingSource(route: Route, key: PresentedKey): string | undefined {
    return this.#sources(route).find(({hosts}) =>
      hosts.keysOf(route.knownAs, '@revoked').some(revoked => revoked.fingerprint === key.fingerprint),
    )?.name;
  }

  revocationError(route: Route, key: PresentedKey): SshError | undefined {
    const source = this.#revokingSource(route, key);
    const reason = `its host key ${key.fingerprint} is marked @revoked in ${source}. Give the host a new key.`;
    return source === undefined ? undefined : new SshError('host-key', reason);
  }

  /** Returns an error unless the key that a host presented is itself trusted. */
  verifyHostKey(route: Route, key: PresentedKey): SshError | undefined {
    if (this.acceptedKeys(route).some(known => known.fingerprint === key.fingerprint))
      return this.revocationError(route, key);
    const expected = this.expected(route);
    const presented = `${key.type} ${key.fingerprint}`;
    if (expected) {
      const pinned = list(
        expected.keys.map(known => known.fingerprint),
        {max: 3},
      );
      return new SshError(
        'host-key',
        `its host key has changed: it presents ${presented}, but ${expected.source} has ${pinned}. Another machine may be ` +
          `answering at this address. If the host was reinstalled, run "${replaceCommand(route)}".`,
      );
    }
    return new SshError('host-key', `its host key is unknown: ${presented}. ${this.#unknownKeyHint(route)}`);
  }

  #unknownKeyHint(route: Route): string {
    const pin = '"nodepool pin", check the fingerprint, and commit the known_hosts file that it writes.';
    const authorities = this.#authorities(route);
    if (!authorities) return `Run ${pin}`;
    const names = authorities.keys.map(key => {
      const source = this.#revokingSource(route, key);
      return source ? `${key.fingerprint} (marked @revoked in ${source})` : key.fingerprint;
    });
    return (
      `It has no valid certificate from the @cert-authority in ${authorities.source}, ${list(names, {conjunction: 'or'})}. ` +
      `Give it one, or run ${pin}`
    );
  }
}

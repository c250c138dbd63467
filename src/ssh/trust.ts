// Verifies host keys against the known_hosts sources of a run.
import {readFileSync} from 'node:fs';
import {list} from '../base/text.ts';
import {formatEndpoint} from '../config/host.ts';
import {SshError} from './errors.ts';
import {KnownHosts, type HostKey} from './known-hosts.ts';
import type {Route} from './route.ts';

interface KnownHostsSource {
  name: string;
  hosts: KnownHosts;
}

function readIfPresent(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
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
    const files = route.knownHostsFiles.map(name => {
      const source = this.#files.get(name) ?? {name, hosts: new KnownHosts(readIfPresent(name))};
      this.#files.set(name, source);
      return source;
    });
    return [...this.#explicit, ...files];
  }

  /** The first source that lists a host decides, so a pin means the same on a laptop as on a runner. */
  expected(route: Route): {keys: HostKey[]; source: string} | undefined {
    for (const {name, hosts} of this.#sources(route)) {
      const keys = hosts.keysOf(route.knownAs);
      if (keys.length > 0) return {keys, source: name};
    }
    return undefined;
  }

  revocationError(route: Route, key: HostKey): SshError | undefined {
    const source = this.#sources(route).find(({hosts}) =>
      hosts.keysOf(route.knownAs, '@revoked').some(revoked => revoked.base64 === key.base64),
    );
    const reason = `its host key ${key.fingerprint} is marked @revoked in ${source?.name}. Give the host a new key.`;
    return source && new SshError('host-key', reason);
  }

  /** Returns an error unless the key that a host presented is trusted. */
  verifyHostKey(route: Route, key: HostKey): SshError | undefined {
    const expected = this.expected(route);
    if (expected?.keys.some(known => known.base64 === key.base64)) return this.revocationError(route, key);
    const presented = `${key.type} ${key.fingerprint}`;
    if (expected) {
      const host = formatEndpoint({address: route.address, port: route.port === 22 ? undefined : route.port});
      const pinned = list(
        expected.keys.map(known => known.fingerprint),
        {max: 3},
      );
      return new SshError(
        'host-key',
        `its host key has changed: it presents ${presented}, but ${expected.source} has ${pinned}. Another machine may be ` +
          `answering at this address. If the host was reinstalled, run "nodepool pin --replace ${host}".`,
      );
    }
    const certified = this.#sources(route).some(({hosts}) => hosts.keysOf(route.knownAs, '@cert-authority').length > 0);
    return new SshError(
      'host-key',
      `its host key is unknown: ${presented}. ${certified ? '@cert-authority lines are not supported. ' : ''}` +
        'Run "nodepool pin", check the fingerprint, and commit the known_hosts file that it writes.',
    );
  }
}

// A sudo destination is one string that identifies who would receive a sudo password, and which password.
import type {Credentials} from '../config/credentials.ts';
import type {SshTarget} from '../config/host.ts';
import type {HostKey} from './known-hosts.ts';
import {resolveRoute, type Route, type SshEnvironment} from './route.ts';
import {sudoPasswordFor} from './sudo.ts';
import {HostKeyTrust} from './trust.ts';

/**
 * The login is part of it, because any account on a trusted host could read the password. So is the password's entry,
 * because a pull request can move a trusted host into a pool that has another one.
 */
export function destinationOf(route: Route, key: HostKey, scope: string, credentials: Credentials): string {
  const entry = sudoPasswordFor(route.address, scope, credentials)?.entry ?? '*';
  return `${route.id} key ${key.fingerprint} password ${entry}`;
}

interface TrustSources {
  credentials: Credentials;
  /** The text of the trusted known_hosts file. */
  knownHosts: string;
  env: SshEnvironment;
}

/** Callers look up thousands of hosts in the same file, so it is parsed once. */
let cache: {pinned: string; input: string | undefined; env: SshEnvironment; trust: HostKeyTrust} | undefined;

/** The possible destinations of a host in `scope`: one for each of its known keys. Uses no network. */
export async function destinationsOf(target: SshTarget, scope: string, sources: TrustSources): Promise<string[]> {
  const {credentials, knownHosts: pinned, env} = sources;
  const input = credentials.knownHosts;
  if (cache?.pinned !== pinned || cache.input !== input || cache.env !== env) {
    cache = {pinned, input, env, trust: new HostKeyTrust(pinned, input)};
  }
  const {trust} = cache;
  const route = await resolveRoute(target, env);
  const keys = trust.expected(route)?.keys.filter(key => !trust.revocationError(route, key)) ?? [];
  return keys.map(key => destinationOf(route, key, scope, credentials));
}

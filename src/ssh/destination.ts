// A destination is everything that decides who would receive a sudo password, and which one, as one string.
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
export function destinationOf(route: Route, key: HostKey, place: string, credentials: Credentials): string {
  const entry = sudoPasswordFor(route.address, place, credentials)?.entry ?? '*';
  return `${route.id} key ${key.fingerprint} password ${entry}`;
}

interface Sources {
  credentials: Credentials;
  /** The text of the known_hosts file that is to be believed. */
  knownHosts: string;
  env: SshEnvironment;
}

/** Callers ask about thousands of hosts with the same file, which is worth reading only once. */
let latest: {pinned: string; input: string | undefined; env: SshEnvironment; trust: HostKeyTrust} | undefined;

/** The destinations that a host in `place` may turn out to be: one for each of its known keys. Uses no network. */
export async function destinationsOf(target: SshTarget, place: string, sources: Sources): Promise<string[]> {
  const {credentials, knownHosts: pinned, env} = sources;
  const input = credentials.knownHosts;
  if (latest?.pinned !== pinned || latest.input !== input || latest.env !== env) {
    latest = {pinned, input, env, trust: new HostKeyTrust(pinned, input)};
  }
  const {trust} = latest;
  const route = await resolveRoute(target, env);
  const keys = trust.expected(route)?.keys.filter(key => !trust.revocation(route, key)) ?? [];
  return keys.map(key => destinationOf(route, key, place, credentials));
}

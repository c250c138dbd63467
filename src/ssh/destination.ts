// A sudo destination is one string that identifies who would receive a sudo password, and which password.
import type {Credentials} from '../config/credentials.ts';
import type {SshTarget} from '../config/host.ts';
import {resolveRoute, type Route, type SshEnvironment} from './route.ts';
import {sudoPasswordFor} from './sudo.ts';
import {fingerprintsOf, HostKeyTrust} from './trust.ts';

/**
 * The login is part of it, because any account on a trusted host could read the password. So is the password's entry,
 * because a pull request can move a trusted host into a pool that has another one.
 */
export function destinationOf(route: Route, fingerprints: string[], scope: string, credentials: Credentials): string {
  const entry = sudoPasswordFor(route.address, scope, credentials)?.entry ?? '*';
  return `${route.id} key ${fingerprints.join()} password ${entry}`;
}

interface TrustSources {
  credentials: Credentials;
  /** The text of the trusted known_hosts file. */
  knownHosts: string;
  env: SshEnvironment;
}

/** Callers look up thousands of hosts in the same file, so it is parsed once. */
let cache: {pinned: string; input: string | undefined; env: SshEnvironment; trust: HostKeyTrust} | undefined;

/**
 * The possible destinations of a host in `scope`, found without the network. ssh2 reports which known key the host
 * matched. OpenSSH proves only that it matched one of the keys and authorities, so there all of them count together.
 */
export async function destinationsOf(target: SshTarget, scope: string, sources: TrustSources): Promise<string[]> {
  const {credentials, knownHosts: pinned, env} = sources;
  const input = credentials.knownHosts;
  if (cache?.pinned !== pinned || cache.input !== input || cache.env !== env) {
    cache = {pinned, input, env, trust: new HostKeyTrust(pinned, input)};
  }
  const {trust} = cache;
  const route = await resolveRoute(target, env);
  const trusted = trust.trustedKeys(route);
  const matches = [...trusted.keys.map(key => [key.fingerprint]), fingerprintsOf(trusted)];
  const destinations = matches
    .filter(each => each.length > 0)
    .map(each => destinationOf(route, each, scope, credentials));
  return [...new Set(destinations)];
}

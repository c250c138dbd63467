// Reads a master's log. A host can write to that log, so it explains a failure and never decides whom to trust.
import {lastLines, SshError} from '../errors.ts';
import type {AuthOptions} from '../keyring.ts';
import {withoutPort, type PresentedKey} from '../known-hosts.ts';
import {AGENT_REFUSED, authenticationError, THROTTLED_BANNER, throttledError, unreachable} from '../login-errors.ts';
import type {Route} from '../route.ts';

const CERTIFICATE_PROBLEMS: Record<string, (name: string) => string> = {
  expired: () => 'has expired',
  'not yet valid': () => 'is not valid yet',
  'name is not a listed principal': name => `does not list ${name} as a principal`,
};

/** What ssh would have printed without its debug log. */
export const messagesIn = (log: string) => lastLines(log.replace(/^(debug\d: |OpenSSH_)[^\n]*\n/gm, ''), 3);

/** For a certificate, the key that it certifies. */
export function presentedKeyIn(log: string): PresentedKey | undefined {
  const [, type, fingerprint] = /^debug1: Server host (?:key|certificate): (\S+) (SHA256:[\w+/]+)/m.exec(log) ?? [];
  return type && fingerprint ? {type: type.replace('-cert-v01@openssh.com', ''), fingerprint} : undefined;
}

export const refusedHostKey = (log: string) => /^Host key verification failed|^Host key .* revoked/m.test(log);

/** The host has a certificate from a trusted authority, but not a valid one. */
export function hostCertificateError(log: string, route: Route): SshError | undefined {
  const problem = /^Certificate invalid: (.*)/m.exec(log)?.[1];
  if (problem === undefined) return undefined;
  const name = withoutPort(route.knownAs);
  const what = CERTIFICATE_PROBLEMS[problem]?.(name) ?? `is invalid (${problem})`;
  const validity = /^debug1: Server host certificate: .* valid ((?:from|after|before) .*)/m.exec(log)?.[1];
  const details = validity && /expired|yet/.test(problem) ? ` (valid ${validity}, local time)` : '';
  return new SshError('host-key', `its host certificate ${what}${details}. Give the host a new certificate.`);
}

export function loginError(log: string, route: Route, auth: AuthOptions): SshError | undefined {
  const messages = messagesIn(log);
  if (!/Permission denied \(|Too many authentication failures/.test(messages)) return undefined;
  const problems = [...auth.problems, ...(/agent refused operation/.test(log) ? [AGENT_REFUSED] : [])];
  return authenticationError(route, {...auth, problems}, messages);
}

/** Any failure that concerns neither the host's key nor the user's. */
export function connectionError(log: string, route: Route): SshError {
  const messages = messagesIn(log).replaceAll('\n', '; ').replace(/\.$/, '');
  if (THROTTLED_BANNER.test(/: banner line 0: (.*)/.exec(log)?.[1] ?? '')) return throttledError();
  if (/Unable to negotiate|[Bb]ad configuration option|too long/.test(messages)) {
    return new SshError('settings', `ssh failed: ${messages}. Check ~/.ssh/config, and that "ssh" itself gets in.`);
  }
  return unreachable(route, messages || 'ssh exited');
}

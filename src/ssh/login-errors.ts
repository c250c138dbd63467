// Why a login failed, in the same words for ssh2 and for OpenSSH.
import {formatDuration} from '../base/duration.ts';
import {list} from '../base/text.ts';
import {SshError} from './errors.ts';
import type {AuthOptions} from './keyring.ts';
import type {Route} from './route.ts';

/** What sshd sends before it drops a throttled connection: the wording of OpenSSH 9.8, and of older releases. */
export const THROTTLED_BANNER = /^(Not allowed at this time|Exceeded MaxStartups)/;
export const AGENT_REFUSED =
  'ssh-agent refused to sign with a key that the host accepts. Unlock it, or confirm its prompt.';

export function unreachable(route: Route, cause: string): SshError {
  const hint = `Check that the host is up and that sshd answers at ${route.hostname} port ${route.port}.`;
  return new SshError('unreachable', `cannot connect: ${cause}. ${hint}`);
}

export const timedOut = (route: Route) =>
  unreachable(route, `no answer within ${formatDuration(route.connectTimeoutMs)}`);

/** A jump host could not forward a connection to the route's host. */
export function notForwarded(route: Route, error: SshError): SshError {
  const cause = `jump host ${route.jump?.address}: ${error.message}`;
  return error.kind === 'forwarding-forbidden'
    ? new SshError(error.kind, cause)
    : unreachable(route, cause.replace(/\.$/, ''));
}

export function authenticationError(route: Route, auth: AuthOptions, output: string): SshError {
  const {sources, certificates, problems} = auth;
  const hints = /too many/i.test(output)
    ? ['The host disconnected before all were tried: name the right one with IdentityFile in ~/.ssh/config.']
    : certificates.length > 0
      ? []
      : [`Check ssh.user, and that the public key is in that user's ~/.ssh/authorized_keys.`];
  const reason =
    sources.length === 0
      ? ['there is no SSH key to log in with. Set the ssh-key input (NODEPOOL_SSH_KEY), or add a key to ssh-agent.']
      : [`${route.user} could not log in with the keys of ${list(sources)}.`, ...hints];
  return new SshError('authentication', [...reason, ...problems].join(' '));
}

export function throttledError(): SshError {
  return new SshError(
    'unreachable',
    'sshd is throttling new connections: too many are waiting to log in, or logins from this address failed ' +
      'recently. Try again in a few minutes, or check its MaxStartups and PerSourcePenalties.',
  );
}

// Selects the sudo password for a host, and builds sudo's errors.
import type {Credentials} from '../config/credentials.ts';
import {lastLines, SshError} from './errors.ts';

interface SudoPassword {
  /** The key of `sudo-passwords` that it is under, or `*`. */
  entry: string;
  value: string;
}

/** The most specific one: the host's, its pool's, its cluster's, or the one for all. */
export function sudoPasswordFor(address: string, scope: string, credentials: Credentials): SudoPassword | undefined {
  const {sudoPasswords, sudoPassword} = credentials;
  const entry = [address, scope, scope.split('/')[0] ?? ''].find(key => Object.hasOwn(sudoPasswords, key));
  const value = entry === undefined ? sudoPassword : sudoPasswords[entry];
  // A cluster may itself be called "default", so the password for all has a name that no key can have.
  return value ? {entry: entry ?? '*', value: value.replace(/\r?\n$/, '')} : undefined;
}

/** sudo's wording, and that of sudo-rs. */
export const asksForPassword = (output: string) => /password is required|authentication is required/i.test(output);

export function needsPassword(user: string): SshError {
  const hint = `Set the sudo-password input (NODEPOOL_SUDO_PASSWORD), or allow NOPASSWD for ${user}.`;
  return new SshError('sudo-needs-password', `sudo asks for a password. ${hint}`);
}

export function wrongPassword(user: string, {entry}: SudoPassword): SshError {
  const source =
    entry === '*'
      ? 'the sudo-password input (NODEPOOL_SUDO_PASSWORD)'
      : `"${entry}" in the sudo-passwords input (NODEPOOL_SUDO_PASSWORDS)`;
  return new SshError('sudo-wrong-password', `sudo refused the password of ${user}. Check ${source}.`);
}

export function accountLocked(user: string): SshError {
  const hint = `Wait for the lock to end, or run "faillock --user ${user} --reset" there as root.`;
  return new SshError('sudo-locked', `the account ${user} is locked after failed logins (pam_faillock). ${hint}`);
}

/** `reason` is why there is no password to send. */
export function sudoNotRetried(user: string, reason: SshError): SshError {
  const note = `A failed sudo is on record, so it was not tried again. After allowing NOPASSWD, run "faillock --user ${user} --reset".`;
  return reason.kind === 'sudo-needs-password' ? new SshError(reason.kind, `${reason.reason} ${note}`) : reason;
}

export function passwordWithheld(): SshError {
  return new SshError(
    'sudo-withheld',
    'sudo asks for a password, which is withheld until approval: the default branch does not list this host with ' +
      'this login, host key and password. Merge the host first, then plan and approve on an issue.',
  );
}

export function sudoDenied(user: string, output: string): SshError {
  const denied = (reason: string) => new SshError('sudo-denied', reason);
  if (/sudo: (command )?not found/.test(output)) return denied('sudo is not installed. Install it, or log in as root.');
  if (/must have a tty/.test(output)) {
    return denied(`sudo requires a terminal. Add "Defaults:${user} !requiretty" to its sudoers file.`);
  }
  const hint = `Allow ${user} to run any command with sudo, or log in as root.`;
  return denied(`${user} may not use sudo (${lastLines(output, 1).slice(0, 200)}). ${hint}`);
}

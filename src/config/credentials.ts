import {FAILSAFE_SCHEMA, load} from 'js-yaml';
import {z} from 'zod';
import {UserError} from '../base/errors.ts';
import type {Redactor} from '../base/redactor.ts';

export type CredentialInput =
  | 'ssh-key'
  | 'ssh-key-passphrase'
  | 'sudo-password'
  | 'sudo-passwords'
  | 'known-hosts'
  | 'k3s-mirror'
  | 'backup-key'
  | 'secrets';

export interface Credentials {
  sshKey?: string;
  sshKeyPassphrase?: string;
  sudoPassword?: string;
  /** By a host's address or by target. */
  sudoPasswords: Record<string, string>;
  knownHosts?: string;
  k3sMirror?: string;
  /** The private age or SSH key that opens a backup. */
  backupKey?: string;
  /** Unparsed YAML: the value of each `{secret: NAME}` in the pools file. */
  secrets?: string;
}

/** The command line's variable for an input of the Action: `NODEPOOL_SSH_KEY` for `ssh-key`. */
export function variableOf(input: CredentialInput): string {
  return `NODEPOOL_${input.toUpperCase().replaceAll('-', '_')}`;
}

/** Reads the credentials, and registers each secret with the redactor. `read` must not trim: a password may end in a space. */
export function readCredentials(read: (input: CredentialInput) => string | undefined, redactor: Redactor): Credentials {
  const secret = (input: CredentialInput) => {
    const value = read(input)?.replace(/[\r\n]+$/, '') || undefined;
    redactor.add(value);
    return value;
  };
  const sudoPasswords = parseSudoPasswords(secret('sudo-passwords'));
  for (const password of Object.values(sudoPasswords)) redactor.add(password);
  const k3sMirror = read('k3s-mirror')?.trim() || undefined;
  redactor.add(/^https?:\/\/[^:/@]*:([^/]+)@/.exec(k3sMirror ?? '')?.[1]);
  return {
    sshKey: secret('ssh-key'),
    sshKeyPassphrase: secret('ssh-key-passphrase'),
    sudoPassword: secret('sudo-password'),
    sudoPasswords,
    knownHosts: read('known-hosts') || undefined,
    k3sMirror,
    backupKey: secret('backup-key'),
    secrets: read('secrets') || undefined,
  };
}

function parseSudoPasswords(source: string | undefined): Record<string, string> {
  if (!source?.trim()) return {};
  try {
    return z.record(z.string(), z.string()).parse(load(source, {schema: FAILSAFE_SCHEMA}));
  } catch {
    // The parser's own message would quote a password.
    throw new UserError(
      'sudo-passwords (NODEPOOL_SUDO_PASSWORDS) is not a YAML mapping from a target or an address to its password. ' +
        "Write one per line, in single quotes: lab/gpu: 'the password'",
    );
  }
}

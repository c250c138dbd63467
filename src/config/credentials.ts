import {FAILSAFE_SCHEMA, load, nullJsonTag} from 'js-yaml';
import {z} from 'zod';
import {UserError} from '../base/errors.ts';
import type {Redactor} from '../base/redactor.ts';
import type {Secrets} from './secrets.ts';

export type CredentialInput =
  | 'ssh-key'
  | 'ssh-key-passphrase'
  | 'ssh-certificate'
  | 'sudo-password'
  | 'sudo-passwords'
  | 'known-hosts'
  | 'k3s-mirror'
  | 'backup-key'
  | 'secrets';

export interface Credentials {
  sshKey?: string;
  sshKeyPassphrase?: string;
  /** User certificates for the keys, one a line. They are public. */
  sshCertificate?: string;
  sudoPassword?: string;
  /** By a host's address or by target. */
  sudoPasswords: Record<string, string>;
  knownHosts?: string;
  k3sMirror?: string;
  /** The private age or SSH key that opens a backup. */
  backupKey?: string;
  secrets: Secrets;
}

const INVALID_SUDO_PASSWORDS =
  'sudo-passwords (NODEPOOL_SUDO_PASSWORDS) is not a YAML mapping from a target or an address to its password. ' +
  "Write one per line, in single quotes: lab/gpu: 'the password'";
const INVALID_SECRETS =
  'secrets (NODEPOOL_SECRETS) is not a YAML mapping from a name to its value. ' +
  "Write one per line, in single quotes: NAME: 'the value'. In a workflow: NAME: ${{ toJSON(secrets.NAME) }}";

/** For a secret that does not exist, a workflow's `toJSON` gives `null`, which must not become the password "null". */
const SECRETS_SCHEMA = FAILSAFE_SCHEMA.withTags(nullJsonTag);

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
  const sudoPasswords = parseMapping(secret('sudo-passwords'), INVALID_SUDO_PASSWORDS);
  // Only the values are redacted, because a plan shows the names.
  const secrets = parseMapping(read('secrets'), INVALID_SECRETS, SECRETS_SCHEMA);
  for (const value of [...Object.values(sudoPasswords), ...Object.values(secrets)]) redactor.add(value);
  const k3sMirror = read('k3s-mirror')?.trim() || undefined;
  redactor.add(/^https?:\/\/[^:/@]*:([^/]+)@/.exec(k3sMirror ?? '')?.[1]);
  return {
    sshKey: secret('ssh-key'),
    sshKeyPassphrase: secret('ssh-key-passphrase'),
    sshCertificate: read('ssh-certificate')?.trim() || undefined,
    sudoPassword: secret('sudo-password'),
    sudoPasswords,
    knownHosts: read('known-hosts') || undefined,
    k3sMirror,
    backupKey: secret('backup-key'),
    secrets,
  };
}

/** A final newline, as a block scalar or a saved file has, is not part of a value. */
function parseMapping(source: string | undefined, problem: string, schema = FAILSAFE_SCHEMA): Record<string, string> {
  if (!source?.trim()) return {};
  const value = z
    .string()
    .nullable()
    .transform(text => text?.replace(/[\r\n]+$/, '') ?? '');
  try {
    return z.record(z.string(), value).parse(load(source, {schema}));
  } catch {
    // The parser's own message would quote a value.
    throw new UserError(problem);
  }
}

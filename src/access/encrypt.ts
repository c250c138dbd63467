// GitHub has no secret artifacts, so a kubeconfig or a backup is encrypted to the people who may read it.
import {Encrypter, type Recipient as AgeRecipient} from 'age-encryption';
import ssh2 from 'ssh2';
import {UserError} from '../base/errors.ts';
import {quote} from '../ssh/quote.ts';
import {sshRecipient} from './age-ssh.ts';

export type Recipient = string | AgeRecipient;
export type EncryptedKind = 'kubeconfig' | 'grant' | 'backup';

const SUPPORTED_KEYS = 'an Ed25519 key ("ssh-keygen -t ed25519") or an age key';

/** The recipient, or the end of a sentence that says what is wrong with the key. */
function parseRecipient(text: string): {recipient: Recipient} | {problem: string} {
  const [type = '', base64] = text.trim().split(/\s+/);
  if (type.startsWith('sk-')) return {problem: 'is on a security key, which can only sign'};
  if (type.startsWith('ecdsa-')) return {problem: 'is an ECDSA key, which age cannot encrypt to'};
  try {
    if (type.startsWith('age1')) {
      new Encrypter().addRecipient(type);
      return {recipient: type};
    }
    if (type !== 'ssh-ed25519' && type !== 'ssh-rsa') return {problem: 'is of a kind that age cannot encrypt to'};
    const key = ssh2.utils.parseKey(`${type} ${base64}`);
    if (key instanceof Error) throw key;
    return {recipient: sshRecipient(key)};
  } catch (error) {
    return {problem: error instanceof UserError ? error.message : 'is damaged or truncated'};
  }
}

/**
 * Reads a list of recipients. `keysOfLogin` has the SSH keys of each `@login`, without the `@`.
 * `problems` names each entry that yields no key, and why.
 */
export function readRecipients(
  entries: readonly string[],
  keysOfLogin: Record<string, readonly string[]>,
  kind: EncryptedKind = 'kubeconfig',
) {
  const recipients: Recipient[] = [];
  const problems: string[] = [];
  for (const [index, entry] of entries.entries()) {
    const login = entry.startsWith('@') ? entry.slice(1) : undefined;
    const keys = login === undefined ? [entry] : Object.hasOwn(keysOfLogin, login) ? keysOfLogin[login] : [];
    const read = (keys ?? []).map(parseRecipient);
    const keyProblems = read.flatMap(key => ('problem' in key ? key.problem : []));
    recipients.push(...read.flatMap(key => ('recipient' in key ? key.recipient : [])));
    if (keyProblems.length < read.length) continue;
    if (login === undefined) {
      const subject = {
        kubeconfig: `Kubeconfig recipient ${index + 1}`,
        grant: "The grant's key",
        backup: `Backup recipient ${index + 1}`,
      }[kind];
      problems.push(`${subject} ${keyProblems[0]}. List ${SUPPORTED_KEYS} instead.`);
    } else {
      const cause = keyProblems.length > 0 ? `their key ${keyProblems[0]}` : 'they have no SSH key on GitHub';
      problems.push(
        `${login} cannot open the ${kind === 'backup' ? kind : 'kubeconfig'}: ${cause}. They need ${SUPPORTED_KEYS}.`,
      );
    }
  }
  return {recipients, problems};
}

export function encrypterFor(recipients: readonly Recipient[]): Encrypter {
  const encrypter = new Encrypter();
  for (const recipient of recipients) encrypter.addRecipient(recipient);
  return encrypter;
}

export function encrypt(text: string, recipients: readonly Recipient[]): Promise<Uint8Array> {
  return encrypterFor(recipients).encrypt(text);
}

/** One shell line that fetches a run's artifact and leaves `<cluster>.kubeconfig`, which only its owner can read. */
export function openCommand(artifact: {repository: string; runId: number | string; cluster: string}): string {
  const {repository, runId, cluster} = artifact;
  const encryptedFile = quote(`kubeconfig-${cluster}.age`);
  const download = quote('gh', 'run', 'download', String(runId), '-R', repository, '-n', `kubeconfig-${cluster}`);
  const decrypt = `age -d -i ~/.ssh/id_ed25519 -o ${quote(`${cluster}.kubeconfig`)} ${encryptedFile}`;
  return `(umask 077; rm -f ${encryptedFile}; ${download} && ${decrypt})`;
}

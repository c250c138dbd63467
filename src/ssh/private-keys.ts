// Parses private keys, including ones that were mangled when pasted into a secret.
import {createPrivateKey} from 'node:crypto';
import ssh2, {type ParsedKey} from 'ssh2';
import {UserError} from '../base/errors.ts';

const KEY = /-----BEGIN ([A-Z0-9 ]*PRIVATE KEY)-----([^]*?)-----END \1-----|PuTTY-User-Key-File-[^]*?Private-MAC: \w+/g;
const PASSPHRASE = 'the ssh-key-passphrase input (NODEPOOL_SSH_KEY_PASSPHRASE)';

/** Undoes what editors and secret stores do to line ends: CRLF, indentation, a written `\n`, or spaces in their place. */
function normalizePem(label: string, body: string): string {
  const text = body.replace(/\\[rn]/g, '\n');
  const header = /(?:Proc-Type|DEK-Info): \S+/g;
  const headers = text.match(header)?.concat('') ?? [];
  const lines =
    text
      .replace(header, '')
      .replace(/\s/g, '')
      .match(/.{1,64}/g) ?? [];
  return [`-----BEGIN ${label}-----`, ...headers, ...lines, `-----END ${label}-----`].join('\n');
}

/** ssh2 reads the older PEM forms but not PKCS #8, which OpenSSL and some clouds write. */
function fromPkcs8(pem: string, passphrase: string | undefined): string {
  try {
    const key = createPrivateKey({key: pem, passphrase: passphrase ?? ''});
    return key.export({format: 'pem', type: key.asymmetricKeyType === 'rsa' ? 'pkcs1' : 'sec1'}).toString();
  } catch {
    return pem;
  }
}

/** The key is encrypted, and the passphrase is missing or wrong. */
export class PassphraseError extends UserError {
  constructor(source: string, passphrase: string | undefined) {
    super(
      passphrase
        ? `${source} cannot be decrypted with ${PASSPHRASE}. Check the passphrase.`
        : `${source} is protected by a passphrase. Set ${PASSPHRASE}, or add the key to ssh-agent.`,
    );
  }
}

function describeParseError(text: string, parserMessage: string): string {
  if (text.startsWith('PuTTY')) {
    return `is in PuTTY's format. Convert it with "puttygen KEY.ppk -O private-openssh -o KEY".`;
  }
  if (/key type: sk-/.test(parserMessage))
    return 'is on a security key, which only ssh can use. Name its file with IdentityFile, or add it to ssh-agent.';
  return `cannot be read (${parserMessage}). Copy the whole file again, or make a new key with "ssh-keygen -t ed25519".`;
}

function describeNonKey(text: string): string {
  if (/^\s*(ssh-|ecdsa-|sk-|-+ ?BEGIN .*PUBLIC)/.test(text))
    return 'holds a public key. Give the private one: the file without ".pub".';
  if (/^\s*[~./]\S*\s*$/.test(text)) return "holds a path. Give the key's text.";
  return 'holds no complete private key. Give the text from its BEGIN line to its END line.';
}

/** Every key in the text. `source` names it in errors, which never show a key. */
export function parsePrivateKeys(text: string, source: string, passphrase?: string): ParsedKey[] {
  const found = [...text.matchAll(KEY)];
  const headerCount = text.match(/-----BEGIN [A-Z0-9 ]*PRIVATE KEY|PuTTY-User-Key-File-/g)?.length;
  if (found.length !== headerCount) throw new UserError(`${source} ${describeNonKey(text)}`);
  return found.map(([match, label, body = ''], index) => {
    const pem = label ? normalizePem(label, body) : match;
    const isPkcs8 = label === 'PRIVATE KEY' || label === 'ENCRYPTED PRIVATE KEY';
    const key = ssh2.utils.parseKey(isPkcs8 ? fromPkcs8(pem, passphrase) : pem, passphrase || undefined);
    if (!(key instanceof Error)) return key;
    const which = found.length > 1 ? `key ${index + 1} of ${source}` : source;
    if (/ENCRYPTED/.test(pem) || /passphrase/.test(key.message)) throw new PassphraseError(which, passphrase);
    throw new UserError(`${which} ${describeParseError(pem, key.message)}`);
  });
}

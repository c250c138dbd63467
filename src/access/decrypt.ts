// Decrypts an artifact without the age program.
import {join} from 'node:path';
import {armor, Decrypter, type Identity} from 'age-encryption';
import {unzipSync} from 'fflate';
import {messageOf, UserError} from '../base/errors.ts';
import {readTextIfExists} from '../base/files.ts';
import {list} from '../base/text.ts';
import type {Credentials} from '../config/credentials.ts';
import {parsePrivateKeys, PassphraseError} from '../ssh/private-keys.ts';
import {homeOf, type SshEnvironment} from '../ssh/route.ts';
import {sshIdentity} from './age-ssh.ts';

export interface DecryptionKeys {
  /** Files of SSH or age keys. With none, the default files are tried. */
  files: readonly string[];
  credentials: Pick<Credentials, 'backupKey' | 'sshKey' | 'sshKeyPassphrase'>;
  /** Undefined in the Action, which never uses the default files. */
  env: SshEnvironment | undefined;
  /** Absent when there is no terminal. */
  askPassphrase?: (source: string) => Promise<string>;
}

interface KeyText {
  source: string;
  text: string;
}

const DEFAULT_KEY_FILES = ['.ssh/id_ed25519', '.ssh/id_rsa', '.config/age/keys.txt', '.config/sops/age/keys.txt'];
const MAX_BYTES = 1024 * 1024;

/** A browser downloads an artifact as a zip file. */
function unwrap(bytes: Buffer, source: string): Uint8Array {
  try {
    if (bytes.toString('latin1', 0, 2) === 'PK') {
      const files = unzipSync(bytes, {filter: file => file.name.endsWith('.age') && file.originalSize < MAX_BYTES});
      const [only] = Object.values(files);
      if (only) return only;
    }
    if (bytes.includes('-----BEGIN AGE ENCRYPTED FILE-----')) return armor.decode(bytes.toString());
  } catch (error) {
    throw new UserError(`${source} is damaged (${messageOf(error)}). Download it again.`);
  }
  if (bytes.toString('latin1', 0, 19) === 'age-encryption.org/') return bytes;
  throw new UserError(`${source} is not encrypted with age. Name the artifact's .age file, or its zip file.`);
}

async function readKeyTexts({files, credentials, env}: DecryptionKeys): Promise<KeyText[]> {
  const named = files.length > 0;
  const given = [
    {source: 'the backup-key input (NODEPOOL_BACKUP_KEY)', text: credentials.backupKey ?? ''},
    {source: 'NODEPOOL_SSH_KEY', text: credentials.sshKey ?? ''},
  ];
  const texts = named ? [] : given.filter(({text}) => text !== '');
  const defaults = env ? DEFAULT_KEY_FILES.map(file => join(homeOf(env), file)) : [];
  for (const source of named ? files : defaults) {
    const text = await readTextIfExists(source);
    if (text !== undefined) texts.push({source, text});
    else if (named) throw new UserError(`There is no ${source}. Check the path after --identity.`);
  }
  return texts;
}

async function identitiesIn({source, text}: KeyText, keys: DecryptionKeys): Promise<(string | Identity)[]> {
  const ageKeys = text.match(/\bAGE-SECRET-KEY-\S+/g);
  if (ageKeys) return ageKeys;
  try {
    return parsePrivateKeys(text, source, keys.credentials.sshKeyPassphrase).map(sshIdentity);
  } catch (error) {
    if (!keys.askPassphrase || !(error instanceof PassphraseError)) throw error;
    return parsePrivateKeys(text, source, await keys.askPassphrase(source)).map(sshIdentity);
  }
}

/** Calls `open` with each key in turn, until one is among the file's recipients. */
export async function withDecrypter<T>(
  source: string,
  keys: DecryptionKeys,
  open: (decrypter: Decrypter) => Promise<T>,
): Promise<T> {
  const texts = await readKeyTexts(keys);
  const problems: string[] = [];
  for (const text of texts) {
    const decrypter = new Decrypter();
    try {
      for (const identity of await identitiesIn(text, keys)) decrypter.addIdentity(identity);
    } catch (error) {
      problems.push(error instanceof UserError ? error.message : `${text.source} holds a damaged age key.`);
      continue;
    }
    try {
      return await open(decrypter);
    } catch (error) {
      if (/no identity matched/.test(messageOf(error))) continue;
      throw new UserError(`${source} is damaged (${messageOf(error)}). Download it again.`);
    }
  }
  const sources = texts.map(text => text.source);
  const tried = texts.length > 0 ? `cannot be decrypted with ${list(sources, {conjunction: 'or'})}` : 'needs a key';
  const hint = `${keys.env ? 'Use --identity to name' : 'Set that input to'} the private key of one of its recipients.`;
  throw new UserError([`${source} ${tried}. ${hint}`, ...problems].join('\n'));
}

export async function decrypt(bytes: Buffer, source: string, keys: DecryptionKeys): Promise<string> {
  const ciphertext = unwrap(bytes, source);
  return withDecrypter(source, keys, decrypter => decrypter.decrypt(ciphertext, 'text'));
}

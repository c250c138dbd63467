// Tells secrets from ordinary settings. A name gives a secret away; a word in a value, as in vault.example.com, does not.
import {isRecord} from '../../base/json.ts';

/** What a plan shows in place of a secret. */
export const HIDDEN = '(hidden)';

const SECRET_WORD =
  /token|secret|passw|passphrase|credential|vault|(?<!com|by|sur|over|under|tres)pass(-|$)|(^|-)(pwd?|creds?|authorization(?!-(mode|(kube)?config|webhook|always-allow)))(-|$)|(access|api|auth|join|private)-?key|(^|-)auth$/;
/** These say where a secret is, or how secrets are handled. */
const ABOUT_SECRETS = /^secrets-encryption|-(file|dir|path|ttl|expiration)$|credential-provider-config$|config-secret$/;
/** A login in a URL may lack its scheme, or have a slash in its password. An image's digest is no login. */
const CREDENTIAL =
  /:\/\/[^/]*@|:[^\s@]{1,256}@(?!sha256:)|\bK10[\da-f]{64}::|-----BEGIN [A-Z ]*PRIVATE KEY|\b(Bearer|Basic) \S/;
const ASSIGNED_NAME = /(?<![-\w])([-\w]+)(?:=|["']?: |["']:)(?!(?:true|false)(?:,|$))/gi;

/** Whether a variable, a flag or a key with this name holds a secret. */
export function isSecretName(name: string): boolean {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])|[\W_]+/g, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase();
  return words.startsWith('vault-') || (SECRET_WORD.test(words) && !ABOUT_SECRETS.test(words));
}

/** Whether a value has a credential in it: under a secret's name, as in `client-secret=x`, or in a URL. */
export function holdsSecret(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(holdsSecret);
  if (isRecord(value)) return Object.entries(value).some(([key, item]) => isSecretName(key) || holdsSecret(item));
  if (typeof value !== 'string') return false;
  return CREDENTIAL.test(value) || [...value.matchAll(ASSIGNED_NAME)].some(([, name = '']) => isSecretName(name));
}

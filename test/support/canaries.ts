// Finds a secret in text, however it was quoted or encoded. It shares no code with the product's redactor.
import {load} from 'js-yaml';

const CREDENTIAL = /(ssh.key|passphrase|sudo.passwords?|_token)$/i;
/** A shorter string could match by chance. */
const MIN_SECRET_LENGTH = 10;

/** Secrets that a run obtains by itself are not known in advance, so they are matched by pattern. */
const JOIN_TOKEN = /K10[0-9a-f]{64}::\w+:\w/;
export const CLUSTER_CREDENTIAL = /eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.|client-key-data|PRIVATE KEY-----\s+\w{20}/;

/** The values of those variables or inputs that are credentials. */
export function secretsIn(values: Readonly<Record<string, string | undefined>> = {}): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (/^(INPUT_|NODEPOOL_)?secrets$/i.test(name) && value) return Object.values(load(value)).map(String);
    return (CREDENTIAL.test(name) && value) || [];
  });
}

/**
 * A string has three base64 forms, depending on its byte offset. The ends depend on adjacent bytes, so they are cut.
 */
function base64Forms(text: string): string[] {
  return ['', '_', '__'].flatMap(padding =>
    (['base64', 'base64url'] as const).map(encoding =>
      Buffer.from(padding + text)
        .toString(encoding)
        .replace(/=+$/, '')
        .slice(padding ? padding.length + 1 : 0, -1),
    ),
  );
}

function encodedForms(secret: string): string[] {
  const lines = secret.split(/[\r\n]+/).filter(line => line && !line.startsWith('-----'));
  // Quoting and escaping do not change letters and digits. Skip multi-line keys, where such a run may be the public
  // key.
  const runs = lines.length === 1 ? (secret.match(/[A-Za-z0-9]{14,}/g) ?? []) : [];
  return [...lines, ...runs]
    .filter(piece => piece.length >= MIN_SECRET_LENGTH)
    .flatMap(piece => [piece, encodeURIComponent(piece), Buffer.from(piece).toString('hex'), ...base64Forms(piece)]);
}

/**
 * Returns a message for each sink that contains a secret. It also matches through Markdown's escapes: backslashes and
 * word joiners.
 */
export function findLeaks(
  secrets: readonly string[],
  sinks: Record<string, unknown>,
  patterns: RegExp[] = [],
): string[] {
  const forms = secrets.flatMap(encodedForms);
  return Object.entries(sinks).flatMap(([sink, content]) => {
    const raw = content instanceof Uint8Array ? Buffer.from(content).toString('latin1') : String(content as string);
    const text = `${raw}\n${raw.replace(/[\\\u2060]/g, '')}`;
    const found = [
      ...forms.map(form => text.indexOf(form)),
      ...[JOIN_TOKEN, ...patterns].map(each => text.search(each)),
    ];
    const at = found.find(index => index >= 0);
    return at === undefined ? [] : [`A secret is in ${sink}: ${text.slice(Math.max(0, at - 80), at + 40)}`];
  });
}

// OpenSSH's known_hosts format, as sshd(8) describes it.
import {createHash, createHmac} from 'node:crypto';
import {typeOf} from './wire.ts';

export interface PresentedKey {
  type: string;
  /** `SHA256:...`, as `ssh-keygen -l` prints it. */
  fingerprint: string;
}

export interface HostKey extends PresentedKey {
  base64: string;
  /** The known_hosts line that pins it. */
  line: string;
}

interface KnownHostsEntry {
  marker: string | undefined;
  names: string;
  base64: string;
}

const ENTRY = /^\s*(?:(@\S+)\s+)?([^\s#@]\S*)\s+(\S+)\s+([A-Za-z0-9+/]+=*)(?:\s|$)/;

export function knownHostsName(host: string, port: number): string {
  return port === 22 ? host.toLowerCase() : `[${host.toLowerCase()}]:${port}`;
}

export const withoutPort = (name: string) => name.replace(/^\[(.*)\]:\d+$/, '$1');

export function hostKeyOf(name: string, blob: Buffer, marker?: string): HostKey {
  const [type, base64] = [typeOf(blob), blob.toString('base64')];
  const digest = createHash('sha256').update(blob).digest('base64').replace(/=+$/, '');
  return {
    type,
    base64,
    fingerprint: `SHA256:${digest}`,
    line: `${marker ? `${marker} ` : ''}${name} ${type} ${base64}`,
  };
}

/** Like ssh, this skips a line that it cannot parse. */
function parseEntry(line: string): KnownHostsEntry | undefined {
  const [, marker, names, type, key] = ENTRY.exec(line) ?? [];
  if (names === undefined || key === undefined) return undefined;
  const blob = Buffer.from(key, 'base64');
  return typeOf(blob) === type ? {marker, names, base64: blob.toString('base64')} : undefined;
}

/** Matches `*` and `?` without a regular expression, which a pull request could make backtrack without end. */
function matchesPattern(pattern: string, name: string): boolean {
  let [inPattern, inName, star, resume] = [0, 0, -1, 0];
  while (inName < name.length) {
    if (pattern[inPattern] === '*') [star, resume] = [inPattern++, inName];
    else if (pattern[inPattern] === '?' || pattern[inPattern] === name[inName])
      [inPattern, inName] = [inPattern + 1, inName + 1];
    else if (star === -1) return false;
    else [inPattern, inName] = [star + 1, ++resume];
  }
  return /^\**$/.test(pattern.slice(inPattern));
}

function matchesHost({names}: KnownHostsEntry, name: string): boolean {
  if (names.startsWith('|1|')) {
    const [salt = '', hash] = names.slice(3).split('|');
    return createHmac('sha1', Buffer.from(salt, 'base64')).update(name).digest('base64') === hash;
  }
  const matching = names
    .toLowerCase()
    .split(',')
    .filter(pattern => matchesPattern(pattern.replace(/^!/, ''), name));
  return matching.length > 0 && !matching.some(pattern => pattern.startsWith('!'));
}

const isLiteral = ({names}: KnownHostsEntry) => !/[|*?!]/.test(names);

export class KnownHosts {
  readonly #byName = new Map<string, KnownHostsEntry[]>();
  /** Hashed names and patterns, which have to be tried one by one. */
  readonly #patterns: KnownHostsEntry[] = [];

  constructor(text: string) {
    for (const entry of text.split(/\r?\n/).flatMap(line => parseEntry(line) ?? [])) {
      if (!isLiteral(entry)) this.#patterns.push(entry);
      else for (const name of entry.names.toLowerCase().split(',')) this.#index(name, entry);
    }
  }

  #index(name: string, entry: KnownHostsEntry): void {
    const entries = this.#byName.get(name);
    if (entries) entries.push(entry);
    else this.#byName.set(name, [entry]);
  }

  /**
   * The keys listed for a name: its own, or those on lines with the given marker. As with ssh, a marker for a host
   * applies on every port.
   */
  keysOf(name: string, marker?: '@revoked' | '@cert-authority'): HostKey[] {
    const names = new Set([name, marker ? withoutPort(name) : name]);
    const entries = [...names].flatMap(each => [
      ...(this.#byName.get(each) ?? []).filter(entry => entry.marker === marker),
      ...this.#patterns.filter(entry => entry.marker === marker && matchesHost(entry, each)),
    ]);
    const keys = new Set(entries.map(entry => entry.base64));
    return [...keys].map(base64 => hostKeyOf(name, Buffer.from(base64, 'base64'), marker));
  }

  /** Its own keys, and the authorities that may certify it. */
  keysAndAuthoritiesOf(name: string): HostKey[] {
    return [...this.keysOf(name), ...this.keysOf(name, '@cert-authority')];
  }

  /** Whether an authority is listed for this very name, rather than for a pattern. */
  namesAuthorityOf(name: string): boolean {
    return this.#byName.get(name)?.some(entry => entry.marker === '@cert-authority') ?? false;
  }
}

/** Removes every key of that name from the text. Other hosts, even on the same line, keep theirs. */
export function withoutHost(text: string, name: string): string {
  const lines = text.split(/(?<=\n)/).map(line => {
    const entry = parseEntry(line);
    if (!entry || entry.marker !== undefined || !matchesHost(entry, name)) return line;
    if (entry.names.startsWith('|1|')) return '';
    const rest = entry.names.split(',').filter(pattern => pattern.toLowerCase() !== name);
    if (matchesHost({...entry, names: rest.join(',')}, name)) rest.push(`!${name}`);
    return rest.length === 0 ? '' : line.replace(entry.names, () => rest.join(','));
  });
  return lines.join('');
}

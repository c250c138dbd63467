// A bare repository's objects. Loose objects are read and written here, because a process for each would be too slow.
import {createHash} from 'node:crypto';
import {existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {deflateSync, inflateSync} from 'node:zlib';

export interface Entry {
  mode: string;
  sha: string;
}
export interface Signature {
  name: string;
  email: string;
  date: string;
}
export interface Commit {
  tree: string;
  parents: string[];
  author: Signature;
  committer: Signature;
  message: string;
}

export const TREE = '040000';
export const SYMLINK = '120000';

export class Objects {
  readonly folder: string;
  readonly #cache = new Map<string, {type: string; content: Buffer}>();

  constructor(folder: string) {
    this.folder = folder;
    for (const name of ['objects', 'refs']) mkdirSync(join(folder, name), {recursive: true});
    writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/main\n');
    writeFileSync(join(folder, 'config'), '[core]\n\tbare = true\n');
  }

  #path = (sha: string) => join(this.folder, 'objects', sha.slice(0, 2), sha.slice(2));

  write(type: string, content: Buffer): string {
    const stored = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
    const sha = createHash('sha1').update(stored).digest('hex');
    if (!existsSync(this.#path(sha))) {
      mkdirSync(dirname(this.#path(sha)), {recursive: true});
      writeFileSync(this.#path(sha), deflateSync(stored));
    }
    this.#cache.set(sha, {type, content});
    return sha;
  }

  #read(sha: string) {
    if (!this.#cache.has(sha) && /^[0-9a-f]{40}$/.test(sha) && existsSync(this.#path(sha))) {
      const stored = inflateSync(readFileSync(this.#path(sha)));
      const type = stored.toString('latin1', 0, stored.indexOf(' '));
      this.#cache.set(sha, {type, content: stored.subarray(stored.indexOf(0) + 1)});
    }
    return this.#cache.get(sha);
  }

  typeOf = (sha: string) => this.#read(sha)?.type;
  content = (sha: string) => this.#read(sha)!.content;

  tree(sha: string): Map<string, Entry> {
    const content = this.content(sha);
    const entries = new Map<string, Entry>();
    for (let at = 0; at < content.length; at = content.indexOf(0, at) + 21) {
      const [space, end] = [content.indexOf(' ', at), content.indexOf(0, at)];
      const mode = content.toString('latin1', at, space).padStart(6, '0');
      entries.set(content.toString('utf8', space + 1, end), {mode, sha: content.toString('hex', end + 1, end + 21)});
    }
    return entries;
  }

  /** Every entry below a tree, folders included, by its path. */
  walk(sha: string, prefix = ''): [string, Entry][] {
    return [...this.tree(sha)].flatMap(([name, entry]): [string, Entry][] => [
      [prefix + name, entry],
      ...(entry.mode === TREE ? this.walk(entry.sha, `${prefix}${name}/`) : []),
    ]);
  }

  entryAt(commit: string, path: string): Entry | undefined {
    let entry: Entry | undefined = {mode: TREE, sha: this.commit(commit).tree};
    for (const name of path.split('/').filter(Boolean))
      entry = entry?.mode === TREE ? this.tree(entry.sha).get(name) : undefined;
    return entry;
  }

  /** Returns the tree `base` with entries written at these paths. A null entry deletes the path. */
  editTree(base: string | undefined, edits: [string, Entry | null][]): string {
    const entries = base ? this.tree(base) : new Map<string, Entry>();
    const below = new Map<string, [string, Entry | null][]>();
    for (const [path, entry] of edits) {
      const [name, ...rest] = path.split('/') as [string, ...string[]];
      if (rest.length > 0) below.set(name, [...(below.get(name) ?? []), [rest.join('/'), entry]]);
      else if (entry) entries.set(name, entry);
      else entries.delete(name);
    }
    for (const [name, inner] of below) {
      const old = entries.get(name);
      const sha = this.editTree(old?.mode === TREE ? old.sha : undefined, inner);
      if (this.content(sha).length > 0) entries.set(name, {mode: TREE, sha});
      else entries.delete(name);
    }
    const order = ([name, {mode}]: [string, Entry]) => Buffer.from(mode === TREE ? `${name}/` : name);
    const rows = [...entries]
      .sort((a, b) => Buffer.compare(order(a), order(b)))
      .flatMap(([name, {mode, sha}]) => [Buffer.from(`${Number(mode)} ${name}\0`), Buffer.from(sha, 'hex')]);
    return this.write('tree', Buffer.concat(rows));
  }

  writeCommit({tree, parents, author, committer, message}: Commit): string {
    const sign = ({name, email, date}: Signature) => `${name} <${email}> ${Math.floor(Date.parse(date) / 1000)} +0000`;
    const head = [`tree ${tree}`, ...parents.map(sha => `parent ${sha}`)];
    const lines = [...head, `author ${sign(author)}`, `committer ${sign(committer)}`, '', message];
    return this.write('commit', Buffer.from(lines.join('\n')));
  }

  commit(sha: string): Commit {
    const text = this.content(sha).toString();
    const head = text.slice(0, text.indexOf('\n\n'));
    const values = (key: string) => [...head.matchAll(new RegExp(`^${key} (.*)$`, 'gm'))].map(match => match[1]!);
    const signature = (key: string) => {
      const [, name, email, seconds] = /^(.*) <(.*)> (\d+)/.exec(values(key)[0]!)!;
      return {name: name!, email: email!, date: new Date(Number(seconds) * 1000).toISOString().replace('.000', '')};
    };
    return {
      tree: values('tree')[0]!,
      parents: values('parent'),
      author: signature('author'),
      committer: signature('committer'),
      message: text.slice(head.length + 2),
    };
  }
}

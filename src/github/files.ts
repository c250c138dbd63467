// Files at a commit. They are found through its tree, because a 404 can also mean missing access or replication lag.
import {posix} from 'node:path';
import {z} from 'zod';
import {decodeText} from '../base/encoding.ts';
import {UserError} from '../base/errors.ts';
import type {Repository} from './repository.ts';

const MAX_BYTES = 16 * 1024 * 1024;
const SYMBOLIC_LINK = '120000';

const entry = z.object({
  path: z.string(),
  mode: z.string(),
  type: z.string(),
  sha: z.string(),
  size: z.number().optional(),
});
const tree = z.object({tree: z.array(entry), truncated: z.boolean()});
const blob = z.object({content: z.string(), encoding: z.literal('base64')});

/** Trees and blobs never change, so each is fetched once. */
export class Files {
  readonly #repository: Repository;
  readonly #trees = new Map<string, Promise<z.output<typeof tree>>>();
  readonly #blobs = new Map<string, Promise<Buffer>>();

  constructor(repository: Repository) {
    this.#repository = repository;
  }

  /** Undefined if the commit has no such file. */
  async read(commit: string, path: string): Promise<Buffer | undefined> {
    const found = await this.#find(commit, path);
    if (!found) return undefined;
    if (found.type !== 'blob' || found.mode === SYMBOLIC_LINK) {
      throw new UserError(
        `${path} is a ${found.type === 'blob' ? 'symbolic link' : 'folder'}. Commit a plain file there.`,
      );
    }
    if ((found.size ?? 0) > MAX_BYTES) throw new UserError(`${path} is too large. Split it.`);
    const bytes = this.#blobs.get(found.sha) ?? this.#fetchBlob(found.sha);
    this.#blobs.set(found.sha, bytes);
    return bytes;
  }

  async readText(sha: string, path: string): Promise<string | undefined> {
    const bytes = await this.read(sha, path);
    return bytes && decodeText(bytes);
  }

  /** The names in a folder. None if the commit has no such folder. */
  async list(commit: string, folder: string): Promise<string[]> {
    const root = await this.#tree(commit, true);
    if (!root.truncated)
      return root.tree.flatMap(({path}) => (posix.dirname(path) === folder ? posix.basename(path) : []));
    const found = await this.#find(commit, folder);
    return found?.type === 'tree' ? (await this.#tree(found.sha, false)).tree.map(({path}) => path) : [];
  }

  async #find(commit: string, path: string): Promise<z.output<typeof entry> | undefined> {
    const root = await this.#tree(commit, true);
    const listed = root.tree.find(each => each.path === path);
    if (listed || !root.truncated) return listed;

    let found: z.output<typeof entry> | undefined = {path: '', mode: '', type: 'tree', sha: commit};
    for (const name of path.split('/')) {
      if (found?.type !== 'tree') return undefined;
      const folder = await this.#tree(found.sha, false);
      found = folder.tree.find(each => each.path === name);
      if (!found && folder.truncated) throw new UserError(`A folder above ${path} is too large for GitHub to list.`);
    }
    return found;
  }

  #tree(sha: string, recursive: boolean) {
    const key = `${sha} ${recursive}`;
    const parameters = {sha, ...(recursive && {recursive: '1'})};
    const listing = this.#trees.get(key) ?? this.#repository.call('GET /git/trees/{sha}', parameters, tree);
    this.#trees.set(key, listing);
    return listing;
  }

  async #fetchBlob(sha: string): Promise<Buffer> {
    return Buffer.from((await this.#repository.call('GET /git/blobs/{sha}', {sha}, blob)).content, 'base64');
  }
}

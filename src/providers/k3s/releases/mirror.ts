// Where k3s's files come from: a mirror's URL, a mirror's folder, or k3s's own sites.
import {createReadStream, existsSync} from 'node:fs';
import {join} from 'node:path';
import {Readable} from 'node:stream';
import {fileURLToPath} from 'node:url';
import type {Clock} from '../../../base/clock.ts';
import {errorCodeOf, messageOf, UserError} from '../../../base/errors.ts';
import {HttpClient} from '../../../base/http.ts';

const INSTALLER_SITE = 'https://get.k3s.io';
const CHANNELS_SITE = 'https://update.k3s.io/v1-release/channels';
export const RELEASES_SITE = 'https://github.com/k3s-io/k3s/releases';

const MAX_TEXT_BYTES = 2 ** 20;
/** A caching mirror may fetch a whole file from upstream before it sends the first byte. */
const IDLE_TIMEOUT_MS = 120_000;

/** `install.sh`, `channels/<name>` or `<tag>/<asset>`. */
type MirrorPath = string;

export class Mirror {
  readonly #folder: string | undefined;
  readonly #base: string | undefined;
  readonly #headers: Record<string, string> = {};
  readonly #http: HttpClient;

  constructor(source: string | undefined, env: NodeJS.ProcessEnv, clock: Clock) {
    // For downloads, HTTP_PROXY also serves https:// URLs unless HTTPS_PROXY is set.
    const HTTPS_PROXY = env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY;
    this.#http = new HttpClient({env: {...env, HTTPS_PROXY}, clock, timeoutMs: IDLE_TIMEOUT_MS});
    if (source === undefined) return;
    if (!/^https?:\/\//i.test(source) || !URL.canParse(source)) {
      this.#folder = source.startsWith('file:///') ? fileURLToPath(source) : source;
      return;
    }
    const {origin, pathname, username, password} = new URL(source);
    this.#base = origin + pathname.replace(/\/+$/, '');
    const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
    if (username) this.#headers.authorization = `Basic ${login}`;
  }

  /** Whether the mirror is a local folder that contains the file. */
  hasLocalFile(path: MirrorPath): boolean {
    return this.#folder !== undefined && existsSync(join(this.#folder, path));
  }

  /** Where a host can fetch the file by itself. A mirror's password is never given to hosts. */
  urlForHosts(path: MirrorPath): string | undefined {
    return this.#folder === undefined && !this.#headers.authorization ? this.#locate(path) : undefined;
  }

  async text(path: MirrorPath): Promise<string> {
    return this.read(path, async stream => {
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of stream as AsyncIterable<Buffer>) {
        if ((size += chunk.length) > MAX_TEXT_BYTES)
          throw new UserError(`${this.#locate(path)} is too large to be the expected text file.`);
        chunks.push(chunk);
      }
      return Buffer.concat(chunks).toString();
    });
  }

  /** The release tag that a channel points to, not yet validated. */
  async channel(name: string): Promise<string> {
    const path = `channels/${name}`;
    if (this.#folder !== undefined || this.#base !== undefined) return (await this.text(path)).trim();
    return this.#download(path, 'manual', async ({headers}) =>
      decodeURIComponent(headers.get('location')?.split('/').at(-1) ?? ''),
    );
  }

  /** `consume` is called again, with a new stream, after a transient failure. */
  async read<T>(path: MirrorPath, consume: (stream: Readable) => Promise<T>): Promise<T> {
    if (this.#folder === undefined)
      return this.#download(path, 'follow', ({body}) => consume(Readable.from(body ?? [])));
    return consume(createReadStream(this.#locate(path))).catch((error: unknown) => {
      throw this.#toUserError(path, error);
    });
  }

  #locate(path: MirrorPath): string {
    if (this.#folder !== undefined) return join(this.#folder, path);
    const encoded = path.split('/').map(encodeURIComponent).join('/');
    if (this.#base !== undefined) return `${this.#base}/${encoded}`;
    if (path === 'install.sh') return INSTALLER_SITE;
    const channel = /^channels(\/.*)/.exec(encoded)?.[1];
    return channel ? CHANNELS_SITE + channel : `${RELEASES_SITE}/download/${encoded}`;
  }

  async #download<T>(path: MirrorPath, redirect: 'follow' | 'manual', consume: (response: Response) => Promise<T>) {
    try {
      return await this.#http.download(this.#locate(path), {redirect, headers: this.#headers}, response => {
        if (response.status === 404) throw this.#notFound(path);
        if (response.status >= 400) throw new Error(`HTTP ${response.status}`);
        return consume(response);
      });
    } catch (error) {
      throw this.#toUserError(path, error);
    }
  }

  #toUserError(path: MirrorPath, error: unknown): UserError {
    if (error instanceof UserError) return error;
    if (errorCodeOf(error) === 'ENOENT') return this.#notFound(path);
    const hint = 'Check the network, or set k3s-mirror (NODEPOOL_K3S_MIRROR) to a mirror that can be reached.';
    return new UserError(`Cannot fetch ${this.#locate(path)}: ${messageOf(error)}. ${hint}`, {cause: error});
  }

  #notFound(path: MirrorPath): UserError {
    const mirrored = this.#folder !== undefined || this.#base !== undefined;
    const hint = `Check "version" and "channel" in the pools file${mirrored ? `, or add ${path} to the mirror` : ''}.`;
    return new UserError(`There is no ${this.#locate(path)}. ${hint}`);
  }
}

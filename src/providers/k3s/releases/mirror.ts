// Where k3s's files come from: a mirror's URL, a mirror's folder, or k3s's own sites.
import {createReadStream, existsSync} from 'node:fs';
import {join} from 'node:path';
import {Readable} from 'node:stream';
import {fileURLToPath} from 'node:url';
import type {Clock} from '../../../base/clock.ts';
import {errorCodeOf, messageOf, UserError} from '../../../base/errors.ts';

const INSTALLER_SITE = 'https://get.k3s.io';
const CHANNELS_SITE = 'https://update.k3s.io/v1-release/channels';
export const RELEASES_SITE = 'https://github.com/k3s-io/k3s/releases';

const MAX_TEXT = 2 ** 20;
const TRIES = 3;

/** `install.sh`, `channels/<name>` or `<tag>/<asset>`. */
type MirrorPath = string;

export class Mirror {
  readonly #folder: string | undefined;
  readonly #base: string | undefined;
  readonly #headers: Record<string, string> = {};
  readonly #env: NodeJS.ProcessEnv;
  readonly #clock: Clock;

  constructor(source: string | undefined, env: NodeJS.ProcessEnv, clock: Clock) {
    this.#env = env;
    this.#clock = clock;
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

  /** Whether this is a folder that holds the file. */
  holds(path: MirrorPath): boolean {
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
        if ((size += chunk.length) > MAX_TEXT) throw new UserError(`${this.#locate(path)} is not the text expected.`);
        chunks.push(chunk);
      }
      return Buffer.concat(chunks).toString();
    });
  }

  /** The tag that a channel names, unchecked. */
  async channel(name: string): Promise<string> {
    const path = `channels/${name}`;
    if (this.#folder !== undefined || this.#base !== undefined) return (await this.text(path)).trim();
    return this.#retrying(path, async () => {
      const response = await this.#get(path, 'manual');
      await response.body?.cancel();
      return decodeURIComponent(response.headers.get('location')?.split('/').at(-1) ?? '');
    });
  }

  /** `use` is called afresh after a passing fault. */
  read<T>(path: MirrorPath, use: (stream: Readable) => Promise<T>): Promise<T> {
    return this.#retrying(path, async () => {
      if (this.#folder !== undefined) return use(createReadStream(this.#locate(path)));
      const {body} = await this.#get(path, 'follow');
      return use(Readable.from(body ?? []));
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

  async #get(path: MirrorPath, redirect: 'follow' | 'manual') {
    const url = this.#locate(path);
    const options = {redirect, headers: this.#headers};
    const {https_proxy, http_proxy, no_proxy, HTTPS_PROXY, HTTP_PROXY, NO_PROXY} = this.#env;
    const proxy = {
      httpsProxy: https_proxy ?? HTTPS_PROXY,
      httpProxy: http_proxy ?? HTTP_PROXY,
      noProxy: no_proxy ?? NO_PROXY,
    };
    // Node's own fetch knows nothing of proxies, and its twin is too slow to load for those who have none.
    const undici = proxy.httpsProxy || proxy.httpProxy ? await import('undici') : undefined;
    const response = await (undici
      ? undici.fetch(url, {...options, dispatcher: new undici.EnvHttpProxyAgent(proxy)})
      : fetch(url, options));
    if (response.status < 400) return response;
    await response.body?.cancel();
    if (response.status === 404) throw this.#missing(path);
    throw new Error(`HTTP ${response.status}`);
  }

  async #retrying<T>(path: MirrorPath, work: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await work();
      } catch (error) {
        if (error instanceof UserError) throw error;
        if (errorCodeOf(error) === 'ENOENT') throw this.#missing(path);
        if (tries < TRIES) {
          await this.#clock.sleep(500 * tries);
          continue;
        }
        const cause = messageOf((error instanceof Error && error.cause) || error);
        const hint = 'Check the network, or set k3s-mirror (NODEPOOL_K3S_MIRROR) to a mirror that can be reached.';
        throw new UserError(`Cannot fetch ${this.#locate(path)}: ${cause}. ${hint}`, {cause: error});
      }
    }
  }

  #missing(path: MirrorPath): UserError {
    const mirrored = this.#folder !== undefined || this.#base !== undefined;
    const hint = `Check "version" and "channel" in the pools file${mirrored ? `, or add ${path} to the mirror` : ''}.`;
    return new UserError(`There is no ${this.#locate(path)}. ${hint}`);
  }
}

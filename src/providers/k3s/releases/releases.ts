// Fetches and verifies k3s's release files, each at most once per run.
import {createHash} from 'node:crypto';
import {createReadStream, read} from 'node:fs';
import {mkdtemp, open, rm, type FileHandle} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import type {Readable} from 'node:stream';
import {UserError} from '../../../base/errors.ts';
import {formatK3sVersion, parseK3sVersion} from '../config/version.ts';
import type {Mirror} from './mirror.ts';

const BINARIES = {amd64: 'k3s', arm64: 'k3s-arm64', arm: 'k3s-armhf'};
export type Architecture = keyof typeof BINARIES;

export function architectureOf(machine: string): Architecture | undefined {
  if (machine === 'x86_64' || machine === 'amd64') return 'amd64';
  if (machine === 'aarch64' || machine === 'arm64') return 'arm64';
  return machine.startsWith('arm') ? 'arm' : undefined;
}

export type Asset = {path: string; sha256: string};
export type Release = {version: string; binary: Asset; images?: Asset};

export class Releases {
  readonly #mirror: Mirror;
  readonly #airgap: boolean;
  readonly #texts = new Map<string, Promise<string>>();
  readonly #downloads = new Map<string, Promise<FileHandle>>();

  constructor(mirror: Mirror, airgap: boolean) {
    this.#mirror = mirror;
    this.#airgap = airgap;
  }

  async installer(): Promise<string> {
    const text = await this.#cached('install.sh', () => this.#mirror.text('install.sh'));
    if (text.startsWith('#!') && text.includes('INSTALL_K3S_SKIP_DOWNLOAD') && !text.includes('\0')) return text;
    throw new UserError("The downloaded install.sh is not k3s's installer. Check the mirror, or the proxy.");
  }

  /** The newest release on a channel. */
  async newest(channel: string): Promise<string> {
    const version = parseK3sVersion(await this.#cached(`channels/${channel}`, () => this.#mirror.channel(channel)));
    if (version) return formatK3sVersion(version);
    throw new UserError(`The k3s channel "${channel}" names no release. Channels are stable, latest, v1.34 and so on.`);
  }

  async release(version: string, architecture: Architecture): Promise<Release> {
    const list = `${version}/sha256sum-${architecture}.txt`;
    const sums = [...(await this.#cached(list, () => this.#mirror.text(list))).matchAll(/^([0-9a-f]{64}) +\*?(\S+)/gm)];
    const asset = (name: string): Asset => {
      const sha256 = sums.find(sum => sum[2] === name)?.[1];
      if (!sha256) throw new UserError(`k3s's ${list} has no checksum for ${name}. Check the mirror.`);
      return {path: `${version}/${name}`, sha256};
    };
    const images = `k3s-airgap-images-${architecture}.tar.zst`;
    const withImages = this.#airgap || this.#mirror.hasLocalFile(`${version}/${images}`);
    return {version, binary: asset(BINARIES[architecture]), images: withImages ? asset(images) : undefined};
  }

  urlForHosts({path}: Asset): string | undefined {
    return this.#airgap ? undefined : this.#mirror.urlForHosts(path);
  }

  /** Streams the asset from a local download whose checksum has been verified. */
  async stream(asset: Asset, start = 0): Promise<Readable> {
    // A stream normally closes its file at the end, but this file is shared by the streams of many hosts.
    const fs = {read, close: (_descriptor: number, done: () => void) => done()};
    return createReadStream('', {fd: (await this.#fileOf(asset)).fd, start, highWaterMark: 2 ** 18, fs});
  }

  async sizeOf(asset: Asset): Promise<number> {
    return (await (await this.#fileOf(asset)).stat()).size;
  }

  async closeDownloads(): Promise<void> {
    const downloads = [...this.#downloads.values()];
    this.#downloads.clear();
    await Promise.allSettled(downloads.map(async file => (await file).close()));
  }

  #fileOf(asset: Asset): Promise<FileHandle> {
    const file = this.#downloads.get(asset.sha256) ?? this.#download(asset);
    this.#downloads.set(asset.sha256, file);
    return file;
  }

  #download({path, sha256}: Asset): Promise<FileHandle> {
    return this.#mirror.read(path, async stream => {
      const file = await openUnlinkedFile();
      try {
        const hash = createHash('sha256');
        for await (const chunk of stream as AsyncIterable<Buffer>) {
          hash.update(chunk);
          await file.appendFile(chunk);
        }
        if (hash.digest('hex') === sha256) return file;
        throw new UserError(`k3s's ${path} does not have the checksum that its release lists. Check the mirror.`);
      } catch (error) {
        await file.close();
        throw error;
      }
    });
  }

  #cached(key: string, fetch: () => Promise<string>): Promise<string> {
    const text = this.#texts.get(key) ?? fetch();
    this.#texts.set(key, text);
    return text;
  }
}

/** The file is unlinked at once, so its space is freed however the run ends. */
async function openUnlinkedFile(): Promise<FileHandle> {
  const folder = await mkdtemp(join(tmpdir(), 'nodepool-'));
  const file = await open(join(folder, 'download'), 'a+');
  await rm(folder, {recursive: true});
  return file;
}

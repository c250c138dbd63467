import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createServer, type IncomingMessage, type ServerResponse} from 'node:http';
import type {AddressInfo} from 'node:net';
import {join, normalize} from 'node:path';
import {unescape} from 'node:querystring';
import {sha256} from '../../../src/base/json.ts';
import {MIRROR_FOLDER} from '../layout.ts';

/** `truncated` announces the full length and disconnects halfway; `wrong` sends other bytes of the same length. */
type Fault = 'truncated' | 'wrong' | 'missing';

/** Only the last part of an image's name is matched, and the tag is ignored. */
const REGISTRY_PATH = /^\/v2\/(?:.+\/)?([^/]+)\/(manifests|blobs)\/([^/]+)$/;

/** Serves k3s's downloads over HTTP, and images as a registry does. */
export class Mirror {
  /** The served files on disk. Every test in the lab shares them. */
  readonly folder = MIRROR_FOLDER;
  readonly requests: {path: string; from: string}[] = [];
  url = '';
  /** While it is false, no image can be pulled. */
  servesImages = true;
  private readonly faults = new Map<string, Fault>();
  private readonly server = createServer((request, response) => void this.handleRequest(request, response));

  static async start(address: string): Promise<Mirror> {
    const mirror = new Mirror();
    await once(mirror.server.listen(0, address), 'listening');
    mirror.url = `http://${address}:${(mirror.server.address() as AddressInfo).port}`;
    return mirror;
  }

  /** Makes downloads of a path, such as `/v1.33.4+k3s1/k3s`, fail until `clearFaults`. */
  injectFault(path: string, fault: Fault): void {
    this.faults.set(join('/', path), fault);
  }

  clearFaults(): void {
    this.faults.clear();
  }

  /** Returns false if the server was already closed. */
  async close(): Promise<boolean> {
    if (!this.server.listening) return false;
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
    return true;
  }

  private async handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = normalize(unescape(new URL(this.url + request.url).pathname));
    if (path.startsWith('/v2/')) return this.handleRegistryRequest(path, response);
    this.requests.push({path, from: request.socket.remoteAddress ?? ''});
    const fault = this.faults.get(path);
    const content = await readFile(join(this.folder, path)).catch(() => undefined);
    if (!content || fault === 'missing') return void response.writeHead(404).end('Not Found\n');

    response.writeHead(200, {'content-length': content.length});
    if (fault === 'truncated') response.write(content.subarray(0, content.length >> 1), () => response.destroy());
    else response.end(fault === 'wrong' ? content.reverse() : content);
  }

  private async handleRegistryRequest(path: string, response: ServerResponse): Promise<void> {
    if (!this.servesImages) return void response.destroy();
    const [, image = '', kind = '', reference = ''] = REGISTRY_PATH.exec(path) ?? [];
    const file = join(this.folder, 'v2', kind, kind === 'blobs' ? reference : image);
    const content = await readFile(file).catch(() => undefined);
    if (!content) return void response.writeHead(404).end();
    response.writeHead(200, {
      'content-length': content.length,
      'content-type': kind === 'blobs' ? 'application/octet-stream' : 'application/vnd.oci.image.manifest.v1+json',
      'docker-content-digest': kind === 'blobs' ? reference : `sha256:${sha256(content)}`,
    });
    response.end(content);
  }
}

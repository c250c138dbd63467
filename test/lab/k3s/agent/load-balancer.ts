import {once} from 'node:events';
import {connect, createServer, type Socket} from 'node:net';
import {readIfPresent, write} from '../files.ts';
import type {HttpClient} from '../http.ts';
import {LOCAL_API_PORT} from '../kube.ts';
import {repeat} from '../retry.ts';
import {splice} from '../splice.ts';

const CONNECT_TIMEOUT_MS = 2000;

/** An agent's local load balancer for the servers. It discovers them, saves the list, and fails over between them. */
export class LoadBalancer {
  private readonly url: URL;
  private readonly file: string;
  private readonly connections = new Set<Socket>();
  private knownServers: string[] = [];
  private current: string;

  private constructor(url: URL, folder: string) {
    this.url = url;
    this.current = url.host;
    this.file = `${folder}/etc/k3s-agent-load-balancer.json`;
    const saved = JSON.parse(readIfPresent(this.file) ?? '{}');
    if (saved.ServerURL === url.origin) this.knownServers = saved.ServerAddresses;
  }

  static async start(url: URL, folder: string): Promise<LoadBalancer> {
    const balancer = new LoadBalancer(url, folder);
    const listener = createServer({noDelay: true}, client => void balancer.forward(client));
    await once(listener.listen(LOCAL_API_PORT, '127.0.0.1'), 'listening');
    return balancer;
  }

  /** Fetching the server list doubles as the health check of the current server. */
  watchServers(supervisor: HttpClient): void {
    repeat('Failed to list the servers', 2000, async () => {
      const asked = this.current;
      try {
        this.updateServers(await supervisor.json<string[]>('/v1-k3s/apiservers', {timeoutMs: 5000}));
      } catch (error) {
        if (asked === this.current) this.failOver();
        throw error;
      }
    });
  }

  private get servers(): string[] {
    return [...new Set([this.url.host, ...this.knownServers])];
  }

  private updateServers(addresses: string[]): void {
    if (addresses.length === 0 || addresses.join() === this.knownServers.join()) return;
    this.knownServers = addresses;
    write(this.file, JSON.stringify({ServerURL: this.url.origin, ServerAddresses: addresses}), 0o644);
  }

  private failOver(): void {
    const {servers} = this;
    this.current = servers[(servers.indexOf(this.current) + 1) % servers.length]!;
    for (const connection of this.connections) connection.destroy();
  }

  private async forward(client: Socket): Promise<void> {
    client.on('error', () => client.destroy());
    for (const server of new Set([this.current, ...this.servers])) {
      const {hostname, port} = new URL(`https://${server}`);
      const upstream = connect({host: hostname, port: Number(port || 443), noDelay: true});
      try {
        await once(upstream, 'connect', {signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS)});
      } catch {
        upstream.destroy();
        continue;
      }
      this.current = server;
      this.connections.add(upstream.on('close', () => this.connections.delete(upstream)));
      return splice(client, upstream);
    }
    client.destroy();
  }
}

// Connects to the Kubernetes API through whichever server responds.
import type {Duplex} from 'node:stream';
import {messageOf, UserError} from '../../base/errors.ts';
import type {Connection} from '../../ssh/connection.ts';
import {isUnreachable} from '../../ssh/errors.ts';

/** kubectl gives a handshake ten seconds, which is less than the timeout for an unresponsive server. */
const FAILOVER_DELAY_MS = 2000;

export class Upstream {
  #servers: Connection[];
  readonly #port: number;
  readonly #reconnections = new Map<Connection, number>();

  constructor(servers: Connection[], port: number) {
    this.#servers = servers;
    this.#port = port;
  }

  /** Starts with the server that responded last, and tries the next when one fails or is slow. */
  open(): Promise<Duplex> {
    const waiting = [...this.#servers];
    const failures: string[] = [];
    let timer: NodeJS.Timeout | undefined;
    let opened = false;
    return new Promise((resolve, reject) => {
      const succeed = (server: Connection, stream: Duplex) => {
        if (opened) return void stream.destroy();
        opened = true;
        clearTimeout(timer);
        this.#servers = [server, ...this.#servers.filter(other => other !== server)];
        resolve(stream);
      };
      const fail = (error: unknown) => {
        if (failures.push(messageOf(error)) === this.#servers.length) reject(new UserError(failures.join('\n')));
        tryNext();
      };
      const tryNext = () => {
        clearTimeout(timer);
        const server = waiting.shift();
        if (!server || opened) return;
        timer = setTimeout(tryNext, FAILOVER_DELAY_MS);
        this.#forward(server).then(stream => succeed(server, stream), fail);
      };
      tryNext();
    });
  }

  async #forward(server: Connection): Promise<Duplex> {
    await server.hostKey();
    const reconnections = () => this.#reconnections.get(server) ?? 0;
    const before = reconnections();
    return server.forward('127.0.0.1', this.#port).catch((error: unknown) => {
      if (!isUnreachable(error)) throw error;
      // The connection died unnoticed, as it does while a laptop sleeps. All its callers fail together, and only
      // the first may disconnect: the others would close the new connection.
      if (reconnections() === before) {
        this.#reconnections.set(server, before + 1);
        server.disconnect();
      }
      return server.forward('127.0.0.1', this.#port);
    });
  }
}

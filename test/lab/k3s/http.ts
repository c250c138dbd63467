import {once} from 'node:events';
import type {IncomingMessage} from 'node:http';
import {Agent, request, type AgentOptions} from 'node:https';
import {text} from 'node:stream/consumers';

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** A `catch` handler that returns undefined for these statuses and rethrows everything else. */
export function ignoring(...statuses: number[]) {
  return (error: unknown): undefined => {
    if (!(error instanceof HttpError && statuses.includes(error.status))) throw error;
  };
}

interface RequestOptions {
  method?: string;
  body?: unknown;
  headers?: Record<string, string>;
  timeoutMs?: number;
}

export class HttpClient {
  private readonly url: string;
  private readonly agent: Agent;
  private readonly headers: Record<string, string>;

  constructor(url: string, tls: AgentOptions, headers: Record<string, string> = {}) {
    this.url = url.replace(/\/$/, '');
    this.agent = new Agent({keepAlive: true, ...tls});
    this.headers = headers;
  }

  async open(
    path: string,
    {method = 'GET', body, headers, timeoutMs = 15_000}: RequestOptions = {},
  ): Promise<IncomingMessage> {
    const outgoing = request(this.url + path, {
      method,
      agent: this.agent,
      headers: {'content-type': 'application/json', ...this.headers, ...headers},
      signal: AbortSignal.timeout(timeoutMs),
    });
    // Once the response has started, errors reach the caller through the response stream.
    outgoing.on('error', () => {});
    const [reply] = (await once(outgoing.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
    if (reply.statusCode! < 300) return reply;
    const status = `${reply.statusCode} ${reply.statusMessage}`;
    throw new HttpError(reply.statusCode!, `${this.url}${path}: ${status}: ${(await text(reply)).slice(0, 400)}`);
  }

  async text(path: string, options?: RequestOptions): Promise<string> {
    return text(await this.open(path, options));
  }

  async json<T>(path: string, options?: RequestOptions): Promise<T> {
    return JSON.parse(await this.text(path, options));
  }
}

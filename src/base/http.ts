// The one HTTP client: a proxy from the environment, a timeout on every request, and bounded retries.
import type {Dispatcher} from 'undici';
import type {Clock} from './clock.ts';
import {messageOf, UserError} from './errors.ts';
import {retry} from './retry.ts';

const DEFAULT_TIMEOUT_MS = 30_000;
const RETRY_DELAYS_MS = [500, 1000];

export interface HttpClientOptions {
  env: NodeJS.ProcessEnv;
  clock: Clock;
  /** The limit for one attempt. In `download`, the limit for the headers and for each pause in the body. */
  timeoutMs?: number;
  /** Certificate authorities to trust instead of the system's, as PEM. */
  ca?: string | Buffer;
}

export interface HttpRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  redirect?: 'follow' | 'manual';
  /** Whether the request is safe to send again. By default only a GET is. */
  idempotent?: boolean;
}

export interface HttpResponse {
  status: number;
  headers: Headers;
  text: string;
}

/** The request failed on its last attempt. The message is the cause, such as `connect ECONNREFUSED 10.0.0.1:443`. */
export class HttpError extends Error {
  override name = 'HttpError';
}

export class HttpClient {
  readonly #options: HttpClientOptions;
  readonly #timeoutMs: number;
  #dispatcher: Dispatcher | undefined;

  constructor(options: HttpClientOptions) {
    this.#options = options;
    this.#timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  }

  /** A single attempt, for Octokit, whose plugins do the retrying. */
  readonly fetch: typeof fetch = (url, init) => {
    return this.#send(url, {...init, signal: AbortSignal.timeout(this.#timeoutMs)});
  };

  /** Returns the response whatever its status. An idempotent request is retried after a network error, 429 or 5xx. */
  request(url: string | URL, {idempotent, ...init}: HttpRequest = {}): Promise<HttpResponse> {
    const delaysMs = (idempotent ?? (init.method ?? 'GET') === 'GET') ? RETRY_DELAYS_MS : [];
    return this.#withRetries(delaysMs, async attempt => {
      const response = await this.fetch(url, init);
      const {status, headers} = response;
      const text = await response.text();
      if (isTransient(status) && attempt <= delaysMs.length) throw new Error(`HTTP ${status}`);
      return {status, headers, text};
    });
  }

  /**
   * A GET with no overall deadline, so a large file may take as long as data keeps arriving. `consume` gets the
   * response whatever its status. If it throws anything but a `UserError`, the download starts again.
   */
  download<T>(
    url: string | URL,
    init: Pick<HttpRequest, 'headers' | 'redirect'>,
    consume: (response: Response) => Promise<T>,
  ): Promise<T> {
    return this.#withRetries(RETRY_DELAYS_MS, async () => {
      const abort = new AbortController();
      try {
        return await consume(await this.#send(url, {...init, signal: abort.signal}));
      } finally {
        // Frees the connection if the body was not read to its end.
        abort.abort();
      }
    });
  }

  async #withRetries<T>(delaysMs: readonly number[], operation: (attempt: number) => Promise<T>): Promise<T> {
    try {
      return await retry(this.#options.clock, {delaysMs, retryIf: error => !(error instanceof UserError)}, operation);
    } catch (error) {
      if (error instanceof UserError) throw error;
      // fetch reports every network error as "fetch failed", with the real one as its cause.
      throw new HttpError(messageOf((error instanceof Error && error.cause) || error), {cause: error});
    }
  }

  async #send(url: string | URL | Request, init: RequestInit): Promise<Response> {
    // undici is slow to load, and most commands make no HTTP request.
    const undici = await import('./http-dispatcher.ts');
    const {env, ca} = this.#options;
    this.#dispatcher ??= undici.createDispatcher(env, this.#timeoutMs, ca);
    // Node's types for fetch are those of another release of undici.
    const send = undici.fetch as unknown as (url: unknown, init: unknown) => Promise<Response>;
    return send(url, {...init, dispatcher: this.#dispatcher});
  }
}

function isTransient(status: number): boolean {
  return status === 429 || status >= 500;
}

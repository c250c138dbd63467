import type {z} from 'zod';
import type {Clock} from '../../../base/clock.ts';
import {messageOf, UserError} from '../../../base/errors.ts';
import type {HttpClient} from '../../../base/http.ts';
import type {JsonObject} from '../../../base/json.ts';
import {endpointOf} from '../access.ts';
import {oneLine} from '../gcloud/errors.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import type {LiveCluster} from './replies.ts';

/** gcloud's token is good for at least five minutes. */
const TOKEN_REUSE_MS = 240_000;
const PROBE_TIMEOUT_MS = 5000;

/** Its message is a reason and a hint, without a subject. */
export class ClusterApiError extends UserError {}

/** The cluster's Kubernetes API. Requests use gcloud's token, because runners lack GKE's kubectl plugin. */
export class ClusterApi {
  readonly server: string;
  readonly #gcloud: Gcloud;
  readonly #clock: Clock;
  readonly #ca: string | undefined;
  readonly #http: HttpClient;
  #token: {value: Promise<string>; until: number} | undefined;

  constructor(gcloud: Gcloud, live: LiveCluster, clock: Clock) {
    const {server, certificateAuthority} = endpointOf(live);
    this.server = server;
    this.#gcloud = gcloud;
    this.#clock = clock;
    this.#ca = certificateAuthority;
    this.#http = gcloud.httpClient(certificateAuthority);
  }

  /** Fails within seconds if a firewall drops the connection, as is usual for a private control plane. */
  async probe(): Promise<void> {
    const http = this.#gcloud.httpClient(this.#ca, PROBE_TIMEOUT_MS);
    await http.request(`${this.server}/version`, {idempotent: false, redirect: 'manual'}).catch(unreachable);
  }

  readonly read = async <T>(path: string, schema: z.ZodType<T>): Promise<T> => {
    const reply = await this.request('GET', path);
    try {
      return schema.parse(JSON.parse(reply ?? ''));
    } catch (cause) {
      throw new ClusterApiError("cannot parse the Kubernetes API's response.", {cause});
    }
  };

  /** Undefined if there is no such object. A PATCH is a merge patch. */
  async request(method: string, path: string, body?: JsonObject): Promise<string | undefined> {
    const headers = {
      authorization: `Bearer ${await this.#accessToken()}`,
      'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
    };
    // A merge patch and a deletion have the same result if they are sent twice. A creation does not.
    const request = {method, headers, body: body && JSON.stringify(body), idempotent: method !== 'POST'};
    const {status, text} = await this.#http
      .request(this.server + path, {...request, redirect: 'manual'})
      .catch(unreachable);
    if (status === 404 && method !== 'POST') return undefined;
    if (status === 401 || status === 403)
      throw new ClusterApiError("access is denied. Grant gcloud's account roles/container.developer.");
    if (status >= 300) throw new ClusterApiError(`HTTP ${status} ${oneLine(text)}`);
    return text;
  }

  #accessToken(): Promise<string> {
    const now = this.#clock.now();
    if (!this.#token || now > this.#token.until) {
      this.#token = {value: this.#gcloud.accessToken(), until: now + TOKEN_REUSE_MS};
      this.#token.value.catch(() => (this.#token = undefined));
    }
    return this.#token.value;
  }
}

function unreachable(error: unknown): never {
  throw new ClusterApiError(`${messageOf(error)}. Let this machine reach the control plane.`, {cause: error});
}

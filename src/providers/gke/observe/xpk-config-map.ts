import {z} from 'zod';
import {messageOf, UserError} from '../../../base/errors.ts';
import type {JsonObject} from '../../../base/json.ts';
import {endpointOf} from '../access.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {oneLine} from '../gcloud/errors.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import type {LiveCluster} from './replies.ts';

const COLLECTION = '/api/v1/namespaces/default/configmaps';
const configMap = z.object({data: z.record(z.string(), z.string()).default({})});

export type XpkResources = Record<string, string>;

export function configMapName({gkeName}: GkeCluster): string {
  return `${gkeName}-resources-configmap`;
}

/** xpk's record of a cluster's devices. Requests use gcloud's token, because runners lack GKE's kubectl plugin. */
export class XpkConfigMap {
  readonly #gcloud: Gcloud;
  readonly #cluster: GkeCluster;
  readonly #live: LiveCluster;
  readonly #path: string;

  constructor(gcloud: Gcloud, cluster: GkeCluster, live: LiveCluster) {
    this.#gcloud = gcloud;
    this.#cluster = cluster;
    this.#live = live;
    this.#path = `${COLLECTION}/${configMapName(cluster)}`;
  }

  /** Undefined if there is none. */
  async read(): Promise<XpkResources | undefined> {
    const reply = await this.#call('GET', this.#path);
    return reply === undefined ? undefined : configMap.parse(JSON.parse(reply)).data;
  }

  /**
   * Deletes the ConfigMap if `data` is empty: an empty one would block every workload, and a missing one blocks none.
   */
  async write(before: XpkResources | undefined, data: XpkResources): Promise<void> {
    const dropped = Object.fromEntries(Object.keys(before ?? {}).map(key => [key, null]));
    if (Object.keys(data).length === 0) await this.#call('DELETE', this.#path);
    else if (before) await this.#call('PATCH', this.#path, {data: {...dropped, ...data}});
    else await this.#call('POST', COLLECTION, {metadata: {name: configMapName(this.#cluster)}, data});
  }

  async #call(method: string, path: string, body?: JsonObject): Promise<string | undefined> {
    const {server, certificateAuthority: ca} = endpointOf(this.#live);
    const headers = {
      authorization: `Bearer ${await this.#gcloud.accessToken()}`,
      'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
    };
    const failure = (reason: string) =>
      new UserError(
        `${this.#cluster.name}: xpk's ConfigMap cannot be ${method === 'GET' ? 'read' : 'written'} at ${server}: ${reason}`,
      );
    // A merge patch and a deletion have the same result if they are sent twice. A creation does not.
    const request = {method, headers, body: body && JSON.stringify(body), idempotent: method !== 'POST'};
    const {status, text: reply} = await this.#gcloud
      .httpClient(ca)
      .request(server + path, {...request, redirect: 'manual'})
      .catch((error: unknown) => {
        throw failure(`${messageOf(error)}. Let this machine reach the control plane, or remove "xpk".`);
      });
    if (status === 404 && !body) return undefined;
    if (status === 401 || status === 403)
      throw failure(`access is denied. Grant gcloud's account roles/container.developer.`);
    if (status >= 300) throw failure(`HTTP ${status} ${oneLine(reply)}`);
    return reply;
  }
}

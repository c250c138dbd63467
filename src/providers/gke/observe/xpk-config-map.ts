import {z} from 'zod';
import {UserError} from '../../../base/errors.ts';
import type {JsonObject} from '../../../base/json.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {ClusterApiError, type ClusterApi} from './cluster-api.ts';

const COLLECTION = '/api/v1/namespaces/default/configmaps';
const configMap = z.object({data: z.record(z.string(), z.string()).default({})});

export type XpkResources = Record<string, string>;

export function configMapName({gkeName}: GkeCluster): string {
  return `${gkeName}-resources-configmap`;
}

/** xpk's record of a cluster's devices. */
export class XpkConfigMap {
  readonly #api: ClusterApi;
  readonly #cluster: GkeCluster;
  readonly #path: string;

  constructor(api: ClusterApi, cluster: GkeCluster) {
    this.#api = api;
    this.#cluster = cluster;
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
    try {
      return await this.#api.request(method, path, body);
    } catch (cause) {
      if (!(cause instanceof ClusterApiError)) throw cause;
      const failure = `xpk's ConfigMap cannot be ${method === 'GET' ? 'read' : 'written'} at ${this.#api.server}`;
      throw new UserError(`${this.#cluster.name}: ${failure}: ${cause.message} Or remove "xpk".`, {cause});
    }
  }
}

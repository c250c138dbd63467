import {ignoring, type HttpClient} from './http.ts';

export const NODES = '/api/v1/nodes';
export const SECRETS = '/api/v1/namespaces/kube-system/secrets';
/** The API server on a server, and the load balancer on an agent. */
export const LOCAL_API_PORT = 6444;
export const LOCAL_API = `https://127.0.0.1:${LOCAL_API_PORT}`;
/** A server passes TLS connections for this name straight to the API server, so kubelets bypass the proxy. */
export const DIRECT_NAME = 'direct.lab.invalid';

export interface Metadata {
  name: string;
  namespace?: string;
  uid: string;
  generation?: number;
  resourceVersion: string;
  deletionTimestamp?: string;
  finalizers?: string[];
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
}

export interface KubeNode {
  metadata: Metadata;
  spec: {taints?: {key: string; value?: string; effect: string}[]};
  status: {
    addresses?: {type: string; address: string}[];
    capacity?: Record<string, string>;
    conditions?: {type: string; status: string}[];
  };
}

export interface Secret {
  metadata: Metadata;
  data: Record<string, string>;
}

export const fieldOf = (secret: Secret, key: string) => Buffer.from(secret.data[key] ?? '', 'base64').toString();

/** The few calls that the stand-in makes to the Kubernetes API. */
export class Kube {
  readonly http: HttpClient;

  constructor(http: HttpClient) {
    this.http = http;
  }

  find<T>(path: string): Promise<T | undefined> {
    return this.http.json<T>(path).catch(ignoring(404));
  }

  async list<T>(path: string): Promise<T[]> {
    return (await this.http.json<{items: T[]}>(path)).items;
  }

  async create(path: string, body: object): Promise<void> {
    await this.http.text(path, {method: 'POST', body});
  }

  async createIfMissing(path: string, body: object): Promise<void> {
    await this.create(path, body).catch(ignoring(409));
  }

  async patch(path: string, body: object, kind: 'merge' | 'strategic-merge' = 'merge'): Promise<void> {
    await this.http.text(path, {method: 'PATCH', body, headers: {'content-type': `application/${kind}-patch+json`}});
  }

  async remove(path: string): Promise<void> {
    await this.http.text(`${path}?propagationPolicy=Background`, {method: 'DELETE'}).catch(ignoring(404));
  }
}

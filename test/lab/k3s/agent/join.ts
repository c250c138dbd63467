import {readIfPresent} from '../files.ts';
import {HttpClient, HttpError} from '../http.ts';
import type {Identity} from '../identity.ts';
import {LOCAL_API} from '../kube.ts';
import type {Credentials} from '../kubeconfig.ts';
import {retry} from '../retry.ts';
import {authorizationFor, type Token} from '../tokens.ts';
import {fetchCa} from '../trust.ts';

/** The credentials that a server issues to a node at each start. `cert` and `key` are the kubelet's client pair. */
export interface NodeCredentials extends Credentials {
  clientCa: string;
  serving: {cert: string; key: string};
}

const PASSWORD_REJECTED =
  "Node password rejected, duplicate hostname or contents of '/etc/rancher/node/password' may not match server " +
  'node-passwd entry, try enabling a unique node name with the --with-node-id flag';

export function supervisorClient({ca, cert, key}: Partial<Credentials>, headers = {}): HttpClient {
  return new HttpClient(LOCAL_API, {ca, cert, key}, headers);
}

/** Waits until a server accepts this node, by its token or by its certificate from an earlier start. */
export function join(identity: Identity, token: Token, folder: string): Promise<NodeCredentials> {
  const cert = readIfPresent(`${folder}/client-kubelet.crt`);
  const key = readIfPresent(`${folder}/client-kubelet.key`);
  return retry('Waiting to retrieve agent configuration; server is not ready', 500, async () => {
    const ca = await fetchCa(LOCAL_API, token);
    const client = supervisorClient({ca, cert, key}, {authorization: authorizationFor(token, 'node')});
    try {
      return await client.json<NodeCredentials>('/v1-k3s/node-credentials', {method: 'POST', body: identity});
    } catch (error) {
      throw error instanceof HttpError && error.status === 403 ? new Error(PASSWORD_REJECTED) : error;
    }
  });
}

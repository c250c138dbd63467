// A stand-in for the GKE and Compute APIs, on loopback, for the real gcloud to talk to.
import {once} from 'node:events';
import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {createServer, type IncomingMessage} from 'node:http';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {text} from 'node:stream/consumers';
import {tool} from '../../support/tools.ts';
import {warmGcloud} from '../../support/warm-gcloud.ts';
import {handleBatch, BATCH_PATH, BATCH_TYPE} from './batch.ts';
import {Cluster, type ClusterOptions} from './cluster.ts';
import {ApiError, ensure} from './errors.ts';
import {serveWorkloads, Workloads} from './kubernetes.ts';
import {route, toWire} from './routes.ts';

export {VERSIONS} from './cluster.ts';

export interface GkeOptions extends ClusterOptions {
  /** The path of gcloud. Default: the newest version that the tests install. */
  gcloud?: string;
  /** The access token that the API accepts, and that gcloud is given. */
  token?: string;
  /** Avoids gcloud's startup time on each call. Works only with the default gcloud. */
  warm?: boolean;
  /** Serves the cluster's Kubernetes API too. Without it, the control plane refuses connections. */
  kubernetes?: boolean;
}

interface Fault {
  /** Matched against `METHOD /path`. */
  match: RegExp;
  code: ApiError['code'];
  message?: string;
  times?: number;
  /** The request takes effect, and only its reply is lost. */
  after?: boolean;
}

/** Called with `METHOD /path` before and after each request takes effect. Returning true drops the connection. */
type Interceptor = (line: string, phase: 'before' | 'after') => boolean;

export type Gke = Awaited<ReturnType<typeof startGke>>;

export async function startGke({
  gcloud = tool('gcloud'),
  token = 'ya29.stand-in-token',
  warm,
  kubernetes,
  ...options
}: GkeOptions = {}) {
  const cluster = new Cluster(options);
  const requests: {method: string; path: string; body; status: number; command: string; invocation: string}[] = [];
  const denied = new Set<string>();
  const faults: Fault[] = [];
  const listeners: {match: RegExp; callback: () => unknown}[] = [];
  let shouldDisconnect: Interceptor = () => false;

  async function handleRequest(request: IncomingMessage, method: string, path: string, body) {
    const line = `${method} ${path}`;
    ensure(request.headers.authorization === `Bearer ${token}`, 'Request had invalid authentication credentials.', 401);
    cluster.operations.finish(Date.now());
    const {permission, handle} = route(cluster, method, path, body);
    ensure(!denied.has(permission), `Required "${permission}" permission(s) for "projects/${cluster.project}".`, 403);
    const fault = faults.find(each => each.times !== 0 && each.match.test(line));
    if (fault) fault.times = (fault.times ?? 1) - 1;
    const reply = fault && !fault.after ? undefined : toWire(handle(), path);
    if (fault) throw new ApiError(fault.code, fault.message ?? 'The service is currently unavailable.');
    const index = listeners.findIndex(({match}) => match.test(line));
    if (index >= 0) await listeners.splice(index, 1)[0].callback();
    return reply;
  }

  async function serve(
    request: IncomingMessage,
    method: string,
    url: string,
    content: string,
  ): Promise<[number, string]> {
    const [path, body] = [decodeURIComponent(url.split('?')[0]), JSON.parse(content || 'null')];
    const agent = (key: string) => new RegExp(`${key}/(\\S+)`).exec(request.headers['user-agent'])?.[1];
    const record = {method, path, body, status: 200, command: agent('command'), invocation: agent('invocation-id')};
    requests.push(record);
    try {
      return [200, await handleRequest(request, method, path, body)];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      record.status = error.code;
      return [error.code, JSON.stringify(error.body)];
    }
  }

  const server = createServer(async (request, response) => {
    try {
      const content = await text(request);
      const line = `${request.method} ${request.url.split('?')[0]}`;
      if (shouldDisconnect(line, 'before')) return void response.destroy();
      const isBatch = request.url.startsWith(BATCH_PATH);
      const [status, reply] = isBatch
        ? [200, await handleBatch(content, (...part) => serve(request, ...part))]
        : await serve(request, request.method, request.url, content);
      if (shouldDisconnect(line, 'after')) return void response.destroy();
      response.writeHead(status, {'content-type': isBatch ? BATCH_TYPE : 'application/json'}).end(reply);
    } catch (error) {
      // Report a bug in the stand-in as a 400, because gcloud would otherwise wait forever.
      response.writeHead(400).end(JSON.stringify(new ApiError(400, `The stand-in failed: ${error.stack}`).body));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as {port: number}).port}`;

  // gcloud looks for a metadata server whatever its settings say, unless this file tells it that there is none.
  const home = mkdtempSync(join(tmpdir(), 'nodepool-gcloud-'));
  mkdirSync(join(home, 'config'));
  writeFileSync(join(home, 'config', 'gce'), 'False');
  const env = {
    PATH: `${dirname(gcloud)}:${process.env.PATH}`,
    CLOUDSDK_CONFIG: join(home, 'config'),
    CLOUDSDK_AUTH_ACCESS_TOKEN: token,
    CLOUDSDK_API_ENDPOINT_OVERRIDES_CONTAINER: `http://${host}/`,
    CLOUDSDK_API_ENDPOINT_OVERRIDES_COMPUTE: `http://${host}/compute/v1/`,
    CLOUDSDK_API_ENDPOINT_OVERRIDES_SERVICEUSAGE: `http://${host}/`,
    CLOUDSDK_CORE_CHECK_GCE_METADATA: 'false',
    CLOUDSDK_CORE_DISABLE_USAGE_REPORTING: 'true',
    CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK: 'true',
    GCE_METADATA_ROOT: host,
    GCE_METADATA_HOST: host,
    GCE_METADATA_IP: host,
  };
  const warmProcess = warm ? await warmGcloud(home, env) : undefined;
  const workloads = new Workloads(cluster);
  const controlPlane = kubernetes ? await serveWorkloads(cluster, workloads, token, home) : undefined;

  return {
    cluster,
    workloads,
    requests,
    /** IAM permissions that the caller lacks. */
    denied,
    /** The environment variables that gcloud needs. They also keep it on loopback. */
    env: {...env, ...warmProcess?.env},
    /** The requests that changed something. */
    get writes() {
      return requests.filter(({method, status, path}) => method !== 'GET' && status === 200 && !path.endsWith('/wait'));
    },
    /** The gcloud processes that reached the API, such as `gcloud.container.clusters.describe`. */
    get calls(): string[] {
      return [...new Map(requests.map(({invocation, command}) => [invocation, command])).values()];
    },
    fail: (fault: Fault) => void faults.push(fault),
    /** Runs the callback once, after a matching request has taken effect and before its reply is sent. */
    when: (match: RegExp, callback: () => unknown) => void listeners.push({match, callback}),
    intercept: (interceptor: Interceptor) => void (shouldDisconnect = interceptor),
    async close() {
      await warmProcess?.close();
      controlPlane?.close().closeAllConnections();
      server.closeAllConnections();
      await once(server.close(), 'close');
      rmSync(home, {recursive: true, force: true, maxRetries: 3});
    },
  };
}

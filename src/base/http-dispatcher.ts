// undici's connection pools, direct or through a proxy. Only http.ts loads this, on its first request.
import {Agent, Pool, ProxyAgent, type Dispatcher} from 'undici';
import {messageOf} from './errors.ts';
import {proxyFor} from './proxy.ts';

export {fetch} from 'undici';

/** Chooses the route for each origin, so that a redirect to another host follows NO_PROXY too. */
export function createDispatcher(
  env: NodeJS.ProcessEnv,
  timeoutMs: number,
  ca: string | Buffer | undefined,
): Dispatcher {
  const timeouts = {headersTimeout: timeoutMs, bodyTimeout: timeoutMs};
  return new Agent({
    factory(origin) {
      const uri = proxyFor(new URL(origin), env);
      if (uri === undefined) return new Pool(origin, {...timeouts, connect: {ca}});
      const clientFactory = (proxy: URL, options: object) => proxyPool(proxy, {...options, ...timeouts});
      return new ProxyAgent({...timeouts, uri, requestTls: {ca}, clientFactory});
    },
  });
}

/** undici reconnects without limit if a proxy closes the socket on CONNECT. An error with no code fails the request. */
function proxyPool(proxy: URL, options: Pool.Options): Dispatcher {
  const pool = new Pool(proxy.origin, options);
  const sendConnect = pool.connect.bind(pool);
  async function connect(request: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    const tunnel = await sendConnect(request).catch((error: unknown) => {
      throw new Error(`the connection to the proxy ${proxy.host} failed (${messageOf(error)})`);
    });
    if (tunnel.statusCode === 200) return tunnel;
    tunnel.socket.on('error', () => {}).destroy();
    throw new Error(`the proxy ${proxy.host} refused the connection (HTTP ${tunnel.statusCode})`);
  }
  return Object.assign(pool, {connect});
}

// The HTTP server. Probot's middleware checks the signature, and answers 202 if the work outlasts nine seconds.
import {once} from 'node:events';
import {createServer, type IncomingMessage, type ServerResponse} from 'node:http';
import type {AddressInfo} from 'node:net';
import Bottleneck from 'bottleneck';
import {createProbot, ProbotOctokit} from 'probot';
import {systemClock} from '../base/clock.ts';
import {errorCodeOf, messageOf, UserError} from '../base/errors.ts';
import {HttpClient} from '../base/http.ts';
import {isRecord} from '../base/json.ts';
import type {AppSettings} from './settings.ts';
import {KeyedMutex} from './keyed-mutex.ts';
import {subscribe} from './webhooks.ts';

/** GitHub sends no larger payload, and a body is held in memory before its signature can be checked. */
const MAX_BYTES = 25 * 1024 * 1024;

// The plugin's three seconds between comments would use up the time that GitHub gives a delivery.
const unpaced = new Bottleneck.Group({});
const waitItOut = (_seconds: number, _request: unknown, _octokit: unknown, retries: number) => retries < 3;
const Octokit = ProbotOctokit.defaults((options: Record<string, unknown>) => ({
  ...options,
  throttle: {
    ...(isRecord(options.throttle) && options.throttle),
    onSecondaryRateLimit: waitItOut,
    write: unpaced,
    notifications: unpaced,
  },
}));

/** Gives the way to stop it, which waits for the deliveries that it has taken on. */
export async function serve({host, port, ...settings}: AppSettings): Promise<() => Promise<void>> {
  const env = {...process.env, LOG_LEVEL: process.env.LOG_LEVEL || 'info'};
  const http = new HttpClient({env, clock: systemClock});
  const probot = createProbot({env, overrides: {...settings, Octokit, request: {fetch: http.fetch}}});
  const mutex = new KeyedMutex();
  subscribe(probot, mutex);
  const webhooks = await probot.getNodeMiddleware();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url === '/ping') return void response.end('PONG');
    const handled = webhooks(request, response);
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) request.destroy();
    });
    if (!(await handled) && !response.headersSent) response.writeHead(404).end();
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      probot.log.error(messageOf(error));
      response.destroy();
    });
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new UserError(`${host}:${port} cannot be listened on (${errorCodeOf(error)}). Change HOST or PORT.`);
  });
  const bound = server.address() as AddressInfo;
  const address = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  probot.log.info(`Listening on http://${address}:${bound.port}${settings.webhookPath}`);

  return async () => {
    const closed = new Promise(resolve => server.close(resolve));
    probot.log.info('Stopping, once the deliveries in hand are done.');
    await closed;
    await mutex.idle();
  };
}

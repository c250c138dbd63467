// The HTTP server: REST, GraphQL and the artifact service on one loopback port.
import {once} from 'node:events';
import {createServer, type IncomingMessage, type Server, type ServerResponse} from 'node:http';
import type {AddressInfo} from 'node:net';
import {buffer} from 'node:stream/consumers';
import type {ArtifactService} from './artifacts.ts';
import type {Faults} from './faults.ts';
import {handleGraphql} from './graphql/index.ts';
import type {Call} from './model/records.ts';
import {ApiError, refuse} from './model/errors.ts';
import type {State} from './model/state.ts';
import {findOperation} from './openapi/index.ts';
import {handleRest} from './rest/index.ts';
import type {Reply} from './rest/route.ts';
import {authenticate} from './authenticate.ts';

const TWIRP = '/twirp/github.actions.results.api.v1.ArtifactService/';

export interface Services {
  state: State;
  faults: Faults;
  artifacts: ArtifactService;
}

/**
 * Builds the error reply. Anything but an ApiError is a bug in the stand-in, and gets a 400 so that clients do not
 * retry.
 */
function errorReply(state: State, error: unknown): Reply {
  if (error instanceof ApiError) {
    const {status, message, errors, headers} = error;
    return {status, headers, body: {message, errors, status: String(status)}};
  }
  state.violations.push(String(error));
  console.error('GitHub stand-in:', error);
  return {status: 400, body: {message: `GitHub stand-in: ${String(error)}`}};
}

function parseJson(content: Buffer): unknown {
  try {
    return content.length > 0 ? JSON.parse(content.toString()) : undefined;
  } catch {
    refuse(400, 'Problems parsing JSON');
  }
}

async function handleRequest(
  {state, faults, artifacts}: Services,
  incoming: IncomingMessage,
  content: Buffer,
): Promise<Reply> {
  const {method = 'GET', headers} = incoming;
  const url = new URL(incoming.url!, state.url);
  if (url.pathname.startsWith('/storage/')) return artifacts.storage(method, url, content);

  const body = parseJson(content);
  const credential = headers.authorization?.replace(/^(token|bearer) /i, '') ?? '';
  const twirp = url.pathname.startsWith(TWIRP) ? url.pathname.slice(TWIRP.length) : undefined;
  const isGraphql = method === 'POST' && url.pathname === '/graphql';
  const found = findOperation(method, url.pathname.replace(/%2E/gi, '.'));
  const operation = twirp ? `artifacts/${twirp}` : isGraphql ? 'graphql' : (found?.operation.id ?? 'unknown');
  const runId = state.tokens.get(credential)?.runId ?? artifacts.runOf(credential);
  const call: Call = {operation, method, path: incoming.url!, body, runId};
  state.calls.push(call);

  function dispatch(): Reply {
    if (twirp) return artifacts.twirp(twirp, credential, body);
    if (!found && !isGraphql) throw new Error(`${method} ${url.pathname} is not in openapi/schemas/extract.json.`);
    const [params, query] = [found?.params ?? {}, Object.fromEntries(url.searchParams)];
    const request = {state, ...authenticate(state, credential), url, accept: headers.accept ?? '', params, query, body};
    return found ? handleRest(found.operation, request) : handleGraphql(request);
  }

  const reply = await faults.around(call, () => {
    try {
      return dispatch();
    } catch (error) {
      return errorReply(state, error);
    }
  });
  call.status = reply.status;
  return reply;
}

function send(state: State, response: ServerResponse, {status, body, headers}: Reply): void {
  const raw = Buffer.isBuffer(body);
  response.writeHead(status, {
    date: new Date(state.now()).toUTCString(),
    ...(body !== undefined && {'content-type': `application/${raw ? 'vnd.github.raw' : 'json'}; charset=utf-8`}),
    ...headers,
  });
  response.end(raw ? body : JSON.stringify(body));
}

export async function listen(services: Services): Promise<Server> {
  const {state} = services;
  const server = createServer((incoming, response) => {
    buffer(incoming).then(
      async content => {
        const reply = await handleRequest(services, incoming, content).catch(error => errorReply(state, error));
        send(state, response, reply);
      },
      // The client was killed before it finished sending the request.
      () => response.destroy(),
    );
  });
  // On a loaded machine a client could reuse a connection just as the server drops it for being idle.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  state.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return server;
}

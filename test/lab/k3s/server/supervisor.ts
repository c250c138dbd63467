// Port 6443: k3s's own endpoints, with the Kubernetes API behind them.
import {once} from 'node:events';
import type {IncomingMessage, ServerResponse} from 'node:http';
import {createServer as createHttpsServer} from 'node:https';
import {connect, createServer} from 'node:net';
import {json} from 'node:stream/consumers';
import {messageOf} from '../../../../src/base/errors.ts';
import {HttpError} from '../http.ts';
import type {Identity} from '../identity.ts';
import {DIRECT_NAME, LOCAL_API_PORT, NODES} from '../kube.ts';
import {splice} from '../splice.ts';
import {ApiProxy} from './api-proxy.ts';
import {criticalSettings, sharedFiles} from './bootstrap.ts';
import {authenticate, type Caller} from './authenticate.ts';
import {acceptsPassword} from './node-passwords.ts';
import type {Server} from './server.ts';

const OWN_PATHS = /^\/(ping$|cacerts$|v1-k3s\/|db\/)/;
const pathOf = (request: IncomingMessage) => request.url!.split('?')[0]!;

export async function startSupervisor(server: Server): Promise<void> {
  const proxy = new ApiProxy(server.pki);
  const tls = {...server.pki.credentials('serving-kube-apiserver', 'client-ca'), requestCert: true};
  const https = createHttpsServer({...tls, rejectUnauthorized: false, requestTimeout: 0, keepAliveTimeout: 0});
  https.on('upgrade', (request, socket, head) => proxy.upgrade(request, socket, head));
  https.on('request', (request: IncomingMessage, response: ServerResponse) => {
    if (OWN_PATHS.test(pathOf(request))) void respond(response, handleRequest(server, request));
    else if (server.isApiReady) proxy.forward(request, response);
    else void respond(response, Promise.reject(new HttpError(503, 'apiserver not ready')));
  });

  const listener = createServer({noDelay: true}, socket => {
    socket.on('error', () => socket.destroy());
    socket.once('data', hello => {
      socket.pause().unshift(hello);
      if (!hello.includes(DIRECT_NAME)) https.emit('connection', socket);
      else splice(socket, connect({host: '127.0.0.1', port: LOCAL_API_PORT, noDelay: true}));
    });
  });
  await once(listener.listen(server.port), 'listening');
}

async function respond(response: ServerResponse, result: Promise<string | object>): Promise<void> {
  try {
    const body = await result;
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  } catch (error) {
    const code = error instanceof HttpError ? error.status : 503;
    const status = {kind: 'Status', apiVersion: 'v1', metadata: {}, status: 'Failure', message: messageOf(error), code};
    response.writeHead(code, {'content-type': 'application/json'}).end(JSON.stringify(status));
  }
}

async function handleRequest(server: Server, request: IncomingMessage): Promise<string | object> {
  const path = pathOf(request);
  if (path === '/ping') return 'pong';
  if (path === '/cacerts') return server.pki.serverCa;

  const isLocal = /^(::ffff:)?127\.0\.0\.1$|^::1$/.test(request.socket.remoteAddress ?? '');
  const caller: Caller = isLocal && path === '/db/info' ? {role: 'server'} : await authenticate(server, request);
  if (!server.isApiReady) throw new HttpError(503, 'runtime core not ready');
  switch (path) {
    case '/v1-k3s/readyz':
      return 'ok';
    case '/v1-k3s/config':
      return criticalSettings(server.settings);
    case '/v1-k3s/apiservers':
      // A server that has lost its etcd fails here, so its agents fail over to another.
      await server.etcd.members();
      return server.apiServers;
    case '/v1-k3s/node-credentials':
      return admitNode(server, caller, (await json(request)) as Identity);
    case '/v1-k3s/server-bootstrap':
      requireEtcdPeer(server, caller);
      return sharedFiles(server);
    case '/db/info':
      requireEtcdPeer(server, caller);
      return {members: await server.etcd.members()};
    default:
      throw new HttpError(404, 'not found');
  }
}

function requireEtcdPeer(server: Server, caller: Caller): void {
  if (caller.role !== 'server') throw new HttpError(403, 'forbidden');
  if (!server.usesEtcd) throw new HttpError(400, 'etcd disabled');
}

async function admitNode({kube, pki}: Server, caller: Caller, identity: Identity): Promise<object> {
  if (caller.node && caller.node !== identity.name)
    throw new HttpError(400, 'header node name does not match auth node name');
  if (caller.node && !(await kube.find(`${NODES}/${caller.node}`))) {
    throw new HttpError(401, `unable to verify node identity: nodes "${caller.node}" not found`);
  }
  if (!(await acceptsPassword(kube, identity))) throw new HttpError(403, 'hash does not match');
  return pki.nodeCredentials(identity);
}

import type {ClientRequest, IncomingMessage, ServerResponse} from 'node:http';
import {Agent, request as send} from 'node:https';
import {pipeline, type Duplex} from 'node:stream';
import {LOCAL_API} from '../kube.ts';
import {splice} from '../splice.ts';
import {certificateOf} from './authenticate.ts';
import type {Pki} from './pki.ts';

/** Proxies requests to the API server. TLS terminates here, so the client's user and groups are sent as headers. */
export class ApiProxy {
  private readonly authProxyAgent: Agent;
  private readonly plain: Agent;

  constructor(pki: Pki) {
    const options = {keepAlive: true, noDelay: true, servername: 'localhost'};
    this.authProxyAgent = new Agent({...options, ...pki.credentials('client-auth-proxy')});
    this.plain = new Agent({...options, ca: pki.serverCa});
  }

  forward(request: IncomingMessage, response: ServerResponse): void {
    const upstream = this.open(request);
    upstream.on('error', () => response.destroy());
    upstream.on('response', reply => {
      // A watch may send nothing but its headers for a long time.
      response.writeHead(reply.statusCode!, reply.rawHeaders).flushHeaders();
      pipeline(reply, response, () => {});
    });
    request.pipe(upstream);
  }

  /** For exec, attach and port-forward. */
  upgrade(request: IncomingMessage, client: Duplex, clientHead: Buffer): void {
    const upstream = this.open(request);
    for (const side of [upstream, client]) side.on('error', () => client.destroy());
    upstream.on('upgrade', (reply, socket, head) => {
      client.write(headOf(reply));
      client.write(head);
      socket.write(clientHead);
      splice(client, socket);
    });
    upstream.on('response', reply => {
      delete reply.headers['transfer-encoding'];
      client.write(headOf(reply));
      pipeline(reply, client, () => {});
    });
    upstream.end();
  }

  private open(request: IncomingMessage): ClientRequest {
    const clientIdentity = certificateOf(request);
    const passed = Object.entries(request.headersDistinct).filter(([name]) => !/^(x-remote-|host$)/.test(name));
    const identityHeaders = clientIdentity && {
      'x-remote-user': clientIdentity.user,
      'x-remote-group': clientIdentity.groups,
    };
    return send(LOCAL_API, {
      path: request.url,
      method: request.method,
      headers: {...Object.fromEntries(passed), ...identityHeaders},
      agent: clientIdentity ? this.authProxyAgent : this.plain,
    });
  }
}

function headOf({statusCode, statusMessage, headers}: IncomingMessage): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}`);
  return [`HTTP/1.1 ${statusCode} ${statusMessage}`, ...lines, '', ''].join('\r\n');
}

import type {IncomingMessage} from 'node:http';
import type {TLSSocket} from 'node:tls';
import {HttpError} from '../http.ts';
import {fieldOf, SECRETS, type Secret} from '../kube.ts';
import {BOOTSTRAP_TOKEN} from '../tokens.ts';
import type {Server} from './server.ts';

/** `node` is set if the caller authenticated with a node certificate rather than a token. */
export type Caller = {role: 'server' | 'agent'; node?: string};

export function certificateOf(request: IncomingMessage): {user: string; groups: string[]} | undefined {
  const socket = request.socket as TLSSocket;
  const subject = socket.authorized ? socket.getPeerCertificate().subject : undefined;
  return subject && {user: String(subject.CN), groups: [subject.O ?? []].flat()};
}

export async function authenticate(server: Server, request: IncomingMessage): Promise<Caller> {
  const [scheme, credentials = ''] = (request.headers.authorization ?? '').split(' ');
  const basic = scheme === 'Basic' ? Buffer.from(credentials, 'base64').toString() : '';
  if (basic === `server:${server.token.password}`) return {role: 'server'};
  if (basic === `node:${server.agentPassword}`) return {role: 'agent'};
  const node = /^system:node:(.+)/.exec(certificateOf(request)?.user ?? '')?.[1];
  if (node) return {role: 'agent', node};
  if (scheme === 'Bearer' && (await isLiveBootstrapToken(server, credentials))) return {role: 'agent'};
  throw scheme ? new HttpError(401, 'not authorized') : new HttpError(403, 'forbidden');
}

async function isLiveBootstrapToken({kube}: Server, token: string): Promise<boolean> {
  const [, id, password] = BOOTSTRAP_TOKEN.exec(token) ?? [];
  const secret = id && (await kube.find<Secret>(`${SECRETS}/bootstrap-token-${id}`));
  if (!secret || fieldOf(secret, 'token-secret') !== password) return false;
  const expiry = fieldOf(secret, 'expiration');
  return !expiry || Date.parse(expiry) > Date.now();
}

import {verify} from 'node:crypto';
import type {AppRecord, Token} from './model/records.ts';
import {refuse} from './model/errors.ts';
import type {State} from './model/state.ts';

const MAX_JWT_SECONDS = 600;

function verifiedApp(state: State, jwt: string): AppRecord {
  const [head, claims, signature] = jwt.split('.').map(part => Buffer.from(part, 'base64url'));
  const {iss, iat, exp} = JSON.parse(String(claims));
  const app = state.apps.find(({id}) => String(id) === String(iss)) ?? refuse(404, 'Integration not found');
  const signed = Buffer.from(jwt.slice(0, jwt.lastIndexOf('.')));
  if (JSON.parse(String(head)).alg !== 'RS256' || !verify('sha256', signed, app.publicKey, signature!))
    refuse(401, 'A JSON web token could not be decoded');
  // The App signs with the real clock, not the stand-in's.
  const now = Date.now() / 1000;
  if (!(iat <= now)) refuse(401, "'Issued at' claim ('iat') must be a time in the past");
  if (!(exp > now)) refuse(401, "'Expiration time' claim ('exp') must be a time in the future");
  if (exp > now + MAX_JWT_SECONDS) refuse(401, "'Expiration time' claim ('exp') is too far in the future");
  return app;
}

/** Identifies the caller by its token, or by an App's JWT. */
export function authenticate(state: State, credential: string): {token: Token; app?: AppRecord} {
  if (!credential) refuse(401, 'Requires authentication');
  if (/^ey[\w-]+\.ey[\w-]+\.[\w-]*$/.test(credential)) {
    const app = verifiedApp(state, credential);
    return {app, token: {user: state.user(`${app.slug}[bot]`), permissions: {}, expired: () => false}};
  }
  const token = state.tokens.get(credential);
  return token && !token.expired() ? {token} : refuse(401, 'Bad credentials');
}

// A GitHub App's installation token, which lasts an hour and so must be renewed during a long apply.
import {createPrivateKey} from 'node:crypto';
import signAppJwt from 'universal-github-app-jwt';
import {z} from 'zod';
import type {Clock} from '../base/clock.ts';
import {messageOf, UserError} from '../base/errors.ts';
import {isRecord} from '../base/json.ts';
import type {Redactor} from '../base/redactor.ts';
import {Repository, type Requester} from '../github/repository.ts';

interface AppLogin {
  appId: string;
  privateKey: string;
  repo: {owner: string; repo: string};
  connect: (token: string) => Requester;
  clock: Clock;
  redactor: Redactor;
}

/** A client that acts as the App, in this repository only. A request that is refused with a 401 gets a new token. */
export function connectAsApp(login: AppLogin): Requester {
  const key = parseKey(login.privateKey);
  let current: Promise<Requester> | undefined;
  function renew(): Promise<Requester> {
    const renewed = createToken(login, key).then(login.connect);
    // A failure is not kept, so that an outage during a renewal does not outlast it.
    renewed.catch(() => (current = undefined));
    return (current = renewed);
  }
  async function send<T>(request: (client: Requester) => Promise<T>): Promise<T> {
    const used = current ?? renew();
    const client = await used;
    try {
      return await request(client);
    } catch (error) {
      if (!isRecord(error) || error.status !== 401) throw error;
      return request(await (current && current !== used ? current : renew()));
    }
  }
  return {
    request: (route, parameters) => send(client => client.request(route, parameters)),
    graphql: (query, variables) => send(client => client.graphql(query, variables)),
  };
}

/** Returns the key as PKCS #8. */
function parseKey(text: string): string {
  try {
    return createPrivateKey(text).export({type: 'pkcs8', format: 'pem'}).toString();
  } catch {
    throw new UserError(
      "The app-key input is not a private key. Use the .pem file that the App's settings page generates.",
    );
  }
}

async function createToken({appId, repo, connect, clock, redactor}: AppLogin, privateKey: string): Promise<string> {
  try {
    const {token: jwt} = await signAppJwt({id: appId, privateKey, now: Math.floor(clock.now() / 1000)});
    redactor.add(jwt);
    const asApp = new Repository(connect(jwt), repo, clock);
    const {id} = await asApp.call('GET /installation', {}, z.object({id: z.number()}));
    const parameters = {id, repositories: [repo.repo]};
    const {token} = await asApp.call(
      'POST /app/installations/{id}/access_tokens',
      parameters,
      z.object({token: z.string()}),
    );
    redactor.add(token);
    return token;
  } catch (error) {
    throw new UserError(
      `Cannot log in as App ${appId}. Check app-id and app-key, and that it is installed on this repository. ${messageOf(error)}`,
    );
  }
}

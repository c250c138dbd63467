// Issues, lists and revokes tokens that expire, and finds the address at which their holders reach the API.
import {randomBytes, X509Certificate} from 'node:crypto';
import {z} from 'zod';
import {UserError} from '../../base/errors.ts';
import type {GrantScope} from '../../config/grants.ts';
import type {ClusterAccess} from '../../plan/cluster-client.ts';
import type {GrantStore} from '../../plan/grants.ts';
import {resolveRoute} from '../../ssh/route.ts';
import {deleteGrants, ensureNamespaces, expiredSelector, GRANT_KINDS, grantObjects, listGrants} from './api/grants.ts';
import {ApiUnavailable, KubeApi} from './api/kubectl.ts';
import {SERVERS} from './config/cluster.ts';
import {apiPortOf, urlOf} from './diff/settings.ts';
import type {HostFacts} from './observe/host-facts.ts';
import {gatherPoolFacts, type ClusterContext} from './observe/observe.ts';
import {isOurs, sshTargetOf, type ObservedHost} from './observe/state.ts';
import {SCRIPTS} from './shell/scripts.ts';

/** The shortest token lifetime that Kubernetes allows. */
const MIN_SECONDS = 600;

const tokenRequest = z.object({
  status: z.object({token: z.string().regex(/^[-\w.]+$/), expirationTimestamp: z.iso.datetime()}),
});

type Server = ObservedHost & {facts: HostFacts};

interface ConnectedServers {
  api: KubeApi;
  servers: Server[];
  listed: ObservedHost[];
}

export function grantStoreOf(context: ClusterContext): GrantStore {
  return {
    issue: (scope, expiresMs) => grantAccess(context, expiresMs, scope),
    list: async () => listGrants((await connectToServers(context)).api, context.cluster.name, context.clock.now()),
    revoke: ids => revokeAccess(context, ids),
  };
}

/** Without a scope, the token is one of the shared admin account. */
export async function grantAccess(
  context: ClusterContext,
  expiresMs: number,
  scope?: GrantScope,
): Promise<ClusterAccess> {
  const {cluster, clock, redactor, log} = context;
  const connected = await connectToServers(context);
  const {api} = connected;
  const created = await ensureNamespaces(api, cluster.name, scope?.namespaces ?? []);
  for (const namespace of created) log.info(cluster.name, `created the namespace ${namespace}`);

  const grant = randomBytes(8).toString('hex');
  const seconds = Math.max(MIN_SECONDS, Math.ceil(expiresMs / 1000));
  const now = Math.floor(clock.now() / 1000);
  const {account, secret, items} = grantObjects(grant, now + seconds, scope);
  try {
    const output = await api.script(
      SCRIPTS.grant,
      [account, secret, `${seconds}s`, GRANT_KINDS, expiredSelector(now)],
      JSON.stringify({apiVersion: 'v1', kind: 'List', items}),
    );
    const {status, certificateAuthority} = parseGrant(output, cluster.name);
    redactor.add(status.token);
    return {
      cluster: cluster.name,
      certificateAuthority,
      user: {kind: 'token', token: status.token, expiresAt: status.expirationTimestamp, grant},
      namespace: scope?.namespaces[0],
      ...(await findEndpoint(context, connected)),
    };
  } catch (error) {
    // Nobody holds the token. If its objects cannot be deleted now, they are pruned once they expire.
    if (!(error instanceof ApiUnavailable)) await deleteGrants(api, [grant]).catch(() => {});
    throw error;
  }
}

async function findEndpoint(
  context: ClusterContext,
  {api, servers, listed}: ConnectedServers,
): Promise<Pick<ClusterAccess, 'server' | 'tunnel'>> {
  const {cluster} = context;
  const [server] = servers.filter(({host}) => context.connect(host, SERVERS) === api.servers[0]);
  const port = apiPortOf({}, server?.facts.k3s);
  if (cluster.access === 'direct' && server) {
    return {server: urlOf(await findCertifiedAddress(context, server), cluster.apiPort ?? port)};
  }
  const keys = await Promise.all(listed.map(({host}) => context.connect(host, SERVERS).knownHosts()));
  const tunnel = {
    servers: listed.map(({host}) => sshTargetOf(host)),
    port,
    knownHosts: keys.join(''),
  };
  return {server: urlOf('127.0.0.1', port), tunnel};
}

/** Revokes these grants, or all of them. */
export async function revokeAccess(context: ClusterContext, ids?: readonly string[]): Promise<void> {
  await deleteGrants((await connectToServers(context)).api, ids);
}

async function connectToServers(context: ClusterContext): Promise<ConnectedServers> {
  const {cluster, owner, clock} = context;
  const listed = await gatherPoolFacts(
    context,
    cluster.pools.filter(pool => pool.name === SERVERS),
  );
  const servers = listed.filter((each): each is Server => {
    return (
      isOurs(each.facts?.mark, owner, cluster) &&
      each.facts?.mark?.stage === 'ready' &&
      each.facts.k3s?.role === 'server'
    );
  });
  if (servers.length === 0) {
    throw (
      listed.find(each => each.fault)?.fault ??
      new UserError(`${cluster.name} is not installed or adopted yet. Apply it first.`)
    );
  }
  const running = servers.toSorted((a, b) => Number(b.facts.k3s?.active) - Number(a.facts.k3s?.active));
  return {
    api: new KubeApi(
      cluster.name,
      running.map(({host}) => context.connect(host, SERVERS)),
      clock,
      10_000,
    ),
    servers,
    listed,
  };
}

function parseGrant(output: string, cluster: string) {
  try {
    const at = output.indexOf('{');
    // Only what parses as a certificate is passed on.
    const certificates = output
      .slice(0, at)
      .split(/(?=-----BEGIN)/)
      .map(pem => new X509Certificate(pem).toString());
    return {...tokenRequest.parse(JSON.parse(output.slice(at))), certificateAuthority: certificates.join('')};
  } catch {
    // The parser's own message could quote the token.
    throw new UserError(`${cluster}: its server did not return a CA certificate and a token.`);
  }
}

/** The first of a server's addresses for which its TLS certificate is valid. */
async function findCertifiedAddress(context: ClusterContext, {host, facts}: Server): Promise<string> {
  const {apiAddress, name} = context.cluster;
  const own = host.nodeIp ?? facts.routeAddress ?? [];
  const candidates = apiAddress ? [apiAddress] : [(await resolveRoute(host, context.env)).hostname, own].flat();
  for (const address of new Set(candidates)) {
    const args = ['--tls-server-name', address, '--request-timeout', '20s', 'get', '--raw', '/version'];
    const {exitCode} = await context.connect(host, SERVERS).run(SCRIPTS.kubectl, {args, as: 'root', repeatable: true});
    if (exitCode === 0) return address;
  }
  const hint = 'Set "apiAddress" to the address to use, and apply; or set "access: tunnel".';
  throw new UserError(`${name}: the certificate of its API does not name ${candidates[0]}. ${hint}`);
}

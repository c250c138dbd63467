// Admin tokens that expire. Each is bound to a Secret of its own, so deleting that Secret revokes it and no other.
import {randomBytes, X509Certificate} from 'node:crypto';
import {z} from 'zod';
import {UserError} from '../../base/errors.ts';
import type {ClusterAccess} from '../../plan/cluster-client.ts';
import {resolveRoute} from '../../ssh/route.ts';
import {KubeApi} from './api/kubectl.ts';
import {SERVERS} from './config/cluster.ts';
import {apiPortOf, urlOf} from './diff/settings.ts';
import type {HostFacts} from './observe/host-facts.ts';
import {gatherPoolFacts, type ClusterContext} from './observe/observe.ts';
import {isOurs, sshTargetOf, type ObservedHost} from './observe/state.ts';
import {SCRIPTS} from './shell/scripts.ts';

const ACCOUNT = 'nodepool-admin';
const NAMESPACE = 'kube-system';
const GRANT = 'nodepool-action/grant';
/** In seconds since 1970. */
const EXPIRES = 'nodepool-action/expires';
/** The shortest token lifetime that Kubernetes allows. */
const MIN_SECONDS = 600;

const tokenRequest = z.object({
  status: z.object({token: z.string().regex(/^[-\w.]+$/), expirationTimestamp: z.iso.datetime()}),
});

type Server = ObservedHost & {facts: HostFacts};

export async function grantAccess(context: ClusterContext, expiresMs: number): Promise<ClusterAccess> {
  const {cluster, clock, redactor} = context;
  const {api, servers, listed} = await connectToServers(context);
  const grant = randomBytes(8).toString('hex');
  const seconds = Math.max(MIN_SECONDS, Math.ceil(expiresMs / 1000));
  const now = Math.floor(clock.now() / 1000);
  const objects = JSON.stringify({apiVersion: 'v1', kind: 'List', items: objectsOf(grant, now + seconds)});
  const output = await api.script(
    SCRIPTS.grant,
    [ACCOUNT, secretOf(grant), `${seconds}s`, `${EXPIRES}<${now}`],
    objects,
  );
  const {status, certificateAuthority} = parseGrant(output, cluster.name);
  redactor.add(status.token);

  const [server] = servers.filter(({host}) => context.connect(host, SERVERS) === api.servers[0]);
  const port = apiPortOf({}, server?.facts.k3s);
  const user = {kind: 'token', token: status.token, expiresAt: status.expirationTimestamp, grant} as const;
  const access = {cluster: cluster.name, certificateAuthority, user};
  if (cluster.access === 'direct' && server)
    return {...access, server: urlOf(await findCertifiedAddress(context, server), port)};
  const keys = await Promise.all(listed.map(({host}) => context.connect(host, SERVERS).knownHosts()));
  const tunnel = {
    servers: listed.map(({host}) => sshTargetOf(host)),
    port,
    knownHosts: keys.join(''),
  };
  return {...access, server: urlOf('127.0.0.1', port), tunnel};
}

export async function revokeAccess(context: ClusterContext, grant: string | undefined): Promise<void> {
  if (grant !== undefined && !/^[0-9a-f]{16}$/.test(grant)) {
    throw new UserError(`${JSON.stringify(grant.slice(0, 40))} is not a grant id, which has 16 hex digits.`);
  }
  await deleteGrants((await connectToServers(context)).api, grant);
}

/** Deletes one grant, or all of them. */
export async function deleteGrants(api: KubeApi, grant?: string): Promise<void> {
  await api.kubectl(['delete', 'secrets', '--namespace', NAMESPACE, '--selector', grant ? `${GRANT}=${grant}` : GRANT]);
}

async function connectToServers(
  context: ClusterContext,
): Promise<{api: KubeApi; servers: Server[]; listed: ObservedHost[]}> {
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

const secretOf = (grant: string) => `nodepool-grant-${grant}`;

function objectsOf(grant: string, expires: number): unknown[] {
  const labels = {[GRANT]: grant, [EXPIRES]: String(expires)};
  return [
    {apiVersion: 'v1', kind: 'ServiceAccount', metadata: {name: ACCOUNT, namespace: NAMESPACE}},
    {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'ClusterRoleBinding',
      metadata: {name: ACCOUNT},
      roleRef: {apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'cluster-admin'},
      subjects: [{kind: 'ServiceAccount', name: ACCOUNT, namespace: NAMESPACE}],
    },
    {apiVersion: 'v1', kind: 'Secret', metadata: {name: secretOf(grant), namespace: NAMESPACE, labels}},
  ];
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

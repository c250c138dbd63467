// Kubeconfigs as data. One is built from values, and never taken from a host.
import {boolYaml11Tag, CORE_SCHEMA, dump, loadAll, mergeTag} from 'js-yaml';
import {z} from 'zod';
import {UserError} from '../base/errors.ts';
import type {ClusterAccess} from '../plan/cluster-client.ts';
import {EXEC_API, PORTABLE_COMMAND, randomPort, tunnelEntries} from './tunnel/spec.ts';

const fields = z.record(z.string(), z.unknown());
const entries = <Entry extends z.ZodType>(entry: Entry) =>
  z
    .array(entry)
    .nullish()
    .transform(found => found ?? []);

const kubeconfig = z.looseObject({
  apiVersion: z
    .string()
    .nullish()
    .transform(version => version || 'v1'),
  kind: z
    .enum(['Config', ''])
    .nullish()
    .transform(() => 'Config'),
  'current-context': z.string().nullish(),
  clusters: entries(z.looseObject({name: z.string(), cluster: fields.nullish()})),
  users: entries(z.looseObject({name: z.string(), user: fields.nullish()})),
  contexts: entries(z.looseObject({name: z.string(), context: fields.nullish()})),
});

export type Kubeconfig = z.output<typeof kubeconfig>;

/** kubectl reads YAML 1.1, where a bare `yes` is true. */
const KUBECTL_SCHEMA = CORE_SCHEMA.withTags(boolYaml11Tag, mergeTag);

export function parseKubeconfig(text: string, source: string): Kubeconfig {
  try {
    // Like kubectl, this takes the last of a repeated key, and only the first document.
    const [first] = loadAll(text, {schema: KUBECTL_SCHEMA, json: true});
    return kubeconfig.parse(first ?? {});
  } catch {
    // The parser's own message could quote a token.
    throw new UserError(`${source} is not a kubeconfig that can be read. Check it with "kubectl config view".`);
  }
}

export function formatKubeconfig(config: Kubeconfig): string {
  return dump(config, {lineWidth: -1, noRefs: true, skipInvalid: true});
}

/** The name of a cluster's `clusters` and `users` entries. A context is ours if it points at one. */
export function entryName(owner: string, cluster: string): string {
  return `nodepool/${owner}/${cluster}`;
}

export const isEntryName = (name: string) => /^nodepool\/[^/]+\/[^/]+$/.test(name);

function entriesOf({server, certificateAuthority, user, tunnel}: ClusterAccess, name: string) {
  const authority = certificateAuthority && {
    'certificate-authority-data': Buffer.from(certificateAuthority).toString('base64'),
  };
  const cluster = {server, ...authority};
  if (user.kind === 'exec') {
    const {command, args, installHint} = user;
    const exec = {apiVersion: EXEC_API, command, args, installHint, provideClusterInfo: true};
    return {cluster, user: {exec}};
  }
  if (!tunnel) return {cluster, user: {token: user.token}};
  const {servers, port: apiPort, knownHosts} = tunnel;
  const tunneled = tunnelEntries(PORTABLE_COMMAND, {
    formatVersion: 1,
    name,
    port: randomPort(),
    servers: servers.map(({address, user: login, port, jump}) => ({address, user: login, port, jump})),
    apiPort,
    knownHosts,
    token: user.token,
    expiresAt: user.expiresAt,
  });
  return {cluster: {...cluster, server: tunneled.server}, user: tunneled.user};
}

/** A context for each cluster, named after it. The first is the current one. */
export function buildKubeconfig(accesses: readonly ClusterAccess[], owner: string): Kubeconfig {
  const config = kubeconfig.parse({'current-context': accesses[0]?.cluster});
  for (const access of accesses) {
    const name = entryName(owner, access.cluster);
    const {cluster, user} = entriesOf(access, name);
    config.clusters.push({name, cluster});
    config.users.push({name, user});
    const {namespace} = access;
    config.contexts.push({name: access.cluster, context: {cluster: name, user: name, ...(namespace && {namespace})}});
  }
  return config;
}

/** For another machine: a tunnel runs the `nodepool` on its reader's PATH. */
export function kubeconfigText(accesses: readonly ClusterAccess[], owner: string): string {
  return formatKubeconfig(buildKubeconfig(accesses, owner));
}

export const SKYPILOT_PREFIX = 'ssh-';

/** `sky launch --infra ssh` takes only contexts named `ssh-...`, and `--infra k8s` only others, so both are kept. */
export function withSkypilotContexts(config: Kubeconfig): Kubeconfig {
  const aliases = config.contexts.map(entry => ({...entry, name: SKYPILOT_PREFIX + entry.name}));
  return {...config, contexts: [...config.contexts, ...aliases]};
}

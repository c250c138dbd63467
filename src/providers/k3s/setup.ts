// The k3s part of `nodepool init`.
import {readFileSync} from 'node:fs';
import {z} from 'zod';
import {messageOf, UserError} from '../../base/errors.ts';
import {endpointsAs, formatEndpoint, ssh} from '../../config/host.ts';
import {name} from '../../config/names.ts';
import {parseOption, splitWords} from '../../config/option.ts';
import type {OptionValues} from '../option.ts';
import type {NewCluster, Setup, SetupSession} from '../setup.ts';
import {NEW_POOL_ROLLOUT, SERVER_COUNTS} from './config/cluster.ts';
import {k3sVersion} from './config/version.ts';
import {WORKERS} from './import/inventory/inventory.ts';
import {Mirror} from './releases/mirror.ts';
import {Releases} from './releases/releases.ts';

/** For when the stable channel cannot be reached. */
const FALLBACK_VERSION = 'v1.34.3+k3s1';

const hostList = z.array(endpointsAs('user@host or user@host:port')).transform(items => items.flat());
const serverList = hostList.refine(all => [0, ...SERVER_COUNTS].includes(all.length), 'must be 1, 3, 5 or 7 hosts.');

export const setup: Setup = {
  label: 'your own machines',
  options: [
    {flags: '--server <user@host>', description: 'a k3s server; may be repeated', kind: 'repeated'},
    {flags: '--agent <user@host>', description: 'a k3s agent, or a range; may be repeated', kind: 'repeated'},
    {flags: '--jump <user@host>', description: 'the jump host that leads to them'},
    {flags: '--k3s-version <version>', description: "the k3s release (default: the stable channel's)"},
  ],
  example: ['init --solo octocat --server ops@10.0.0.11 --agent ops@10.0.0.21', 'your own machines'],
  askForCluster,
  sampleCluster: `#   lab:
#     provider: k3s
#     version: ${FALLBACK_VERSION}
#     ssh: {user: ops}
#     servers: [10.0.0.11]
#     pools:
#       workers:
#         hosts: [10.0.0.21, 10.0.0.22]
#         rollout: {jobs: wait}
`,
  workflow: () => readFileSync(new URL('../../../examples/workflows/nodepool.yml', import.meta.url), 'utf8'),
  needsEnvironment: false,
  credentialsStep: environment =>
    'Store a private key that logs in to the hosts. If their sudo asks for a password, set NODEPOOL_SUDO_PASSWORD too.\n' +
    `gh secret set NODEPOOL_SSH_KEY${environment ? ` --env ${environment}` : ''} < ~/.ssh/KEY`,
};

async function askForCluster(options: OptionValues, session: SetupSession): Promise<NewCluster | undefined> {
  const cluster = parseOption('--cluster', name, options.cluster ?? 'lab');
  const jump = parseOption('--jump', ssh, {jump: options.jump})?.jump;
  const givenVersion = parseOption('--k3s-version', k3sVersion.optional(), options.k3sVersion);

  const serversQuestion = 'Servers, as user@host (Enter for later):';
  const servers = await session.answer('--server', options.server, splitWords(serverList), serversQuestion);
  if (servers.length === 0 && (options.agent ?? options.jump ?? options.k3sVersion ?? options.cluster)) {
    throw new UserError('A cluster needs a server. Add --server user@host.');
  }
  if (servers.length === 0) return undefined;
  const agentsQuestion = options.server ? undefined : 'Agents, as user@host (Enter for none):';
  const agents = await session.answer('--agent', options.agent, splitWords(hostList), agentsQuestion);

  const keys = {
    provider: 'k3s',
    version: givenVersion ?? (options.offline ? FALLBACK_VERSION : await fetchStableVersion(session)),
    ...(jump !== undefined && {ssh: {jump}, access: 'tunnel'}),
    servers: servers.map(formatEndpoint),
    pools: agents.length > 0 ? {[WORKERS]: {hosts: agents.map(formatEndpoint), rollout: NEW_POOL_ROLLOUT}} : undefined,
  };
  return {name: cluster, keys};
}

async function fetchStableVersion(session: SetupSession): Promise<string> {
  const {credentials, env, clock} = session.runtime;
  return new Releases(new Mirror(credentials.k3sMirror, env, clock), false).newest('stable').catch((error: unknown) => {
    session.warn(
      `${messageOf(error)} The file says ${FALLBACK_VERSION}, which you can update with "nodepool upgrade".`,
    );
    return FALLBACK_VERSION;
  });
}

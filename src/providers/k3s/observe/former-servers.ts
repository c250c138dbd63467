// Looks for servers of a backup's cluster that the file no longer lists. Restoring beside one would split the cluster.
import {isIP} from 'node:net';
import {bareHostOf} from '../../../base/url.ts';
import type {FoundBackup} from '../backups/manifest.ts';
import {SERVERS} from '../config/cluster.ts';
import {apiPortOf, urlOf} from '../diff/settings.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {mergeConfigs} from './config-files.ts';
import type {ClusterContext} from './observe.ts';
import type {FormerServer, ObservedHost} from './state.ts';

export function addressIn(url: unknown): string | undefined {
  const address = typeof url === 'string' && URL.canParse(url) ? bareHostOf(url) : '';
  return isIP(address) ? address : undefined;
}

/** They are probed from a listed server, because their SSH host keys may be gone from known_hosts. */
export async function findFormerServers(
  context: ClusterContext,
  listed: readonly ObservedHost[],
  backup: FoundBackup,
): Promise<FormerServer[]> {
  const servers = listed.filter(({pool, facts}) => facts && pool.name === SERVERS);
  const [prober] = servers;
  if (!prober) return [];
  // While a listed server runs, the address that a node joins through may be a load balancer in front of it.
  const joinAddresses = servers.some(({facts}) => facts?.k3s?.active)
    ? []
    : listed.flatMap(({facts}) => addressIn(facts?.k3s?.own.server) ?? []);
  const known = listed.flatMap(({host, facts}) => [host.address, host.nodeIp, ...(facts?.addresses ?? [])]);
  const addresses = [...new Set([...backup.servers, ...joinAddresses])].filter(address => !known.includes(address));

  const port = apiPortOf(mergeConfigs([backup.settings.fromHost, backup.settings.fromFile]), undefined);
  const connection = context.connect(prober.host, SERVERS);
  const probes = addresses.map(async address => {
    const {stdout} = await connection.run(SCRIPTS.serverCa, {args: [urlOf(address, port)], repeatable: true});
    return {address, isRunning: stdout.trim() === backup.ca};
  });
  return Promise.all(probes);
}

// Checks that a k3s cluster's hosts can reach each other, and that its servers allow TCP forwarding.
import {messageOf} from '../../../base/errors.ts';
import {count, list} from '../../../base/text.ts';
import type {Host} from '../../../config/host.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {lastLines, SshError} from '../../../ssh/errors.ts';
import {asFailure, failed, ok, orElse, unchecked, warning, type CheckResult} from '../../finding.ts';
import {SERVERS, type K3sCluster, type K3sPool} from '../config/cluster.ts';
import {apiPortOf, urlOf} from '../diff/settings.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import {ETCD_PORTS, findBlocked} from '../observe/ports.ts';
import {proxyProblem} from '../observe/proxy-probe.ts';
import {SCRIPTS} from '../shell/scripts.ts';

export interface ReachedHost {
  pool: K3sPool;
  host: Host;
  facts: HostFacts;
  connection: Connection;
}

const isServer = ({pool}: ReachedHost) => pool.name === SERVERS;
const portOf = ({pool, facts}: ReachedHost) => apiPortOf(pool.config, facts.k3s);

export async function checkPorts(
  cluster: K3sCluster,
  reached: readonly ReachedHost[],
  listed: number,
): Promise<CheckResult[]> {
  if (listed === 1) return [ok(`${cluster.name} has one host, so no ports need to be open.`)];
  // With no bash to probe or no systemd to listen, a closed port would look open.
  const canProbe = async ({connection, facts}: ReachedHost) =>
    facts.systemd &&
    (await connection.run('command -v bash && command -v systemd-socket-activate').catch(() => undefined))?.exitCode ===
      0;
  const able = await Promise.all(reached.map(canProbe));
  const hosts = reached.filter((_, index) => able[index]);
  const servers = hosts.filter(isServer);
  const tried = servers.length > 0 && hosts.length > 1 ? hosts.length : 0;
  const problems = await Promise.all(servers.map(server => checkServerPorts(server, hosts).catch(asFailure)));
  const skipped = `${count(listed - tried, 'host')} could not be probed. That needs a login, bash and systemd, both there and on a server.`;
  const success = ok(
    `${count(tried, 'host')} reach the servers' TCP ports. UDP 8472, which pods need, cannot be probed.`,
  );
  return [...(tried > 0 ? orElse(problems.flat(), success) : []), ...(tried < listed ? [unchecked(skipped)] : [])];
}

async function checkServerPorts(server: ReachedHost, hosts: readonly ReachedHost[]): Promise<CheckResult[]> {
  const {host, facts, connection} = server;
  const address = String(host.nodeIp ?? facts.k3s?.own['node-ip'] ?? facts.routeAddress ?? host.address).replace(
    /,.*/,
    '',
  );
  const peers = (servers: boolean) =>
    hosts.filter(each => each !== server && isServer(each) === servers).map(each => each.connection);
  const blocked = [
    ...(await findBlocked(connection, {address, ports: [portOf(server), ...ETCD_PORTS]}, peers(true))),
    ...(await findBlocked(connection, {address, ports: [portOf(server)]}, peers(false))),
  ];
  const hint = 'Open that in the firewall, or give the server a "nodeIp" that its peers can reach.';
  return blocked.map(({from, ports}) =>
    failed(`${from.where}: cannot reach port ${list(ports.map(String))} of ${address}. ${hint}`),
  );
}

/** Something other than k3s must forward a port in `apiAddress`. A server tries it, as it has the cluster's CA. */
export async function checkApiAddress(
  {apiAddress, apiPort}: K3sCluster,
  reached: readonly ReachedHost[],
): Promise<CheckResult[]> {
  if (!apiAddress || !apiPort) return [];
  const url = urlOf(apiAddress, apiPort);
  const server = reached.find(each => isServer(each) && each.facts.k3s?.active && !each.facts.sudoError);
  if (!server) return [unchecked(`${url} cannot be tried until a server runs.`)];
  const args = ['--server', url, '--request-timeout', '10s', 'get', '--raw', '/version'];
  const {exitCode, stderr} = await server.connection.run(SCRIPTS.kubectl, {args, as: 'root', repeatable: true});
  if (exitCode === 0) return [ok(`${url} leads to the cluster's API.`)];
  const hint = `Forward it to port ${portOf(server)} of the servers, as plain TCP.`;
  return [warning(`${server.connection.where}: cannot reach the API at ${url}: ${lastLines(stderr, 1)} ${hint}`)];
}

export async function checkProxy({proxy}: K3sCluster, reached: readonly ReachedHost[]): Promise<CheckResult[]> {
  if (!proxy || reached.length === 0) return [];
  const problems = await Promise.all(reached.map(({connection}) => proxyProblem(connection, proxy)));
  const failures = problems.flatMap(problem => (problem ? failed(problem) : []));
  return orElse(failures, ok(`${count(reached.length, 'host')} can connect to the proxy.`));
}

export async function checkForwarding({access}: K3sCluster, reached: readonly ReachedHost[]): Promise<CheckResult[]> {
  const servers = reached.filter(isServer);
  if (servers.length === 0) return [unchecked('No server could be logged in to.')];
  const tries = servers.map(async (server): Promise<CheckResult[]> => {
    try {
      (await server.connection.forward('127.0.0.1', portOf(server))).destroy();
      return [];
    } catch (error) {
      if (!(error instanceof SshError)) return [unchecked(messageOf(error))];
      // Before k3s is installed, a closed port still shows that sshd allows forwarding.
      if (error.kind === 'forwarding') return [];
      if (error.kind !== 'forwarding-forbidden') return [unchecked(error.message)];
      return [
        access === 'tunnel'
          ? failed(error.message)
          : warning(`${error.message} Only "access: tunnel" and "nodepool forward" need it.`),
      ];
    }
  });
  return orElse((await Promise.all(tries)).flat(), ok(`Allowed on ${count(servers.length, 'server')}.`));
}

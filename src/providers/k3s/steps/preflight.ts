// Read-only checks that need root, or connections between hosts.
import pLimit from 'p-limit';
import {allOrThrow, UserError} from '../../../base/errors.ts';
import {list} from '../../../base/text.ts';
import {endpointOf} from '../../../config/host.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {lastLines} from '../../../ssh/errors.ts';
import {installsOf, type Install, type TaskPlan, type NodeHost, type Peer} from '../diff/tasks.ts';
import type {NodeRole} from '../observe/mark.ts';
import type {ClusterContext} from '../observe/observe.ts';
import {ETCD_PORTS, findBlocked} from '../observe/ports.ts';
import {proxyProblem} from '../observe/proxy-probe.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {MAX_CONCURRENT_NODES} from './execution.ts';
import {ALL_PLACES, writesOf, type HostWrites} from './writes.ts';

const KUBELET_PORT = 10_250;

export async function preflight(context: ClusterContext, taskPlan: TaskPlan): Promise<void> {
  if (taskPlan.blockers.length > 0) throw new UserError([...taskPlan.blockers, 'Nothing was changed.'].join('\n'));
  await checkHosts(context, taskPlan);
  await checkProxies(context, taskPlan);
  await checkRoomForRestore(context, taskPlan);
  await allOrThrow(taskPlan.peers.map(peer => checkPorts(context, taskPlan, peer)));
}

async function checkHosts(context: ClusterContext, taskPlan: TaskPlan): Promise<void> {
  const limit = pLimit(MAX_CONCURRENT_NODES);
  const joining = [...taskPlan.joins, ...taskPlan.nodeRestores];
  const blank = new Set(joining.filter(({facts}) => !facts?.mark).map(({work}) => endpointOf(work.machine.ssh)));
  // Even with no place to write, this shows that sudo works.
  const check = ({machine: {role, ssh, pool, dataDir}, places}: HostWrites) => {
    const host = context.connect(ssh, pool);
    if (blank.has(endpointOf(ssh)))
      return checkBlankHost(host, portsOf(role, taskPlan.apiPort, taskPlan.peers.length), dataDir);
    return runCheck(host, SCRIPTS.preflight, [places.join(' '), dataDir ?? '']);
  };
  await allOrThrow(writesOf(taskPlan).map(writes => limit(check, writes)));
}

async function checkProxies(context: ClusterContext, taskPlan: TaskPlan): Promise<void> {
  const limit = pLimit(MAX_CONCURRENT_NODES);
  const check = async ({machine, files: {proxy}}: Install) => {
    if (!proxy || proxy === 'none') return;
    const problem = await proxyProblem(context.connect(machine.ssh, machine.pool), proxy);
    if (problem) throw new UserError(problem);
  };
  await allOrThrow(installsOf(taskPlan).map(({work}) => limit(check, work)));
}

/** The TCP ports that k3s will listen on. */
export function portsOf(role: NodeRole, apiPort: number, servers: number): number[] {
  return role === 'agent' ? [KUBELET_PORT] : [KUBELET_PORT, apiPort, ...(servers > 1 ? ETCD_PORTS : [])];
}

export function checkBlankHost(host: Connection, ports: readonly number[], dataDir = ''): Promise<void> {
  return runCheck(host, SCRIPTS.preflight, [ALL_PLACES.join(' '), dataDir, ...ports.map(String)]);
}

async function runCheck(host: Connection, script: string, args: readonly string[]): Promise<void> {
  const {exitCode, stderr} = await host.run(script, {args, as: 'root', repeatable: true});
  if (exitCode !== 0) throw new UserError(`${host.where}: ${lastLines(stderr, 1)}`);
}

async function checkRoomForRestore(context: ClusterContext, {datastoreRestores, peers}: TaskPlan): Promise<void> {
  const [restore] = datastoreRestores;
  if (!restore) return;
  const args = ['check', String(restore.work.dataBytes)];
  await allOrThrow(
    peers.map(({machine}) =>
      runCheck(context.connect(machine.ssh, machine.pool), SCRIPTS.restore, [...args, machine.dataDir ?? '']),
    ),
  );
}

async function checkPorts(context: ClusterContext, taskPlan: TaskPlan, peer: Peer): Promise<void> {
  const connect = ({ssh, pool}: NodeHost) => context.connect(ssh, pool);
  const servers = taskPlan.peers
    .filter(other => other !== peer && (other.isNew || peer.isNew))
    .map(other => other.machine);
  const agents = [...taskPlan.joins, ...taskPlan.nodeRestores]
    .map(task => task.work.machine)
    .filter(({role}) => role === 'agent' && peer === taskPlan.peers[0]);
  const host = connect(peer.machine);
  const {address} = peer;
  const blocked = [
    ...(await findBlocked(host, {address, ports: [taskPlan.apiPort, ...ETCD_PORTS]}, servers.map(connect))),
    ...(await findBlocked(host, {address, ports: [taskPlan.apiPort]}, agents.map(connect))),
  ];
  const lines = blocked.map(({from, ports}) => {
    const hint = `Open that in the firewall, or give ${peer.machine.name} a "nodeIp" that its peers can reach.`;
    return `${from.where}: cannot reach port ${list(ports.map(String))} of the server ${peer.machine.name} at ${address}. ${hint}`;
  });
  if (lines.length > 0) throw new UserError(lines.join('\n'));
}

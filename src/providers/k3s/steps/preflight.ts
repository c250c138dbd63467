// Read-only checks that need root, or connections between hosts.
import pLimit from 'p-limit';
import {allOrThrow, UserError} from '../../../base/errors.ts';
import {list} from '../../../base/text.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {lastLines} from '../../../ssh/errors.ts';
import {removalsOf, rolloutsOf, type TaskPlan, type NodeHost, type Peer, type Task} from '../diff/tasks.ts';
import type {NodeRole} from '../observe/mark.ts';
import type {ClusterContext} from '../observe/observe.ts';
import {ETCD_PORTS, findBlocked} from '../observe/ports.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {MAX_CONCURRENT_NODES} from './execution.ts';

const KUBELET_PORT = 10_250;

export async function preflight(context: ClusterContext, taskPlan: TaskPlan): Promise<void> {
  if (taskPlan.blockers.length > 0) throw new UserError([...taskPlan.blockers, 'Nothing was changed.'].join('\n'));
  await checkHosts(context, taskPlan);
  await checkRoomForRestore(context, taskPlan);
  await allOrThrow(taskPlan.peers.map(peer => checkPorts(context, taskPlan, peer)));
}

async function checkHosts(context: ClusterContext, taskPlan: TaskPlan): Promise<void> {
  const limit = pLimit(MAX_CONCURRENT_NODES);
  const isBlank = ({facts}: Task<unknown>) => !facts?.mark;
  const joining = [...taskPlan.joins, ...taskPlan.nodeRestores];
  const blank = joining.filter(isBlank).map(task => task.work.machine);
  const others = [
    ...[...joining.filter(task => !isBlank(task)), ...taskPlan.adoptions, ...rolloutsOf(taskPlan)]
      .filter(task => task.facts?.sudoError)
      .map(task => task.work.machine),
    ...removalsOf(taskPlan).flatMap(({removal}) => removal.machine ?? []),
  ];
  const connect = ({ssh, pool}: NodeHost) => context.connect(ssh, pool);
  await allOrThrow([
    ...blank.map(machine =>
      limit(checkBlankHost, connect(machine), portsOf(machine.role, taskPlan.apiPort, taskPlan.peers.length)),
    ),
    // A host that already has k3s only needs working sudo.
    ...others.map(machine => limit(runCheck, connect(machine), 'true', [])),
  ]);
}

/** The TCP ports that k3s will listen on. */
export function portsOf(role: NodeRole, apiPort: number, servers: number): number[] {
  return role === 'agent' ? [KUBELET_PORT] : [KUBELET_PORT, apiPort, ...(servers > 1 ? ETCD_PORTS : [])];
}

export function checkBlankHost(host: Connection, ports: readonly number[]): Promise<void> {
  return runCheck(host, SCRIPTS.preflight, ports.map(String));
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
    peers.map(({machine}) => runCheck(context.connect(machine.ssh, machine.pool), SCRIPTS.restore, args)),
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

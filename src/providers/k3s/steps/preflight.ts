// Read-only checks that need root, or connections between hosts.
import pLimit from 'p-limit';
import {allOrThrow, UserError} from '../../../base/errors.ts';
import {list} from '../../../base/text.ts';
import {lastLines} from '../../../ssh/errors.ts';
import {removalsOf, rolloutsOf, type TaskPlan, type NodeHost, type Peer} from '../diff/tasks.ts';
import type {ClusterContext} from '../observe/observe.ts';
import {ETCD_PORTS, findBlocked} from '../observe/ports.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {MAX_CONCURRENT_NODES} from './execution.ts';

const KUBELET_PORT = 10_250;

export async function preflight(context: ClusterContext, taskPlan: TaskPlan): Promise<void> {
  if (taskPlan.blockers.length > 0) throw new UserError([...taskPlan.blockers, 'Nothing was changed.'].join('\n'));
  await checkHosts(context, taskPlan);
  await allOrThrow(taskPlan.peers.map(peer => checkPorts(context, taskPlan, peer)));
}

async function checkHosts(context: ClusterContext, taskPlan: TaskPlan): Promise<void> {
  const limit = pLimit(MAX_CONCURRENT_NODES);
  const isBlank = ({facts}: TaskPlan['joins'][number]) => !facts?.mark;
  const blank = taskPlan.joins.filter(isBlank).map(task => task.work.machine);
  const others = [
    ...[...taskPlan.joins.filter(task => !isBlank(task)), ...taskPlan.adoptions, ...rolloutsOf(taskPlan)]
      .filter(task => task.facts?.sudoError)
      .map(task => task.work.machine),
    ...removalsOf(taskPlan).flatMap(({removal}) => removal.machine ?? []),
  ];
  const portsOf = ({role}: NodeHost) => [
    KUBELET_PORT,
    ...(role === 'server' ? [taskPlan.apiPort] : []),
    ...(role === 'server' && taskPlan.peers.length > 1 ? ETCD_PORTS : []),
  ];
  const check = (machine: NodeHost, script: string) =>
    limit(async () => {
      const host = context.connect(machine.ssh, machine.pool);
      const {exitCode, stderr} = await host.run(script, {
        args: portsOf(machine).map(String),
        as: 'root',
        repeatable: true,
      });
      if (exitCode !== 0) throw new UserError(`${host.where}: ${lastLines(stderr, 1)}`);
    });
  // A host that already has k3s only needs working sudo.
  await allOrThrow([
    ...blank.map(machine => check(machine, SCRIPTS.preflight)),
    ...others.map(machine => check(machine, 'true')),
  ]);
}

async function checkPorts(context: ClusterContext, taskPlan: TaskPlan, peer: Peer): Promise<void> {
  const connect = ({ssh, pool}: NodeHost) => context.connect(ssh, pool);
  const servers = taskPlan.peers
    .filter(other => other !== peer && (other.isNew || peer.isNew))
    .map(other => other.machine);
  const agents = taskPlan.joins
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

// The checks that need root or talk between hosts. They change nothing.
import pLimit from 'p-limit';
import {allOrThrow, UserError} from '../../../base/errors.ts';
import {list} from '../../../base/text.ts';
import {lastLines} from '../../../ssh/errors.ts';
import {removalsOf, type Agenda, type Machine, type Peer} from '../diff/agenda.ts';
import type {ClusterContext} from '../observe/observe.ts';
import {ETCD_PORTS, findBlocked} from '../observe/ports.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {AT_ONCE} from './execution.ts';

const KUBELET_PORT = 10_250;

export async function preflight(site: ClusterContext, agenda: Agenda): Promise<void> {
  if (agenda.obstacles.length > 0) throw new UserError([...agenda.obstacles, 'Nothing was changed.'].join('\n'));
  await checkHosts(site, agenda);
  await allOrThrow(agenda.peers.map(peer => checkPorts(site, agenda, peer)));
}

async function checkHosts(site: ClusterContext, agenda: Agenda): Promise<void> {
  const limit = pLimit(AT_ONCE);
  const isBlank = ({facts}: Agenda['joins'][number]) => !facts?.mark;
  const blank = agenda.joins.filter(isBlank).map(task => task.work.machine);
  const others = [
    ...[...agenda.joins.filter(task => !isBlank(task)), ...agenda.adoptions, ...agenda.updates]
      .filter(task => task.facts?.notRoot)
      .map(task => task.work.machine),
    ...removalsOf(agenda).flatMap(({removal}) => removal.machine ?? []),
  ];
  const portsOf = ({role}: Machine) => [
    KUBELET_PORT,
    ...(role === 'server' ? [agenda.apiPort] : []),
    ...(role === 'server' && agenda.peers.length > 1 ? ETCD_PORTS : []),
  ];
  const check = (machine: Machine, script: string) =>
    limit(async () => {
      const host = site.connect(machine.ssh, machine.pool);
      const {exitCode, stderr} = await host.run(script, {
        args: portsOf(machine).map(String),
        as: 'root',
        repeatable: true,
      });
      if (exitCode !== 0) throw new UserError(`${host.where}: ${lastLines(stderr, 1)}`);
    });
  // Of a host that has its k3s, it is enough that sudo works.
  await allOrThrow([
    ...blank.map(machine => check(machine, SCRIPTS.preflight)),
    ...others.map(machine => check(machine, 'true')),
  ]);
}

async function checkPorts(site: ClusterContext, agenda: Agenda, peer: Peer): Promise<void> {
  const connect = ({ssh, pool}: Machine) => site.connect(ssh, pool);
  const servers = agenda.peers
    .filter(other => other !== peer && (other.isNew || peer.isNew))
    .map(other => other.machine);
  const agents = agenda.joins
    .map(task => task.work.machine)
    .filter(({role}) => role === 'agent' && peer === agenda.peers[0]);
  const host = connect(peer.machine);
  const {address} = peer;
  const blocked = [
    ...(await findBlocked(host, {address, ports: [agenda.apiPort, ...ETCD_PORTS]}, servers.map(connect))),
    ...(await findBlocked(host, {address, ports: [agenda.apiPort]}, agents.map(connect))),
  ];
  const lines = blocked.map(({from, ports}) => {
    const hint = `Open that in the firewall, or give ${peer.machine.name} a "nodeIp" that its peers can reach.`;
    return `${from.where}: cannot reach port ${list(ports.map(String))} of the server ${peer.machine.name} at ${address}. ${hint}`;
  });
  if (lines.length > 0) throw new UserError(lines.join('\n'));
}

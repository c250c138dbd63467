// Whether the cluster can run a pod: its CNI, its hosts' firewalls, and the wait for CoreDNS after an install.
import {BlockList, isIP} from 'node:net';
import {count, list} from '../../../base/text.ts';
import type {Taint} from '../../../config/labels.ts';
import {taintsOf} from '../config/host-settings.ts';
import type {Firewall} from '../observe/host-facts.ts';
import {podNetworkOf} from '../pod-network.ts';
import type {Tasks} from './tasks.ts';
import type {PlanBuilder} from './plan-builder.ts';
import type {ObservedNode} from './observed-nodes.ts';

export const COREDNS = 'coredns';

const repelsCoreDns = ({key, effect}: Taint) =>
  effect !== 'PreferNoSchedule' &&
  key !== 'CriticalAddonsOnly' &&
  !(key === 'node-role.kubernetes.io/control-plane' && effect === 'NoSchedule');

export function canRunDns(nodes: readonly ObservedNode[]): boolean {
  return nodes.some(node => !taintsOf(node).some(repelsCoreDns));
}

/** The wait for CoreDNS is part of an install. If it did not succeed, later plans show it as a change of its own. */
export function dnsTasks(
  builder: PlanBuilder,
  nodes: readonly ObservedNode[],
  joins: Tasks['joins'],
): Pick<Tasks, 'awaitsDns' | 'dns'> {
  const {cluster, scope, observed} = builder;
  const isInstall = joins.some(({work}) => work.bootstraps);
  if (!podNetworkOf(cluster, observed.listed).startsDns || !(isInstall || observed.apiState?.dnsUnverified)) {
    return {awaitsDns: false, dns: []};
  }
  const candidates = nodes.filter(node => node.kubeNode ?? scope.includes(node.pool.name));
  if (!canRunDns(candidates)) {
    builder.warnings.push(
      `${cluster.name}: every node has a taint that keeps CoreDNS off it, so the cluster has no DNS.`,
    );
    return {awaitsDns: false, dns: []};
  }
  const summary = 'wait until it runs: this cluster has not run a pod yet';
  const task = {pool: null, resource: COREDNS, action: 'repair', impact: 'none', summary, work: {}} as const;
  return {awaitsDns: true, dns: isInstall ? [] : [task]};
}

/** Whether the cluster has its own CNI, and that has not been installed on any node. */
export function awaitsCni({cluster, observed}: PlanBuilder): boolean {
  return (
    podNetworkOf(cluster, observed.listed).ownCni &&
    ![...(observed.apiState?.nodes.values() ?? [])].some(node => node.ready)
  );
}

export function networkWarnings(builder: PlanBuilder, nodes: readonly ObservedNode[]): string[] {
  const {cluster, observed} = builder;
  const {ownCni, podRanges, serviceRanges} = podNetworkOf(cluster, observed.listed);
  if (ownCni) return cniWarnings(builder, nodes);

  const blocking = nodes.filter(({facts: {firewall, k3s}}) => {
    // Rules that could not be read are worth a warning only before the install.
    return firewall && (firewall.allows ? !podRanges.every(range => allows(firewall, range)) : !k3s);
  });
  const ranges = [...podRanges, ...serviceRanges];
  return [...new Set(blocking.map(node => node.facts.firewall?.name))].map(name => {
    const hosts = blocking.filter(node => node.facts.firewall?.name === name);
    const isKnown = hosts.every(node => node.facts.firewall?.allows);
    const commands =
      name === 'ufw'
        ? ranges.map(range => `ufw allow from ${range}`)
        : [
            `firewall-cmd --permanent --zone=trusted ${ranges.map(range => `--add-source=${range}`).join(' ')}`,
            'firewall-cmd --reload',
          ];
    const where = list(
      hosts.map(node => node.host.address),
      {max: 5},
    );
    const problem = `${name} ${isKnown ? 'blocks' : 'may block'} traffic from pods on ${where}, so pods may not reach the API or each other.`;
    return `${cluster.name}: ${problem} Run there: ${commands.join('; ')}`;
  });
}

function cniWarnings(builder: PlanBuilder, nodes: readonly ObservedNode[]): string[] {
  const {name} = builder.cluster;
  if (awaitsCni(builder)) {
    return [
      `${name}: with "flannel-backend: none", its nodes are NotReady and run no pods until you install a CNI, such as Cilium.`,
    ];
  }
  const lacking = nodes.filter(node => node.kubeNode?.lacksCni).map(node => node.name);
  if (lacking.length === 0) return [];
  return [
    `${name}: its CNI is missing on ${count(lacking.length, 'NotReady node')}: ${list(lacking, {max: 5})}. See the CNI's pods there.`,
  ];
}

function allows({allows: sources = []}: Firewall, range: string): boolean {
  return sources.some(source => source === 'all' || source === 'cni0' || contains(source, range));
}

function contains(outer: string, inner: string): boolean {
  const [[network = '', prefix], [address = '', innerPrefix]] = [outer.split('/'), inner.split('/')];
  if (!isIP(network) || isIP(network) !== isIP(address) || !(Number(prefix) <= Number(innerPrefix))) return false;
  const family = isIP(network) === 4 ? 'ipv4' : 'ipv6';
  const subnet = new BlockList();
  subnet.addSubnet(network, Number(prefix), family);
  return subnet.check(address, family);
}
